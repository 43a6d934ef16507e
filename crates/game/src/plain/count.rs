//! Counts the legal moves, and lists only those of the pieces that some rule has a say in.

use super::Source;
use crate::board::{Region, ones};
use crate::moves::PackedMove;
use crate::node::Node;

impl Node<'_> {
    /// `list` is room to work in, and is left as it was.
    #[inline]
    pub(crate) fn count_legal_moves(&mut self, list: &mut Vec<PackedMove>) -> u64 {
        if self.outcome_before_moving().is_some() {
            return 0;
        }
        let (rules, board, us) = (self.rules, &self.board, self.state.mover);
        let (first, risk, mut count) = (list.len(), self.risk(), 0);
        let is_each_on_its_own =
            !rules.game.legality.must_capture && self.state.gates[us as usize].is_empty();
        match (&rules.source, risk.as_ref().filter(|risk| is_each_on_its_own && !risk.is_check())) {
            (Source::Tables(tables), Some(risk)) => {
                let zone = rules.army(us).promotion_zone.bits();
                for from in ones(board.side_bits(us), 0) {
                    let piece = rules.piece(self.placed(from).0);
                    let (start, targets) = (1 << from, tables.targets(board, from));
                    let may_promote = (piece.promotes_as_pawn || piece.promoted.is_some())
                        && zone & (start | targets) != 0;
                    let dead_ends = piece.dead_ends.as_ref().map_or(0, Region::bits);
                    if may_promote || targets & dead_ends != 0 || !risk.are_safe(start, targets) {
                        self.add_moves_from(from, list);
                    } else {
                        count += targets.count_ones();
                    }
                }
                for piece in self.pieces_to_drop() {
                    let targets = rules.piece(piece).drop_squares.bits() & !board.occupied_bits();
                    if rules.may_not_be_doubled(piece) || !risk.are_safe(0, targets) {
                        self.add_drops(piece, list);
                    } else {
                        count += targets.count_ones();
                    }
                }
                self.add_special_moves(list);
            }
            _ => self.add_pseudo_legal_moves(list),
        }
        self.keep_legal_moves(list, first, risk.as_ref());
        u64::from(count) + list.drain(first..).len() as u64
    }
}
