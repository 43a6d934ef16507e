use itertools::Either;

use crate::board::{Bitboard, Shape, Square};
use crate::error::Error;

/// Whether a piece has moved before, and so has lost its [first-move](crate::Usage) rays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum History {
    /// First-move rays are off.
    #[default]
    Moved,
    /// First-move rays are on, for the first move of a route.
    Unmoved,
}

/// Where a query begins: a [`Square`] or a [`Bitboard`] of them, which convert to this.
///
/// The mover is lifted first: every start square counts as empty, whatever the board has there.
/// From a set, moves are those of any start, and a distance is that of the nearest.
///
/// ```
/// # use geometry::{Bitboard, Board, Piece, Range, Ray, Shape, Square, Start, Step};
/// let rider = Piece::symmetric(Ray::new(Step::new(0, 1)?, Range::Unlimited))?;
/// let board = Board::new(Shape::square(8)?);
/// let starts = Bitboard::from_squares(board.shape(), [Square::new(0, 0), Square::new(1, 7)])?;
/// assert_eq!(rider.distance(&board, Start::unmoved(&starts), Square::new(7, 7))?, Some(1));
/// # Ok::<(), geometry::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start<'a> {
    origin: Origin<'a>,
    history: History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin<'a> {
    One(Square),
    Set(&'a Bitboard),
}

impl<'a> Start<'a> {
    /// A start whose first move may use first-move rays.
    #[must_use]
    pub fn unmoved(from: impl Into<Self>) -> Self {
        from.into().with_history(History::Unmoved)
    }

    /// The same squares with another history.
    #[must_use]
    pub fn with_history(self, history: History) -> Self {
        Self { history, ..self }
    }

    /// Whether the piece has moved before.
    #[must_use]
    #[inline]
    pub fn history(self) -> History {
        self.history
    }

    /// The start squares, rank by rank from a1.
    pub fn squares(self) -> impl Iterator<Item = Square> + use<'a> {
        match self.origin {
            Origin::One(square) => Either::Left(std::iter::once(square)),
            Origin::Set(set) => Either::Right(set.iter()),
        }
    }

    #[inline]
    pub(crate) fn origin(self) -> Origin<'a> {
        self.origin
    }

    #[inline]
    pub(crate) fn contains(self, square: Square) -> bool {
        match self.origin {
            Origin::One(start) => start == square,
            Origin::Set(set) => set.contains(square),
        }
    }

    #[inline]
    pub(crate) fn check(self, shape: Shape) -> Result<(), Error> {
        match self.origin {
            Origin::One(square) => shape.check_square(square),
            Origin::Set(set) => shape.check_same(set.shape()),
        }
    }
}

impl From<Square> for Start<'_> {
    #[inline]
    fn from(square: Square) -> Self {
        Self { origin: Origin::One(square), history: History::Moved }
    }
}

impl<'a> From<&'a Bitboard> for Start<'a> {
    #[inline]
    fn from(set: &'a Bitboard) -> Self {
        Self { origin: Origin::Set(set), history: History::Moved }
    }
}
