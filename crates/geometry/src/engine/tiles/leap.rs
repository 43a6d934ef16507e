//! Plain leaps, for eight tiles of the frontier at a time.

#![expect(clippy::inline_always, reason = "vector code must inline into its dispatch")]

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::View;
use super::parts::{Offset, Part, parts};
use crate::board::layout::{TileGrid, ones};
use crate::engine::sparse::{Marks, Packets};
use crate::piece::Step;

/// The parts, of all the leaps, that land in one tile.
#[derive(Debug)]
struct Landing {
    offset: Offset,
    parts: Vec<Part>,
}

#[derive(Debug)]
pub(super) struct Leaps {
    within: Vec<Part>,
    /// At most eight: one for each neighbouring tile.
    near: Vec<Landing>,
    far: Vec<Landing>,
}

impl Leaps {
    pub(super) fn new(steps: impl Iterator<Item = Step>, grid: TileGrid) -> Self {
        let (within, mut outward): (Vec<Part>, Vec<Part>) =
            steps.flat_map(|step| parts(step, grid)).partition(|part| part.offset.is_zero());
        outward.sort_by_key(|part| part.offset);
        let (near, far) = outward
            .chunk_by(|a, b| a.offset == b.offset)
            .map(|parts| Landing { offset: parts[0].offset, parts: parts.to_vec() })
            .partition(|landing| landing.offset.is_near());
        Self { within, near, far }
    }

    #[inline(always)]
    pub(super) fn spread<S: Simd>(
        &self,
        simd: S,
        frontier: &Packets,
        grid: TileGrid,
        stops: &mut Marks,
    ) {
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
    pub(super) fn saturate<S: Simd>(&self, simd: S, frontier: &mut Packets, view: View<'_>) {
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

impl Landing {
    #[inline]
    fn apply(&self, bits: u64) -> u64 {
        self.parts.iter().fold(0, |landed, part| landed | part.apply(bits))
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
