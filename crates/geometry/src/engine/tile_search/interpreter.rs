//! Any track on tiles, by the interpreter for sets, with the memory that keeps it linear.

use super::lone_hurdles;
use super::pass::Pass;
use crate::board::layout::TileGrid;
use crate::compile::{Purpose, Stage, StateId, Track};
use crate::engine::fast::hop::Hop;
use crate::engine::fast::slide::Slide;
use crate::engine::spread::{Keep, Sets, Sink, Stride, spread};
use crate::engine::tile_data::parts::Part;
use crate::engine::tile_data::sparse::{Marks, Packets};
use crate::engine::tile_data::view::View;
use crate::engine::work;

/// Where one stage has been during a search.
#[derive(Debug)]
pub(super) struct Memory {
    /// The squares that the stage has left in its first state. The path ahead of such a square is
    /// fixed, so leaving each only once keeps the whole search linear.
    pub(super) departed: Marks,
    /// For a cannon on a wrapped board, the lines round it that were found to have just one piece.
    lone_hurdles: Option<Marks>,
}

impl Memory {
    pub(super) fn clear(&mut self) {
        self.departed.clear();
        self.lone_hurdles.iter_mut().for_each(Marks::clear);
    }
}

/// Buffers that the interpreter reuses from move to move.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    idle: Vec<Packets>,
    /// Made for the first track that has several stages.
    pivots: Option<Marks>,
    pub(super) carries: [Packets; 3],
}

#[derive(Debug)]
pub(super) struct InterpretedTrack {
    track: Track,
    /// If a line round the board has one hurdle, a cannon jumps it and rides on until just before
    /// its own start. Those are the squares of a plain slide the other way, which this finds.
    backwards: Option<Slide>,
    purpose: Purpose,
    /// A kernel that replaces the interpreter, as long as the track has a memory.
    pub(super) hop: Option<Hop>,
}

/// The frontier, the board, and each of a description's steps cut into parts.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) frontier: &'a Packets,
    pub(super) view: View<'a>,
    pub(super) parts: &'a [Vec<Part>],
}

impl InterpretedTrack {
    pub(super) fn new(track: &Track, purpose: Purpose, grid: TileGrid) -> Self {
        let backwards = track.lapping_cannon().map(|step| Slide::new(-step, grid));
        Self { track: track.clone(), backwards, purpose, hop: Hop::new(track, grid) }
    }

    /// How many memories it would use.
    pub(super) fn memory_count(&self) -> usize {
        if self.backwards.is_some() && !self.track.is_everywhere() {
            return 0;
        }
        let stages = self.track.stages.iter().filter(|stage| stage.is_worth_remembering());
        stages.flat_map(Stage::firsts).count()
    }

    pub(super) fn new_memory(&self, grid: TileGrid) -> Memory {
        let marks = || Marks::new(grid.word_count());
        Memory { departed: marks(), lone_hurdles: self.backwards.as_ref().map(|_| marks()) }
    }

    /// Spreads with memories that last for this move only. Without any, the tips from different
    /// squares of one line would never merge, and each would cross the whole board.
    pub(super) fn spread_forgetting(
        &self,
        scene: Scene<'_>,
        spare: &mut Vec<Memory>,
        stops: &mut Marks,
        scratch: &mut Scratch,
    ) {
        let count = if self.backwards.is_some() { 0 } else { self.memory_count() };
        spare.resize_with(spare.len().max(count), || self.new_memory(scene.view.grid));
        self.spread(scene, &mut spare[..count], stops, scratch);
        spare[..count].iter_mut().for_each(Memory::clear);
    }

    pub(super) fn spread(
        &self,
        scene: Scene<'_>,
        memories: &mut [Memory],
        stops: &mut Marks,
        scratch: &mut Scratch,
    ) {
        let mut sets = TileSets { scene, stops, scratch, memories, memory: None };
        spread(&mut sets, &self.track, scene.frontier);
        let cycles = sets.memory.as_ref().and_then(|memory| memory.lone_hurdles.as_ref());
        // Such a ride ends before the only piece on its cycle, and so captures nothing.
        if let (Some(backwards), Some(cycles), Purpose::Quiet) =
            (&self.backwards, cycles.filter(|cycles| cycles.len() > 0), self.purpose)
        {
            let mut sources = sets.scratch.idle.pop().unwrap_or_default();
            sources.copy_from(scene.frontier);
            sources.retain(|tile, bits| bits & cycles.words()[tile as usize]);
            backwards.spread(&sources, scene.view, sets.stops, &mut sets.scratch.carries);
            sets.recycle(sources);
        }
    }
}

struct TileSets<'a> {
    scene: Scene<'a>,
    stops: &'a mut Marks,
    scratch: &'a mut Scratch,
    /// The memories of the stages to come, and that of the one that runs.
    memories: &'a mut [Memory],
    memory: Option<&'a mut Memory>,
}

impl Sets for TileSets<'_> {
    type Set = Packets;

    fn is_empty(set: &Packets) -> bool {
        set.is_empty()
    }

    fn copy(&mut self, set: &Packets) -> Packets {
        let mut copy = self.scratch.idle.pop().unwrap_or_default();
        copy.copy_from(set);
        copy
    }

    fn step(&mut self, tips: &mut Packets, stride: Stride<'_>) -> Option<Packets> {
        work::count(tips.len());
        let (view, parts) = (self.scene.view, &self.scene.parts[usize::from(stride.state.slot)]);
        let Scratch { idle, pivots, carries: [spare, ..] } = &mut *self.scratch;
        let mut hurdlers = stride.state.on_occupied.map(|_| idle.pop().unwrap_or_default());
        let landings = stride.sink.map(|sink| match sink {
            Sink::Pivots => pivots.get_or_insert_with(|| Marks::new(view.grid.word_count())),
            Sink::Stops => &mut *self.stops,
        });
        let departed =
            self.memory.as_mut().filter(|_| stride.sets_out).map(|memory| &mut memory.departed);
        let pass = Pass { view, parts, stride, landings, hurdlers: hurdlers.as_mut(), departed };
        pass.run(tips, spare);
        std::mem::swap(tips, spare);
        hurdlers
    }

    fn keep(&mut self, set: &mut Packets, keep: Keep<'_>) {
        let view = self.scene.view;
        match keep {
            Keep::Pivots(pivot) => set.retain(|tile, bits| {
                pivot.among(bits & view.passable(tile), || view.occupied(tile, bits))
            }),
            Keep::Within(allowed) => set.retain(|tile, bits| bits & allowed.words()[tile as usize]),
        }
    }

    fn add_stops(&mut self, set: &Packets) {
        let mut stops = self.stops.marker();
        set.iter().for_each(|(tile, bits)| stops.add(tile, bits));
    }

    fn take_pivots(&mut self) -> Packets {
        let mut set = self.scratch.idle.pop().unwrap_or_default();
        set.clear();
        if let Some(pivots) = &mut self.scratch.pivots {
            let mut taken = set.refill(pivots.len());
            pivots.drain(|tile, bits| taken.push(tile, bits));
        }
        set
    }

    fn recycle(&mut self, set: Packets) {
        self.scratch.idle.push(set);
    }

    fn begin(&mut self, stage: &Stage, set: &mut Packets) {
        self.memory =
            if stage.is_worth_remembering() { self.memories.split_off_first_mut() } else { None };
        if let Some(memory) = &mut self.memory {
            let mut departed = memory.departed.marker();
            set.retain(|tile, bits| departed.add_new(tile, bits));
        }
    }

    fn finds_lone_hurdles(&self) -> bool {
        self.memory.as_ref().is_some_and(|memory| memory.lone_hurdles.is_some())
    }

    fn drop_lone_hurdlers(&mut self, hurdlers: &mut Packets, stage: &Stage, beyond: StateId) {
        if !hurdlers.is_empty()
            && let Some(mut cycles) =
                self.memory.as_mut().and_then(|memory| memory.lone_hurdles.take())
        {
            lone_hurdles::mark_cycles(self, hurdlers, (stage, beyond), &mut cycles);
            hurdlers.retain(|tile, bits| bits & !cycles.words()[tile as usize]);
            self.memory.as_mut().expect("the cycles came from it").lone_hurdles = Some(cycles);
        }
    }
}
