//! The limits on the king's leap in Cambodian chess. The leap itself is a [first move](super::first_moves).

use super::Fault;
use super::check::{self, Squares};
use crate::compiled::Compiled;
use crate::position::{Action, Board, Flag, PackedMove, Position};

/// A king may not leap out of check.
pub(crate) fn fault(rules: &Compiled, position: &Position, one: PackedMove) -> Option<Fault> {
    let Position { board, state } = position;
    let is_leap = one.action == Action::Plain
        && rules.piece(position.mover_of(one)).is_king
        && !rules.source.leads(board, one.from, one.to);
    if is_leap && check::is_king_attacked(rules, board, state.mover) {
        Some(Fault::LeapsFromCheck)
    } else {
        None
    }
}

/// A rook that has come to the enemy king's rank or file ends its leap, whatever stands between them.
pub(crate) fn end_leap(rules: &Compiled, board: &mut Board, one: PackedMove) {
    let rook = rules.game.first_moves.cambodian.as_ref().and_then(|moves| moves.rook);
    let Some(piece) = rules.piece_at(board, one.to) else { return };
    if rook.is_none_or(|rook| piece.kind != rook)
        || matches!(one.action, Action::Pass | Action::Null)
    {
        return;
    }
    let to = rules.square(one.to);
    for king in check::kings(rules, board, !piece.side).collect::<Squares>() {
        let square = rules.square(king);
        if square.file() == to.file() || square.rank() == to.rank() {
            board.set_flag(king, Flag::Unmoved, false);
        }
    }
}
