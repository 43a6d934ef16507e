//! Where a square's bit lies in a bitboard's words.

use crate::board::{Shape, Square};

/// The most squares that are kept rank after rank in one 128-bit integer.
const MOST_IN_ROWS: usize = 128;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Layout {
    /// Bit `rank * stride + file` of two words. The stride is 8 on a board within 8 x 8.
    Rows {
        stride: u32,
    },
    Tiles(TileGrid),
}

impl Layout {
    #[inline]
    pub(crate) fn of(shape: Shape) -> Self {
        if shape.area() <= MOST_IN_ROWS {
            Self::rows(shape)
        } else {
            Self::Tiles(TileGrid { shape })
        }
    }

    #[inline]
    pub(super) fn rows(shape: Shape) -> Self {
        Self::Rows { stride: if is_one_word(shape) { 8 } else { shape.width() } }
    }

    /// The square's word, and its bit as a mask.
    #[inline]
    pub(crate) fn locate(self, square: Square) -> (u32, u64) {
        let (file, rank) = (square.file(), square.rank());
        match self {
            Self::Rows { stride } => {
                let index = rank * stride + file;
                (index / 64, 1 << (index % 64))
            }
            Self::Tiles(grid) => (grid.index(file / 8, rank / 8), 1 << (rank % 8 * 8 + file % 8)),
        }
    }

    /// The squares of one word.
    pub(crate) fn squares(self, word: u32, bits: u64) -> impl Iterator<Item = Square> {
        ones(bits).map(move |bit| match self {
            Self::Rows { stride } => {
                let index = word * 64 + bit;
                Square::new(index % stride, index / stride)
            }
            Self::Tiles(grid) => {
                let (column, band) = grid.position(word);
                Square::new(column * 8 + bit % 8, band * 8 + bit / 8)
            }
        })
    }
}

#[inline]
pub(crate) fn is_one_word(shape: Shape) -> bool {
    shape.width() <= 8 && shape.height() <= 8
}

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The bits of the first `files` files of the first `ranks` ranks, with ranks `stride` bits apart.
pub(crate) fn corner(files: u32, ranks: u32, stride: u32) -> u128 {
    let row = u128::MAX.checked_shr(128 - files).unwrap_or(0);
    (0..ranks).fold(0, |bits, rank| bits | row << (rank * stride))
}

/// The same corner of one tile; more than 8 files or ranks count as 8.
#[inline]
pub(crate) fn tile_corner(files: u32, ranks: u32) -> u64 {
    let row = (1_u64 << files.min(8)) - 1;
    (row * 0x0101_0101_0101_0101).checked_shr(64 - 8 * ranks.min(8)).unwrap_or(0)
}

/// A board cut into 8 x 8 tiles of one word each, in bands from the bottom.
///
/// Guard tiles with no squares surround it, so a step to a neighbouring tile needs no edge test.
/// One guard serves both the end of a band and the start of the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TileGrid {
    pub(crate) shape: Shape,
}

impl TileGrid {
    #[inline]
    pub(crate) fn columns(self) -> u32 {
        self.shape.width().div_ceil(8)
    }

    #[inline]
    pub(crate) fn bands(self) -> u32 {
        self.shape.height().div_ceil(8)
    }

    #[inline]
    pub(crate) fn stride(self) -> u32 {
        self.columns() + 1
    }

    /// The number of words, guards included.
    pub(crate) fn word_count(self) -> usize {
        self.index(self.columns(), self.bands()) as usize + 1
    }

    #[inline]
    pub(crate) fn index(self, column: u32, band: u32) -> u32 {
        (band + 1) * self.stride() + column + 1
    }

    /// The column and the band of a tile that is no guard.
    #[inline]
    pub(crate) fn position(self, tile: u32) -> (u32, u32) {
        (tile % self.stride() - 1, tile / self.stride() - 1)
    }

    /// The bits of any tile that are squares of the board: none, for a guard.
    #[inline]
    pub(crate) fn squares_of(self, tile: u32) -> u64 {
        match ((tile % self.stride()).checked_sub(1), (tile / self.stride()).checked_sub(1)) {
            (Some(column), Some(band)) if band < self.bands() => self.on_board(column, band),
            _ => 0,
        }
    }

    /// The same for a tile that is no guard.
    #[inline]
    pub(crate) fn on_board(self, column: u32, band: u32) -> u64 {
        tile_corner(self.shape.width() - column * 8, self.shape.height() - band * 8)
    }
}
