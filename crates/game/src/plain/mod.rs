//! The seam between the rules and the pieces. The rules ask only where a piece can go, and what it
//! attacks, so they run alike on tables and on any other source.

pub(crate) mod tables;

use std::panic::RefUnwindSafe;

use geometry::{CaptureOnTheWay, Side, Square};
use rules::{Position, Variant};
use smallvec::SmallVec;

use self::tables::Tables;
use crate::position::{Board, Index, PieceId, index_of, square_at, words_for};

/// A source of a position's plain moves, on which [rules](crate::Rules::with_plain_moves) can run.
pub trait PlainMoves: Send + Sync + RefUnwindSafe {
    /// Where the piece on a square can go, whoever is to move; each square once.
    fn moves_from(&self, position: &Position, from: Square) -> Vec<Square>;

    /// Whether the piece on a square could capture on another, if an enemy stood there.
    fn attacks(&self, position: &Position, from: Square, target: Square) -> bool;

    /// Where it can go by the [moves that it has until it first moves](rules::ArmyPiece::moves_until_moved).
    /// By default the position itself is asked.
    fn first_moves_from(&self, position: &Position, from: Square) -> Vec<Square> {
        position.first_moves_from(from).into_iter().collect()
    }

    /// Its moves that capture on the way, in any order. By default the position itself is asked.
    fn captures_on_the_way(&self, position: &Position, from: Square) -> Vec<CaptureOnTheWay> {
        position.captures_on_the_way(from)
    }

    /// Whether it has a move that changes nothing. By default the position itself is asked.
    fn can_pass(&self, position: &Position, from: Square) -> bool {
        position.can_pass(from)
    }
}

/// The squares of a move's victims, in the order that it takes them.
pub(crate) type Victims = SmallVec<[Index; 8]>;

/// A capture on the way from a known square.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Taking {
    pub(crate) to: Index,
    pub(crate) victims: Victims,
}

/// The moves of [`Position`] itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Engine;

impl PlainMoves for Engine {
    fn moves_from(&self, position: &Position, from: Square) -> Vec<Square> {
        position.moves_from(from).into_iter().collect()
    }

    fn attacks(&self, position: &Position, from: Square, target: Square) -> bool {
        position.attacks_from(from).contains(target)
    }
}

pub(crate) enum Source {
    OneWord(Tables<1>),
    TwoWords(Tables<2>),
    FourWords(Tables<4>),
    Other(Box<dyn PlainMoves>),
}

/// A `match` on a source, whose first arm serves tables of every size.
macro_rules! match_source {
    ($source:expr, $tables:pat => $on_tables:expr, $other:pat => $on_other:expr $(,)?) => {
        match $source {
            $crate::plain::Source::OneWord($tables) => $on_tables,
            $crate::plain::Source::TwoWords($tables) => $on_tables,
            $crate::plain::Source::FourWords($tables) => $on_tables,
            $crate::plain::Source::Other($other) => $on_other,
        }
    };
}

pub(crate) use match_source;

impl Source {
    /// Tables, unless the board is too large or the pieces have too many moves.
    pub(crate) fn quickest(variant: &Variant) -> Self {
        let tables = match words_for(variant.shape()) {
            1 => Tables::new(variant).map(Self::OneWord),
            2 => Tables::new(variant).map(Self::TwoWords),
            4 => Tables::new(variant).map(Self::FourWords),
            _ => None,
        };
        tables.unwrap_or_else(|| Self::Other(Box::new(Engine)))
    }

    pub(crate) fn has_tables(&self) -> bool {
        !matches!(self, Self::Other(_))
    }

    /// Visits the squares where the piece on a square can go.
    pub(crate) fn for_each_target(&self, board: &Board, from: Index, visit: &mut dyn FnMut(Index)) {
        match_source!(self,
            tables => tables.targets_on(board, from).squares().for_each(visit),
            other => {
                let (position, shape) = (board.mirror(), board.mirror().shape());
                let targets = other.moves_from(position, square_at(shape, from));
                targets.into_iter().map(|to| index_of(shape, to)).for_each(visit);
            }
        );
    }

    /// Visits those where it can go by the moves that it has until it first moves.
    pub(crate) fn for_each_first_target(
        &self,
        board: &Board,
        from: Index,
        visit: &mut dyn FnMut(Index),
    ) {
        match_source!(self,
            tables => tables.first_targets_on(board, from).squares().for_each(visit),
            other => {
                let (position, shape) = (board.mirror(), board.mirror().shape());
                let targets = other.first_moves_from(position, square_at(shape, from));
                targets.into_iter().map(|to| index_of(shape, to)).for_each(visit);
            }
        );
    }

    /// For a piece that captures on the way: visits those moves. Several may do the same.
    #[inline]
    pub(crate) fn for_each_taking(&self, board: &Board, from: Index, visit: impl FnMut(Taking)) {
        match_source!(self,
            tables => tables.takings_on(board, from).for_each(visit),
            other => {
                let (position, shape) = (board.mirror(), board.mirror().shape());
                let index = |square| index_of(shape, square);
                let taking = |one: CaptureOnTheWay| Taking {
                    to: index(one.to),
                    victims: one.victims.into_iter().map(index).collect(),
                };
                other.captures_on_the_way(position, square_at(shape, from)).into_iter().map(taking).for_each(visit);
            }
        );
    }

    /// For such a piece.
    #[inline]
    pub(crate) fn can_pass(&self, board: &Board, from: Index) -> bool {
        match_source!(self,
            tables => tables.can_pass_on(board, from),
            other => other.can_pass(board.mirror(), square_at(board.mirror().shape(), from)),
        )
    }

    pub(crate) fn leads(&self, board: &Board, from: Index, to: Index) -> bool {
        let mut is_found = false;
        self.for_each_target(board, from, &mut |target| is_found |= target == to);
        is_found
    }

    pub(crate) fn attacks(&self, board: &Board, from: Index, target: Index) -> bool {
        match_source!(self,
            tables => tables.attacks_on(board, from, target),
            other => {
                let (position, shape) = (board.mirror(), board.mirror().shape());
                other.attacks(position, square_at(shape, from), square_at(shape, target))
            }
        )
    }

    /// The first piece of a side that attacks a square.
    pub(crate) fn attacker_of(&self, board: &Board, target: Index, side: Side) -> Option<Index> {
        match_source!(self,
            tables => tables.first_attacker(board, target, side, board.side_set(side)),
            _ => board.squares_of(side).find(|&from| self.attacks(board, from, target)),
        )
    }

    /// All of them.
    pub(crate) fn attackers_of(
        &self,
        board: &Board,
        target: Index,
        side: Side,
    ) -> impl Iterator<Item = Index> {
        board.squares_of(side).filter(move |&from| self.attacks(board, from, target))
    }

    /// Whether any of some pieces, which are all of one side, attacks a square.
    pub(crate) fn is_attacked_by(&self, board: &Board, target: Index, pieces: &[PieceId]) -> bool {
        let Some(side) = pieces.first().map(|&piece| board.side_of(piece)) else { return false };
        match_source!(self,
            tables => tables.first_attacker(board, target, side, board.piece_set(pieces)).is_some(),
            _ => board.squares_with(pieces).any(|from| self.attacks(board, from, target)),
        )
    }
}
