//! Royalty and check.

use geometry::Side;
use smallvec::SmallVec;

use super::{Fault, placed};
use crate::compiled::Compiled;
use crate::position::{Board, Index};

pub(crate) type Squares = SmallVec<[Index; 4]>;

#[inline]
pub(crate) fn kings(rules: &Compiled, board: &Board, side: Side) -> impl Iterator<Item = Index> {
    board.squares_with(&rules.army(side).kings)
}

/// The pieces that a side may not lose, since they are the last of a type that must not die out.
pub(crate) fn pseudo_royals(rules: &Compiled, board: &Board, side: Side) -> Squares {
    let (extinction, mut royals) = (&rules.game.extinction, Squares::new());
    if extinction.is_pseudo_royal {
        for alike in &rules.army(side).endangered {
            if board.count(alike) <= extinction.count.saturating_add(1) {
                royals.extend(board.squares_with(alike));
            }
        }
    }
    royals
}

/// Whether no enemy could capture a pseudo-royal piece on a square without blasting its own.
pub(crate) fn is_sheltered(rules: &Compiled, board: &Board, index: Index, side: Side) -> bool {
    rules.game.blast_on_capture && {
        let enemies = pseudo_royals(rules, board, !side);
        rules.neighbours(index).any(|beside| enemies.contains(&beside))
    }
}

/// The royal and pseudo-royal pieces of a side that count as attacked if they are.
pub(crate) fn exposed_royals(rules: &Compiled, board: &Board, side: Side) -> Squares {
    let mut royals = pseudo_royals(rules, board, side);
    royals.retain(|&mut royal| !is_sheltered(rules, board, royal, side));
    royals.extend(kings(rules, board, side));
    royals
}

/// A side's first royal piece that is attacked, and its first attacker.
pub(crate) fn check_on(rules: &Compiled, board: &Board, side: Side) -> Option<(Index, Index)> {
    let with_attacker = |royal| Some((royal, rules.source.attacker_of(board, royal, !side)?));
    if rules.game.extinction.is_pseudo_royal {
        exposed_royals(rules, board, side).into_iter().find_map(with_attacker)
    } else {
        kings(rules, board, side).find_map(with_attacker)
    }
}

/// The fault of a side whose move has left the board so.
pub(crate) fn fault(rules: &Compiled, board: &Board, side: Side) -> Option<Fault> {
    let (royal, attacker) = check_on(rules, board, side)?;
    Some(Fault::LeavesInCheck { royal: placed(board, royal), attacker: placed(board, attacker) })
}

pub(crate) fn is_king_attacked(rules: &Compiled, board: &Board, side: Side) -> bool {
    kings(rules, board, side).any(|king| rules.source.attacker_of(board, king, !side).is_some())
}

/// Whether a side has at most one king, now and after any move.
#[inline]
pub(crate) fn keeps_one_king(rules: &Compiled, board: &Board, side: Side) -> bool {
    let army = rules.army(side);
    !army.may_crown && board.count(&army.kings) <= 1 && board.in_pocket(&army.kings) == 0
}
