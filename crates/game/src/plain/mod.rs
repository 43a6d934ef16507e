//! The seam between the rules and the pieces. The rules ask only where a piece can go, and what it
//! attacks, so they run alike on tables and on any other source.

mod count;
mod pins;
mod tables;

use std::panic::RefUnwindSafe;

use geometry::{Side, Square};
use rules::Position;

pub(crate) use self::pins::Risk;
pub(crate) use self::tables::Tables;
use crate::board::{Index, ones};
use crate::node::Node;

/// A source of a position's plain moves, on which [rules](crate::Rules::with_plain_moves) can run.
pub trait PlainMoves: Send + Sync + RefUnwindSafe {
    /// Where the piece on a square can go, whoever is to move; each square once.
    fn moves_from(&self, position: &Position, from: Square) -> Vec<Square>;

    /// Whether the piece on a square could capture on another, if an enemy stood there.
    fn attacks(&self, position: &Position, from: Square, target: Square) -> bool;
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
    Tables(Tables),
    Other(Box<dyn PlainMoves>),
}

impl Node<'_> {
    /// Visits the squares where the piece on a square can go.
    #[inline]
    pub(crate) fn for_each_target(&self, from: Index, visit: impl FnMut(Index)) {
        let rules = self.rules;
        match &rules.source {
            Source::Tables(tables) => ones(tables.targets(&self.board, from), 0).for_each(visit),
            Source::Other(other) => {
                let targets = other.moves_from(self.board.mirror(), rules.square(from));
                targets.into_iter().map(|to| rules.index(to)).for_each(visit);
            }
        }
    }

    #[inline]
    pub(crate) fn attacks(&self, from: Index, target: Index) -> bool {
        let rules = self.rules;
        match &rules.source {
            Source::Tables(tables) => tables.attacks(&self.board, from, target),
            Source::Other(other) => {
                other.attacks(self.board.mirror(), rules.square(from), rules.square(target))
            }
        }
    }

    /// The first piece of a side that attacks a square.
    #[inline]
    pub(crate) fn attacker_of(&self, target: Index, side: Side) -> Option<Index> {
        let attacks = |&from: &Index| self.attacks(from, target);
        match &self.rules.source {
            Source::Tables(tables) => {
                ones(tables.possible_attackers(&self.board, target, side), 0).find(attacks)
            }
            Source::Other(_) => self.board.squares_of(side).find(attacks),
        }
    }
}
