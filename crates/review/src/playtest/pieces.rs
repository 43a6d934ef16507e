//! What each type does in the games. Both sides' men of a type count together.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use game::{Game, Move, MoveKind};
use geometry::{Side, Square, Symbol};
use rules::ArmyPiece;
use serde::{Deserialize, Serialize};

use super::Sample;
use super::sample::count;
use crate::{Estimate, Mean};

/// A man hardly plays if it clearly moves less than this share of the average man's moves.
const IDLE_SHARE: f64 = 0.2;

/// What the men of one type do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PieceActivity<'a> {
    /// White's piece.
    pub piece: &'a ArmyPiece,
    /// How many both sides start with, on the board and in hand.
    pub count: u32,
    /// Their moves and drops in a game.
    pub moves: Estimate,
    /// Their captures in a game.
    pub captures: Estimate,
    /// Their share of the mates, and of the other moves that win at once; `None` if there was no such move.
    pub mates: Option<Estimate>,
    /// The share of those on the board at the start that are never captured; `None` if there are none. One that
    /// promotes has survived.
    pub survival: Option<Estimate>,
    /// Whether each clearly makes less than a fifth of the average man's moves.
    pub hardly_plays: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PieceSums {
    moves: Mean,
    captures: Mean,
    survivors: Mean,
    mates: u64,
}

impl AddAssign for PieceSums {
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.captures += other.captures;
        self.survivors += other.survivors;
        self.mates += other.mates;
    }
}

fn type_of(symbol: Symbol) -> Symbol {
    symbol.for_side(Side::White)
}

fn types(game: &Game) -> impl Iterator<Item = &ArmyPiece> {
    game.variant().pieces().iter().filter(|piece| piece.side() == Side::White)
}

/// Follows the men through one game.
pub(super) struct Census {
    /// Where each man of the start stands, while it is on the board, and what it was then.
    survivors: Vec<(Square, Symbol)>,
    moves: Vec<Move>,
}

impl Census {
    pub(super) fn new(start: &Game) -> Self {
        let survivors =
            start.position().pieces().map(|(square, piece)| (square, piece.symbol())).collect();
        Self { survivors, moves: Vec::new() }
    }

    /// Makes a move of the game.
    pub(super) fn follow(&mut self, game: &mut Game, one: Move) {
        let mut steps = Vec::from_iter(one.from().map(|from| (from, one.to())));
        if let MoveKind::Castling(rook) = one.kind() {
            let mut ways = game.castling_rights(game.side_to_move()).into_iter();
            let way = ways.find(|[king, partner]| (king.to, partner.from) == (one.to(), rook));
            steps.extend(way.map(|[_, partner]| (partner.from, partner.to)));
        }
        game.play(one).expect("the move was made");
        for (square, _) in &mut self.survivors {
            *square = steps.iter().find(|(from, _)| from == square).map_or(*square, |&(_, to)| to);
        }
        self.survivors.retain(|&(square, was)| {
            game.piece_at(square).is_some_and(|piece| Some(piece.side()) == was.side())
        });
        if !matches!(one.kind(), MoveKind::Pass | MoveKind::Null) {
            self.moves.push(one);
        }
    }

    /// By White's symbol, for a game that it has followed to its end.
    pub(super) fn sums(&self, end: &Game) -> BTreeMap<String, PieceSums> {
        let winner = winning_piece(end).map(type_of);
        let sums = |piece: &ArmyPiece| {
            let moves = self.moves.iter().filter(|one| type_of(one.piece()) == piece.symbol());
            let survivors =
                self.survivors.iter().filter(|&&(_, was)| type_of(was) == piece.symbol());
            let sums = PieceSums {
                moves: Mean::of(count(moves.clone().count())),
                captures: Mean::of(count(moves.filter(|one| one.is_capture()).count())),
                survivors: Mean::of(count(survivors.count())),
                mates: (winner == Some(piece.symbol())).into(),
            };
            (piece.symbol().to_string(), sums)
        };
        types(end).map(sums).collect()
    }
}

/// If the last move has won, the piece that it moved, unless only another gives check.
fn winning_piece(end: &Game) -> Option<Symbol> {
    let last = end.history().next_back()?;
    if end.outcome()?.winner != Some(!end.side_to_move()) {
        return None;
    }
    let checkers = end.checkers();
    match checkers.iter().next() {
        Some(other) if !checkers.contains(last.to()) => end.piece_at(other).map(ArmyPiece::symbol),
        _ => Some(last.promotion().or(last.demotion()).unwrap_or(last.piece())),
    }
}

/// Each type that is in the start or has moved.
pub(super) fn activities<'a>(start: &'a Game, sample: &Sample) -> Vec<PieceActivity<'a>> {
    let position = start.position();
    let on_board = |piece: &ArmyPiece| {
        count(
            position
                .pieces()
                .filter(|(_, other)| type_of(other.symbol()) == piece.symbol())
                .count(),
        )
    };
    let pockets = Side::BOTH.map(|side| start.pocket(side)).concat();
    let in_hand = |piece: &ArmyPiece| -> u32 {
        pockets
            .iter()
            .filter(|&&(other, _)| type_of(other) == piece.symbol())
            .map(|&(_, count)| count)
            .sum()
    };
    let men: u32 = types(start).map(|piece| on_board(piece) + in_hand(piece)).sum();
    let all_mates = sample.pieces.values().map(|sums| sums.mates).sum();
    let activity = |piece: &'a ArmyPiece| {
        let (sums, count) =
            (sample.pieces.get(&piece.symbol().to_string())?, on_board(piece) + in_hand(piece));
        let (moves, average) = (sums.moves.estimate()?, sample.plies()?.value / f64::from(men));
        let survival =
            sums.survivors.estimate()?.map(|men| (men / f64::from(on_board(piece))).min(1.0));
        Some(PieceActivity {
            piece,
            count,
            moves,
            captures: sums.captures.estimate()?,
            mates: Estimate::rate(sums.mates, all_mates),
            survival: (on_board(piece) > 0).then_some(survival),
            hardly_plays: moves.high < IDLE_SHARE * average * f64::from(count),
        })
    };
    types(start).filter_map(activity).filter(|one| one.count > 0 || one.moves.value > 0.0).collect()
}
