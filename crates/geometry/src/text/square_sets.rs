//! Sets of squares as text: `a1 c3-e5 *8 h*`.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::words::{letters_value, whole_number};
use super::{Coordinates, Notation};
use crate::board::{Bitboard, Board, Naming, Shape, Square};
use crate::error::{ParseError, excerpt};

/// One item of a list of squares: a square, a rectangle (`d1-f3`), ranks (`*6`) or files (`d*`).
/// It belongs to no board.
///
/// ```
/// let list = geometry::Rectangle::parse_list("c3 - e5 *9")?;
/// assert_eq!(list[0].squares("4x4".parse()?).count(), 4);
/// # Ok::<(), geometry::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rectangle {
    files: RangeInclusive<u32>,
    ranks: RangeInclusive<u32>,
}

const ALL: RangeInclusive<u32> = 0..=u32::MAX;

impl Rectangle {
    /// The rectangle that has two opposite corners.
    #[must_use]
    pub fn between(a: Square, b: Square) -> Self {
        let span = |a: u32, b: u32| a.min(b)..=a.max(b);
        Self { files: span(a.file(), b.file()), ranks: span(a.rank(), b.rank()) }
    }

    /// Whole ranks, counted from 0.
    #[must_use]
    pub fn ranks(ranks: RangeInclusive<u32>) -> Self {
        Self { files: ALL, ranks }
    }

    /// Reads a list as [`Coordinates::parse_set`] does, with algebraic squares of any board.
    ///
    /// # Errors
    ///
    /// If an item is malformed.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, ParseError> {
        items(text).map(|item| Self::parse(&item, 1, &str::parse)).collect()
    }

    /// `first_rank` is the number of the bottom rank.
    fn parse(
        item: &str,
        first_rank: u32,
        square: &impl Fn(&str) -> Result<Square, ParseError>,
    ) -> Result<Self, ParseError> {
        let line = |number: u64, first| u32::try_from(number).ok()?.checked_sub(first);
        let end = |text: &str| {
            let rank =
                text.strip_prefix('*').and_then(whole_number).and_then(|n| line(n, first_rank));
            let file = text.strip_suffix('*').and_then(letters_value).and_then(|n| line(n, 1));
            match (rank, file) {
                (Some(rank), _) => Ok(Self::ranks(rank..=rank)),
                (_, Some(file)) => Ok(Self { files: file..=file, ranks: ALL }),
                (None, None) => square(text).map(|square| Self::between(square, square)),
            }
        };
        let Some((a, b)) = item.split_once('-').filter(|(a, b)| a.len() > 1 && b.len() > 1) else {
            return end(item);
        };
        let span = |a: RangeInclusive<u32>, b: RangeInclusive<u32>| {
            *a.start().min(b.start())..=*a.end().max(b.end())
        };
        let (a, b) = (end(a)?, end(b)?);
        Ok(Self { files: span(a.files, b.files), ranks: span(a.ranks, b.ranks) })
    }

    /// Whether it has a square.
    #[must_use]
    pub fn contains(&self, square: Square) -> bool {
        self.files.contains(&square.file()) && self.ranks.contains(&square.rank())
    }

    /// Those of its squares that are on a board.
    pub fn squares(&self, shape: Shape) -> impl Iterator<Item = Square> + use<> {
        let files = *self.files.start()..=(*self.files.end()).min(shape.width() - 1);
        let ranks = *self.ranks.start()..=(*self.ranks.end()).min(shape.height() - 1);
        ranks.cartesian_product(files).map(|(rank, file)| Square::new(file, rank))
    }

    fn is_within(&self, shape: Shape) -> bool {
        let fits = |lines: &RangeInclusive<u32>, side| *lines == ALL || *lines.end() < side;
        fits(&self.files, shape.width()) && fits(&self.ranks, shape.height())
    }
}

impl Coordinates {
    /// Reads a list between spaces, of squares, rectangles (`d1-f3`), ranks (`*6`) and files (`d*`).
    /// A lone `-` is the empty set.
    ///
    /// ```
    /// let coordinates = geometry::Coordinates::new("4x3".parse()?);
    /// assert_eq!(coordinates.parse_set("*3 a1-b2")?.to_string(), "x x x x\nx x . .\nx x . .\n");
    /// # Ok::<(), geometry::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the list is empty, or an item is malformed or off the board.
    pub fn parse_set(self, text: &str) -> Result<Bitboard, ParseError> {
        if text.trim().is_empty() {
            let expected = "squares such as e4, d1-f3, *6 or d*";
            return Err(ParseError::malformed(text, "a square", expected));
        }
        let (shape, first) = (self.shape(), self.first_number());
        let mut set = Bitboard::new(shape);
        for item in items(text) {
            if shape.has_glinskis_names() {
                set.extend(self.named_in(&item)?);
                continue;
            }
            let rectangle = Rectangle::parse(&item, first, &|square| self.parse(square))?;
            if !rectangle.is_within(shape) {
                let last = self.with_notation(Notation::Algebraic).format(shape.last_square());
                let range = format!("a{first} to {last}");
                return Err(ParseError::OffBoard { text: excerpt(&item), shape, range });
            }
            set.extend(rectangle.squares(shape));
        }
        Ok(set)
    }

    /// The squares of one item, where the ranks are bent and a letter is skipped.
    fn named_in(self, item: &str) -> Result<Vec<Square>, ParseError> {
        let (shape, first) = (self.shape(), self.first_number());
        let by_name = |square: Square| {
            let letters = letters_value(&shape.file_name(square.file()))
                .and_then(|value| u32::try_from(value).ok())?;
            Some(Square::new(
                letters - 1,
                square.rank().checked_sub(shape.first_rank(square.file()))?,
            ))
        };
        let corner = |text: &str| {
            let square = self.parse(text)?;
            Ok(by_name(square).unwrap_or(square))
        };
        let rectangle = Rectangle::parse(item, first, &corner)?;
        let squares = shape
            .squares()
            .filter(|&square| by_name(square).is_some_and(|name| rectangle.contains(name)))
            .collect_vec();
        if squares.is_empty() { self.parse(item).map(|square| vec![square]) } else { Ok(squares) }
    }

    /// Writes squares as [`Coordinates::parse_set`] reads them, with each run of a rank as one item.
    ///
    /// # Panics
    ///
    /// If a square is off the board.
    #[must_use]
    pub fn format_set(self, squares: &Bitboard) -> String {
        if self.shape().naming() != Naming::Plain && !squares.is_empty() {
            return squares
                .iter()
                .sorted_by_key(|square| square.file())
                .map(|square| self.format(square))
                .join(" ");
        }
        let runs = squares.iter().map(|square| (square, square)).coalesce(|run, next| {
            let is_beside = next.0 == Square::new(run.1.file() + 1, run.1.rank());
            if is_beside { Ok((run.0, next.1)) } else { Err((run, next)) }
        });
        let rectangles = runs.coalesce(|below, run| {
            let is_above = run.0 == Square::new(below.0.file(), below.1.rank() + 1);
            if is_above && run.1.file() == below.1.file() {
                Ok((below.0, run.1))
            } else {
                Err((below, run))
            }
        });
        let item =
            |(first, last)| [first, last].into_iter().dedup().map(|end| self.format(end)).join("-");
        if squares.is_empty() { "-".to_owned() } else { rectangles.map(item).join(" ") }
    }
}

impl Board {
    /// Reads a set of this board's squares, as [`Coordinates::parse_set`] does.
    ///
    /// # Errors
    ///
    /// If the list is empty, or an item is malformed or off the board.
    pub fn squares(&self, text: &str) -> Result<Bitboard, ParseError> {
        Coordinates::new(self.shape()).parse_set(text)
    }
}

/// The items of a list. A space inside one, as in `(4, 2)` or `c3 - e5`, separates nothing.
fn items(text: &str) -> impl Iterator<Item = String> {
    // A dash with no square on one side of it is the empty list.
    let mut words = text.split_whitespace().skip_while(|&word| word == "-").collect_vec();
    while words.pop_if(|word| *word == "-").is_some() {}
    words.into_iter().map(str::to_owned).coalesce(|left, right| {
        let is_one =
            left.ends_with([',', '(', '[', '-']) || right.starts_with([',', ')', ']', '-']);
        if is_one { Ok(left + &right) } else { Err((left, right)) }
    })
}
