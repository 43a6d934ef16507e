//! Plain leaps, for eight tiles of the frontier at a time.

#![expect(clippy::inline_always, reason = "vector code must inline into its dispatch")]

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use crate::board::layout::{TileGrid, ones};
use crate::engine::tile_data::parts::{Landing, Offset, Part, landings};
use crate::engine::tile_data::sparse::{Marker, Marks, Packets};
use crate::engine::tile_data::view::View;
use crate::engine::work;
use crate::piece::Step;

#[derive(Debug)]
pub(crate) struct Leaps {
    within: Vec<Part>,
    /// At most eight: one for each neighbouring tile.
    near: Vec<Landing>,
    far: Vec<Landing>,
}

impl Leaps {
    pub(crate) fn new(steps: &[Step], grid: TileGrid) -> Self {
        let (mut near, far): (Vec<_>, _) =
            landings(steps, grid).into_iter().partition(|landing| landing.offset.is_near());
        let within = near.extract_if(.., |landing| landing.offset.is_zero()).next();
        Self { within: within.map(|landing| landing.parts).unwrap_or_default(), near, far }
    }

    #[inline(always)]
    pub(crate) fn spread<S: Simd>(
        &self,
        simd: S,
        frontier: &Packets,
        grid: TileGrid,
        stops: &mut Marks,
    ) {
        work::count(frontier.len());
        let mut stops = stops.marker();
        if !self.within.is_empty() || !self.near.is_empty() {
            let mut neighbours = Neighbours::default();
            for (count, tiles, bits) in frontier.eights() {
                let bits: u64x8<S> = (*bits).simd_into(simd);
                for (&tile, landed) in
                    tiles.iter().zip(land(&self.within, bits).to_array()).take(count)
                {
                    stops.add(tile, landed);
                }
                for (index, landing) in self.near.iter().enumerate() {
                    neighbours.put(index, landing.offset, land(&landing.parts, bits), count);
                }
                neighbours.add_to(&mut stops, tiles);
            }
        }
        if self.far.is_empty() {
            return;
        }
        for (tile, bits) in frontier.iter() {
            let position = grid.position(tile);
            for landing in self.far.iter().filter(|landing| landing.offset.stays_on(grid, position))
            {
                stops.add(landing.offset.from(tile), landing.apply(bits));
            }
        }
    }

    /// Grows each packet by all that any number of leaps reach without leaving its tile.
    #[inline(always)]
    pub(crate) fn saturate<S: Simd>(&self, simd: S, frontier: &mut Packets, view: View<'_>) {
        let (tiles, bits) = frontier.split_mut();
        for (tiles, bits) in tiles.chunks(8).zip(bits.chunks_mut(8)) {
            let (mut open, mut reached) = ([0; 8], [0; 8]);
            for (lane, (&tile, &bits)) in tiles.iter().zip(&*bits).enumerate() {
                (open[lane], reached[lane]) = (view.open(tile), bits);
            }
            let open: u64x8<S> = open.simd_into(simd);
            let mut reached: u64x8<S> = reached.simd_into(simd);
            loop {
                let before = reached;
                for part in &self.within {
                    reached |= apply(part, reached) & open;
                }
                if reached.simd_eq(before).all_true() {
                    break;
                }
            }
            for (bits, reached) in bits.iter_mut().zip(reached.to_array()) {
                *bits = reached;
            }
        }
    }
}

#[inline(always)]
fn land<S: Simd>(parts: &[Part], bits: u64x8<S>) -> u64x8<S> {
    let mut landed = u64x8::splat(bits.simd, 0);
    for part in parts {
        landed |= apply(part, bits);
    }
    landed
}

#[inline(always)]
fn apply<S: Simd>(part: &Part, bits: u64x8<S>) -> u64x8<S> {
    shifted(bits & part.sources, part.shift)
}

#[inline(always)]
pub(super) fn shifted<S: Simd>(bits: u64x8<S>, shift: i32) -> u64x8<S> {
    if shift >= 0 { bits << shift.unsigned_abs() } else { bits >> shift.unsigned_abs() }
}

/// What the leaps from eight tiles put in each of their neighbours. Most neighbours get nothing,
/// so a mask lists those that do.
#[derive(Default)]
pub(super) struct Neighbours {
    offsets: [Offset; 8],
    landed: [[u64; 8]; 8],
    /// A bit for each word of `landed` that is not empty.
    filled: u64,
}

impl Neighbours {
    /// Only the first `count` of the eight are real.
    #[inline(always)]
    pub(super) fn put<S: Simd>(
        &mut self,
        index: usize,
        offset: Offset,
        landed: u64x8<S>,
        count: usize,
    ) {
        (self.offsets[index], self.landed[index]) = (offset, landed.to_array());
        self.filled |= (!landed.simd_eq(0).to_bitmask() & ((1 << count) - 1)) << (8 * index);
    }

    #[inline(always)]
    pub(super) fn add_to(&mut self, stops: &mut Marker<'_>, tiles: &[u32; 8]) {
        for slot in ones(std::mem::take(&mut self.filled)).map(|slot| slot as usize) {
            stops
                .add(self.offsets[slot / 8].from(tiles[slot % 8]), self.landed[slot / 8][slot % 8]);
        }
    }
}
