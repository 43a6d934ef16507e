//! Hops along a rank, a file or a diagonal of a flat board: a ride up to the hurdle, and then a
//! step or a ride beyond it.

#![expect(clippy::inline_always, reason = "the kernel must inline into its dispatch")]

use super::slide::BATCH;
use crate::board::Wrap;
use crate::board::layout::TileGrid;
use crate::compile::{Beyond, Track};
use crate::engine::tile_data::parts::{Part, parts};
use crate::engine::tile_data::sparse::{Marks, Packets};
use crate::engine::tile_data::view::View;
use crate::engine::work;

/// The board's edge counts as a hurdle here. That does no harm, since all beyond it is off the board.
#[derive(Debug)]
pub(crate) struct Hop {
    inner: Part,
    exits: Vec<Part>,
    beyond: Beyond,
}

impl Hop {
    pub(crate) fn new(track: &Track, grid: TileGrid) -> Option<Self> {
        let (step, beyond) = track.open_hop()?;
        let mut exits: Vec<Part> = parts(step, grid).collect();
        let inner = exits.remove(exits.iter().position(|part| part.offset.is_zero())?);
        (step.is_unit() && grid.shape.wrap() == Wrap::None).then_some(Self { inner, exits, beyond })
    }

    /// `entered` has the squares where earlier rides entered a tile before their hurdle. A ride that
    /// enters on one of them again would find nothing new.
    #[inline(always)]
    pub(crate) fn spread(
        &self,
        (frontier, view): (&Packets, View<'_>),
        entered: &mut Marks,
        stops: &mut Marks,
        [hurdles, current, next]: &mut [Packets; 3],
    ) {
        let exits = self.exits.as_slice();
        let (inner, mut entered, mut stops) = (self.inner, entered.marker(), stops.marker());
        for (tiles, bits) in frontier.tiles().chunks(BATCH).zip(frontier.bits().chunks(BATCH)) {
            let mut found = hurdles.refill(tiles.len());
            cross(
                (tiles, bits),
                exits,
                current,
                #[inline(always)]
                |tile, sources| {
                    let reached = inner.fill(sources, view.open(tile));
                    found.push(tile, inner.apply(reached) & view.hurdles(tile));
                    reached
                },
            );
            drop(found);
            while !current.is_empty() {
                let mut found = hurdles.extend(current.len());
                cross(
                    (current.tiles(), current.bits()),
                    exits,
                    next,
                    #[inline(always)]
                    |tile, arrivals| {
                        let open = view.open(tile);
                        let reached = inner.fill(entered.add_new(tile, arrivals & open), open);
                        found.push(tile, (arrivals | inner.apply(reached)) & view.hurdles(tile));
                        reached
                    },
                );
                std::mem::swap(current, next);
            }

            let ride = |tile, riders| match self.beyond {
                Beyond::Lands => riders,
                Beyond::Rides => inner.fill(riders, view.passable(tile)),
            };
            cross(
                (hurdles.tiles(), hurdles.bits()),
                exits,
                current,
                #[inline(always)]
                |tile, hurdlers| {
                    let reached = ride(tile, hurdlers);
                    stops.add(tile, inner.apply(reached));
                    reached
                },
            );
            while self.beyond == Beyond::Rides && !current.is_empty() {
                cross(
                    (current.tiles(), current.bits()),
                    exits,
                    next,
                    #[inline(always)]
                    |tile, arrivals| {
                        let reached = ride(tile, arrivals & view.passable(tile));
                        stops.add(tile, arrivals | inner.apply(reached));
                        reached
                    },
                );
                std::mem::swap(current, next);
            }
            current.iter().for_each(|(tile, landed)| stops.add(tile, landed));
        }
    }
}

/// Lets `within` take each packet across its tile, and lists where they then step into other tiles.
#[inline(always)]
fn cross(
    (tiles, bits): (&[u32], &[u64]),
    exits: &[Part],
    arrivals: &mut Packets,
    mut within: impl FnMut(u32, u64) -> u64,
) {
    work::count(tiles.len());
    let mut arrivals = arrivals.refill(tiles.len() * exits.len());
    for (&tile, &bits) in tiles.iter().zip(bits) {
        let reached = within(tile, bits);
        for exit in exits {
            arrivals.push(exit.offset.from(tile), exit.apply(reached));
        }
    }
}
