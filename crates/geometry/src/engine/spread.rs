//! The interpreter for sets: one track, from many squares at once.
//!
//! The rays from all the squares advance in step. Their tips are one set, and one count of steps
//! serves them all.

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

/// One step of a set of tips.
#[derive(Clone, Copy)]
pub(super) struct Stride<'a> {
    pub(super) state: &'a State,
    /// Where the landings go, if the stage may end on them.
    pub(super) sink: Option<Sink>,
    /// Whether this step leads back to the stage's first state. A tip is then dropped if the stage
    /// has left its square before.
    pub(super) sets_out: bool,
    /// Whether it is also dropped on a seen square, where the search starts this track anyway.
    pub(super) restarts: bool,
    /// Whether the state loops on itself with no limit, so that one fill may cross a whole tile.
    pub(super) may_fill: bool,
}

/// A way to hold sets of squares, on one board.
pub(super) trait Sets {
    type Set;

    fn is_empty(set: &Self::Set) -> bool;
    fn copy(&mut self, set: &Self::Set) -> Self::Set;
    fn keep(&mut self, set: &mut Self::Set, keep: Keep<'_>);
    /// Moves the tips. Those that land on an empty square stay, and if the state can hop, those
    /// on an occupied one are returned.
    fn step(&mut self, tips: &mut Self::Set, stride: Stride<'_>) -> Option<Self::Set>;
    fn take_pivots(&mut self) -> Self::Set;
    fn add_stops(&mut self, set: &Self::Set);

    /// Takes back a set's memory.
    fn recycle(&mut self, _: Self::Set) {}
    /// Called before a stage. It may drop the tips on squares that the stage has left before.
    fn begin(&mut self, _: &Stage, _tips: &mut Self::Set) {}
    /// Whether [`Sets::drop_lone_hurdlers`] does anything. If not, a cannon on a wrapped board must
    /// count its steps, or it could ride past its own start.
    fn finds_lone_hurdles(&self) -> bool {
        false
    }
    /// Drops the tips whose hurdle is the only piece on its line round the board. Beyond such a
    /// hurdle, nothing would stop a ride before the mover's own square.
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
            let mut tips = sets.copy(&pivots);
            sets.begin(stage, &mut tips);
            let may_pass_start = !sets.finds_lone_hurdles() && track.lapping_cannon().is_some();
            let needs_count = !stage.is_unlimited || may_pass_start;
            let run =
                Run { stage, first, restarts: track.restarts_at_seen(index), needs_count, sink };
            run.walk(sets, tips, first, stage.reach);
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
    fn walk<S: Sets>(&self, sets: &mut S, mut tips: S::Set, mut id: StateId, mut steps_left: u64) {
        while steps_left > 0 && !S::is_empty(&tips) {
            let state = self.stage.state(id);
            steps_left -= 1;
            let sets_out = state.on_empty == Some(self.first);
            let stride = Stride {
                state,
                sink: state.is_last.then_some(self.sink),
                sets_out,
                restarts: sets_out && self.restarts,
                may_fill: state.on_empty == Some(id) && !self.needs_count,
            };
            let hurdlers = sets.step(&mut tips, stride);
            if let Some((mut hurdlers, beyond)) = hurdlers.zip(state.on_occupied) {
                sets.drop_lone_hurdlers(&mut hurdlers, self.stage, beyond);
                self.walk(sets, hurdlers, beyond, steps_left);
            }
            let Some(next) = state.on_empty else { break };
            id = next;
        }
        sets.recycle(tips);
    }
}
