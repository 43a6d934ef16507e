//! Steps compiled for tiles.

use itertools::iproduct;

use crate::board::layout::{TileGrid, tile_corner};
use crate::compile::flat_steps;
use crate::piece::Step;

/// Where a tile lies from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Offset {
    columns: i32,
    bands: i32,
    index: i32,
}

impl Offset {
    pub(crate) fn is_zero(self) -> bool {
        self.columns == 0 && self.bands == 0
    }

    /// Whether the guard tiles make an edge test needless.
    pub(crate) fn is_near(self) -> bool {
        self.columns.abs() <= 1 && self.bands.abs() <= 1
    }

    /// The tile at this offset, which must be near or [on the grid](Self::stays_on).
    #[inline]
    pub(crate) fn from(self, tile: u32) -> u32 {
        tile.wrapping_add_signed(self.index)
    }

    #[inline]
    pub(crate) fn stays_on(self, grid: TileGrid, (column, band): (u32, u32)) -> bool {
        column.wrapping_add_signed(self.columns) < grid.columns()
            && band.wrapping_add_signed(self.bands) < grid.bands()
    }
}

/// The share of a step that lands in one tile.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Part {
    pub(crate) offset: Offset,
    /// The squares of a tile that land there.
    pub(crate) sources: u64,
    /// How far their bits move: towards higher bits if positive.
    pub(crate) shift: i32,
}

impl Part {
    #[inline]
    pub(crate) fn apply(&self, bits: u64) -> u64 {
        (bits & self.sources).rotate_left(self.turn())
    }

    /// For the part that stays in its tile, a Kogge-Stone fill: some squares, and all that repeats
    /// of the step reach from them over `open` ones.
    #[inline]
    pub(crate) fn fill(&self, mut reached: u64, open: u64) -> u64 {
        let mut clear = open & self.apply(u64::MAX);
        for steps in [1, 2, 4] {
            reached |= reached.rotate_left(self.turn() * steps) & clear;
            clear &= clear.rotate_left(self.turn() * steps);
        }
        reached
    }

    /// The shift as a rotation, which is taken modulo 64.
    #[inline]
    pub(crate) fn turn(&self) -> u32 {
        self.shift.cast_unsigned() % 64
    }
}

/// The parts, of some leaps, that land in one tile.
#[derive(Debug)]
pub(crate) struct Landing {
    pub(crate) offset: Offset,
    pub(crate) parts: Vec<Part>,
}

impl Landing {
    #[inline]
    pub(crate) fn apply(&self, bits: u64) -> u64 {
        self.parts.iter().fold(0, |landed, part| landed | part.apply(bits))
    }
}

/// The parts of some leaps, by the tile that they land in.
pub(crate) fn landings(steps: &[Step], grid: TileGrid) -> Vec<Landing> {
    let mut all: Vec<Part> = steps.iter().flat_map(|&step| parts(step, grid)).collect();
    all.sort_by_key(|part| part.offset);
    let by_tile = all.chunk_by(|a, b| a.offset == b.offset);
    by_tile.map(|parts| Landing { offset: parts[0].offset, parts: parts.to_vec() }).collect()
}

/// A step's parts. They may land beyond the board's edge within a tile, where nothing is empty.
pub(crate) fn parts(step: Step, grid: TileGrid) -> impl Iterator<Item = Part> {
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
