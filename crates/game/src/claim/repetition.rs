//! Repetition of a position, perpetual check, and a piece that goes back and forth.

use geometry::Side;

use crate::compiled::Compiled;
use crate::outcome::{Outcome, Termination};
use crate::position::{Action, PackedMove, Position};
use crate::rule::check;
use crate::rule::ending::winner;

/// What is remembered of a move, and of the position before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ply {
    one: PackedMove,
    key: u64,
    is_capture: bool,
    /// It is worked out only if a rule needs it.
    was_in_check: bool,
}

impl Ply {
    /// For a move that is about to be made. `key` is the position's.
    #[inline]
    pub(crate) fn new(rules: &Compiled, position: &Position, key: u64, one: PackedMove) -> Self {
        let claims = &rules.game.claims;
        let was_in_check = (claims.forbids_perpetual_check || claims.forbids_move_repetition)
            && check::check_on(rules, &position.board, position.state.mover).is_some();
        Self { one, key, is_capture: position.is_capture(one), was_in_check }
    }
}

/// How often a position must have arisen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occurrences {
    AsRuled,
    /// Or twice within so many plies: what a search has repeated once, it could repeat again.
    OrTwiceWithin(usize),
}

pub(super) fn claim(
    rules: &Compiled,
    position: &Position,
    key: u64,
    past: &[Ply],
    occurrences: Occurrences,
) -> Option<Outcome> {
    let (claims, mover) = (&rules.game.claims, position.state.mover);
    let needed = claims.repetitions?.get();
    if claims.forbids_move_repetition && has_shuffled(rules, position, past) {
        return Some(Outcome { winner: Some(mover), termination: Termination::MoveRepetition });
    }
    let last = occurrence(rules, key, past, 1)?;
    let cycle = match occurrences {
        Occurrences::OrTwiceWithin(plies) if past.len() - last <= plies => &past[last..],
        _ => &past[occurrence(rules, key, past, needed.max(2) as usize - 1)?..],
    };
    let (is_checked, checks) = if claims.forbids_perpetual_check {
        let always = |first: usize| cycle.iter().skip(first).step_by(2).all(|ply| ply.was_in_check);
        (always(0), always(1))
    } else {
        (false, false)
    };
    let side = if claims.repetition_value_is_whites { Side::White } else { mover };
    let (winner, termination) = match (is_checked, checks) {
        (true, false) => (Some(mover), Termination::PerpetualCheck),
        (false, true) => (Some(!mover), Termination::PerpetualCheck),
        (true, true) => (None, Termination::PerpetualCheck),
        (false, false) => (winner(side, claims.repetition_value), Termination::Repetition),
    };
    Some(Outcome { winner, termination })
}

/// Where the position arose so many times ago, counting from 1.
fn occurrence(rules: &Compiled, key: u64, past: &[Ply], count: usize) -> Option<usize> {
    let is_for_good = |ply: &Ply| {
        ply.one.action == Action::Null || ply.is_capture && !rules.game.drops.captures_to_hand
    };
    let recent = past.iter().enumerate().rev().take_while(|(_, ply)| !is_for_good(ply));
    recent.filter(|(_, ply)| ply.key == key).nth(count - 1).map(|(place, _)| place)
}

/// Janggi's rule, as Fairy-Stockfish has it: the waiting side has brought a piece to one square for the third
/// time in a row, with at most a pass before the last. It does not hold for a side that was in check
/// meanwhile, nor for a piece that can never come near the enemy king.
fn has_shuffled(rules: &Compiled, Position { board, state }: &Position, past: &[Ply]) -> bool {
    let quiet = &past[past.len().saturating_sub(state.clock as usize + 1)..];
    let mut own: Vec<_> = quiet.iter().rev().step_by(2).take(6).collect();
    if own.get(1).is_some_and(|ply| ply.one.action == Action::Pass && !ply.was_in_check) {
        own.remove(1);
    }
    let Some((shuffle, [arrival, ..])) = own.split_at_checked(4) else { return false };
    let is_reversal =
        |pair: &[&Ply]| (pair[0].one.from, pair[0].one.to) == (pair[1].one.to, pair[1].one.from);
    let is_shuffle = shuffle.iter().all(|ply| ply.one.action == Action::Plain && !ply.was_in_check)
        && shuffle.windows(2).all(is_reversal)
        && (arrival.one.to, arrival.is_capture, arrival.was_in_check)
            == (shuffle[3].one.from, false, false);
    let zone_of = |piece| rules.army_piece(piece).zone();
    is_shuffle
        && match (
            zone_of(board.piece_on(shuffle[0].one.to)),
            rules.army(state.mover).kings.first().and_then(|&king| zone_of(king)),
        ) {
            (Some(own), Some(palace)) => !(own & palace).is_empty(),
            _ => true,
        }
}
