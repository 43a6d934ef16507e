//! Drops that come before any other move, as while the pieces are set up in sittuyin.

use crate::compiled::Compiled;
use crate::position::{Action, PackedMove, Position};

/// Whether the side to move has such a piece in hand.
#[inline]
pub(crate) fn applies(rules: &Compiled, Position { board, state }: &Position) -> bool {
    rules.game.drops.forced.is_some() && board.in_pocket(&rules.army(state.mover).forced_drops) > 0
}

/// Keeps just those drops among the moves. If there are none it keeps the moves on the board.
pub(crate) fn narrow(rules: &Compiled, position: &Position, moves: &mut Vec<PackedMove>) {
    let forced = &rules.army(position.state.mover).forced_drops;
    let is_forced = |one: &PackedMove| match one.action {
        Action::Drop(piece) => forced.contains(&rules.piece(piece).dropped_from.unwrap_or(piece)),
        _ => false,
    };
    if moves.iter().any(is_forced) {
        moves.retain(is_forced);
    } else {
        moves.retain(|one| !matches!(one.action, Action::Drop(_)));
    }
}
