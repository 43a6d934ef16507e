//! Royalty and check, and the plain test of legality: make the move, and look.

use geometry::Side;
use rules::Facing;
use smallvec::SmallVec;

use super::{Fault, Placed};
use crate::board::Index;
use crate::moves::{Action, PackedMove};
use crate::node::Node;

pub(crate) type Squares = SmallVec<[Index; 4]>;

impl Node<'_> {
    #[inline]
    pub(crate) fn kings(&self, side: Side) -> impl Iterator<Item = Index> {
        self.board.squares_with(&self.rules.army(side).kings)
    }

    /// The pieces that a side may not lose, since they are the last of a type that must not die out.
    #[inline]
    pub(crate) fn pseudo_royals(&self, side: Side) -> Squares {
        let (extinction, mut royals) = (&self.rules.game.extinction, Squares::new());
        for alike in self.rules.army(side).endangered.iter().filter(|_| extinction.is_pseudo_royal)
        {
            if self.board.count(alike) <= extinction.count.saturating_add(1) {
                royals.extend(self.board.squares_with(alike));
            }
        }
        royals
    }

    /// The royal and pseudo-royal pieces of a side that count as attacked if they are.
    pub(crate) fn exposed_royals(&self, side: Side) -> Squares {
        let mut royals = self.pseudo_royals(side);
        royals.retain(|&mut royal| !self.is_sheltered(royal, side));
        royals.extend(self.kings(side));
        royals
    }

    /// A side's first royal piece that is attacked, and its first attacker.
    #[inline]
    pub(crate) fn check_on(&self, side: Side) -> Option<(Index, Index)> {
        let with_attacker = |royal| Some((royal, self.attacker_of(royal, !side)?));
        if self.rules.game.extinction.is_pseudo_royal {
            self.exposed_royals(side).into_iter().find_map(with_attacker)
        } else {
            self.kings(side).find_map(with_attacker)
        }
    }

    pub(crate) fn attacks_king_of(&self, side: Side) -> bool {
        self.kings(side).any(|king| self.attacker_of(king, !side).is_some())
    }

    pub(crate) fn placed(&self, index: Index) -> Placed {
        (self.board.cell(index).piece().expect("a piece stands there"), index)
    }

    /// The rule that a pseudo-legal move breaks, but for that of forced captures.
    pub(crate) fn fault_in(&mut self, one: PackedMove) -> Option<Fault> {
        let (game, checkpoint) = (&self.rules.game, self.board.checkpoint());
        let must_end_facing = game.legality.facing == Facing::Bikjang && self.kings_face();
        match one.action {
            Action::Pass if must_end_facing => return None,
            Action::Castling => {
                if let Some(fault) = self.fault_on_the_kings_way(one) {
                    return Some(fault);
                }
            }
            _ => {}
        }
        let at_stake = self.royals_at_stake(one);
        self.move_pieces(one);
        let blasted = at_stake.map_or(Ok(false), |royals| self.blasts_enemy_royal(&royals, one));
        let fault =
            blasted.map_or_else(Some, |has_won| self.fault_after(one, has_won, must_end_facing));
        self.board.go_back_to(checkpoint);
        fault.or_else(|| self.mates_by_forbidden_drop(one).then_some(Fault::DropMates))
    }

    /// The pieces have been moved, and the turn has not yet passed.
    #[inline]
    fn fault_after(&self, one: PackedMove, has_won: bool, must_end_facing: bool) -> Option<Fault> {
        let (legality, us) = (&self.rules.game.legality, self.state.mover);
        if let Some((royal, attacker)) = self.check_on(us).filter(|_| !has_won) {
            return Some(Fault::LeavesInCheck {
                royal: self.placed(royal),
                attacker: self.placed(attacker),
            });
        }
        if (must_end_facing || legality.facing == Facing::Forbidden) && self.kings_face() {
            return Some(Fault::KingsFace);
        }
        let may_check = legality.may_check
            && (legality.may_check_by_drop || !matches!(one.action, Action::Drop(_)));
        (!may_check && self.attacks_king_of(!us)).then_some(Fault::GivesCheck)
    }
}
