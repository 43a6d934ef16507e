//! Bishops that must be dropped evenly on the two colours, as in placement chess.

use super::Fault;
use crate::compiled::Compiled;
use crate::position::{Action, Index, PackedMove, Position};

/// Whether the side to move has a bishop in hand.
pub(crate) fn applies(rules: &Compiled, Position { board, state }: &Position) -> bool {
    board.in_pocket(&rules.army(state.mover).bishops) > 0
}

/// A bishop may not overfill its colour, and no other piece may take a square that a bishop will need.
pub(crate) fn fault(rules: &Compiled, position: &Position, one: PackedMove) -> Option<Fault> {
    let Action::Drop(piece) = one.action else { return None };
    if !applies(rules, position) {
        return None;
    }
    let (board, bishops) = (&position.board, &rules.army(position.state.mover).bishops);
    let total = (board.count(bishops) + board.in_pocket(bishops)) as usize;
    let is_dark = |index: Index| rules.square(index).is_dark();
    let placed_on =
        |dark| board.squares_with(bishops).filter(|&index| is_dark(index) == dark).count();
    let room_on = |dark| {
        let free = board.empty_squares_in(&rules.piece(bishops[0]).drop_squares);
        free.filter(|&index| index != one.to && is_dark(index) == dark).count()
    };
    let is_even = if bishops.contains(&piece) {
        placed_on(is_dark(one.to)) < total.div_ceil(2)
    } else {
        [true, false].into_iter().all(|dark| placed_on(dark) + room_on(dark) >= total / 2)
    };
    if is_even { None } else { Some(Fault::BishopsOnOneColour) }
}
