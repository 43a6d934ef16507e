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
    use super::{Shape, Square, Target};

    pub trait Sealed<Set, Place> {
        /// Why the shape's squares cannot be written, if they cannot.
        fn misfit(&self, shape: Shape) -> Option<String>;
        fn square(&self, shape: Shape, square: Square) -> Place;
        fn set(&self, shape: Shape, squares: impl Iterator<Item = Square>) -> Set;
        fn targets(&self, shape: Shape, set: Set) -> Vec<Target>;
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
    is_right_first: bool,
    is_file_major: bool,
    stride: Option<u32>,
}

impl BitOrder {
    /// Bit 0 is a1 and bit 1 is b1, and ranks follow upwards.
    pub const A1_FIRST: Self =
        Self { is_top_first: false, is_right_first: false, is_file_major: false, stride: None };
    /// Bit 0 is the top left square, a8 on a chessboard, and ranks follow downwards.
    pub const A8_FIRST: Self = Self { is_top_first: true, ..Self::A1_FIRST };
    /// Bit 0 is the bottom right square, h1 on a chessboard, and ranks follow upwards.
    pub const H1_FIRST: Self = Self { is_right_first: true, ..Self::A1_FIRST };
    /// Bit 0 is the top right square, h8 on a chessboard, and ranks follow downwards.
    pub const H8_FIRST: Self = Self { is_top_first: true, ..Self::H1_FIRST };
    /// The order of shogi engines: bit 0 is 1a at the top right, bit 1 is 1b below it, and files
    /// follow leftwards.
    pub const SHOGI: Self = Self::H8_FIRST.file_major();

    /// The order from the same corner that runs along a file first, and then from file to file.
    #[must_use]
    pub const fn file_major(self) -> Self {
        Self { is_file_major: true, ..self }
    }

    /// The same order with ranks `stride` bits apart, and not the board's width; or with files so
    /// far apart, if it is [file-major](BitOrder::file_major).
    #[must_use]
    pub const fn with_stride(self, stride: u32) -> Self {
        Self { stride: Some(stride), ..self }
    }

    /// Turns a file and a rank into the place within a line of bits and the line, and back.
    fn transposed(self, (a, b): (u32, u32)) -> (u32, u32) {
        if self.is_file_major { (b, a) } else { (a, b) }
    }

    /// The squares in a line of bits, and the number of lines.
    fn lines(self, shape: Shape) -> (u32, u32) {
        self.transposed((shape.width(), shape.height()))
    }

    fn stride(self, shape: Shape) -> u32 {
        self.stride.unwrap_or(self.lines(shape).0)
    }

    /// Counts a square of the board from the order's first corner, and back.
    fn flipped(self, shape: Shape, (file, rank): (u32, u32)) -> (u32, u32) {
        (
            if self.is_right_first { shape.width() - 1 - file } else { file },
            if self.is_top_first { shape.height() - 1 - rank } else { rank },
        )
    }

    fn index(self, shape: Shape, square: Square) -> u32 {
        let (place, line) = self.transposed(self.flipped(shape, (square.file(), square.rank())));
        line * self.stride(shape) + place
    }

    fn target(self, shape: Shape, index: u32) -> Target {
        let (file, rank) =
            self.transposed((index % self.stride(shape), index / self.stride(shape)));
        if !shape.contains(Square::new(file, rank)) {
            return Target::StrayBit(index);
        }
        let (file, rank) = self.flipped(shape, (file, rank));
        Target::Square(Square::new(file, rank))
    }

    fn misfit_in(self, shape: Shape, bits: u32) -> Option<String> {
        let (stride, (length, count)) = (self.stride(shape), self.lines(shape));
        let needed = u64::from(count - 1) * u64::from(stride) + u64::from(length);
        if stride < length {
            let side = if self.is_file_major { "height" } else { "width" };
            Some(format!("a stride of {stride} is less than the {side} of the {shape} board"))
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

            fn targets(&self, shape: Shape, mut set: $word) -> Vec<Target> {
                let mut targets = Vec::with_capacity(set.count_ones() as usize);
                while set != 0 {
                    targets.push(self.target(shape, set.trailing_zeros()));
                    set &= set - 1;
                }
                targets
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

    fn targets(&self, _: Shape, set: Vec<Square>) -> Vec<Target> {
        set.into_iter().map(Target::Square).collect()
    }
}
