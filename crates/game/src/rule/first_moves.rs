//! The moves that a piece has until it first moves. Its square has [`Flag::Unmoved`] until then.

use super::check::Squares;
use super::promotion;
use crate::compiled::Compiled;
use crate::position::{Action, Board, Checkpoint, Flag, Index, PackedMove, Position};

/// Whether the piece on a square is of a type that has such moves.
pub(crate) fn could_have(rules: &Compiled, board: &Board, index: Index) -> bool {
    let piece = board.cell(index).piece();
    piece.is_some_and(|piece| rules.army_piece(piece).moves_until_moved().is_some())
}

/// Adds those that the piece does not have anyway.
pub(crate) fn add_pseudo_legal(rules: &Compiled, position: &Position, list: &mut Vec<PackedMove>) {
    let Position { board, state } = position;
    for from in board.flagged_of(Flag::Unmoved, state.mover) {
        let piece = rules.piece(board.piece_on(from));
        rules.source.for_each_first_target(board, from, &mut |to| {
            if !rules.source.leads(board, from, to) {
                promotion::for_each_form(
                    rules,
                    board,
                    piece,
                    PackedMove::new(from, to, Action::Plain),
                    |one| list.push(one),
                );
            }
        });
    }
}

/// Ends them for the pieces that have moved, or been removed.
pub(crate) fn end(board: &mut Board, since: Checkpoint) {
    for square in board.changed_since(since).collect::<Squares>() {
        board.set_flag(square, Flag::Unmoved, false);
    }
}
