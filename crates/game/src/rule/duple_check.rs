//! Duple check, as in Spartan chess: a side with several kings may not leave them all attacked.

use geometry::Side;

use super::check::{self, Squares};
use crate::compiled::Compiled;
use crate::position::Board;

/// A side's pieces of the types that must not die out, if every one of them is attacked.
pub(crate) fn victims(rules: &Compiled, board: &Board, side: Side) -> Squares {
    let types = &rules.army(side).endangered;
    let all: Squares = types.iter().flat_map(|alike| board.squares_with(alike)).collect();
    let is_attacked = |&index: &_| {
        !check::is_sheltered(rules, board, index, side)
            && check::checker(rules, board, index, side).is_some()
    };
    if all.iter().all(is_attacked) { all } else { Squares::new() }
}
