//! Castling that wins the game, as in castle chess.

use geometry::Side;

use super::castling;
use crate::compiled::Compiled;
use crate::outcome::{Outcome, Termination};
use crate::position::{PackedMove, State};

/// For a castling.
pub(crate) fn wins(rules: &Compiled, side: Side, one: PackedMove) -> bool {
    rules.game.castling.winning.contains(&(side, castling::wing(one)))
}

/// A move that ends the last such right of both sides loses.
#[inline(never)]
pub(crate) fn outcome(rules: &Compiled, state: &State) -> Option<Outcome> {
    let waiter = !state.mover;
    if state.has_castled_to_win {
        return Some(Outcome { winner: Some(waiter), termination: Termination::Castling });
    }
    let has_lost = |&side: &Side| {
        let own = rules.game.castling.winning.iter().filter(|&&(owner, _)| owner == side);
        let mut rooks =
            own.map(|&(_, wing)| state.rights[side as usize].rooks[wing as usize]).peekable();
        rooks.peek().is_some() && rooks.all(|rook| rook.is_none())
    };
    let loser = [waiter, state.mover].into_iter().find(has_lost)?;
    Some(Outcome { winner: Some(!loser), termination: Termination::CastlingRights })
}
