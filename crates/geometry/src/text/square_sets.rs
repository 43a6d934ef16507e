//! Sets of squares as text: `a1 c3-e5 *8 h*`.

use itertools::Itertools;

use super::words::{letters_value, whole_number};
use super::{Coordinates, Notation};
use crate::board::{Bitboard, Board, Square};
use crate::error::{ParseError, excerpt};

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
        let mut set = Bitboard::new(self.shape());
        for item in items(text)?.into_iter().filter(|item| item != "-") {
            let [a, b] = self.corners(&item)?;
            for rank in a.rank().min(b.rank())..=a.rank().max(b.rank()) {
                let files = a.file().min(b.file())..=a.file().max(b.file());
                set.extend(files.map(|file| Square::new(file, rank)));
            }
        }
        Ok(set)
    }

    /// Writes squares as [`Coordinates::parse_set`] reads them, with each run of a rank as one item.
    ///
    /// # Panics
    ///
    /// If a square is off the board.
    #[must_use]
    pub fn format_set(self, squares: &Bitboard) -> String {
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

    /// Two opposite corners of an item.
    fn corners(self, item: &str) -> Result<[Square; 2], ParseError> {
        let (shape, first) = (self.shape(), self.first_number());
        let last = shape.last_square();
        let line = |number: u64, first: u32, most: u32| {
            u32::try_from(number).ok()?.checked_sub(first).filter(|&line| line <= most)
        };
        let corners = if let Some(number) = item.strip_prefix('*').and_then(whole_number) {
            let rank = line(number, first, last.rank());
            rank.map(|rank| [Square::new(0, rank), Square::new(last.file(), rank)])
        } else if let Some(number) = item.strip_suffix('*').and_then(letters_value) {
            let file = line(number, 1, last.file());
            file.map(|file| [Square::new(file, 0), Square::new(file, last.rank())])
        } else {
            let ends = item.split_once('-').filter(|(a, b)| a.len() > 1 && b.len() > 1);
            let (a, b) = ends.unwrap_or((item, item));
            Some([self.parse(a)?, self.parse(b)?])
        };
        corners.ok_or_else(|| {
            let last = self.with_notation(Notation::Algebraic).format(last);
            ParseError::OffBoard {
                text: excerpt(item),
                shape,
                range: format!("a{first} to {last}"),
            }
        })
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

/// The items of a list. A space inside a square, as in `(4, 2)`, separates nothing.
fn items(text: &str) -> Result<Vec<String>, ParseError> {
    let words = text.split_whitespace().map(str::to_owned);
    let items = words.coalesce(|left, right| {
        let is_one =
            left.ends_with([',', '(', '[', '-']) || right.starts_with([',', ')', ']', '-']);
        if is_one { Ok(left + &right) } else { Err((left, right)) }
    });
    let items = items.collect_vec();
    if items.is_empty() {
        return Err(ParseError::malformed(text, "a square", "squares such as e4, d1-f3, *6 or d*"));
    }
    Ok(items)
}
