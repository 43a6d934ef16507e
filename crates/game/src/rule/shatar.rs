//! Shatar's mate, which wins only after a shak: a check by certain pieces, in the series of checks that ends in it.

use rules::ShatarMate;

use super::check;
use crate::compiled::Compiled;
use crate::outcome::{Outcome, Termination};
use crate::position::{Feature, Position, State, key_of};

/// The types of the pieces that attack the king of the side to move.
fn checkers(rules: &Compiled, Position { board, state }: &Position) -> Vec<geometry::Symbol> {
    let kings = check::kings(rules, board, state.mover);
    let attackers = kings.flat_map(|king| rules.source.attackers_of(board, king, !state.mover));
    attackers.map(|index| rules.piece(board.piece_on(index)).kind).collect()
}

/// Carries on the waiting side's series of checks, or ends it.
#[inline(never)]
pub(crate) fn note_check(rules: &Compiled, mate: &ShatarMate, position: &mut Position) {
    let checkers = checkers(rules, position);
    let has_shak = &mut position.state.shaks[!position.state.mover as usize];
    *has_shak &= !checkers.is_empty();
    *has_shak |= checkers.iter().any(|&kind| mate.shak_types.contains(kind));
}

/// The outcome of a mate that does not win.
pub(crate) fn failed_mate(rules: &Compiled, position: &Position) -> Option<Outcome> {
    let (mate, mover) = (rules.game.endings.shatar.as_ref()?, position.state.mover);
    let checkers = checkers(rules, position);
    if checkers.is_empty() {
        None
    } else if mate.may_not_mate.is_some_and(|knight| checkers.iter().all(|&kind| kind == knight)) {
        Some(Outcome { winner: Some(mover), termination: Termination::ForbiddenMate })
    } else if position.state.shaks[!mover as usize] {
        None
    } else {
        Some(Outcome { winner: None, termination: Termination::Niol })
    }
}

/// What the shaks add to a position's key. They do not count in a repetition.
#[inline]
pub(crate) fn key(state: &State) -> u64 {
    match state.shaks {
        [false, false] => 0,
        [white, black] => key_of(Feature::Shaks, white.into(), black.into()),
    }
}
