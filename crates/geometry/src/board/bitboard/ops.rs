//! The algebra of sets.

use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::Bitboard;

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
        self.words()
            .iter()
            .zip(other.words())
            .map(|(ours, theirs)| (ours | theirs).count_ones() as usize)
            .sum()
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
                self.clone().$op(other)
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
