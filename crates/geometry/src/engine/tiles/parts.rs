//! Steps compiled for tiles.

use itertools::iproduct;

use crate::board::layout::{TileGrid, tile_corner};
use crate::engine::fitted::flat_steps;
use crate::piece::Step;

/// Where a tile lies from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Offset {
    columns: i32,
    bands: i32,
    index: i32,
}

impl Offset {
    pub(super) fn is_zero(self) -> bool {
        self.columns == 0 && self.bands == 0
    }

    /// Whether the guard tiles make an edge test needless.
    pub(super) fn is_near(self) -> bool {
        self.columns.abs() <= 1 && self.bands.abs() <= 1
    }

    /// The tile at this offset, which must be near or [on the grid](Self::stays_on).
    #[inline]
    pub(super) fn from(self, tile: u32) -> u32 {
        tile.wrapping_add_signed(self.index)
    }

    #[inline]
    pub(super) fn stays_on(self, grid: TileGrid, (column, band): (u32, u32)) -> bool {
        column.wrapping_add_signed(self.columns) < grid.columns()
            && band.wrapping_add_signed(self.bands) < grid.bands()
    }
}

/// The share of a step that lands in one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) offset: Offset,
    /// The squares of a tile that land there, and how far their bits turn.
    pub(super) sources: u64,
    pub(super) turn: u32,
    /// The same turn as a shift: towards higher bits if positive.
    pub(super) shift: i32,
}

impl Part {
    #[inline]
    pub(super) fn apply(&self, bits: u64) -> u64 {
        (bits & self.sources).rotate_left(self.turn)
    }
}

/// A step's parts. They may land beyond the board's edge within a tile, where nothing is empty.
pub(super) fn parts(step: Step, grid: TileGrid) -> impl Iterator<Item = Part> {
    flat_steps(step, grid.shape).flat_map(move |(dx, dy)| {
        iproduct!(split(dx), split(dy)).filter_map(move |(files, ranks)| {
            let index = ranks.tiles * grid.stride().cast_signed() + files.tiles;
            let sources = tile_corner(files.count, ranks.count);
            let fits = sources != 0
                && files.tiles.unsigned_abs() < grid.columns()
                && ranks.tiles.unsigned_abs() < grid.bands();
            fits.then(|| Part {
                offset: Offset { columns: files.tiles, bands: ranks.tiles, index },
                sources: sources << (ranks.first * 8 + files.first),
                shift: ranks.within * 8 + files.within,
                turn: (ranks.within * 8 + files.within).rem_euclid(64).cast_unsigned(),
            })
        })
    })
}

/// Along one axis, `count` of a tile's eight lines from `first` move by whole tiles and `within`.
#[derive(Clone, Copy)]
struct Share {
    first: u32,
    count: u32,
    tiles: i32,
    within: i32,
}

fn split(length: i32) -> [Share; 2] {
    let (tiles, within) = (length.div_euclid(8), length.rem_euclid(8));
    let over = within.cast_unsigned();
    [
        Share { first: 0, count: 8 - over, tiles, within },
        Share { first: 8 - over, count: over, tiles: tiles + 1, within: within - 8 },
    ]
}
