//! Sittuyin's promotion, which is a move of its own: in place, or with a quiet move of the new piece.

use geometry::Side;

use super::{Fault, check, placed, promotion};
use crate::compiled::Compiled;
use crate::position::{Action, Board, Cell, Index, PackedMove, Position};

/// A pawn may promote from its region, and a side's last pawn from anywhere.
pub(crate) fn add_pseudo_legal(rules: &Compiled, position: &Position, list: &mut Vec<PackedMove>) {
    let (board, army) = (&position.board, rules.army(position.state.mover));
    let is_last = board.count(&army.pawns) == 1;
    for &(choice, ref region) in &army.promotion_choices {
        if !promotion::is_within_limit(rules, board, choice) {
            continue;
        }
        for from in board.squares_with(&army.pawns).filter(|&from| is_last || region.contains(from))
        {
            let mut add =
                |to| list.push(PackedMove::new(from, to, Action::SittuyinPromotion(choice)));
            add(from);
            let mut promoted = position.without_past().board;
            promoted.lift(from);
            promoted.put(from, Cell::Piece(choice));
            rules.source.for_each_target(&promoted, from, &mut |to| {
                if board.is_empty(to) {
                    add(to);
                }
            });
        }
    }
}

/// After a side's promotion: the new piece may attack no enemy, and the move may uncover no check.
pub(crate) fn fault(rules: &Compiled, board: &Board, side: Side, landing: Index) -> Option<Fault> {
    match board.squares_of(!side).find(|&enemy| rules.source.attacks(board, landing, enemy)) {
        Some(enemy) => Some(Fault::PromotionAttacks(placed(board, enemy))),
        None if check::is_king_attacked(rules, board, !side) => Some(Fault::GivesCheck),
        None => None,
    }
}
