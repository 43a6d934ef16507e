//! A description compiled for tiles. Each part is made when a query first needs it.

use std::sync::OnceLock;

use super::kernel_set::KernelSet;
use crate::board::layout::TileGrid;
use crate::compile::{Description, Pattern, Purpose, Track};
use crate::engine::tile_data::parts::{Part, parts};
use crate::piece::{History, Step};

#[derive(Debug)]
pub(super) struct LazyKernels {
    pub(super) grid: TileGrid,
    description: Description,
    parts: OnceLock<Vec<Vec<Part>>>,
    /// Each then by history.
    by_purpose: [[OnceLock<KernelSet>; 2]; 2],
    floods: OnceLock<[KernelSet; 2]>,
}

impl LazyKernels {
    pub(super) fn new(description: &Description, grid: TileGrid) -> Self {
        let (parts, floods) = Default::default();
        Self {
            grid,
            description: description.clone(),
            parts,
            by_purpose: Default::default(),
            floods,
        }
    }

    /// Each of the description's steps, cut into parts.
    pub(super) fn parts(&self) -> &[Vec<Part>] {
        let steps = self.description.steps.iter();
        self.parts.get_or_init(|| steps.map(|&step| parts(step, self.grid).collect()).collect())
    }

    #[inline]
    pub(super) fn get(&self, purpose: Purpose, history: History) -> &KernelSet {
        self.by_purpose[purpose as usize][history as usize].get_or_init(|| {
            KernelSet::new(
                self.description.serving(purpose, history),
                Track::pattern,
                purpose,
                self.grid,
            )
        })
    }

    /// The quiet moves with every plain ride cut to one step, and with every one unlimited. With no
    /// holes and no zone both reach the same squares as the piece does, in another number of moves.
    pub(super) fn floods(&self) -> &[KernelSet; 2] {
        self.floods.get_or_init(|| {
            [Pattern::Leap as fn(Step) -> Pattern, Pattern::Ride].map(|changed| {
                let tracks = self.description.serving(Purpose::Quiet, History::Moved);
                let pattern =
                    |track: &Track| track.repeated_step().map_or(track.pattern(), changed);
                KernelSet::new(tracks, pattern, Purpose::Quiet, self.grid)
            })
        })
    }
}
