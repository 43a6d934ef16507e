use std::borrow::Cow;
use std::iter::FusedIterator;

use super::Bitboard;
use crate::board::Square;
use crate::board::layout::{Layout, TileGrid};

/// The squares of a [`Bitboard`], rank by rank from a1.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Squares<'a> {
    set: Cow<'a, Bitboard>,
    remaining: usize,
    /// The squares still to come: of the whole set if it is in rows, else of one tile's rank.
    bits: u128,
    /// The tile column and the rank that `bits` came from.
    column: u32,
    rank: u32,
}

impl<'a> Squares<'a> {
    #[inline]
    fn new(set: Cow<'a, Bitboard>) -> Self {
        let bits = match set.layout() {
            Layout::Rows { .. } => set.rows(),
            Layout::Tiles(grid) => (set.words()[grid.index(0, 0) as usize] & 0xff).into(),
        };
        Self { remaining: set.len(), set, bits, column: 0, rank: 0 }
    }

    /// Moves on to the next run of eight files that holds a square. One must remain.
    fn refill(&mut self, grid: TileGrid) {
        let mut first = self.column + 1;
        loop {
            let band = &self.set.words()[grid.index(first, self.rank / 8) as usize..];
            let found = (first..grid.columns())
                .zip(band)
                .map(|(column, tile)| (column, tile >> (self.rank % 8 * 8) & 0xff))
                .find(|&(_, bits)| bits != 0);
            if let Some((column, bits)) = found {
                (self.column, self.bits) = (column, bits.into());
                return;
            }
            (first, self.rank) = (0, self.rank + 1);
            while self.rank.is_multiple_of(8) && self.band(grid).iter().all(|&tile| tile == 0) {
                self.rank += 8;
            }
        }
    }

    fn band(&self, grid: TileGrid) -> &[u64] {
        &self.set.words()[grid.index(0, self.rank / 8) as usize..][..grid.columns() as usize]
    }

    #[inline]
    fn pop_bit(&mut self) -> u32 {
        let lowest = self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        lowest
    }
}

impl Iterator for Squares<'_> {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.remaining = self.remaining.checked_sub(1)?;
        Some(match self.set.layout() {
            Layout::Rows { stride } => {
                let index = self.pop_bit();
                // The commonest stride needs no division.
                if stride == 8 {
                    Square::new(index % 8, index / 8)
                } else {
                    Square::new(index % stride, index / stride)
                }
            }
            Layout::Tiles(grid) => {
                if self.bits == 0 {
                    self.refill(grid);
                }
                Square::new(self.column * 8 + self.pop_bit(), self.rank)
            }
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for Squares<'_> {}
impl FusedIterator for Squares<'_> {}

impl<'a> IntoIterator for &'a Bitboard {
    type Item = Square;
    type IntoIter = Squares<'a>;

    #[inline]
    fn into_iter(self) -> Squares<'a> {
        Squares::new(Cow::Borrowed(self))
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares<'static>;

    #[inline]
    fn into_iter(self) -> Squares<'static> {
        Squares::new(Cow::Owned(self))
    }
}
