//! Pockets: captures that fill them, and drops from them.

use geometry::{Side, Square};
use rules::{ArmyPiece, GameRules, Variant};

use super::Fault;
use crate::board::{Cell, Index, PieceId, Region, index_of};
use crate::compiled::Compiled;
use crate::moves::{Action, PackedMove};
use crate::node::Node;

/// The squares where a piece may be dropped, whatever the position.
pub(crate) fn squares_for(
    piece: &ArmyPiece,
    variant: &Variant,
    game: &GameRules,
    dead_ends: Option<&Region>,
) -> Region {
    let (drops, shape, side) = (&game.drops, variant.shape(), piece.side());
    if !drops.are_allowed && !drops.has_gating {
        return Region::default();
    }
    let is_pawn = game.pawn.is_some_and(|pawn| piece.kind() == pawn);
    let first_rank = if side == Side::White { 0 } else { shape.height() - 1 };
    let suits_pawn = |square: Square| {
        (drops.pawn_on_first_rank || square.rank() != first_rank)
            && (drops.pawn_in_zone || !game.promotion.zones[side as usize].contains(square))
    };
    let is_allowed = |&square: &Square| {
        drops.regions[side as usize].as_ref().is_none_or(|region| region.contains(square))
            && piece.zone().is_none_or(|zone| zone.contains(square))
            && !dead_ends.is_some_and(|squares| squares.contains(index_of(shape, square)))
            && (!is_pawn || suits_pawn(square))
    };
    Region::new(shape, variant.empty_board().empty_squares().iter().filter(is_allowed))
}

impl Compiled {
    pub(crate) fn may_not_mate_by_drop(&self, piece: PieceId) -> bool {
        self.game
            .legality
            .may_not_mate_by_drop
            .is_some_and(|letter| self.piece(piece).kind == letter)
    }

    pub(crate) fn may_not_be_doubled(&self, piece: PieceId) -> bool {
        self.game.drops.not_doubled.is_some_and(|letter| self.piece(piece).kind == letter)
    }
}

impl Node<'_> {
    /// The mover's different pieces in hand.
    #[inline]
    pub(crate) fn pocket(&self) -> impl Iterator<Item = PieceId> {
        self.rules
            .army(self.state.mover)
            .all
            .iter()
            .copied()
            .filter(|&piece| self.board.in_pocket(&[piece]) > 0)
    }

    #[inline]
    pub(crate) fn pieces_to_drop(&self) -> impl Iterator<Item = PieceId> {
        self.rules.game.drops.are_allowed.then(|| self.pocket()).into_iter().flatten()
    }

    #[inline]
    pub(crate) fn add_drops(&self, piece: PieceId, list: &mut Vec<PackedMove>) {
        let (squares, may_double) =
            (&self.rules.piece(piece).drop_squares, !self.rules.may_not_be_doubled(piece));
        self.board.empty_squares_in(squares).for_each(|to| {
            if may_double || !self.is_file_full(piece, to) {
                list.push(PackedMove::new(to, to, Action::Drop(piece)));
            }
        });
    }

    /// Why a piece in hand may not come to a square, if that is empty.
    pub(crate) fn fault_in_place(&self, piece: PieceId, to: Index) -> Option<Fault> {
        if !self.rules.piece(piece).drop_squares.contains(to) {
            return Some(Fault::NoDropThere);
        }
        (self.rules.may_not_be_doubled(piece) && self.is_file_full(piece, to))
            .then_some(Fault::Doubled)
    }

    fn is_file_full(&self, piece: PieceId, index: Index) -> bool {
        let (rules, alike) = (self.rules, &self.rules.piece(piece).alike);
        let (file, width) = (rules.square(index).file() as usize, rules.shape.width() as usize);
        let on_file =
            self.board.cells()[file..].iter().step_by(width).filter_map(|cell| cell.piece());
        on_file.filter(|other| alike.contains(other)).count()
            >= rules.game.drops.most_on_a_file as usize
    }

    #[inline]
    pub(crate) fn mates_by_forbidden_drop(&mut self, one: PackedMove) -> bool {
        matches!(one.action, Action::Drop(piece) if self.rules.may_not_mate_by_drop(piece))
            && self.after(one, |node| {
                node.attacks_king_of(node.state.mover)
                    && node.outcome_before_moving().is_none()
                    && !node.has_move()
            })
    }

    pub(crate) fn drop_piece(&mut self, piece: PieceId, to: Index) {
        self.board.add_to_pocket(piece, -1);
        self.board.replace(to, Cell::Piece(piece));
    }

    /// Takes a piece off the board, and maybe gives it to its enemy.
    #[inline]
    pub(crate) fn capture(&mut self, index: Index) {
        let (rules, cell) = (self.rules, self.board.replace(index, Cell::Empty));
        let Some(piece) = cell
            .piece()
            .filter(|_| rules.game.drops.captures_to_hand)
            .map(|piece| rules.piece(piece))
        else {
            return;
        };
        let as_pawn =
            rules.army(!piece.side).former_pawn.filter(|_| matches!(cell, Cell::FormerPawn(_)));
        self.board.add_to_pocket(as_pawn.unwrap_or(piece.captured_as), 1);
    }
}
