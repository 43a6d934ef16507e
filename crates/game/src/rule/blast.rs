//! Captures that explode, as in atomic chess.

use geometry::{Side, Step};
use itertools::iproduct;
use smallvec::SmallVec;

use super::{Fault, Placed};
use crate::board::Index;
use crate::compiled::Compiled;
use crate::moves::PackedMove;
use crate::node::Node;

/// The mover's royal and pseudo-royal pieces before a blast, and then the enemy's.
type Royals = [SmallVec<[Placed; 4]>; 2];

impl Compiled {
    fn neighbours(&self, index: Index) -> impl Iterator<Item = Index> {
        let steps = iproduct!(-1..=1, -1..=1).filter_map(|(dx, dy)| Step::new(dx, dy).ok());
        let centre = self.square(index);
        steps.filter_map(move |step| self.shape.step(centre, step)).map(|square| self.index(square))
    }
}

impl Node<'_> {
    /// Removes the capturer, and every piece but a pawn around it.
    pub(crate) fn blast(&mut self, landing: Index) {
        self.capture(landing);
        for beside in self.rules.neighbours(landing) {
            if self.piece_at(beside).is_some_and(|piece| !piece.is_pawn) {
                self.capture(beside);
            }
        }
    }

    /// Whether no enemy could capture a pseudo-royal piece on a square without blasting its own.
    pub(crate) fn is_sheltered(&self, index: Index, side: Side) -> bool {
        self.rules.game.blast_on_capture && {
            let enemies = self.pseudo_royals(!side);
            self.rules.neighbours(index).any(|beside| enemies.contains(&beside))
        }
    }

    /// `None` unless the move makes a blast.
    #[inline]
    pub(crate) fn royals_at_stake(&self, one: PackedMove) -> Option<Royals> {
        let royals = |side| {
            self.kings(side)
                .chain(self.pseudo_royals(side))
                .map(|royal| self.placed(royal))
                .collect()
        };
        (self.rules.game.blast_on_capture && self.victim_of(one).is_some())
            .then(|| [self.state.mover, !self.state.mover].map(royals))
    }

    /// After the blast, whether it has removed an enemy royal; or the fault of removing one's own.
    pub(crate) fn blasts_enemy_royal(
        &self,
        [own, enemy]: &Royals,
        one: PackedMove,
    ) -> Result<bool, Fault> {
        let is_gone = |&&(_, royal): &&Placed| royal == one.from || self.board.is_empty(royal);
        match own.iter().find(is_gone) {
            Some(&royal) => Err(Fault::BlastsOwn(royal)),
            None => Ok(enemy.iter().any(|royal| is_gone(&royal))),
        }
    }
}
