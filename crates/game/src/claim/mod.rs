//! The endings that a player must claim. They change no legal move.

mod material;
mod repetition;

pub(crate) use self::material::Material;
pub(crate) use self::repetition::{Occurrences, Ply};
use crate::compiled::Compiled;
use crate::outcome::{Outcome, Termination};
use crate::position::Position;
use crate::rule::ending::tiebreak;

/// The claims that come of a game's history, for a position that has a legal move. `key` is the position's.
pub(crate) fn by_history(
    rules: &Compiled,
    position: &Position,
    key: u64,
    past: &[Ply],
    occurrences: Occurrences,
) -> Option<Outcome> {
    let limit = rules.game.claims.move_limit;
    let claim = if limit.is_some_and(|moves| position.state.clock / 2 >= moves.get()) {
        Outcome { winner: None, termination: Termination::MoveLimit }
    } else {
        repetition::claim(rules, position, key, past, occurrences)?
    };
    Some(Outcome { winner: claim.winner.or_else(|| tiebreak(rules, &position.board)), ..claim })
}
