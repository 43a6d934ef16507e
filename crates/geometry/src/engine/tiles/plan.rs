//! A piece compiled for tiles.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::buffers::Lent;
use super::mover::Mover;
use crate::board::layout::TileGrid;
use crate::engine::{FittedRay, Purpose, Rays};
use crate::piece::{History, Path};

/// The moves of one purpose. Each is compiled when a query first needs it.
#[derive(Debug, Default)]
struct Movers {
    first: OnceLock<Mover>,
    later: OnceLock<Mover>,
}

#[derive(Debug)]
pub(crate) struct TilePlan {
    pub(super) grid: TileGrid,
    rays: Rays,
    quiet: Movers,
    captures: Movers,
    /// The quiet moves with every plain ray cut to one step, and with every one unlimited. Both
    /// reach the same squares as the piece does, in another number of moves.
    floods: OnceLock<[Mover; 2]>,
    /// Clean buffers of earlier searches, so that a short one never pays for the board's area.
    idle: Mutex<Vec<Lent>>,
}

impl TilePlan {
    pub(in crate::engine) fn new(rays: &Rays, grid: TileGrid) -> Self {
        Self {
            grid,
            rays: rays.clone(),
            quiet: Movers::default(),
            captures: Movers::default(),
            floods: OnceLock::new(),
            idle: Mutex::default(),
        }
    }

    #[inline]
    pub(super) fn mover(&self, purpose: Purpose, history: History) -> &Mover {
        let movers = match purpose {
            Purpose::Quiet => &self.quiet,
            Purpose::Capture => &self.captures,
        };
        let mover = match history {
            History::Unmoved => &movers.first,
            History::Moved => &movers.later,
        };
        mover.get_or_init(|| {
            Mover::new(self.rays.serving(purpose, history).copied(), purpose, self.grid)
        })
    }

    pub(super) fn floods(&self) -> &[Mover; 2] {
        self.floods.get_or_init(|| {
            [1, u32::MAX].map(|reach| {
                let rays =
                    self.rays.serving(Purpose::Quiet, History::Moved).map(|&ray| match ray.path {
                        Path::Plain => FittedRay { reach, is_unlimited: true, ..ray },
                        _ => ray,
                    });
                Mover::new(rays, Purpose::Quiet, self.grid)
            })
        })
    }

    pub(super) fn idle(&self) -> MutexGuard<'_, Vec<Lent>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
