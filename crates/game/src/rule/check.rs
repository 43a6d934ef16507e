//! Royalty and check.

use geometry::Side;
use smallvec::SmallVec;

use super::{Fault, blast, duple_check, petrifying, placed};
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
        rules
            .neighbours(index)
            .any(|beside| enemies.contains(&beside) && !blast::is_immune(rules, board, beside))
    }
}

/// The royal and pseudo-royal pieces of a side that count as attacked if they are.
pub(crate) fn exposed_royals(rules: &Compiled, board: &Board, side: Side) -> Squares {
    let mut royals = pseudo_royals(rules, board, side);
    royals.retain(|&mut royal| !is_sheltered(rules, board, royal, side));
    let extinction = &rules.game.extinction;
    if extinction.has_duple_check && extinction.is_pseudo_royal {
        royals.extend(duple_check::victims(rules, board, side));
    }
    royals.extend(kings(rules, board, side));
    royals
}

/// The pieces that give check to a side's royal piece, if that stands on a square.
pub(crate) fn checkers(
    rules: &Compiled,
    board: &Board,
    royal: Index,
    side: Side,
) -> impl Iterator<Item = Index> {
    let attackers = rules.source.attackers_of(board, royal, !side);
    attackers.filter(|&attacker| !petrifying::is_harmless(rules, board, attacker))
}

/// The first of those.
#[inline]
pub(crate) fn checker(rules: &Compiled, board: &Board, royal: Index, side: Side) -> Option<Index> {
    let first = rules.source.attacker_of(board, royal, !side)?;
    if rules.game.captures.petrifying.is_empty() {
        Some(first)
    } else {
        checkers(rules, board, royal, side).next()
    }
}

/// A side's first royal piece that is attacked, and its first attacker.
pub(crate) fn check_on(rules: &Compiled, board: &Board, side: Side) -> Option<(Index, Index)> {
    let with_attacker = |royal| Some((royal, checker(rules, board, royal, side)?));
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
    kings(rules, board, side).any(|king| checker(rules, board, king, side).is_some())
}

/// Whether a side has at most one king, now and after any move.
#[inline]
pub(crate) fn keeps_one_king(rules: &Compiled, board: &Board, side: Side) -> bool {
    let army = rules.army(side);
    !army.may_crown && board.count(&army.kings) <= 1 && board.in_pocket(&army.kings) == 0
}
