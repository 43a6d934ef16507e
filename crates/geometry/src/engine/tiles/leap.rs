//! Plain leaps, for eight tiles of the frontier at a time.

#![expect(clippy::inline_always, reason = "vector code must inline into its dispatch")]

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::View;
use super::parts::{Offset, Part, parts};
use super::sparse::{Marks, Packets};
use crate::Step;
use crate::layout::TileGrid;

/// The parts, of all the leaps, that land in one tile.
#[derive(Debug)]
struct Landing {
    offset: Offset,
    parts: Vec<Part>,
}

#[derive(Debug)]
pub(super) struct Leaps {
    near: Vec<Landing>,
    far: Vec<Landing>,
}

impl Leaps {
    pub(super) fn new(steps: impl Iterator<Item = Step>, grid: TileGrid) -> Self {
        let mut parts: Vec<Part> = steps.flat_map(|step| parts(step, grid)).collect();
        parts.sort_by_key(|part| part.offset);
        let (near, far) = parts
            .chunk_by(|a, b| a.offset == b.offset)
            .map(|parts| Landing { offset: parts[0].offset, parts: parts.to_vec() })
            .partition(|landing| landing.offset.is_near());
        Self { near, far }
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
        let (tiles, last_tiles) = frontier.tiles().as_chunks::<8>();
        let (bits, last_bits) = frontier.bits().as_chunks::<8>();
        for (tiles, &bits) in tiles.iter().zip(bits) {
            let bits: u64x8<S> = bits.simd_into(simd);
            for landing in &self.near {
                let mut landed = u64x8::splat(simd, 0);
                for part in &landing.parts {
                    landed |= apply(part, bits);
                }
                for (&tile, landed) in tiles.iter().zip(landed.to_array()) {
                    stops.add(landing.offset.from(tile), landed);
                }
            }
        }
        for (&tile, &bits) in last_tiles.iter().zip(last_bits) {
            for landing in &self.near {
                stops.add(landing.offset.from(tile), landing.apply(bits));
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
        let Some(within) = self.near.iter().find(|landing| landing.offset.is_zero()) else {
            return;
        };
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
                for part in &within.parts {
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
fn apply<S: Simd>(part: &Part, bits: u64x8<S>) -> u64x8<S> {
    let bits = bits & part.sources;
    bits << part.turn | bits >> (part.turn.wrapping_neg() % 64)
}
