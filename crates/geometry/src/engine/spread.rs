//! The interpreter for sets: one track, from many squares at once.
//!
//! All the walkers of a set take their steps together, so each has used the same part of its range.

use crate::board::Bitboard;
use crate::compile::{Stage, State, StateId, Track};
use crate::piece::Pivot;

/// The squares of a set that are to be kept.
#[derive(Clone, Copy)]
pub(super) enum Keep<'a> {
    Empty,
    Occupied,
    OnBoard,
    Within(&'a Bitboard),
}

/// Where the ends of a stage are gathered.
#[derive(Clone, Copy)]
pub(super) enum Sink {
    /// To be taken again by [`Sets::take_pivots`].
    Pivots,
    /// The answer.
    Stops,
}

/// A way to hold sets of squares, on one board.
pub(super) trait Sets {
    type Set;

    fn is_empty(set: &Self::Set) -> bool;
    fn copy(&mut self, set: &Self::Set) -> Self::Set;
    /// Moves each square by the state's step. Some may leave the board, until they are sifted.
    fn shift(&mut self, set: &mut Self::Set, state: &State);
    fn keep(&mut self, set: &mut Self::Set, keep: Keep<'_>);
    fn add(&mut self, set: &Self::Set, sink: Sink);
    fn take_pivots(&mut self) -> Self::Set;

    /// Takes back a set's memory.
    fn recycle(&mut self, _: Self::Set) {}
    /// A stage is about to run from one of its first states.
    fn begin(&mut self, _: &Stage) {}
    /// May drop walkers in that first state whose work is done by others: by those that set out
    /// from the same square before, or with `restarts`, by a fresh move from a seen square.
    fn drop_known(&mut self, _: &mut Self::Set, _restarts: bool) {}
    /// Sees the walkers that could stop after their next step, but for the end of their reach.
    fn see_spent(&mut self, _: &Self::Set, _: &State) {}
}

/// Adds where a track stops to [`Sink::Stops`]: occupied squares too, and maybe the mover's own.
#[inline]
pub(super) fn spread<S: Sets>(sets: &mut S, track: &Track, sources: &S::Set) {
    let mut pivots = sets.copy(sources);
    if let Some(allowed) = &track.from {
        sets.keep(&mut pivots, Keep::Within(allowed));
    }
    for (index, stage) in track.stages.iter().enumerate() {
        let next = track.stages.get(index + 1);
        let keep = next.map(|next| match next.pivot {
            Pivot::Empty => Keep::Empty,
            Pivot::Occupied => Keep::Occupied,
            Pivot::Any => Keep::OnBoard,
        });
        let keep = keep.or(track.to.as_deref().map(Keep::Within));
        let sink = if keep.is_some() { Sink::Pivots } else { Sink::Stops };
        for first in stage.firsts() {
            let run = Run { stage, first, restarts: track.restarts_at_seen(index), sink };
            let mut walkers = sets.copy(&pivots);
            sets.begin(stage);
            sets.drop_known(&mut walkers, false);
            run.walk(sets, walkers, first, stage.reach);
        }
        let Some(keep) = keep else { return sets.recycle(pivots) };
        sets.recycle(pivots);
        pivots = sets.take_pivots();
        sets.keep(&mut pivots, keep);
    }
    sets.add(&pivots, Sink::Stops);
    sets.recycle(pivots);
}

struct Run<'a> {
    stage: &'a Stage,
    first: StateId,
    restarts: bool,
    sink: Sink,
}

impl Run<'_> {
    fn walk<S: Sets>(
        &self,
        sets: &mut S,
        mut walkers: S::Set,
        mut id: StateId,
        mut steps_left: u64,
    ) {
        while !S::is_empty(&walkers) {
            let state = self.stage.state(id);
            if steps_left == 0 {
                if state.is_last {
                    sets.see_spent(&walkers, state);
                }
                break;
            }
            steps_left -= 1;
            sets.shift(&mut walkers, state);
            if state.is_last {
                sets.add(&walkers, self.sink);
            }
            if let Some(beyond) = state.on_occupied {
                let mut hurdlers = sets.copy(&walkers);
                sets.keep(&mut hurdlers, Keep::Occupied);
                self.walk(sets, hurdlers, beyond, steps_left);
            }
            let Some(next) = state.on_empty else { break };
            sets.keep(&mut walkers, Keep::Empty);
            if next == self.first {
                sets.drop_known(&mut walkers, self.restarts);
            }
            id = next;
        }
        sets.recycle(walkers);
    }
}
