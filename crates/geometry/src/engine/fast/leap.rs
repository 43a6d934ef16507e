//! Plain leaps, for eight tiles of the frontier at a time.

#![expect(clippy::inline_always, reason = "vector code must inline into its dispatch")]

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use crate::board::layout::{TileGrid, ones};
use crate::engine::tiling::parts::{Landing, Part, landings};
use crate::engine::tiling::sparse::{Marks, Packets};
use crate::engine::tiling::view::View;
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
            let mut outward = [[0; 8]; 8];
            for (count, tiles, bits) in frontier.eights() {
                let bits: u64x8<S> = (*bits).simd_into(simd);
                for (&tile, landed) in
                    tiles.iter().zip(land(&self.within, bits).to_array()).take(count)
                {
                    stops.add(tile, landed);
                }
                // Most neighbours get nothing, so only those that get something are visited.
                let mut filled = 0;
                for (index, (landing, outward)) in self.near.iter().zip(&mut outward).enumerate() {
                    let landed = land(&landing.parts, bits);
                    *outward = landed.to_array();
                    filled |= (!landed.simd_eq(0).to_bitmask() & ((1 << count) - 1)) << (8 * index);
                }
                for slot in ones(filled).map(|slot| slot as usize) {
                    let tile = self.near[slot / 8].offset.from(tiles[slot % 8]);
                    stops.add(tile, outward[slot / 8][slot % 8]);
                }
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
    let bits = bits & part.sources;
    if part.shift >= 0 {
        bits << part.shift.unsigned_abs()
    } else {
        bits >> part.shift.unsigned_abs()
    }
}
