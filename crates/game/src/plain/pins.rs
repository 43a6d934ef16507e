//! Tells the few moves that could expose the king, so that only those are made and looked at.
//!
//! A plain move or a drop empties at most one square and fills one. So it can open an enemy's path
//! to the king only if that path has at most one blocker, and lacks at most one screen.

use rules::Facing;

use super::Source;
use crate::board::{Index, ones};
use crate::moves::{Action, PackedMove};
use crate::node::Node;

pub(crate) struct Risk {
    /// The king and the pinned pieces.
    leaving: u128,
    /// The squares where a piece would be an enemy hopper's screen, or where a drop might mate.
    landing: u128,
    /// A move must start or end on one of these. They are all squares, unless the king is in check.
    /// In a double check they are those of just one, since a move can end one check by leaving a
    /// square and the other by landing.
    evasions: u128,
}

impl Risk {
    #[inline]
    pub(super) fn is_check(&self) -> bool {
        self.evasions != u128::MAX
    }

    /// Out of check, whether every move from some squares to some others is legal.
    #[inline]
    pub(super) fn are_safe(&self, starts: u128, ends: u128) -> bool {
        self.leaving & starts | self.landing & ends == 0
    }

    /// Whether a move is legal, if that can be told without making it.
    #[inline]
    pub(crate) fn verdict(&self, one: PackedMove) -> Option<bool> {
        let has = |set: u128, index: Index| set >> (index % 128) & 1 == 1;
        match one.action {
            Action::EnPassant | Action::Castling | Action::Pass => None,
            Action::Plain
            | Action::PawnPromotion(_)
            | Action::PiecePromotion(_)
            | Action::Drop(_) => {
                if self.is_check() {
                    (!has(self.evasions, one.from) && !has(self.evasions, one.to)).then_some(false)
                } else {
                    (!has(self.leaving, one.from) && !has(self.landing, one.to)).then_some(true)
                }
            }
        }
    }
}

impl Node<'_> {
    /// `None` if every move must be made and looked at.
    #[inline]
    pub(crate) fn risk(&self) -> Option<Risk> {
        let (rules, board, us) = (self.rules, &self.board, self.state.mover);
        let (Source::Tables(tables), legality, army) =
            (&rules.source, &rules.game.legality, rules.army(us))
        else {
            return None;
        };
        let may_gain_a_king = army.kings.len() > 1
            || army.kings.iter().any(|king| army.promotion_choices.contains(king))
            || board.in_pocket(&army.kings) > 0;
        let has_other_rules = rules.game.blast_on_capture
            || rules.game.extinction.is_pseudo_royal
            || !legality.may_check
            || !legality.may_check_by_drop;
        if may_gain_a_king || has_other_rules || board.count(&army.kings) > 1 {
            return None;
        }
        let mut risk = Risk { leaving: 0, landing: 0, evasions: u128::MAX };
        for &piece in army.all.iter().filter(|_| legality.may_not_mate_by_drop.is_some()) {
            if board.in_pocket(&[piece]) > 0 && rules.may_not_mate_by_drop(piece) {
                // A drop may also give check by becoming a screen, which is not worth telling apart.
                let checks = |king| {
                    if self.has_hopper_facing(king) {
                        u128::MAX
                    } else {
                        tables.origins(piece.into(), king)
                    }
                };
                risk.landing |= self.kings(!us).fold(0, |all, king| all | checks(king));
            }
        }
        let Some(king) = self.kings(us).next() else { return Some(risk) };
        let (target, occupied) = (1 << king, board.occupied_bits());
        risk.leaving = target;
        for from in ones(tables.possible_attackers(board, king, !us), 0) {
            let (rays, barred) = tables.rays(board, from);
            for ray in rays.iter().filter(|ray| ray.captures & target != 0) {
                let passed = ray.passed(target);
                let (blockers, lacking) = (passed & occupied, ray.screens & (!occupied | barred));
                if blockers | lacking == 0 {
                    risk.evasions = passed | ray.screens | 1 << from | target;
                } else if blockers == 0 {
                    risk.landing |= lacking;
                } else if blockers.is_power_of_two() {
                    risk.leaving |= blockers;
                }
            }
        }
        if legality.facing != Facing::Allowed {
            self.for_each_line_between_kings(|between| match *between {
                [] => risk.landing = u128::MAX,
                [only] => risk.leaving |= 1 << only,
                _ => {}
            });
        }
        Some(risk)
    }

    /// Whether some piece of the mover could attack a square over a screen.
    fn has_hopper_facing(&self, target: Index) -> bool {
        let Source::Tables(tables) = &self.rules.source else { return true };
        let mut attackers =
            ones(tables.possible_attackers(&self.board, target, self.state.mover), 0);
        attackers.any(|from| tables.rays(&self.board, from).0.iter().any(|ray| ray.screens != 0))
    }
}
