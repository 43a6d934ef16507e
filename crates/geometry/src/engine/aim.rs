//! Aims a search on tiles at its target, by dropping the tiles that lead away from it.

use super::Plan;
use super::tiling::sparse::Packets;
use crate::board::Square;
use crate::board::layout::{Layout, TileGrid};
use crate::compile::Bound;
use crate::piece::{Origin, Start};

/// A nearer target is found sooner by a plain search.
const NEAREST_AIMED: u32 = 12;
/// The tiles that a beam keeps of each layer.
const BEAM: usize = 4;

pub(super) struct Aim<'a> {
    bound: &'a Bound,
    grid: TileGrid,
    to: Square,
    /// No route has fewer moves.
    pub(super) fewest: u32,
}

impl<'a> Aim<'a> {
    /// `None` unless one square of a large board aims at a far one, with a piece of short reach.
    pub(super) fn new(plan: &'a Plan, start: Start<'_>, to: Square) -> Option<Self> {
        let (Layout::Tiles(grid), Origin::One(from)) =
            (Layout::of(plan.description.shape), start.origin())
        else {
            return None;
        };
        let bound = plan.bound()?;
        let fewest = bound.fewest(gap(from, to));
        (fewest >= NEAREST_AIMED).then_some(Self { bound, grid, to, fewest })
    }

    pub(super) fn granularity(&self) -> u32 {
        self.bound.granularity()
    }

    /// Drops the tiles from which the target is surely more than `moves` away.
    pub(super) fn keep_within(&self, frontier: &mut Packets, moves: u32) {
        // With one move left, the search has already looked at the target's origins.
        frontier.retain(|tile, bits| {
            if moves > 1 && self.bound.allows_from_tile(self.gap_from(tile), moves) {
                bits
            } else {
                0
            }
        });
    }

    /// Keeps the few tiles that are nearest to the target, and none once the route has grown far
    /// longer than the bound, as in a maze. Tells whether it kept them all.
    pub(super) fn keep_beam(&self, frontier: &mut Packets, layer: u32) -> bool {
        if frontier.len() <= BEAM {
            return true;
        }
        if layer > self.fewest.saturating_mul(2) {
            frontier.clear();
            return false;
        }
        let mut nearest = [(i64::MAX, 0, 0); BEAM];
        for (tile, bits) in frontier.iter() {
            let (dx, dy) = self.gap_from(tile);
            // Twice the gap from the tile's middle.
            let mut entry = ((2 * dx - 7).pow(2) + (2 * dy - 7).pow(2), tile, bits);
            for kept in &mut nearest {
                if entry.1 == kept.1 {
                    kept.2 |= entry.2;
                    break;
                }
                if entry.0 < kept.0 {
                    std::mem::swap(kept, &mut entry);
                }
            }
        }
        let mut beam = frontier.refill(BEAM);
        for (_, tile, bits) in nearest {
            beam.push(tile, bits);
        }
        false
    }

    #[inline]
    fn gap_from(&self, tile: u32) -> (i64, i64) {
        let (column, band) = self.grid.position(tile);
        gap(Square::new(8 * column, 8 * band), self.to)
    }
}

#[inline]
fn gap(from: Square, to: Square) -> (i64, i64) {
    (i64::from(to.file()) - i64::from(from.file()), i64::from(to.rank()) - i64::from(from.rank()))
}
