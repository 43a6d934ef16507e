//! Squares that are named before the board's size is known.

use std::ops::RangeInclusive;
use std::str::FromStr;

use geometry::{Bitboard, ParseError, Shape, Square};

/// A list between spaces, of squares, rectangles (`d1-f3`), ranks (`*6`) and files (`d*`), on a
/// board of any size. `-` is the empty list. It is never mirrored for Black.
///
/// ```
/// let list: rules::SquareList = "*2 c1 z9".parse()?;
/// assert_eq!(list.on("3x2".parse()?).to_string(), "x x x\n. . x\n");
/// # Ok::<(), geometry::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareList(Vec<Rectangle>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Rectangle {
    files: RangeInclusive<u32>,
    ranks: RangeInclusive<u32>,
}

const ALL: RangeInclusive<u32> = 0..=u32::MAX;

impl SquareList {
    /// Whole ranks, counted from 0.
    pub(super) fn ranks(ranks: RangeInclusive<u32>) -> Self {
        Self(if ranks.is_empty() { Vec::new() } else { vec![Rectangle { files: ALL, ranks }] })
    }

    /// Whether the list has no item. One that has may still have no square on some board.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those of the squares that are on a board.
    #[must_use]
    pub fn on(&self, shape: Shape) -> Bitboard {
        let mut squares = Bitboard::new(shape);
        for Rectangle { files, ranks } in &self.0 {
            let files = *files.start()..=(*files.end()).min(shape.width() - 1);
            let ranks = *ranks.start()..=(*ranks.end()).min(shape.height() - 1);
            squares.extend(
                itertools::iproduct!(files, ranks).map(|(file, rank)| Square::new(file, rank)),
            );
        }
        squares
    }
}

impl Rectangle {
    fn between(a: Square, b: Square) -> Self {
        let span = |a: u32, b: u32| a.min(b)..=a.max(b);
        Self { files: span(a.file(), b.file()), ranks: span(a.rank(), b.rank()) }
    }

    fn parse(item: &str) -> Result<Self, ParseError> {
        let alone = |text: String| text.parse().ok().map(|square| Self::between(square, square));
        let number =
            item.strip_prefix('*').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        if let Some(rank) = number.and_then(|number| alone(format!("a{number}"))) {
            return Ok(Self { files: ALL, ..rank });
        }
        let letters = item.strip_suffix('*').filter(|rest| rest.ends_with(char::is_alphabetic));
        if let Some(file) = letters.and_then(|letters| alone(format!("{letters}1"))) {
            return Ok(Self { ranks: ALL, ..file });
        }
        let (a, b) = item.split_once('-').unwrap_or((item, item));
        Ok(Self::between(a.parse()?, b.parse()?))
    }
}

impl FromStr for SquareList {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let items = text.split_whitespace().filter(|&item| item != "-");
        items.map(Rectangle::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl FromIterator<Square> for SquareList {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().map(|square| Rectangle::between(square, square)).collect())
    }
}
