//! Scores within a search: hundredths of a pawn, and past those the endings, each by its distance from the root.

use game::Outcome;
use geometry::Side;
use rules::Pawns;

use crate::Score;

pub(super) const MOST_PLIES: usize = 120;
pub(super) const WON: i32 = 30_000;
/// A score this far from 0 is that of an ending.
pub(super) const DECIDED: i32 = WON - 1000;
pub(super) const INFINITE: i32 = WON + 1;
/// A claim that is foreseen may not come about, so it counts as a great lead and not as a proof.
const CLAIMED: i32 = 20_000;
pub(super) const MOST_ESTIMATE: i32 = CLAIMED - 1000;

pub(super) fn plies(ply: usize) -> i32 {
    i32::try_from(ply).expect("a search is not so deep")
}

/// The lead that is taken to score ¾.
const THREE_QUARTERS: i32 = 200;

pub(super) fn of_ending(outcome: Outcome, mover: Side, ply: usize) -> i32 {
    match outcome.favoured() {
        Some(side) if side == mover => THREE_QUARTERS,
        Some(_) => -THREE_QUARTERS,
        None => sign(outcome, mover) * (WON - plies(ply)),
    }
}

pub(super) fn of_claim(claim: Outcome, mover: Side, ply: usize) -> i32 {
    sign(claim, mover) * (CLAIMED - plies(ply))
}

fn sign(outcome: Outcome, mover: Side) -> i32 {
    outcome.winner.map_or(0, |winner| if winner == mover { 1 } else { -1 })
}

/// An ending's score with its distance longer by so many plies. The table keeps distances from its own positions.
pub(super) fn further(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED { score - score.signum() * plies } else { score }
}

/// How many plies away the end of the game is.
pub(super) fn distance(score: i32) -> Option<u32> {
    (score.abs() >= DECIDED).then(|| WON.abs_diff(score.abs()))
}

pub(super) fn published(score: i32) -> Score {
    match distance(score) {
        Some(plies) if score > 0 => Score::Wins(plies.div_ceil(2)),
        Some(plies) => Score::Loses(plies.div_ceil(2)),
        None => Score::Pawns(Pawns(f64::from(score) / 100.0)),
    }
}
