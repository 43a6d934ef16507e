//! Short moves that can be blocked, such as lame leaps, on a flat board.
//!
//! Each is a leap from just those squares whose way is free. They are found in the source's own
//! tile, by shifting the empty squares of the tiles around it back over it. Eight tiles go at a time.

#![expect(clippy::inline_always, reason = "vector code must inline into its dispatch")]

use std::collections::HashMap;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;
use itertools::Itertools;

use super::leap::{Neighbours, shifted};
use crate::board::layout::TileGrid;
use crate::compile::ShortPath;
use crate::engine::tile_data::parts::{Offset, Part, parts};
use crate::engine::tile_data::sparse::{Marks, Packets};
use crate::engine::tile_data::view::View;
use crate::engine::work;
use crate::piece::Step;

/// One test on the way of a move. Of the sources that passed an earlier gate, it keeps those whose
/// square at a given step is empty.
#[derive(Debug)]
struct Gate {
    earlier: usize,
    /// The step's parts, each with its tile's place in [`ShortMoves::looked_at`].
    parts: Vec<(usize, Part)>,
}

#[derive(Debug)]
pub(crate) struct ShortMoves {
    looked_at: Vec<Offset>,
    /// Set 0 is the frontier, and gate `i` makes set `i + 1`. Paths that begin alike share gates.
    gates: Vec<Gate>,
    /// The parts of the leaps, each with its set of sources, by the tile that they land in.
    within: Vec<(usize, Part)>,
    near: Vec<(Offset, Vec<(usize, Part)>)>,
}

impl ShortMoves {
    pub(crate) fn new(paths: &[ShortPath], grid: TileGrid) -> Self {
        let (mut looked_at, mut gates, mut leaps) = (Vec::new(), Vec::new(), Vec::new());
        let mut place_of = |offset| {
            looked_at.iter().position(|&known| known == offset).unwrap_or_else(|| {
                looked_at.push(offset);
                looked_at.len() - 1
            })
        };
        let mut sets = HashMap::new();
        for path in paths {
            // The null step is the mover's own square, which is empty and no move's end.
            let mut steps = path.iter().map(|&(files, ranks)| Step::new(files, ranks).ok());
            let Some(leap) = steps.next_back().flatten() else { continue };
            let set = steps.flatten().fold(0, |earlier, step| {
                *sets.entry((earlier, step)).or_insert_with(|| {
                    let parts = parts(step, grid).map(|part| (place_of(part.offset), part));
                    gates.push(Gate { earlier, parts: parts.collect() });
                    gates.len()
                })
            });
            leaps.push((set, leap));
        }
        let leaps = leaps.into_iter().unique();
        let landed = leaps.flat_map(|(set, leap)| parts(leap, grid).map(move |part| (set, part)));
        let mut by_tile = landed.into_group_map_by(|(_, part)| part.offset);
        let within = by_tile.remove(&Offset::default()).unwrap_or_default();
        let near = by_tile.into_iter().sorted_by_key(|&(offset, _)| offset).collect();
        Self { looked_at, gates, within, near }
    }

    #[inline(always)]
    pub(crate) fn spread<S: Simd>(
        &self,
        simd: S,
        (frontier, view): (&Packets, View<'_>),
        stops: &mut Marks,
        sets: &mut Vec<[u64; 8]>,
    ) {
        work::count(frontier.len());
        sets.resize(self.gates.len() + 1, [0; 8]);
        let (mut stops, mut empty) = (stops.marker(), [[0; 8]; 9]);
        let mut neighbours = Neighbours::default();
        for (count, tiles, bits) in frontier.eights() {
            for (offset, empty) in self.looked_at.iter().zip(&mut empty) {
                for (&tile, empty) in tiles.iter().zip(empty).take(count) {
                    *empty = view.passable(offset.from(tile));
                }
            }
            sets[0] = *bits;
            for (index, gate) in self.gates.iter().enumerate() {
                let mut free = u64x8::splat(simd, 0);
                for &(place, part) in &gate.parts {
                    free |= shifted(empty[place].simd_into(simd), -part.shift) & part.sources;
                }
                sets[index + 1] = (free & u64x8::simd_from(simd, sets[gate.earlier])).to_array();
            }
            let within = land(simd, &self.within, sets).to_array();
            for (&tile, landed) in tiles.iter().zip(within).take(count) {
                stops.add(tile, landed);
            }
            for (index, (offset, parts)) in self.near.iter().enumerate() {
                neighbours.put(index, *offset, land(simd, parts, sets), count);
            }
            neighbours.add_to(&mut stops, tiles);
        }
    }
}

#[inline(always)]
fn land<S: Simd>(simd: S, parts: &[(usize, Part)], sets: &[[u64; 8]]) -> u64x8<S> {
    let mut landed = u64x8::splat(simd, 0);
    for &(set, part) in parts {
        landed |= shifted(u64x8::simd_from(simd, sets[set]) & part.sources, part.shift);
    }
    landed
}
