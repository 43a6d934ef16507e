//! Unlimited rides over empty squares. A Kogge-Stone fill takes them across a tile, and those that
//! leave it are carried into the next.

#![expect(clippy::inline_always, reason = "the kernel must inline into its dispatch")]

use crate::board::layout::TileGrid;
use crate::engine::tile_data::parts::{Part, parts};
use crate::engine::tile_data::sparse::{Marker, Marks, Packets, Refill};
use crate::engine::tile_data::view::View;
use crate::engine::work;
use crate::piece::Step;

/// Frontier tiles taken together: few enough that the rides that leave them stay in the L1 cache.
pub(super) const BATCH: usize = 256;

#[derive(Debug)]
pub(crate) struct Slide {
    /// The part that stays in its tile. It has no squares if the step is longer than a tile.
    inner: Part,
    near: Vec<Part>,
    far: Vec<Part>,
}

impl Slide {
    pub(crate) fn new(step: Step, grid: TileGrid) -> Self {
        let mut parts: Vec<Part> = parts(step, grid).collect();
        let inner = parts.iter().position(|part| part.offset.is_zero()).map(|at| parts.remove(at));
        let (near, far) = parts.iter().partition(|part| part.offset.is_near());
        Self { inner: inner.unwrap_or_default(), near, far }
    }

    #[inline(always)]
    pub(crate) fn spread(
        &self,
        frontier: &Packets,
        view: View<'_>,
        stops: &mut Marks,
        [current, next, _]: &mut [Packets; 3],
    ) {
        let (mut current, mut next) = (current, next);
        let mut stops = stops.marker();
        let exits = self.near.len() + self.far.len();
        for (tiles, bits) in frontier.tiles().chunks(BATCH).zip(frontier.bits().chunks(BATCH)) {
            let mut riders = (tiles, bits);
            while !riders.0.is_empty() {
                work::count(riders.0.len());
                let mut carries = next.refill(riders.0.len() * exits);
                for (&tile, &bits) in riders.0.iter().zip(riders.1) {
                    self.cross((tile, bits), view, &mut stops, &mut carries);
                }
                drop(carries);
                std::mem::swap(&mut current, &mut next);
                riders = (current.tiles(), current.bits());
            }
        }
    }

    /// Takes riders across one tile, and hands on those that enter another.
    #[inline(always)]
    fn cross(
        &self,
        (tile, riders): (u32, u64),
        view: View<'_>,
        stops: &mut Marker<'_>,
        carries: &mut Refill<'_>,
    ) {
        let reached = self.inner.fill(riders, view.open(tile));
        stops.add(tile, reached);
        let mut carry = |part: &Part| {
            let entered = part.offset.from(tile);
            carries.push(entered, part.apply(reached) & view.open(entered));
        };
        self.near.iter().for_each(&mut carry);
        if !self.far.is_empty() {
            let position = view.grid.position(tile);
            self.far
                .iter()
                .filter(|part| part.offset.stays_on(view.grid, position))
                .for_each(carry);
        }
    }
}
