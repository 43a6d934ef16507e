//! A position as planes of numbers, for programs that learn.

use std::fmt;

use geometry::{Side, Symbol};

use crate::position::{Cell, Flag, Index};
use crate::{Game, Rules};

/// What one of a position's [planes](Game::planes) holds. It prints as a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Plane {
    /// 1 where this piece stands.
    Piece(Symbol),
    /// 1 on walls, holes and absent cells.
    Walls,
    /// 1 everywhere if White is to move.
    WhiteToMove,
    /// 1 on each piece that may still castle, gate or make its first moves.
    Rights,
    /// 1 on the squares for en passant.
    EnPassant,
    /// The [halfmove clock](Game::halfmove_clock), everywhere.
    Clock,
    /// 1 on each piece that was a pawn, and would go to a pocket as one.
    FormerPawns,
    /// How many of this piece are in hand, everywhere.
    InHand(Symbol),
    /// How many checks this side must still give, everywhere.
    ChecksToGive(Side),
}

impl fmt::Display for Plane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piece(symbol) => write!(f, "{symbol}"),
            Self::Walls => f.write_str("walls"),
            Self::WhiteToMove => f.write_str("white to move"),
            Self::Rights => f.write_str("rights"),
            Self::EnPassant => f.write_str("en passant"),
            Self::Clock => f.write_str("clock"),
            Self::FormerPawns => f.write_str("former pawns"),
            Self::InHand(symbol) => write!(f, "{symbol} in hand"),
            Self::ChecksToGive(side) => write!(f, "checks for {side} to give"),
        }
    }
}

impl Rules {
    /// The [planes](Game::planes) of each of its positions, in their order: White's pieces, Black's, five that
    /// every variant has, and then those of its own rules.
    #[must_use]
    pub fn planes(&self) -> Vec<Plane> {
        let rules = &self.0.compiled;
        let symbols = rules.pieces.iter().map(|piece| piece.symbol);
        let mut planes: Vec<_> = symbols.clone().map(Plane::Piece).collect();
        planes.extend([
            Plane::Walls,
            Plane::WhiteToMove,
            Plane::Rights,
            Plane::EnPassant,
            Plane::Clock,
        ]);
        if rules.marks_former_pawns() {
            planes.push(Plane::FormerPawns);
        }
        let drops = &rules.game.drops;
        if drops.are_allowed || drops.has_gating || drops.captures_to_hand {
            let held = symbols.filter(|symbol| !symbol.is_promoted() || drops.keeps_promotion);
            planes.extend(held.map(Plane::InHand));
        }
        if rules.game.endings.counts_checks {
            planes.extend(Side::BOTH.map(Plane::ChecksToGive));
        }
        planes
    }
}

impl Game {
    /// The position as a number for each [plane](Rules::planes), rank and file, in that order. The top rank
    /// comes first, whoever is to move.
    #[must_use]
    #[expect(clippy::cast_precision_loss, reason = "the counts are small")]
    pub fn planes(&self) -> Vec<f32> {
        let ((rules, position), planes) = (self.parts(), self.rules().planes());
        let (board, shape) = (&position.board, rules.shape);
        let mut numbers = vec![0.0; planes.len() * shape.area()];
        for (plane, numbers) in planes.into_iter().zip(numbers.chunks_mut(shape.area())) {
            let mut mark = |squares: &mut dyn Iterator<Item = Index>| {
                for square in squares.map(|index| rules.square(index)) {
                    let row = shape.height() - 1 - square.rank();
                    numbers[(row * shape.width() + square.file()) as usize] = 1.0;
                }
            };
            let id = |symbol| rules.piece_with(symbol).as_slice().to_vec();
            match plane {
                Plane::Piece(symbol) => mark(&mut board.squares_with(&id(symbol))),
                Plane::Walls => mark(&mut board.walls().chain(rules.holes.squares())),
                Plane::Rights => {
                    let rights = position.state.rights.iter();
                    let castling =
                        rights.flat_map(|rights| [rights.king, rights.rooks[0], rights.rooks[1]]);
                    mark(&mut castling.flatten().chain(board.flagged(Flag::Unmoved)));
                }
                Plane::EnPassant => mark(&mut board.flagged(Flag::Passed)),
                Plane::FormerPawns => {
                    let squares = Side::BOTH.into_iter().flat_map(|side| board.squares_of(side));
                    mark(
                        &mut squares
                            .filter(|&index| matches!(board.cell(index), Cell::FormerPawn(_))),
                    );
                }
                Plane::WhiteToMove => numbers.fill((self.side_to_move() == Side::White).into()),
                Plane::Clock => numbers.fill(self.halfmove_clock() as f32),
                Plane::InHand(symbol) => numbers.fill(board.in_pocket(&id(symbol)) as f32),
                Plane::ChecksToGive(side) => {
                    numbers.fill(position.state.checks[side as usize] as f32);
                }
            }
        }
        numbers
    }
}
