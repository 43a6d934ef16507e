//! The wall that a move places, as in the Game of the Amazons and duck chess.

use geometry::{Side, Step};
use rules::WallingRule;

use super::check::Squares;
use crate::compiled::Compiled;
use crate::position::{Board, Cell, Index, PackedMove};

/// Visits the squares for a side's wall. Its move has shifted the pieces, and any blast is yet to come.
pub(crate) fn for_each_square(
    rules: &Compiled,
    board: &Board,
    side: Side,
    [from, landing]: [Index; 2],
    mut visit: impl FnMut(Index),
) {
    let (Some(rule), region) = (rules.game.walling.rule, &rules.army(side).walling_region) else {
        return;
    };
    let mut visit_if_free = |square| {
        if region.contains(square) && board.is_empty(square) {
            visit(square);
        }
    };
    match rule {
        WallingRule::Arrow => rules.source.for_each_target(board, landing, &mut visit_if_free),
        WallingRule::Past => visit_if_free(from),
        WallingRule::Edge => {
            region
                .squares()
                .filter(|&square| is_at_edge(rules, board, square))
                .for_each(visit_if_free);
        }
        WallingRule::Duck | WallingRule::Static => board.empty_squares_in(region).for_each(visit),
        _ => unreachable!("the game must learn of a new kind of wall"),
    }
}

/// Whether a step through one of its edges leaves the board, or comes to a hole or a wall.
fn is_at_edge(rules: &Compiled, board: &Board, index: Index) -> bool {
    rules.shape.lattice().sides().iter().any(|&(dx, dy)| {
        let step = Step::new(dx, dy).expect("the step is a unit one");
        let beside = rules.shape.step(rules.square(index), step).map(|square| rules.index(square));
        beside.is_none_or(|beside| rules.holes.contains(beside) || board.cell(beside) == Cell::Wall)
    })
}

/// Places a move's wall, if it has one. The duck is the only wall on its board.
pub(crate) fn place(rules: &Compiled, board: &mut Board, one: PackedMove) {
    let Some(square) = one.wall_index() else { return };
    if rules.game.walling.rule == Some(WallingRule::Duck) {
        for old in board.walls().collect::<Squares>() {
            board.lift(old);
        }
    }
    // A castling's path is judged before its pieces leave their squares, which the wall may be about to take.
    if board.is_empty(square) {
        board.put(square, Cell::Wall);
    }
}
