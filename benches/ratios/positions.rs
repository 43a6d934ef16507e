//! All the moves of a position.

use cozy_chess::{BitBoard, Color, Piece};
use geometry::{Side, Square};
use rules::{Move, Position};

use crate::table::{race_each, row};

const POSITIONS: usize = 2000;

/// Positions from games of random moves.
fn games(name: &str) -> Vec<Position> {
    let (start, mut random) = (rules::variant(name).unwrap().start(), fastrand::Rng::with_seed(1));
    let mut position = start.clone();
    let next = |count: usize| {
        match random.choice(position.moves()).filter(|_| count % 60 != 59) {
            Some(chosen) => _ = position.play(chosen).unwrap(),
            None => position = start.clone(),
        }
        position.clone()
    };
    (0..POSITIONS).map(next).collect()
}

/// A position as a chess engine holds it.
struct Mailbox {
    pieces: [Piece; 64],
    mover: Color,
    friends: BitBoard,
    enemies: BitBoard,
}

impl Mailbox {
    fn new(position: &Position) -> Self {
        let mut pieces = [Piece::Pawn; 64];
        for (square, piece) in position.pieces() {
            let letter = piece.symbol().letter().to_ascii_lowercase();
            pieces[(square.rank() * 8 + square.file()) as usize] = letter.try_into().unwrap();
        }
        let side = position.side_to_move();
        let [friends, enemies] =
            [side, !side].map(|side| BitBoard(position.squares_of(side).to_u64().unwrap()));
        Self {
            pieces,
            mover: if side == Side::White { Color::White } else { Color::Black },
            friends,
            enemies,
        }
    }

    fn moves(&self) -> Vec<Move> {
        let ours =
            |square: cozy_chess::Square| Square::new(square.file() as u32, square.rank() as u32);
        let (occupied, mut moves) = (self.friends | self.enemies, Vec::with_capacity(64));
        for from in self.friends {
            let (rook, bishop) = (
                || cozy_chess::get_rook_moves(from, occupied),
                || cozy_chess::get_bishop_moves(from, occupied),
            );
            let targets = match self.pieces[from as usize] {
                Piece::Pawn => {
                    cozy_chess::get_pawn_quiets(from, self.mover, occupied)
                        | cozy_chess::get_pawn_attacks(from, self.mover) & self.enemies
                }
                Piece::Knight => cozy_chess::get_knight_moves(from),
                Piece::Bishop => bishop(),
                Piece::Rook => rook(),
                Piece::Queen => rook() | bishop(),
                Piece::King => cozy_chess::get_king_moves(from),
            };
            for to in targets & !self.friends {
                moves.push(Move { from: ours(from), to: ours(to) });
            }
        }
        moves
    }
}

pub fn all_moves() {
    let chess: Vec<_> =
        games("chess").into_iter().map(|position| (Mailbox::new(&position), position)).collect();
    let race = race_each(&chess, |(mailbox, _)| mailbox.moves(), |(_, position)| position.moves());
    row("all moves of a position, chess", "a loop over cozy-chess's tables", race);
    for name in ["xiangqi", "shogi"] {
        let reference =
            |position: &Position| Vec::from_iter(oracle::reference::position_moves(position));
        row(
            &format!("all moves of a position, {name}"),
            "the oracle's reference",
            race_each(&games(name), reference, Position::moves),
        );
    }
}
