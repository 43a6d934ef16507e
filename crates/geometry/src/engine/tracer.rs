//! Traces shortest routes back from their target, without walking the same stretch again and again.
//!
//! To find a square's origins, each ray is walked backwards from it. Many squares of one long ray
//! would walk the same stretch, so a hash picks some squares as checkpoints, known as distinguished
//! points. Each caches the origins that were found beyond it.
//!
//! A later walk for the same layer stops at the checkpoint and reuses its origins. A walk for an
//! earlier layer stops and finds nothing: an origin beyond the checkpoint would have reached the
//! first walk's square in fewer moves than its layer says.

use std::collections::HashMap;
use std::ops::Range;

use super::walker::{Departure, End, Guide, Lengths, Walker};
use crate::board::Square;
use crate::compile::{Description, Stage, Track};
use crate::piece::History;

/// About one square in so many is a distinguished point.
const SPACING: u64 = 32;

/// A range of [`Notes::finds`].
type Stretch = Range<usize>;

pub(crate) struct Tracer<'a> {
    walker: Walker<'a>,
    backward: &'a Description,
    notes: Notes,
}

#[derive(Default)]
struct Notes {
    layer: u32,
    /// What this layer's walks have found, in their order.
    finds: Vec<Entry>,
    /// For a track's index and a departure, the layer that passed there and what it found beyond.
    beyond: HashMap<(usize, Departure), (u32, Stretch)>,
    /// The checkpoints passed by the stages that are being walked, each with the length that
    /// `finds` had there.
    passed: Vec<(Departure, usize)>,
    /// For each of those stages, the lengths of `passed` and of `finds` when it began.
    runs: Vec<(usize, usize)>,
    /// How many squares' origins were asked for.
    queries: usize,
}

struct Entry {
    find: Find,
    last_reader: usize,
    read_until: usize,
}

enum Find {
    Origin(Square),
    AllOf(Stretch),
}

impl<'a> Tracer<'a> {
    /// `backward` is the piece's description reversed.
    pub(crate) fn new(walker: Walker<'a>, backward: &'a Description) -> Self {
        Self { walker, backward, notes: Notes::default() }
    }

    /// The squares of a layer from which one move reaches `to`, in order. `to` must lie in the next
    /// layer, and no call may name a later layer than the call before it.
    pub(crate) fn origins(
        &mut self,
        to: Square,
        (layer, history): (u32, History),
        is_in_layer: impl Fn(Square) -> bool,
    ) -> Vec<Square> {
        let notes = &mut self.notes;
        if notes.layer != layer {
            notes.layer = layer;
            notes.finds.clear();
        }
        let (first, points) = (notes.finds.len(), notes.beyond.len());
        let is_origin = |square| is_in_layer(square) && self.walker.is_empty(square);
        let purpose = self.walker.purpose_at(to);
        for (index, track) in self.backward.tracks.iter().enumerate() {
            if purpose.is_some_and(|purpose| track.serves(purpose, history)) {
                self.walker.walk(track, to, &mut NoteTaker { notes, track: index, is_origin });
            }
        }
        let mut origins = notes.read(first..notes.finds.len());
        if notes.beyond.len() == points {
            notes.finds.truncate(first);
        }
        origins.sort_unstable();
        origins.dedup();
        origins
    }
}

impl Notes {
    fn add(&mut self, find: Find) {
        self.finds.push(Entry { find, last_reader: 0, read_until: 0 });
    }

    /// Path compression: a stretch that only points to another is replaced by that other.
    fn shortened(&self, stretch: Stretch) -> Stretch {
        match &self.finds[stretch.clone()] {
            [Entry { find: Find::AllOf(other), .. }] => other.clone(),
            _ => stretch,
        }
    }

    /// The origins in a stretch, and in all that it points to.
    fn read(&mut self, stretch: Stretch) -> Vec<Square> {
        self.queries += 1;
        let (mut origins, mut others, mut next) = (Vec::new(), Vec::new(), Some(stretch));
        while let Some(Range { start: mut place, end }) = next {
            while place < end {
                let entry = &mut self.finds[place];
                if entry.last_reader == self.queries {
                    place = entry.read_until;
                    continue;
                }
                match &entry.find {
                    Find::Origin(square) => origins.push(*square),
                    Find::AllOf(other) => others.push(other.clone()),
                }
                (entry.last_reader, entry.read_until, place) = (self.queries, end, place + 1);
            }
            next = others.pop();
        }
        origins
    }
}

struct NoteTaker<'a, F> {
    notes: &'a mut Notes,
    track: usize,
    is_origin: F,
}

impl<F: Fn(Square) -> bool> Guide for NoteTaker<'_, F> {
    fn is_wanted(&mut self, stop: Square, _: &Lengths) -> bool {
        if (self.is_origin)(stop) {
            self.notes.add(Find::Origin(stop));
        }
        false
    }

    fn may_depart(&mut self, track: &Track, departure: Departure, is_beginning: bool) -> bool {
        // Many paths lead to one square by the third stage, so each square where it begins is a checkpoint.
        let multiplies = is_beginning && departure.stage > 1 && track.begins_often(departure.stage);
        let is_long = track.stages[departure.stage].is_worth_remembering();
        if !(multiplies || is_long && is_distinguished(departure.square)) {
            return true;
        }
        let notes = &mut *self.notes;
        let Some((layer, found)) = notes.beyond.get(&(self.track, departure)).cloned() else {
            notes.passed.push((departure, notes.finds.len()));
            return true;
        };
        if layer == notes.layer && !found.is_empty() {
            notes.add(Find::AllOf(found));
        }
        false
    }

    /// A ride round the board takes its last leap too, which shows whether the whole cycle is free.
    fn reach(&self, stage: &Stage) -> u64 {
        let closes_cycle = stage.ends_before_start && stage.is_unlimited;
        stage.reach + if closes_cycle { stage.reach / u64::from(stage.leaps) } else { 0 }
    }

    fn begin_run(&mut self) {
        self.notes.runs.push((self.notes.passed.len(), self.notes.finds.len()));
    }

    fn end_run(&mut self, stage: &Stage, end: End) {
        let notes = &mut *self.notes;
        let (first_passed, first_find) = notes.runs.pop().expect("a run ends after it begins");
        for index in first_passed..notes.passed.len() {
            let (departure, own_find) = notes.passed[index];
            let start = match end {
                // What lies beyond a cycle's only hurdle depends on where the move began.
                End::OutOfReach { has_hopped: true } if stage.ends_before_start => continue,
                // On a free cycle, all of it lies beyond each of its points.
                End::OutOfReach { .. } if stage.goes_round => first_find,
                End::OutOfReach { .. } | End::Halted => own_find,
            };
            let found = notes.shortened(start..notes.finds.len());
            notes.beyond.insert((self.track, departure), (notes.layer, found));
        }
        notes.passed.truncate(first_passed);
    }
}

/// Two rounds of Fibonacci hashing, so that no step keeps missing the points.
fn is_distinguished(square: Square) -> bool {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(u64::from(square.rank()) << 32 | u64::from(square.file()))) < u64::MAX / SPACING
}
