//! The promotions that a plain move allows or demands.

use crate::compiled::{Compiled, PieceRules};
use crate::position::{Action, Board, Cell, Index, PackedMove, PieceId};

/// Visits the forms of a piece's plain move: its promotions, and itself unless it must promote or is a dead end.
#[inline]
pub(crate) fn for_each_form(
    rules: &Compiled,
    board: &Board,
    piece: &PieceRules,
    [from, to]: [Index; 2],
    mut visit: impl FnMut(PackedMove),
) {
    let (promotion, army) = (&rules.game.promotion, rules.army(piece.side));
    let (ends_in_zone, mut must_promote) = (army.promotion_zone.contains(to), false);
    if piece.promotes_as_pawn && ends_in_zone {
        for &choice in &army.promotion_choices {
            if is_within_limit(rules, board, choice) {
                visit(PackedMove::new(from, to, Action::PawnPromotion(choice)));
            }
        }
        must_promote = promotion.is_mandatory_for_pawns;
    }
    if let Some(promoted) = piece.promoted
        && (ends_in_zone || !piece.is_pawn && army.promotion_zone.contains(from))
        && is_within_limit(rules, board, promoted)
    {
        visit(PackedMove::new(from, to, Action::PiecePromotion(promoted)));
        must_promote |= !piece.is_pawn && promotion.is_mandatory_for_pieces;
    }
    if !must_promote && !piece.dead_ends.as_ref().is_some_and(|squares| squares.contains(to)) {
        visit(PackedMove::new(from, to, Action::Plain));
    }
}

#[inline]
fn is_within_limit(rules: &Compiled, board: &Board, piece: PieceId) -> bool {
    let piece = rules.piece(piece);
    piece.limit.is_none_or(|limit| board.count(&piece.alike) < limit)
}

/// What a move makes of its piece.
#[inline]
pub(crate) fn promoted(rules: &Compiled, mover: Cell, action: Action) -> Cell {
    let drops = &rules.game.drops;
    match (action, mover) {
        (Action::PawnPromotion(piece), _) if drops.captures_to_hand && !drops.keeps_promotion => {
            Cell::FormerPawn(piece)
        }
        (Action::PiecePromotion(piece), Cell::FormerPawn(_)) => Cell::FormerPawn(piece),
        (Action::PawnPromotion(piece) | Action::PiecePromotion(piece), _) => Cell::Piece(piece),
        (_, unchanged) => unchanged,
    }
}
