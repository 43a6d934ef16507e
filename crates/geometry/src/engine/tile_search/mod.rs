//! The search on a large board, whose frontier lists only the tiles that it touches.

mod buffers;
mod interpreter;
mod kernel_set;
mod lazy_kernels;
mod lone_hurdles;
mod pass;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use self::buffers::Buffers;
use self::lazy_kernels::LazyKernels;
use super::VectorPath;
use super::tile_data::sparse::{Marks, Packets};
use crate::board::layout::TileGrid;
use crate::board::{Bitboard, Board};
use crate::compile::{Description, Purpose};
use crate::piece::{History, Start};

/// A flood with no more tiles than this in its frontier is taken to be in a corridor.
const CORRIDOR: usize = 2;
const LENT: &str = "a search has its buffers until it is dropped";

/// Boxed, so that a search is small to move.
type Lent = Box<Buffers>;

#[derive(Debug)]
pub(crate) struct TilePlan {
    kernels: LazyKernels,
    /// Cleared buffers of earlier searches. Reusing them spares a short search from allocating and
    /// zeroing the whole board.
    idle: Mutex<Vec<Lent>>,
}

impl TilePlan {
    pub(super) fn new(description: &Description, grid: TileGrid) -> Self {
        Self { kernels: LazyKernels::new(description, grid), idle: Mutex::default() }
    }

    #[cfg(feature = "_vector-paths")]
    pub(super) fn kernels(&self) -> Vec<(&'static str, bool)> {
        self.kernels.get(Purpose::Quiet, History::Moved).kernels()
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Lent>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Debug)]
pub(crate) struct TileSearch {
    plan: Arc<TilePlan>,
    buffers: Option<Lent>,
    history: History,
    wants_captures: bool,
}

impl TileSearch {
    pub(super) fn new(plan: &Arc<TilePlan>, start: Start<'_>) -> Self {
        let idle = plan.idle().pop();
        let mut buffers = idle.unwrap_or_else(|| Box::new(Buffers::new(&plan.kernels)));
        buffers.begin(&plan.kernels, start);
        Self {
            plan: Arc::clone(plan),
            buffers: Some(buffers),
            history: start.history(),
            wants_captures: true,
        }
    }

    pub(super) fn skip_captures(&mut self) {
        self.wants_captures = false;
    }

    #[inline]
    fn buffers(&self) -> &Buffers {
        self.buffers.as_ref().expect(LENT)
    }

    #[inline]
    pub(super) fn seen(&self) -> &Marks {
        &self.buffers().seen
    }

    /// The frontier, and then the newest captures.
    #[inline]
    pub(super) fn for_each_word(&self, mut visit: impl FnMut(u32, u64)) {
        let Buffers { frontier, hunt, .. } = self.buffers();
        frontier.iter().for_each(|(tile, bits)| visit(tile, bits));
        if let Some(hunt) = hunt {
            hunt.newest.iter().for_each(|(tile, bits)| visit(tile, bits));
        }
    }

    #[inline]
    pub(super) fn advance(&mut self, vectors: VectorPath, board: &Board) -> bool {
        let (kernels, buffers) = (&self.plan.kernels, self.buffers.as_mut().expect(LENT));
        let history = std::mem::take(&mut self.history);
        let has_captured = self.wants_captures
            && board.has_enemies()
            && buffers.capture(kernels, vectors, board, history);
        buffers.step(kernels, kernels.get(Purpose::Quiet, history), vectors, board, history);
        has_captured || !buffers.frontier.is_empty()
    }

    /// The tiles of the frontier, of which an aimed search drops some.
    pub(super) fn frontier_mut(&mut self) -> &mut Packets {
        &mut self.buffers.as_mut().expect(LENT).frontier
    }

    /// Everything that can be reached. With no moves to count, it may take any short cut.
    pub(super) fn flood(mut self, vectors: VectorPath, board: &Board) -> Bitboard {
        if self.history == History::Unmoved {
            self.advance(vectors, board);
        }
        // Cutting a ride to single steps is wrong among holes or outside a zone, so there it searches plainly.
        while !board.lets_every_ride_stop() && self.advance(vectors, board) {}
        let (kernels, buffers) = (&self.plan.kernels, self.buffers.as_mut().expect(LENT));
        let [stepping, riding] = kernels.floods();
        while !buffers.frontier.is_empty() {
            let kernel_set = if buffers.frontier.len() <= CORRIDOR {
                riding
            } else {
                buffers.saturate(kernels, vectors, board);
                stepping
            };
            if board.has_enemies() {
                buffers.capture(kernels, vectors, board, History::Moved);
            }
            buffers.step(kernels, kernel_set, vectors, board, History::Moved);
        }
        buffers.take_reached(kernels)
    }
}

impl Drop for TileSearch {
    fn drop(&mut self) {
        if let Some(mut buffers) = self.buffers.take().filter(|_| !std::thread::panicking()) {
            buffers.clean();
            self.plan.idle().push(buffers);
        }
    }
}
