//! Passing: by a rule, as in janggi, or by a move that changes nothing, as a lion's.

use super::{check, facing};
use crate::compiled::Compiled;
use crate::position::{Action, PackedMove, Passes, Position};

#[inline]
pub(crate) fn pseudo_legal(rules: &Compiled, position: &Position) -> Option<PackedMove> {
    let Position { board, state } = position;
    if rules.game.passing[state.mover as usize] {
        return as_move(rules, position);
    }
    let mut pieces = board.squares_with(&rules.army(state.mover).capturing_on_the_way);
    pieces
        .find(|&from| rules.source.can_pass(board, from))
        .map(|from| PackedMove::new(from, from, Action::Pass))
}

/// Whether the side to move may pass if it has no other move.
#[inline]
pub(crate) fn is_last_resort(rules: &Compiled, position: &Position) -> bool {
    rules.game.passing_in_stalemate[position.state.mover as usize]
}

/// A pass has the square of the king, or else of the first piece; `None` if the side has no piece.
pub(crate) fn as_move(
    rules: &Compiled,
    Position { board, state }: &Position,
) -> Option<PackedMove> {
    let square =
        check::kings(rules, board, state.mover).chain(board.squares_of(state.mover)).next()?;
    Some(PackedMove::new(square, square, Action::Pass))
}

#[inline]
pub(crate) fn passes_after(rules: &Compiled, position: &Position, one: PackedMove) -> Passes {
    match position.state.passes {
        _ if one.action != Action::Pass => Passes::None,
        _ if facing::is_bikjang(rules, &position.board) => Passes::WithKingsFacing,
        _ if rules.game.plays_on_after_passes => Passes::None,
        Passes::None => Passes::One,
        Passes::One | Passes::Two | Passes::WithKingsFacing => Passes::Two,
    }
}
