//! Sets of numbered squares, of a size that is known when they are compiled.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Sub};

/// A square's number, rank by rank from a1.
pub(super) type Index = u16;

/// A bitboard of `W` words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Set<const W: usize>([u64; W]);

impl<const W: usize> Set<W> {
    pub(super) const EMPTY: Self = Self([0; W]);

    #[inline]
    pub(super) fn single(square: Index) -> Self {
        let (word, bit) = (usize::from(square / 64), 1 << (square % 64));
        Self(std::array::from_fn(|index| if index == word { bit } else { 0 }))
    }

    #[inline]
    pub(super) fn contains(self, square: Index) -> bool {
        self.0[usize::from(square / 64)] >> (square % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub(super) fn len(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 1,024 squares")]
    pub(super) fn squares(mut self) -> impl Iterator<Item = Index> {
        std::iter::from_fn(move || {
            let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let square = 64 * index as Index + word.trailing_zeros() as Index;
            *word &= *word - 1;
            Some(square)
        })
    }

    /// The set with so much taken off each square's number, modulo the number of bits.
    #[inline]
    pub(super) fn rotated_down(self, places: usize) -> Self {
        let word = |index: usize| u128::from(self.0[(index + places / 64) % W]);
        #[expect(clippy::cast_possible_truncation, reason = "the low word is wanted")]
        Self(std::array::from_fn(|index| {
            ((word(index + 1) << 64 | word(index)) >> (places % 64)) as u64
        }))
    }
}

impl<const W: usize> FromIterator<Index> for Set<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Index>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::single(square))
    }
}

impl<const W: usize> Not for Set<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl<const W: usize> BitAnd for Set<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const W: usize> BitOr for Set<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl<const W: usize> BitOrAssign for Set<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> BitXor for Set<W> {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] ^ other.0[index]))
    }
}

impl<const W: usize> Sub for Set<W> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self & !other
    }
}
