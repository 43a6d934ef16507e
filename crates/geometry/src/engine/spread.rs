//! The interpreter for sets: one track, from many squares at once.
//!
//! All the walkers of a set take their steps together, so each has used the same part of its range.

use std::ops::BitOr;

use crate::board::Bitboard;
use crate::compile::{Stage, State, StateId, Track};
use crate::piece::Pivot;

/// The squares of a set that are to be kept.
#[derive(Clone, Copy)]
pub(super) enum Keep<'a> {
    /// Those where a leg may begin.
    Pivots(Pivot),
    Within(&'a Bitboard),
}

impl Pivot {
    /// Of some empty squares and some occupied ones, those where a leg may begin.
    #[inline]
    pub(super) fn among<Bits: Default + BitOr<Output = Bits>>(
        self,
        empty: Bits,
        occupied: impl FnOnce() -> Bits,
    ) -> Bits {
        let empty = if self.allows(false) { empty } else { Bits::default() };
        if self.allows(true) { empty | occupied() } else { empty }
    }
}

/// Where the ends of a stage are gathered.
#[derive(Clone, Copy)]
pub(super) enum Sink {
    /// To be taken again by [`Sets::take_pivots`].
    Pivots,
    /// The answer.
    Stops,
}

/// One step of a set of walkers.
#[derive(Clone, Copy)]
pub(super) struct Stride<'a> {
    pub(super) state: &'a State,
    /// Where the landings go, if the stage may end on them.
    pub(super) sink: Option<Sink>,
    /// Whether the walkers come back to the stage's first state, and so whether they may be
    /// dropped where one has set out before; and whether also at a seen square.
    pub(super) sets_out: bool,
    pub(super) restarts: bool,
    /// Whether the state loops and its steps need no counting, so that several may be taken at once.
    pub(super) may_hurry: bool,
}

/// A way to hold sets of squares, on one board.
pub(super) trait Sets {
    type Set;

    fn is_empty(set: &Self::Set) -> bool;
    fn copy(&mut self, set: &Self::Set) -> Self::Set;
    fn keep(&mut self, set: &mut Self::Set, keep: Keep<'_>);
    /// Moves the walkers. Those that land on an empty square stay, and if the state can hop, those
    /// on an occupied one are returned.
    fn step(&mut self, walkers: &mut Self::Set, stride: Stride<'_>) -> Option<Self::Set>;
    fn take_pivots(&mut self) -> Self::Set;
    fn add_stops(&mut self, set: &Self::Set);

    /// Takes back a set's memory.
    fn recycle(&mut self, _: Self::Set) {}
    /// Walkers are about to begin a stage. Those whose way was walked before may be dropped.
    fn begin(&mut self, _: &Stage, _walkers: &mut Self::Set) {}
    /// Whether [`Sets::drop_lone_hurdlers`] does its work, so that a lapping cannon needs no count.
    fn finds_lone_hurdles(&self) -> bool {
        false
    }
    /// Drops the walkers that stand on the only piece of their cycle, and would ride on in a state.
    fn drop_lone_hurdlers(&mut self, _hurdlers: &mut Self::Set, _: &Stage, _: StateId) {}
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
        let keep = next.map(|next| Keep::Pivots(next.pivot));
        let keep = keep.or(track.to.as_deref().map(Keep::Within));
        let sink = if keep.is_some() { Sink::Pivots } else { Sink::Stops };
        for first in stage.firsts() {
            let mut walkers = sets.copy(&pivots);
            sets.begin(stage, &mut walkers);
            let may_pass_start = !sets.finds_lone_hurdles() && track.lapping_cannon().is_some();
            let needs_count = !stage.is_unlimited || may_pass_start;
            let run =
                Run { stage, first, restarts: track.restarts_at_seen(index), needs_count, sink };
            run.walk(sets, walkers, first, stage.reach);
        }
        let Some(keep) = keep else { return sets.recycle(pivots) };
        sets.recycle(pivots);
        pivots = sets.take_pivots();
        sets.keep(&mut pivots, keep);
    }
    sets.add_stops(&pivots);
    sets.recycle(pivots);
}

struct Run<'a> {
    stage: &'a Stage,
    first: StateId,
    restarts: bool,
    needs_count: bool,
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
        while steps_left > 0 && !S::is_empty(&walkers) {
            let state = self.stage.state(id);
            steps_left -= 1;
            let sets_out = state.on_empty == Some(self.first);
            let stride = Stride {
                state,
                sink: state.is_last.then_some(self.sink),
                sets_out,
                restarts: sets_out && self.restarts,
                may_hurry: state.on_empty == Some(id) && !self.needs_count,
            };
            let hurdlers = sets.step(&mut walkers, stride);
            if let Some((mut hurdlers, beyond)) = hurdlers.zip(state.on_occupied) {
                sets.drop_lone_hurdlers(&mut hurdlers, self.stage, beyond);
                self.walk(sets, hurdlers, beyond, steps_left);
            }
            let Some(next) = state.on_empty else { break };
            id = next;
        }
        sets.recycle(walkers);
    }
}
