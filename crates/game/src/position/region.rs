//! Numbered squares, and sets of them for a board of any size.

use geometry::{Shape, Square};

use super::Index;

#[expect(clippy::cast_possible_truncation, reason = "a variant has at most 2^16 squares")]
pub(crate) fn index_of(shape: Shape, square: Square) -> Index {
    (square.rank() * shape.width() + square.file()) as Index
}

pub(crate) fn square_at(shape: Shape, index: Index) -> Square {
    Square::new(u32::from(index) % shape.width(), u32::from(index) / shape.width())
}

/// How many words a set of a board's squares has. The tables are made for one, two and four.
pub(crate) fn words_for(shape: Shape) -> usize {
    match shape.area().div_ceil(64) {
        3 => 4,
        words => words,
    }
}

/// The squares of some words, in order.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "a variant has at most 2^16 squares")]
pub(super) fn ones(words: impl Iterator<Item = u64>) -> impl Iterator<Item = Index> {
    let (mut words, mut first, mut bits) = (words.enumerate(), 0, 0);
    std::iter::from_fn(move || {
        while bits == 0 {
            (first, bits) = words.next()?;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some((64 * first + lowest) as Index)
    })
}

/// Some squares that the rules name, such as a promotion zone.
#[derive(Clone, Debug)]
pub(crate) struct Region(Box<[u64]>);

impl Region {
    pub(crate) fn new(shape: Shape, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut words = vec![0; words_for(shape)];
        for index in squares.into_iter().map(|square| usize::from(index_of(shape, square))) {
            words[index / 64] |= 1 << (index % 64);
        }
        Self(words.into())
    }

    #[inline]
    pub(crate) fn contains(&self, index: Index) -> bool {
        self.0[usize::from(index) / 64] >> (index % 64) & 1 == 1
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Index> {
        ones(self.0.iter().copied())
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        &self.0
    }
}
