//! Gating, as in Seirawan chess: a piece in hand enters where another leaves its first square.

use geometry::Side;
use smallvec::SmallVec;

use crate::board::Index;
use crate::moves::{Action, Gate, PackedMove};
use crate::node::Node;

/// The squares of a side's castling rank whose pieces have never moved, in order.
pub(crate) type Gates = SmallVec<[Index; 8]>;

impl Node<'_> {
    pub(crate) fn can_have_gates(&self, side: Side) -> bool {
        let drops = &self.rules.game.drops;
        drops.has_gating
            && (drops.captures_to_hand || self.board.in_pocket(&self.rules.army(side).all) > 0)
    }

    /// Adds the forms with gating of the legal moves from `first` on.
    #[inline]
    pub(crate) fn add_gatings(&mut self, list: &mut Vec<PackedMove>, first: usize) {
        if self.state.gates[self.state.mover as usize].is_empty() {
            return;
        }
        let pocket: SmallVec<[_; 8]> = self.pocket().collect();
        for index in first..list.len() {
            for gate in pocket.iter().flat_map(|&piece| [Gate::AtStart(piece), Gate::AtRook(piece)])
            {
                let gating = PackedMove { gate, ..list[index] };
                if self.is_gate_open(gating) && self.fault_in(gating).is_none() {
                    list.push(gating);
                }
            }
        }
    }

    fn is_gate_open(&self, one: PackedMove) -> bool {
        let Some((piece, gate)) = one.gating() else { return false };
        let is_left_empty = match one.action {
            Action::Plain | Action::EnPassant => gate == one.from,
            Action::Castling => {
                self.rules.castling_ends(one).is_some_and(|ends| !ends.contains(&gate))
            }
            Action::PawnPromotion(_)
            | Action::PiecePromotion(_)
            | Action::Drop(_)
            | Action::Pass => false,
        };
        is_left_empty
            && self.state.gates[self.state.mover as usize].contains(&gate)
            && self.fault_in_place(piece, gate).is_none()
    }

    /// Closes the gates whose squares have changed since a point in the board's log.
    #[inline]
    pub(crate) fn close_gates(&mut self, checkpoint: usize) {
        for side in Side::BOTH.into_iter().filter(|_| self.rules.game.drops.has_gating) {
            let (can_have_gates, board) = (self.can_have_gates(side), &self.board);
            self.state.gates[side as usize].retain(|gate| {
                can_have_gates && board.changed_since(checkpoint).all(|changed| changed != *gate)
            });
        }
    }
}
