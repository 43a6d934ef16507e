//! The algebra of sets.

use std::iter::zip;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::{Bitboard, Words};

impl Bitboard {
    /// Whether every square of this set is in `other`.
    ///
    /// # Panics
    ///
    /// If the shapes differ.
    #[must_use]
    #[track_caller]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.assert_same_shape(other);
        self.words().iter().zip(other.words()).all(|(ours, theirs)| ours & !theirs == 0)
    }

    /// Whether the sets share no square.
    ///
    /// # Panics
    ///
    /// If the shapes differ.
    #[must_use]
    #[track_caller]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.assert_same_shape(other);
        self.words().iter().zip(other.words()).all(|(ours, theirs)| ours & theirs == 0)
    }

    /// The number of squares in this set or another of its shape.
    #[inline]
    pub(crate) fn union_len(&self, other: &Self) -> usize {
        let count = |ours: u64, theirs: u64| (ours | theirs).count_ones() as usize;
        match (&self.words, &other.words) {
            (&Words::Rows([ours, 0]), &Words::Rows([theirs, 0])) => count(ours, theirs),
            (Words::Rows(ours), Words::Rows(theirs)) => {
                count(ours[0], theirs[0]) + count(ours[1], theirs[1])
            }
            (Words::Tiles(ours), Words::Tiles(theirs)) => {
                zip(ours, theirs).map(|(&a, &b)| count(a, b)).sum()
            }
            _ => unreachable!("the shape decides the layout"),
        }
    }

    #[inline]
    #[track_caller]
    fn assert_same_shape(&self, other: &Self) {
        if let Err(error) = self.shape.check_same(other.shape) {
            panic!("{error}");
        }
    }

    #[inline]
    #[track_caller]
    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        self.assert_same_shape(other);
        for (ours, &theirs) in self.words_mut().iter_mut().zip(other.words()) {
            *ours = operation(*ours, theirs);
        }
    }

    #[inline]
    #[track_caller]
    fn combined(&self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        self.assert_same_shape(other);
        let words = match (&self.words, &other.words) {
            (Words::Rows(ours), Words::Rows(theirs)) => {
                Words::Rows([operation(ours[0], theirs[0]), operation(ours[1], theirs[1])])
            }
            _ => Words::Tiles(
                zip(self.words(), other.words()).map(|(&a, &b)| operation(a, b)).collect(),
            ),
        };
        Self { shape: self.shape, words }
    }
}

/// One operator, for owned and borrowed sets on either side.
macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $words:expr) => {
        set_operator!($Op $op, $Assign $assign, $words, Bitboard);
        set_operator!($Op $op, $Assign $assign, $words, &Bitboard);
    };
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $words:expr, $Other:ty) => {
        impl $Assign<$Other> for Bitboard {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: $Other) {
                self.combine(&other, $words);
            }
        }

        impl $Op<$Other> for Bitboard {
            type Output = Bitboard;

            #[inline]
            #[track_caller]
            fn $op(mut self, other: $Other) -> Bitboard {
                self.$assign(other);
                self
            }
        }

        impl $Op<$Other> for &Bitboard {
            type Output = Bitboard;

            #[inline]
            #[track_caller]
            fn $op(self, other: $Other) -> Bitboard {
                self.combined(&other, $words)
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl Not for Bitboard {
    type Output = Bitboard;

    fn not(mut self) -> Bitboard {
        self.invert();
        self
    }
}

impl Not for &Bitboard {
    type Output = Bitboard;

    fn not(self) -> Bitboard {
        !self.clone()
    }
}
