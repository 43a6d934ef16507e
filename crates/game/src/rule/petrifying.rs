//! Pieces that turn into a wall when they capture, as in petrified chess.

use geometry::Side;

use super::{Fault, check, drops};
use crate::compiled::Compiled;
use crate::position::{Board, Cell, Checkpoint, Index, PackedMove};

/// Turns a capturer into a wall, in place of any blast that has removed it. `mover` is as it was before the move.
pub(crate) fn petrify(rules: &Compiled, board: &mut Board, mover: Cell, landing: Index) {
    let has_survived_blast = rules.game.blast_on_capture && !board.is_empty(landing);
    let petrifies = |piece| rules.game.captures.petrifying.contains(rules.piece(piece).kind);
    if !mover.piece().is_some_and(petrifies) || has_survived_blast {
        return;
    }
    if !board.is_empty(landing) {
        drops::capture(rules, board, landing);
    }
    board.put(landing, Cell::Wall);
}

/// Whether a piece may never capture, since it is pseudo-royal and would turn into a wall. It gives no check.
pub(crate) fn is_harmless(rules: &Compiled, board: &Board, index: Index) -> bool {
    let piece = rules.piece(board.piece_on(index));
    rules.game.captures.petrifying.contains(piece.kind)
        && check::pseudo_royals(rules, board, piece.side).contains(&index)
}

/// After a side's capture. A blast leaves its walls only once it is over, so they do not end a check.
pub(crate) fn fault_in_blast(
    rules: &Compiled,
    board: &mut Board,
    side: Side,
    capture: PackedMove,
    since: Checkpoint,
) -> Option<Fault> {
    for square in board.changed_since(since).collect::<check::Squares>() {
        if board.cell(square) == Cell::Wall && capture.wall_index() != Some(square) {
            board.lift(square);
        }
    }
    check::fault(rules, board, side)
}
