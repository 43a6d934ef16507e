use std::fmt;

use crate::board::{Lattice, Naming, Square};
use crate::error::Error;
use crate::limits::{MAX_SIDE, MAX_SQUARES};

/// Which edges of a board are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wrap {
    /// A flat board.
    #[default]
    None,
    /// A cylinder: the last file lies beside the first.
    Files,
    /// A cylinder: the last rank lies beside the first.
    Ranks,
    /// A torus.
    Both,
}

impl Wrap {
    /// In the order of their discriminants.
    pub(crate) const ALL: [Self; 4] = [Self::None, Self::Files, Self::Ranks, Self::Both];

    /// Whether the last file lies beside the first.
    #[must_use]
    pub const fn joins_files(self) -> bool {
        matches!(self, Self::Files | Self::Both)
    }

    /// Whether the last rank lies beside the first.
    #[must_use]
    pub const fn joins_ranks(self) -> bool {
        matches!(self, Self::Ranks | Self::Both)
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Files => "files",
            Self::Ranks => "ranks",
            Self::Both => "both",
        }
    }
}

impl fmt::Display for Wrap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A board's width, height, [`Wrap`], [`Lattice`] and [`Naming`], without its contents.
///
/// ```
/// use geometry::{Shape, Wrap};
///
/// let cylinder = Shape::new(10, 8)?.with_wrap(Wrap::Files);
/// assert_eq!(cylinder.to_string(), "10x8 wrap files");
/// assert_eq!("8".parse(), Ok(Shape::square(8)?));
/// # Ok::<(), geometry::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    /// All in one word, since every query compares two shapes. From the lowest bit: the wrap, the lattice and the kind of
    /// names in two bits each; the width from bit 8; the height from bit 32; and a bend from bit 53.
    packed: u64,
}

impl Shape {
    /// The flat 8 x 8 board.
    pub const STANDARD: Self = Self::flat(8, 8);

    /// A flat board of `width` files and `height` ranks.
    ///
    /// # Errors
    ///
    /// If a side is 0, or the board is past the [`limits`](crate::limits).
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        Self::from_lengths(width.into(), height.into())
    }

    /// A flat board of `side` files and ranks.
    ///
    /// # Errors
    ///
    /// As [`Shape::new`].
    pub fn square(side: u32) -> Result<Self, Error> {
        Self::new(side, side)
    }

    pub(crate) fn from_lengths(width: u64, height: u64) -> Result<Self, Error> {
        let side = |length: u64| match u32::try_from(length) {
            Ok(side @ 1..=MAX_SIDE) => Ok(side),
            _ => Err(Error::BadSide { length }),
        };
        let (width, height) = (side(width)?, side(height)?);
        if u64::from(width) * u64::from(height) > MAX_SQUARES as u64 {
            return Err(Error::TooManySquares { width, height });
        }
        Ok(Self::flat(width, height))
    }

    const fn flat(width: u32, height: u32) -> Self {
        Self { packed: (height as u64) << 32 | (width as u64) << 8 }
    }

    /// The same board with other edges joined.
    #[must_use]
    pub const fn with_wrap(self, wrap: Wrap) -> Self {
        Self { packed: self.packed & !3 | wrap as u64 }
    }

    /// The same files and ranks of other cells.
    #[must_use]
    pub const fn with_lattice(self, lattice: Lattice) -> Self {
        Self { packed: self.packed & !(3 << 2) | (lattice as u64) << 2 }
    }

    /// The same board with other names for its cells.
    #[must_use]
    pub const fn with_naming(self, naming: Naming) -> Self {
        let bits = match naming {
            Naming::Plain => 0,
            Naming::Glinski { bend } => {
                1 << 4 | (if bend < 2047 { bend } else { 2047 } as u64) << 53
            }
            Naming::OffsetRows => 2 << 4,
        };
        Self { packed: self.packed & !(3 << 4 | 2047 << 53) | bits }
    }

    /// The form of its cells.
    #[must_use]
    #[inline]
    pub const fn lattice(self) -> Lattice {
        Lattice::ALL[(self.packed >> 2 & 3) as usize % 3]
    }

    /// What its cells are called.
    #[must_use]
    #[inline]
    pub const fn naming(self) -> Naming {
        match self.packed >> 4 & 3 {
            0 => Naming::Plain,
            1 => Naming::Glinski { bend: (self.packed >> 53) as u16 },
            _ => Naming::OffsetRows,
        }
    }

    /// The number of files.
    #[must_use]
    #[inline]
    pub const fn width(self) -> u32 {
        (self.packed >> 8 & 0xff_ffff) as u32
    }

    /// The number of ranks.
    #[must_use]
    #[inline]
    pub const fn height(self) -> u32 {
        (self.packed >> 32 & 0x1f_ffff) as u32
    }

    /// Which edges are joined.
    #[must_use]
    #[inline]
    pub const fn wrap(self) -> Wrap {
        Wrap::ALL[(self.packed & 3) as usize]
    }

    /// The number of squares.
    #[must_use]
    #[inline]
    pub const fn area(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    /// Whether the square is on the board.
    #[must_use]
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        square.file() < self.width() && square.rank() < self.height()
    }

    /// Every square, rank by rank from a1.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone + use<> {
        (0..self.height()).flat_map(move |rank| self.rank(rank))
    }

    /// The squares as a page shows them: rows from the top, each from the left.
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Square> + use<>> + use<> {
        (0..self.height()).rev().map(move |rank| self.rank(rank))
    }

    fn rank(self, rank: u32) -> impl Iterator<Item = Square> + Clone + use<> {
        (0..self.width()).map(move |file| Square::new(file, rank))
    }

    /// A square's place in [`Shape::squares`].
    #[inline]
    pub(crate) const fn index(self, square: Square) -> usize {
        (square.rank() * self.width() + square.file()) as usize
    }

    /// The square at a place in [`Shape::squares`].
    #[expect(clippy::cast_possible_truncation, reason = "a board has at most 2^28 squares")]
    pub(crate) const fn square_at(self, index: usize) -> Square {
        Square::new(index as u32 % self.width(), index as u32 / self.width())
    }

    pub(crate) const fn last_square(self) -> Square {
        Square::new(self.width() - 1, self.height() - 1)
    }

    #[inline]
    pub(crate) fn check_square(self, square: Square) -> Result<(), Error> {
        if self.contains(square) { Ok(()) } else { Err(Error::OffBoard { square, shape: self }) }
    }

    #[inline]
    pub(crate) fn check_same(self, found: Self) -> Result<(), Error> {
        if self == found { Ok(()) } else { Err(Error::ShapeMismatch { expected: self, found }) }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn assert_contains(self, square: Square) {
        if let Err(error) = self.check_square(square) {
            panic!("{error}");
        }
    }
}

/// A width and a height, as [`Shape::new`] takes them.
impl TryFrom<(u32, u32)> for Shape {
    type Error = Error;

    fn try_from((width, height): (u32, u32)) -> Result<Self, Error> {
        Self::new(width, height)
    }
}

/// `10x8`, `8x8 wrap files` or `11x11 hex-flat`. With `{:#}` it also tells its names, so that it reads back whole.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width(), self.height())?;
        if self.lattice().is_hexagonal() {
            write!(f, " {}", self.lattice())?;
        }
        match self.naming() {
            Naming::Glinski { bend } if f.alternate() => write!(f, " glinski {bend}")?,
            Naming::OffsetRows if f.alternate() => write!(f, " offset")?,
            Naming::Plain | Naming::Glinski { .. } | Naming::OffsetRows => {}
        }
        match self.wrap() {
            Wrap::None => Ok(()),
            wrap => write!(f, " wrap {wrap}"),
        }
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#}")
    }
}
