//! Kings that face each other, as in xiangqi and janggi.

use geometry::{Side, Square, Step};
use rules::Facing;

use super::Fault;
use super::check::kings;
use crate::compiled::Compiled;
use crate::position::Board;

pub(crate) fn kings_face(rules: &Compiled, board: &Board) -> bool {
    let squares = |side| kings(rules, board, side).map(|king| rules.square(king));
    squares(Side::White)
        .any(|white| squares(Side::Black).any(|black| are_in_open_line(rules, board, white, black)))
}

pub(crate) fn fault(rules: &Compiled, board: &Board) -> Option<Fault> {
    if kings_face(rules, board) { Some(Fault::KingsFace) } else { None }
}

/// Whether the next move must end a facing, or be a pass.
#[inline]
pub(crate) fn is_bikjang(rules: &Compiled, board: &Board) -> bool {
    rules.game.legality.facing == Facing::Bikjang && kings_face(rules, board)
}

/// On a wrapped board there is a line each way round.
fn are_in_open_line(rules: &Compiled, board: &Board, from: Square, to: Square) -> bool {
    let (dx, dy) = match (from.file() == to.file(), from.rank() == to.rank()) {
        (true, _) => (0, 1),
        (false, true) => (1, 0),
        _ if rules.shape.lattice().is_hexagonal()
            && from.file() + to.rank() == from.rank() + to.file() =>
        {
            (1, 1)
        }
        (false, false) => return false,
    };
    let forward = Step::new(dx, dy).expect("the step is a unit one");
    [forward, -forward].into_iter().any(|step| {
        let line = std::iter::successors(Some(from), |&square| rules.shape.step(square, step));
        line.skip(1).find(|&square| {
            !board.is_empty(rules.index(square)) || rules.is_absent(rules.index(square))
        }) == Some(to)
    })
}
