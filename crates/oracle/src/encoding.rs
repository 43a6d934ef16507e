use std::collections::BTreeSet;

use geometry::{Shape, Square};

use crate::Target;

/// How an engine writes squares, and sets of them as `Set`.
///
/// [`BitOrder`] serves `u64` and `u128`, and [`SquareLists`] serves `Vec<Square>`.
pub trait Encoding<Set>: Copy + sealed::Sealed<Set, Self::Square> {
    /// What the engine calls a square.
    type Square;
}

pub(crate) mod sealed {
    use super::{BTreeSet, Shape, Square, Target};

    pub trait Sealed<Set, Place> {
        /// Why the shape's squares cannot be written, if they cannot.
        fn misfit(&self, shape: Shape) -> Option<String>;
        fn square(&self, shape: Shape, square: Square) -> Place;
        fn set(&self, shape: Shape, squares: impl Iterator<Item = Square>) -> Set;
        fn targets(&self, shape: Shape, set: Set) -> BTreeSet<Target>;
    }
}

/// Which bit of a `u64` or `u128` stands for which square. A square is passed as its bit's index.
///
/// ```
/// // Nine files in rows of ten bits, with the top left square in bit 0.
/// let order = oracle::BitOrder::A8_FIRST.with_stride(10);
/// assert_ne!(order, oracle::BitOrder::A8_FIRST);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BitOrder {
    is_top_first: bool,
    stride: Option<u32>,
}

impl BitOrder {
    /// Bit 0 is a1 and bit 1 is b1, and ranks follow upwards.
    pub const A1_FIRST: Self = Self { is_top_first: false, stride: None };
    /// Bit 0 is the top left square, a8 on a chessboard, and ranks follow downwards.
    pub const A8_FIRST: Self = Self { is_top_first: true, stride: None };

    /// The same order with ranks `stride` bits apart, and not the board's width.
    #[must_use]
    pub const fn with_stride(self, stride: u32) -> Self {
        Self { stride: Some(stride), ..self }
    }

    fn stride(self, shape: Shape) -> u32 {
        self.stride.unwrap_or(shape.width())
    }

    /// Turns a rank into a row of bits, and back.
    fn flip(self, shape: Shape, line: u32) -> u32 {
        if self.is_top_first { shape.height() - 1 - line } else { line }
    }

    fn index(self, shape: Shape, square: Square) -> u32 {
        self.flip(shape, square.rank()) * self.stride(shape) + square.file()
    }

    fn target(self, shape: Shape, index: u32) -> Target {
        let (row, file) = (index / self.stride(shape), index % self.stride(shape));
        if shape.contains(Square::new(file, row)) {
            Target::Square(Square::new(file, self.flip(shape, row)))
        } else {
            Target::StrayBit(index)
        }
    }

    fn misfit_in(self, shape: Shape, bits: u32) -> Option<String> {
        let stride = self.stride(shape);
        let needed = u64::from(shape.height() - 1) * u64::from(stride) + u64::from(shape.width());
        if stride < shape.width() {
            Some(format!("a stride of {stride} is less than the width of the {shape} board"))
        } else {
            (needed > bits.into()).then(|| {
                format!("the {shape} board needs {needed} bits at a stride of {stride}, and a u{bits} has {bits}")
            })
        }
    }
}

macro_rules! encode_as {
    ($word:ty) => {
        impl Encoding<$word> for BitOrder {
            type Square = u32;
        }

        impl sealed::Sealed<$word, u32> for BitOrder {
            fn misfit(&self, shape: Shape) -> Option<String> {
                self.misfit_in(shape, <$word>::BITS)
            }

            fn square(&self, shape: Shape, square: Square) -> u32 {
                self.index(shape, square)
            }

            fn set(&self, shape: Shape, squares: impl Iterator<Item = Square>) -> $word {
                squares.fold(0, |set, square| set | 1 << self.index(shape, square))
            }

            fn targets(&self, shape: Shape, set: $word) -> BTreeSet<Target> {
                let left = std::iter::successors(Some(set), |set| Some(set & set.wrapping_sub(1)));
                let indices = left.take_while(|&set| set != 0).map(<$word>::trailing_zeros);
                indices.map(|index| self.target(shape, index)).collect()
            }
        }
    };
}

encode_as!(u64);
encode_as!(u128);

/// Sets as plain lists of squares, on any board. Order and repeats in an answer do not matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareLists;

impl Encoding<Vec<Square>> for SquareLists {
    type Square = Square;
}

impl sealed::Sealed<Vec<Square>, Square> for SquareLists {
    fn misfit(&self, _: Shape) -> Option<String> {
        None
    }

    fn square(&self, _: Shape, square: Square) -> Square {
        square
    }

    fn set(&self, _: Shape, squares: impl Iterator<Item = Square>) -> Vec<Square> {
        squares.collect()
    }

    fn targets(&self, _: Shape, set: Vec<Square>) -> BTreeSet<Target> {
        set.into_iter().map(Target::Square).collect()
    }
}
