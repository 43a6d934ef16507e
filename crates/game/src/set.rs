//! Sets of numbered squares, of a size that is known when they are compiled.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

/// A square's number, rank by rank from a1.
pub(crate) type Index = u16;

/// A bitboard of `W` words. It has the operators `&`, `|`, `^`, `-` and `!`; the last sets the bits past the board too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<const W: usize>([u64; W]);

/// The empty set.
impl<const W: usize> Default for Set<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> Set<W> {
    pub(crate) const EMPTY: Self = Self([0; W]);
    /// With the bits that are past the board.
    pub(crate) const FULL: Self = Self([!0; W]);

    #[inline]
    pub(crate) fn single(square: Index) -> Self {
        let (word, bit) = (Self::word_of(square), 1 << (square % 64));
        Self(std::array::from_fn(|index| if index == word { bit } else { 0 }))
    }

    /// The set of the first `W` of some words.
    #[inline]
    pub(crate) fn from_words(words: &[u64]) -> Self {
        Self(*words.first_chunk().expect("there are enough words"))
    }

    #[inline]
    pub(crate) fn from_fn(word: impl FnMut(usize) -> u64) -> Self {
        Self(std::array::from_fn(word))
    }

    /// The same squares in another number of words, but for those that do not fit.
    #[must_use]
    #[inline]
    pub fn resized<const V: usize>(self) -> Set<V> {
        Set::from_fn(|word| self.0.get(word).copied().unwrap_or(0))
    }

    /// All the bits up to and including its lowest square; every bit if it has none.
    #[inline]
    pub(crate) fn up_to_lowest(self) -> Self {
        let mut is_open = true;
        Self(self.0.map(|word| {
            let bits = if is_open { word ^ word.wrapping_sub(1) } else { 0 };
            is_open &= word == 0;
            bits
        }))
    }

    /// All the bits down to and including its highest square; every bit if it has none.
    #[inline]
    pub(crate) fn down_to_highest(mut self) -> Self {
        let mut is_open = true;
        for word in self.0.iter_mut().rev() {
            let bits = if is_open { u64::MAX << (*word | 1).ilog2() } else { 0 };
            is_open &= *word == 0;
            *word = bits;
        }
        self
    }

    /// The remainder changes nothing for a square of the board, and spares a check of the bounds.
    #[inline]
    fn word_of(square: Index) -> usize {
        usize::from(square / 64) % W
    }

    #[inline]
    pub(crate) fn contains(&self, square: Index) -> bool {
        self.0[Self::word_of(square)] >> (square % 64) & 1 == 1
    }

    /// Adds a square if it is wanted, with no branch.
    #[inline]
    pub(crate) fn insert_if(&mut self, square: Index, is_wanted: bool) {
        self.0[Self::word_of(square)] |= u64::from(is_wanted) << (square % 64);
    }

    /// Whether the two have a square in common.
    #[must_use]
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether it has more than one square.
    #[inline]
    pub(crate) fn has_several(self) -> bool {
        !(self - self.up_to_lowest()).is_empty()
    }

    /// Whether it has no square.
    #[must_use]
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// How many squares it has.
    #[must_use]
    #[inline]
    pub fn len(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 1,024 squares")]
    pub(crate) fn squares(self) -> impl Iterator<Item = Index> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let square = 64 * word as Index + bits.trailing_zeros() as Index;
            bits &= bits - 1;
            Some(square)
        })
    }

    /// The set with so much taken off each square's number, modulo the number of bits.
    #[inline]
    pub(crate) fn rotated_down(self, places: usize) -> Self {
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

impl<const W: usize> BitAndAssign for Set<W> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> SubAssign for Set<W> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
