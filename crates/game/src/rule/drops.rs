//! Pockets: captures that fill them, and drops from them.

use geometry::Side;
use smallvec::{SmallVec, smallvec};

use super::Fault;
use crate::compiled::Compiled;
use crate::position::{Action, Board, Cell, Index, PackedMove, PieceId, Position};

/// A side's different pieces in hand.
#[inline]
pub(crate) fn pocket(
    rules: &Compiled,
    board: &Board,
    side: Side,
) -> impl DoubleEndedIterator<Item = PieceId> {
    rules.army(side).all.iter().copied().filter(|&piece| board.in_pocket(&[piece]) > 0)
}

/// The pieces that it can drop, as they would stand on the board.
#[inline]
pub(crate) fn droppable(
    rules: &Compiled,
    board: &Board,
    side: Side,
) -> impl Iterator<Item = PieceId> {
    let held = rules.army(side).drops.iter().filter(|&&(_, held)| board.in_pocket(&[held]) > 0);
    held.map(|&(piece, _)| piece)
}

pub(crate) fn add_pseudo_legal(
    rules: &Compiled,
    Position { board, state }: &Position,
    list: &mut Vec<PackedMove>,
) {
    if !rules.game.drops.are_allowed {
        return;
    }
    for piece in droppable(rules, board, state.mover) {
        let full = full_files(rules, board, piece);
        for to in board.empty_squares_in(&rules.piece(piece).drop_squares) {
            if !is_on(rules, &full, to) {
                list.push(PackedMove::new(to, to, Action::Drop(piece)));
            }
        }
    }
}

/// Why a piece in hand may not come to a square, if that is empty.
pub(crate) fn fault_in_place(
    rules: &Compiled,
    board: &Board,
    piece: PieceId,
    to: Index,
) -> Option<Fault> {
    if !rules.piece(piece).drop_squares.contains(to) {
        Some(Fault::NoDropThere)
    } else if is_on(rules, &full_files(rules, board, piece), to) {
        Some(Fault::Doubled)
    } else {
        None
    }
}

fn is_on(rules: &Compiled, files: &[bool], index: Index) -> bool {
    !files.is_empty() && files[rules.square(index).file() as usize]
}

/// For each file, whether it has too many of a piece for one more; nothing for a piece that may be doubled.
#[inline]
pub(crate) fn full_files(rules: &Compiled, board: &Board, piece: PieceId) -> SmallVec<[bool; 16]> {
    let piece = rules.piece(piece);
    if !piece.may_not_be_doubled {
        return SmallVec::new();
    }
    let mut counts: SmallVec<[u32; 16]> = smallvec![0; rules.shape.width() as usize];
    board
        .squares_with(&piece.alike)
        .for_each(|index| counts[rules.square(index).file() as usize] += 1);
    counts.iter().map(|&count| count >= rules.game.drops.most_on_a_file).collect()
}

#[inline]
pub(crate) fn drop_piece(rules: &Compiled, board: &mut Board, piece: PieceId, to: Index) {
    board.add_to_pocket(rules.piece(piece).dropped_from.unwrap_or(piece), -1);
    board.put(to, Cell::Piece(piece));
}

/// Takes a piece off the board, and maybe gives it to its enemy.
#[inline]
pub(crate) fn capture(rules: &Compiled, board: &mut Board, index: Index) {
    let cell = board.lift(index);
    if rules.game.drops.captures_to_hand
        && let Some(piece) = cell.piece().map(|piece| rules.piece(piece))
    {
        let in_hand = match (cell, rules.army(!piece.side).former_pawn) {
            (Cell::FormerPawn(_), Some(pawn)) => pawn,
            _ => piece.captured_as,
        };
        board.add_to_pocket(in_hand, 1);
    }
}
