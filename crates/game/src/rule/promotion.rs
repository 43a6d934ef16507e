//! The promotions and demotions that a plain move allows or demands.

use geometry::Side;

use crate::compiled::{Compiled, PieceRules};
use crate::position::{Action, Board, Cell, Index, PackedMove, PieceId};

/// Visits the forms of a piece's plain move: its promotions, and itself unless it must promote or is a dead end.
#[inline]
pub(crate) fn for_each_form(
    rules: &Compiled,
    board: &Board,
    piece: &PieceRules,
    plain @ PackedMove { from, to, .. }: PackedMove,
    mut visit: impl FnMut(PackedMove),
) {
    let (promotion, army) = (&rules.game.promotion, rules.army(piece.side));
    let (ends_in_zone, mut must_promote) = (army.promotion_zone.contains(to), false);
    if piece.promotes_as_pawn && !(piece.is_pawn && promotion.is_sittuyin) {
        for &(choice, ref region) in &army.promotion_choices {
            if region.contains(to) && is_within_limit(rules, board, choice) {
                visit(plain.with_action(Action::PawnPromotion(choice)));
            }
        }
        must_promote = ends_in_zone && promotion.is_mandatory_for_pawns;
    }
    let may_turn = (ends_in_zone || !piece.is_pawn && army.promotion_zone.contains(from))
        && (!board.is_empty(to)
            || plain.captures_on_the_way()
            || may_turn_quietly(rules, piece, [from, to]));
    if may_turn {
        let promoted = piece.promoted.filter(|&promoted| is_within_limit(rules, board, promoted));
        for action in [promoted.map(Action::PiecePromotion), piece.demoted.map(Action::Demotion)]
            .into_iter()
            .flatten()
        {
            visit(plain.with_action(action));
            must_promote |= !piece.is_pawn && promotion.is_mandatory_for_pieces;
        }
    }
    if !must_promote && !piece.dead_ends.as_ref().is_some_and(|squares| squares.contains(to)) {
        visit(plain);
    }
}

/// For a move that starts or ends in the zone, and captures nothing.
#[inline]
fn may_turn_quietly(rules: &Compiled, piece: &PieceRules, [from, to]: [Index; 2]) -> bool {
    let promotion = &rules.game.promotion;
    let enters = || !rules.army(piece.side).promotion_zone.contains(from);
    let comes_to_last_rank = || {
        let last = if piece.side == Side::White { rules.shape.height() - 1 } else { 0 };
        promotion.last_rank_types.contains(piece.kind) && rules.square(to).rank() == last
    };
    !promotion.needs_capture && (!promotion.needs_entry || enters() || comes_to_last_rank())
}

#[inline]
pub(crate) fn is_within_limit(rules: &Compiled, board: &Board, piece: PieceId) -> bool {
    let piece = rules.piece(piece);
    piece.limit.is_none_or(|limit| board.count(&piece.alike) < limit)
}

/// What a move makes of its piece.
#[inline]
pub(crate) fn promoted(rules: &Compiled, mover: Cell, action: Action) -> Cell {
    match (action, mover) {
        (Action::PawnPromotion(piece) | Action::SittuyinPromotion(piece), _) => {
            if rules.marks_former_pawns() { Cell::FormerPawn(piece) } else { Cell::Piece(piece) }
        }
        (Action::PiecePromotion(piece) | Action::Demotion(piece), Cell::FormerPawn(_)) => {
            Cell::FormerPawn(piece)
        }
        (Action::PiecePromotion(piece) | Action::Demotion(piece), _) => Cell::Piece(piece),
        (_, unchanged) => unchanged,
    }
}
