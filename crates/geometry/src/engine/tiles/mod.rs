//! The search on a large board, whose frontier lists only the tiles that it touches.

mod buffers;
mod crawl;
mod leap;
mod mover;
mod parts;
mod plan;
mod slide;
mod view;
mod walk;

use std::sync::Arc;

use self::buffers::{Buffers, Lent};
pub(crate) use self::plan::TilePlan;
use self::view::View;
use super::{Purpose, VectorPath};
use crate::board::{Bitboard, Board};
use crate::piece::{History, Start};

/// A flood with no more tiles than this in its frontier is taken to be in a corridor.
const CORRIDOR: usize = 2;
const LENT: &str = "a search has its buffers until it is dropped";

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
        let mut buffers = idle.unwrap_or_else(|| Box::new(Buffers::new(plan)));
        buffers.begin(plan, start);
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

    /// The number of tiles in the frontier.
    #[inline]
    pub(super) fn width(&self) -> usize {
        self.buffers().frontier.len()
    }

    #[inline]
    pub(super) fn seen(&self) -> &[u64] {
        self.buffers().seen.words()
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
    pub(super) fn advance(&mut self, path: VectorPath, board: &Board) -> bool {
        let (plan, buffers) = (&*self.plan, self.buffers.as_mut().expect(LENT));
        let history = std::mem::take(&mut self.history);
        let has_captured = self.wants_captures
            && board.has_enemies()
            && buffers.capture(plan, path, board, history);
        buffers.step(plan, plan.mover(Purpose::Quiet, history), path, board, history);
        has_captured || !buffers.frontier.is_empty()
    }

    /// Everything that can be reached. With no moves to count, it may take any short cut.
    pub(super) fn flood(mut self, path: VectorPath, board: &Board) -> Bitboard {
        if self.history == History::Unmoved {
            self.advance(path, board);
        }
        let (plan, buffers) = (&*self.plan, self.buffers.as_mut().expect(LENT));
        let [stepping, riding] = plan.floods();
        while !buffers.frontier.is_empty() {
            let mover = if buffers.frontier.len() <= CORRIDOR {
                riding
            } else {
                buffers.saturate(plan, path, board);
                stepping
            };
            if board.has_enemies() {
                buffers.capture(plan, path, board, History::Moved);
            }
            buffers.step(plan, mover, path, board, History::Moved);
        }
        buffers.take_reached(plan)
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
