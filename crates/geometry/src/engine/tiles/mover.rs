//! Sorts rays among the three kernels, and runs them.

#![expect(clippy::inline_always, reason = "the kernels must inline into their dispatch")]

use fearless_simd::Simd;

use super::View;
use super::crawl::Crawl;
use super::leap::Leaps;
use super::slide::Slide;
use super::walk::{Memory, Walk};
use crate::board::layout::TileGrid;
use crate::engine::sparse::{Marks, Packets};
use crate::engine::{FittedRay, Purpose};
use crate::piece::Path;

/// The most rays of a [`Mover`] that remember where they have been, at two bitboards each.
const MOST_MEMORIES: usize = 8;

/// Makes one move, with some rays, from every square of a frontier.
#[derive(Debug)]
pub(super) struct Mover {
    pub(super) leaps: Leaps,
    slides: Vec<Slide>,
    walks: Vec<Walk>,
    /// Stands in for the rest on a thin frontier, if all the rays are short leaps.
    pub(super) crawl: Option<Crawl>,
}

/// What a [`Mover`] writes to.
#[derive(Debug)]
pub(super) struct Workspace {
    /// Where the rays stopped; not yet sifted for what stands there or was seen before.
    pub(super) stops: Marks,
    carries: [Packets; 2],
    walkers: [Packets; 4],
}

impl Workspace {
    pub(super) fn new(grid: TileGrid) -> Self {
        Self {
            stops: Marks::new(grid.word_count()),
            carries: Default::default(),
            walkers: Default::default(),
        }
    }
}

impl Mover {
    pub(super) fn new(
        rays: impl Iterator<Item = FittedRay>,
        purpose: Purpose,
        grid: TileGrid,
    ) -> Self {
        let (mut leaps, mut slides, mut walks) = (Vec::new(), Vec::new(), Vec::new());
        for ray in rays {
            match ray.path {
                Path::Plain if ray.reach == 1 => leaps.push(ray.step),
                Path::Plain if ray.is_unlimited && purpose == Purpose::Quiet => {
                    slides.push(Slide::new(ray.step, grid));
                }
                _ => walks.push(Walk::new(ray, grid)),
            }
        }
        let only_leaps = slides.is_empty() && walks.is_empty();
        let crawl = if only_leaps { Crawl::new(&leaps, grid) } else { None };
        Self { leaps: Leaps::new(leaps.into_iter(), grid), slides, walks, crawl }
    }

    /// A place for each walk that wants to remember. It serves one search.
    pub(super) fn memories(&self, grid: TileGrid) -> Vec<Memory> {
        let wanted = self.walks.iter().filter(|walk| walk.wants_memory()).take(MOST_MEMORIES);
        wanted.map(|_| Memory::new(grid)).collect()
    }

    #[inline(always)]
    pub(super) fn spread<S: Simd>(
        &self,
        simd: S,
        frontier: &Packets,
        view: View<'_>,
        memories: &mut [Memory],
        work: &mut Workspace,
    ) {
        self.leaps.spread(simd, frontier, view.grid, &mut work.stops);
        for slide in &self.slides {
            slide.spread(frontier, view, &mut work.stops, &mut work.carries);
        }
        let mut memories = memories.iter_mut();
        for walk in &self.walks {
            let memory = walk.wants_memory().then(|| memories.next()).flatten();
            walk.spread(frontier, view, &mut work.stops, memory, &mut work.walkers);
        }
    }
}
