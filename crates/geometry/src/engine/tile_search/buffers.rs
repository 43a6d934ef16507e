//! The state of a search on tiles, and the steps that change it.

use super::interpreter::{Memory, Scene};
use super::kernel_set::{KernelSet, Workspace};
use super::lazy_kernels::LazyKernels;
use crate::board::layout::Layout;
use crate::board::{Bitboard, Board};
use crate::compile::Purpose;
use crate::engine::fast::crawl::Crawl;
use crate::engine::tile_data::sparse::{Marks, Packets};
use crate::engine::tile_data::view::View;
use crate::engine::vector::{VectorPath, with_vectors};
use crate::piece::{History, Start};

#[derive(Debug)]
pub(super) struct Buffers {
    /// The starts, and the squares that quiet moves have reached.
    pub(super) seen: Marks,
    /// Boxed, so that swapping it with `spare` moves two pointers.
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
    pub(super) fn new(kernels: &LazyKernels) -> Self {
        Self {
            seen: Marks::new(kernels.grid.word_count()),
            frontier: Box::default(),
            spare: Box::default(),
            memories: kernels.get(Purpose::Quiet, History::Moved).memories(kernels.grid),
            work: Workspace::new(kernels.grid),
            hunt: None,
        }
    }

    pub(super) fn begin(&mut self, kernels: &LazyKernels, start: Start<'_>) {
        let mut starts = self.work.stops.marker();
        for (tile, bit) in start.squares().map(|square| Layout::Tiles(kernels.grid).locate(square))
        {
            starts.add(tile, bit);
        }
        drop(starts);
        sift(&mut self.work.stops, |_| u64::MAX, &mut self.seen, &mut self.frontier);
    }

    /// Replaces the frontier with the new squares that one quiet move reaches.
    #[inline]
    pub(super) fn step(
        &mut self,
        kernels: &LazyKernels,
        kernel_set: &KernelSet,
        vectors: VectorPath,
        board: &Board,
        history: History,
    ) {
        let Self { seen, frontier, spare, memories, work, .. } = self;
        let landable = board.landable().words();
        if let Some(crawl) = kernel_set.crawl.as_ref().filter(|_| Crawl::suits(frontier)) {
            crawl.advance(frontier, landable, seen, spare);
            std::mem::swap(frontier, spare);
        } else {
            let view = View::new(kernels.grid, board, seen);
            let scene = Scene { frontier, view, parts: kernels.parts() };
            spread(kernel_set, vectors, scene, lasting(memories, history), work);
            sift(&mut work.stops, |tile| landable[tile as usize], seen, frontier);
        }
    }

    /// Moves all that was seen or taken into a bitboard.
    pub(super) fn take_reached(&mut self, kernels: &LazyKernels) -> Bitboard {
        let mut reached = Bitboard::new(kernels.grid.shape);
        let (words, taken) = (reached.words_mut(), self.hunt.as_mut().map(|hunt| &mut hunt.taken));
        for marks in std::iter::once(&mut self.seen).chain(taken) {
            marks.drain(|tile, bits| words[tile as usize] |= bits);
        }
        reached
    }

    /// Finds the enemies that the frontier is the first to attack, and tells whether there are any.
    pub(super) fn capture(
        &mut self,
        kernels: &LazyKernels,
        vectors: VectorPath,
        board: &Board,
        history: History,
    ) -> bool {
        let hunt = self.hunt.get_or_insert_with(|| Hunt {
            taken: Marks::new(kernels.grid.word_count()),
            newest: Packets::default(),
            memories: kernels.get(Purpose::Capture, History::Moved).memories(kernels.grid),
        });
        let view = View::new(kernels.grid, board, &self.seen);
        let kernel_set = kernels.get(Purpose::Capture, history);
        let scene = Scene { frontier: &self.frontier, view, parts: kernels.parts() };
        spread(kernel_set, vectors, scene, lasting(&mut hunt.memories, history), &mut self.work);
        let enemies = board.enemies().words();
        let zone = board.zone().map_or(enemies, Bitboard::words);
        let prey = |tile| enemies[tile as usize] & zone[tile as usize] & !view.passable(tile);
        sift(&mut self.work.stops, prey, &mut hunt.taken, &mut hunt.newest);
        !hunt.newest.is_empty()
    }

    pub(super) fn saturate(&mut self, kernels: &LazyKernels, vectors: VectorPath, board: &Board) {
        let view = View::new(kernels.grid, board, &self.seen);
        with_vectors!(vectors, simd => kernels.floods()[0].leaps.saturate(simd, &mut self.frontier, view));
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

/// The memories were made for the tracks of a piece that has moved. A first move has more tracks,
/// so it is given none.
#[inline]
fn lasting(memories: &mut [Memory], history: History) -> &mut [Memory] {
    if history == History::Moved { memories } else { &mut [] }
}

fn spread(
    kernel_set: &KernelSet,
    vectors: VectorPath,
    scene: Scene<'_>,
    memories: &mut [Memory],
    work: &mut Workspace,
) {
    with_vectors!(vectors, simd => kernel_set.spread(simd, scene, memories, work));
}

/// Empties `stops`. Those that are `wanted` and not `known` become known, and are the new `layer`.
#[inline]
fn sift(stops: &mut Marks, wanted: impl Fn(u32) -> u64, known: &mut Marks, layer: &mut Packets) {
    let (mut layer, mut known) = (layer.refill(stops.len()), known.marker());
    stops.drain(|tile, bits| layer.push(tile, known.add_new(tile, bits & wanted(tile))));
}
