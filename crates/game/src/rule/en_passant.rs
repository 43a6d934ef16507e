//! En passant: the squares that a move marks, and the captures on them.

use geometry::{Side, Square};

use super::check::Squares;
use crate::compiled::{Compiled, forwards, passed_by_pawn};
use crate::position::{Action, Board, Cell, Flag, Index, PackedMove, PieceId, Position};

#[inline]
pub(crate) fn add_pseudo_legal(
    rules: &Compiled,
    Position { board, state }: &Position,
    list: &mut Vec<PackedMove>,
) {
    // To take a king so would leave the game undefined.
    let victim = state.passer.and_then(|passer| rules.piece_at(board, passer));
    if victim.is_none_or(|victim| victim.is_king) {
        return;
    }
    for mark in board.flagged(Flag::Passed).filter(|&mark| board.is_empty(mark)) {
        for from in board.squares_with(&rules.army(state.mover).en_passant_capturers) {
            if rules.source.attacks(board, from, mark) && !rules.source.leads(board, from, mark) {
                list.push(PackedMove::new(from, mark, Action::EnPassant));
            }
        }
    }
}

/// Replaces the marks by those of a move whose pieces have been moved.
#[inline]
pub(crate) fn renew_marks(
    rules: &Compiled,
    position: &mut Position,
    one: PackedMove,
    piece: PieceId,
) {
    if position.state.passer.take().is_some() {
        for mark in position.board.flagged(Flag::Passed).collect::<Squares>() {
            position.board.set_flag(mark, Flag::Passed, false);
        }
    }
    if one.action == Action::Plain && position.board.cell(one.to).piece().is_some() {
        for &square in rules.piece(piece).bare_moves.marks(one.from, one.to).iter() {
            if !one.captures_on_the_way() {
                mark(rules, position, square, one.to);
            }
        }
    }
}

/// Marks a square, if the enemy of the piece that passed it has a use for it.
fn mark(rules: &Compiled, Position { board, state }: &mut Position, square: Index, passer: Index) {
    let piece = rules.piece(board.piece_on(passer));
    let enemy = rules.army(!piece.side);
    if enemy.en_passant_region.contains(square)
        && board.cell(square) != Cell::Wall
        && (!piece.is_pawn
            || enemy.has_other_capturers
            // The programs that use these names mark every double step.
            || rules.shape.has_glinskis_names()
            || rules.source.is_attacked_by(board, square, &enemy.pawns))
    {
        board.set_flag(square, Flag::Passed, true);
        state.passer = Some(passer);
    }
}

/// Sets the marks of a FEN, but for those that no move could have made.
pub(crate) fn read_marks(rules: &Compiled, position: &mut Position, written: &[Square]) {
    let mut squares: Vec<_> = written.iter().map(|&square| rules.index(square)).collect();
    let Some(passer) = passer_of(rules, position, &mut squares) else { return };
    if rules.piece(position.board.piece_on(passer)).is_pawn {
        let possible = passed_on_the_way_to(rules, position, passer);
        squares.retain(|square| possible.contains(square));
    }
    for square in squares {
        mark(rules, position, square, passer);
    }
}

/// The waiting side's piece on one of the squares, or else the first beyond them.
fn passer_of(
    rules: &Compiled,
    position @ Position { board, state }: &Position,
    squares: &mut [Index],
) -> Option<Index> {
    let waiter = !state.mover;
    // From the square that it came to last.
    squares.sort_unstable_by_key(
        |&index| if waiter == Side::White { Index::MAX - index } else { index },
    );
    let is_enemy =
        |&index: &Index| rules.piece_at(board, index).is_some_and(|piece| piece.side == waiter);
    let first = *squares.first()?;
    let beyond = |step| {
        let ahead = std::iter::successors(Some(rules.square(first)), |&square| {
            rules.shape.step(square, step)
        });
        let mut ahead =
            ahead.take(rules.shape.height() as usize).skip(1).map(|square| rules.index(square));
        ahead.find(|&index| !was_empty(rules, board, index)).filter(is_enemy)
    };
    // Where two ways lead forward, it is the piece that could have come by that square.
    let likeliest = forwards(rules.shape, waiter)
        .filter_map(beyond)
        .max_by_key(|&index| passed_on_the_way_to(rules, position, index).contains(&first));
    squares.iter().copied().find(is_enemy).or(likeliest)
}

/// The squares that a pawn could just have passed.
fn passed_on_the_way_to(
    rules: &Compiled,
    Position { board, state }: &Position,
    pawn: Index,
) -> Vec<Index> {
    let (shape, to, side) = (rules.shape, rules.square(pawn), !state.mover);
    let starts = forwards(shape, side).flat_map(|step| {
        let behind = std::iter::successors(Some(to), move |&square| shape.step(square, -step));
        behind.skip(1).take(3).take_while(|&square| was_empty(rules, board, rules.index(square)))
    });
    let (piece, bare) = (rules.army_piece(board.piece_on(pawn)), geometry::Board::new(shape));
    let starts = starts.filter(|&from| {
        let first = piece.moves_until_moved().map(|moves| moves.moves(&bare, from));
        first
            .into_iter()
            .chain([piece.prepared().moves(&bare, from)])
            .flatten()
            .any(|moves| moves.contains(to))
    });
    starts.flat_map(|from| passed_by_pawn(shape, from, to, side)).collect()
}

/// Whether the last move could have crossed or left a square. It may have placed a wall there since.
fn was_empty(rules: &Compiled, board: &Board, index: Index) -> bool {
    board.is_empty(index) && !rules.is_absent(index)
        || rules.game.walling.rule.is_some() && board.cell(index) == Cell::Wall
}
