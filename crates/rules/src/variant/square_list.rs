//! Squares that are named before the board's size is known.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use geometry::{Bitboard, ParseError, Rectangle, Shape, Square};

/// A list between spaces, of squares, rectangles (`d1-f3`), ranks (`*6`) and files (`d*`), on a
/// board of any size. `-` is the empty list. It is never mirrored for Black.
///
/// ```
/// let list: rules::SquareList = "*2 c1 z9".parse()?;
/// assert_eq!(list.on("3x2".parse()?).to_string(), "x x x\n. . x\n");
/// # Ok::<(), geometry::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareList(Arc<[Rectangle]>);

impl SquareList {
    /// Whole ranks, counted from 0.
    #[must_use]
    pub fn ranks(ranks: RangeInclusive<u32>) -> Self {
        Self((!ranks.is_empty()).then(|| Rectangle::ranks(ranks)).into_iter().collect())
    }

    /// Whether the list has no item. One that has may still have no square on some board.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the list has a square.
    #[must_use]
    pub fn contains(&self, square: Square) -> bool {
        self.0.iter().any(|rectangle| rectangle.contains(square))
    }

    /// Those of the squares that are on a board.
    #[must_use]
    pub fn on(&self, shape: Shape) -> Bitboard {
        let mut squares = Bitboard::new(shape);
        squares.extend(self.0.iter().flat_map(|rectangle| rectangle.squares(shape)));
        squares
    }
}

impl FromStr for SquareList {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Rectangle::parse_list(text).map(|list| Self(list.into()))
    }
}

impl FromIterator<Square> for SquareList {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().map(|square| Rectangle::between(square, square)).collect())
    }
}
