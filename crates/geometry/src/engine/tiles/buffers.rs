//! The state of a search on tiles, and the steps that change it.

use super::crawl::Crawl;
use super::mover::{Mover, Workspace};
use super::walk::Memory;
use super::{TilePlan, View};
use crate::board::layout::Layout;
use crate::board::{Bitboard, Board};
use crate::engine::Purpose;
use crate::engine::sparse::{Marks, Packets};
use crate::engine::vector::{VectorPath, on_path};
use crate::piece::{History, Start};

/// Boxed, so that a search is small to move.
pub(super) type Lent = Box<Buffers>;

#[derive(Debug)]
pub(super) struct Buffers {
    /// The starts, and the squares that quiet moves have reached.
    pub(super) seen: Marks,
    /// Boxed, so that it changes places with `spare` cheaply.
    pub(super) frontier: Box<Packets>,
    spare: Box<Packets>,
    memories: Vec<Memory>,
    work: Workspace,
    /// Made for the first board that has enemies.
    pub(super) hunt: Option<Hunt>,
}

/// The captures, kept apart from the frontier because no move starts from one.
#[derive(Debug)]
pub(super) struct Hunt {
    taken: Marks,
    pub(super) newest: Packets,
    memories: Vec<Memory>,
}

impl Buffers {
    pub(super) fn new(plan: &TilePlan) -> Self {
        Self {
            seen: Marks::new(plan.grid.word_count()),
            frontier: Box::default(),
            spare: Box::default(),
            memories: plan.mover(Purpose::Quiet, History::Moved).memories(plan.grid),
            work: Workspace::new(plan.grid),
            hunt: None,
        }
    }

    pub(super) fn begin(&mut self, plan: &TilePlan, start: Start<'_>) {
        let mut starts = self.work.stops.marker();
        for (tile, bit) in start.squares().map(|square| Layout::Tiles(plan.grid).locate(square)) {
            starts.add(tile, bit);
        }
        drop(starts);
        sift(&mut self.work.stops, |_| u64::MAX, &mut self.seen, &mut self.frontier);
    }

    /// Replaces the frontier with the new squares that one quiet move reaches.
    #[inline]
    pub(super) fn step(
        &mut self,
        plan: &TilePlan,
        mover: &Mover,
        path: VectorPath,
        board: &Board,
        history: History,
    ) {
        let Self { seen, frontier, spare, memories, work, .. } = self;
        let empty = board.empty_squares().words();
        if let Some(crawl) = mover.crawl.as_ref().filter(|_| Crawl::suits(frontier)) {
            crawl.advance(frontier, empty, seen, spare);
            std::mem::swap(frontier, spare);
        } else {
            let view = View::new(plan.grid, board, seen);
            spread(mover, path, frontier, view, lasting(memories, history), work);
            sift(&mut work.stops, |tile| empty[tile as usize], seen, frontier);
        }
    }

    /// Moves all that was seen or taken into a bitboard.
    pub(super) fn take_reached(&mut self, plan: &TilePlan) -> Bitboard {
        let mut reached = Bitboard::new(plan.grid.shape);
        let (words, taken) = (reached.words_mut(), self.hunt.as_mut().map(|hunt| &mut hunt.taken));
        for marks in std::iter::once(&mut self.seen).chain(taken) {
            marks.drain(|tile, bits| words[tile as usize] |= bits);
        }
        reached
    }

    /// Finds the enemies that the frontier is the first to attack, and tells whether there are any.
    pub(super) fn capture(
        &mut self,
        plan: &TilePlan,
        path: VectorPath,
        board: &Board,
        history: History,
    ) -> bool {
        let hunt = self.hunt.get_or_insert_with(|| Hunt {
            taken: Marks::new(plan.grid.word_count()),
            newest: Packets::default(),
            memories: plan.mover(Purpose::Capture, History::Moved).memories(plan.grid),
        });
        let view = View::new(plan.grid, board, &self.seen);
        let mover = plan.mover(Purpose::Capture, history);
        spread(
            mover,
            path,
            &self.frontier,
            view,
            lasting(&mut hunt.memories, history),
            &mut self.work,
        );
        let enemies = board.enemies().words();
        let prey = |tile| enemies[tile as usize] & !view.empty(tile);
        sift(&mut self.work.stops, prey, &mut hunt.taken, &mut hunt.newest);
        !hunt.newest.is_empty()
    }

    pub(super) fn saturate(&mut self, plan: &TilePlan, path: VectorPath, board: &Board) {
        let view = View::new(plan.grid, board, &self.seen);
        on_path!(path, simd => plan.floods()[0].leaps.saturate(simd, &mut self.frontier, view));
        let mut seen = self.seen.marker();
        self.frontier.iter().for_each(|(tile, bits)| seen.add(tile, bits));
    }

    pub(super) fn clean(&mut self) {
        self.seen.clear();
        self.memories.iter_mut().for_each(Memory::clear);
        if let Some(hunt) = &mut self.hunt {
            hunt.taken.clear();
            hunt.newest.clear();
            hunt.memories.iter_mut().for_each(Memory::clear);
        }
    }
}

/// Memories belong to the lasting rays; a first move has other rays, and uses none.
#[inline]
fn lasting(memories: &mut [Memory], history: History) -> &mut [Memory] {
    if history == History::Moved { memories } else { &mut [] }
}

fn spread(
    mover: &Mover,
    path: VectorPath,
    frontier: &Packets,
    view: View<'_>,
    memories: &mut [Memory],
    work: &mut Workspace,
) {
    on_path!(path, simd => mover.spread(simd, frontier, view, memories, work));
}

/// Empties `stops`. Those that are `wanted` and not `known` become known, and are the new `layer`.
#[inline]
fn sift(stops: &mut Marks, wanted: impl Fn(u32) -> u64, known: &mut Marks, layer: &mut Packets) {
    let (mut layer, mut known) = (layer.refill(stops.len()), known.marker());
    stops.drain(|tile, bits| layer.push(tile, known.add_new(tile, bits & wanted(tile))));
}
