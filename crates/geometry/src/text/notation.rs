//! The ways to write a square.

use std::fmt;

use crate::board::{Board, Naming, Shape, Square};
use crate::error::{ParseError, excerpt};
use crate::text::words::{file_and_rank, letters_value, whole_number};

/// A way to write a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `e4`: a1 is at the bottom left.
    #[default]
    Algebraic,
    /// `5,5`: row, then column; 1,1 is at the top left, as in a text file.
    RowColumn,
    /// `7g`: a file counted from the right, then a rank lettered from the top.
    Shogi,
}

/// The number of the first row, column and rank. [`Notation::Shogi`] always counts from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numbering {
    /// The corners are a1 and 1,1.
    #[default]
    FromOne,
    /// The corners are a0 and 0,0.
    FromZero,
}

impl Notation {
    /// The notation that `text` is written in, if it is a square at all.
    #[must_use]
    pub fn of(text: &str) -> Self {
        if text.contains(',') {
            Self::RowColumn
        } else if shogi_file_and_row(text.trim()).is_some() {
            Self::Shogi
        } else {
            Self::Algebraic
        }
    }

    /// Writes a square of a board.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    #[must_use]
    pub fn format(self, square: Square, shape: Shape) -> String {
        Coordinates::new(shape).with_notation(self).format(square)
    }
}

/// Reads the squares of one board in any [`Notation`], and writes them in one.
///
/// ```
/// use geometry::{Coordinates, Notation, Numbering, Shape};
///
/// let from_zero = Coordinates::new(Shape::new(9, 10)?).with_numbering(Numbering::FromZero);
/// let corner = from_zero.parse("a0")?;
/// assert_eq!(from_zero.with_notation(Notation::RowColumn).format(corner), "9,0");
/// # Ok::<(), geometry::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coordinates {
    shape: Shape,
    notation: Notation,
    numbering: Numbering,
}

impl Coordinates {
    /// Coordinates that count from 1. They are algebraic, but in a maze of [offset rows](Naming::OffsetRows).
    #[must_use]
    pub fn new(shape: Shape) -> Self {
        let notation = if shape.naming() == Naming::OffsetRows {
            Notation::RowColumn
        } else {
            Notation::Algebraic
        };
        Self { shape, notation, numbering: Numbering::FromOne }
    }

    /// The coordinates with another notation to write in.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// The coordinates with another first number.
    #[must_use]
    pub fn with_numbering(self, numbering: Numbering) -> Self {
        Self { numbering, ..self }
    }

    /// The board's shape.
    #[must_use]
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// Reads a square.
    ///
    /// # Errors
    ///
    /// If the text is no square, or one that is off the board.
    pub fn parse(self, text: &str) -> Result<Square, ParseError> {
        let (notation, bare) = (Notation::of(text), text.trim());
        let (width, height) = (self.shape.width(), self.shape.height());
        let first = self.first_number();
        let square = match notation {
            Notation::Algebraic => file_and_rank(bare).map(|(letters, number)| {
                let file = line(self.shape.file_lettered(letters)?, 1, width)?;
                let rank = number.saturating_add(self.shape.first_rank(file).into());
                Some(Square::new(
                    file,
                    line(rank, first, height).filter(|_| number >= first.into())?,
                ))
            }),
            Notation::RowColumn => row_and_column(bare).map(|(row, column)| {
                let rank = height - 1 - line(row, first, height)?;
                let files = self.shape.columns(rank);
                Some(Square::new(
                    files.start + line(column, first, files.end.saturating_sub(files.start))?,
                    rank,
                ))
            }),
            Notation::Shogi => shogi_file_and_row(bare).map(|(file, row)| {
                let rank = height - 1 - line(row, 1, height)?;
                Some(Square::new(width - 1 - line(file, 1, width)?, rank))
            }),
        };
        let expected = match self.numbering {
            Numbering::FromOne => "a file and a rank such as e4, or ROW,COL from 1 such as 5,5",
            Numbering::FromZero => "a file and a rank such as e4, or ROW,COL from 0 such as 5,5",
        };
        let square = square.ok_or_else(|| ParseError::malformed(text, "a square", expected))?;
        square.ok_or_else(|| self.with_notation(notation).off_board(text))
    }

    /// Writes a square.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    #[must_use]
    pub fn format(self, square: Square) -> String {
        let (file, rank) = (self.file_label(square), self.rank_label(square));
        match self.notation {
            Notation::Algebraic | Notation::Shogi => format!("{file}{rank}"),
            Notation::RowColumn => format!("{rank},{file}"),
        }
    }

    /// The name of a square's file, or column.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    #[must_use]
    pub fn file_label(self, square: Square) -> String {
        self.shape.assert_contains(square);
        match self.notation {
            Notation::Algebraic => self.shape.file_name(square.file()),
            Notation::RowColumn => {
                self.counted(square.file(), self.shape.columns(square.rank()).start)
            }
            Notation::Shogi => (self.shape.width() - square.file()).to_string(),
        }
    }

    /// The name of a square's rank, or row.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    #[must_use]
    pub fn rank_label(self, square: Square) -> String {
        self.shape.assert_contains(square);
        let row = self.shape.height() - 1 - square.rank();
        match self.notation {
            Notation::Algebraic => {
                self.counted(square.rank(), self.shape.first_rank(square.file()))
            }
            Notation::RowColumn => (row + self.first_number()).to_string(),
            // Rows are lettered as files are elsewhere.
            Notation::Shogi => Square::new(row, 0).file_name(),
        }
    }

    /// Whether it writes the `ROW,COL` of a maze, whose columns zigzag.
    pub(super) fn has_offset_columns(self) -> bool {
        self.notation == Notation::RowColumn && self.shape.naming() == Naming::OffsetRows
    }

    /// An absent cell may lie before the first line.
    fn counted(self, line: u32, first_line: u32) -> String {
        (i64::from(line) - i64::from(first_line) + i64::from(self.first_number())).to_string()
    }

    pub(super) fn first_number(self) -> u32 {
        match self.numbering {
            Numbering::FromOne => 1,
            Numbering::FromZero => 0,
        }
    }

    fn off_board(self, text: &str) -> ParseError {
        let last = self.shape.last_square();
        let (right, top) = (last.file(), last.rank());
        let ends = match self.notation {
            Notation::Algebraic => [(0, 0), (right, top)],
            Notation::RowColumn => {
                [(self.shape.columns(top).start, top), (self.shape.columns(0).end.max(1) - 1, 0)]
            }
            Notation::Shogi => [(right, top), (0, 0)],
        };
        let [first, last] = ends.map(|(file, rank)| self.format(Square::new(file, rank)));
        let range = format!("{first} to {last}");
        ParseError::OffBoard { text: excerpt(text), shape: self.shape, range }
    }
}

/// A square as its board calls it.
#[derive(Clone, Copy)]
struct Name(Shape, Square);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(shape, square) = *self;
        if shape.has_glinskis_names() && shape.contains(square) {
            f.pad(&Coordinates::new(shape).format(square))
        } else {
            square.fmt(f)
        }
    }
}

/// The letters that Glinski's names use.
const WITHOUT_J: &str = "abcdefghiklmnopqrstuvwxyz";

impl Shape {
    /// A square's name on this board. A [`Square`] itself knows nothing of [other names](Naming).
    #[must_use]
    pub fn name(self, square: Square) -> impl fmt::Display + Copy + use<> {
        Name(self, square)
    }

    /// Whether its cells are called [as Glinski did](Naming::Glinski).
    #[must_use]
    #[inline]
    pub const fn has_glinskis_names(self) -> bool {
        matches!(self.naming(), Naming::Glinski { .. })
    }

    pub(super) fn file_name(self, file: u32) -> String {
        if !self.has_glinskis_names() {
            return Square::new(file, 0).file_name();
        }
        let digits = std::iter::successors(Some(file), |rest| (rest / 25).checked_sub(1));
        let letters: Vec<_> =
            digits.filter_map(|digit| WITHOUT_J.chars().nth(digit as usize % 25)).collect();
        letters.iter().rev().collect()
    }

    /// The file, from 1, whose letters would be those of this one with plain names.
    pub(super) fn file_lettered(self, plain: u64) -> Option<u64> {
        if !self.has_glinskis_names() {
            return Some(plain);
        }
        let letters = Square::new(u32::try_from(plain).ok()?.checked_sub(1)?, 0).file_name();
        letters
            .chars()
            .try_fold(0, |file, letter| Some(25 * file + WITHOUT_J.find(letter)? as u64 + 1))
    }

    /// The square in a row and a column, counted from 1 at the top left; `None` off the board.
    #[must_use]
    pub fn at_row_column(self, row: u32, column: u32) -> Option<Square> {
        let square = Square::new(column.checked_sub(1)?, self.height().checked_sub(row)?);
        self.contains(square).then_some(square)
    }

    /// Reads a square of this board, in any [`Notation`].
    ///
    /// ```
    /// let shape = geometry::Shape::square(8)?;
    /// assert_eq!(shape.parse_square("E4")?, shape.parse_square("(5, 5)")?);
    /// # Ok::<(), geometry::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no square, or one that is off the board.
    pub fn parse_square(self, text: &str) -> Result<Square, ParseError> {
        Coordinates::new(self).parse(text)
    }
}

impl Board {
    /// Reads a square of this board, as `e4` or as `ROW,COL`.
    ///
    /// # Errors
    ///
    /// If the text is no square, or one that is off the board.
    pub fn square(&self, text: &str) -> Result<Square, ParseError> {
        self.shape().parse_square(text)
    }
}

/// The index of the line that has `number`, among `count` lines that are numbered from `first`.
fn line(number: u64, first: u32, count: u32) -> Option<u32> {
    u32::try_from(number).ok()?.checked_sub(first).filter(|&index| index < count)
}

fn row_and_column(text: &str) -> Option<(u64, u64)> {
    let between = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let bare = between('[', ']').or_else(|| between('(', ')')).unwrap_or(text);
    let (row, column) = bare.split_once(',')?;
    Some((whole_number(row.trim())?, whole_number(column.trim())?))
}

fn shogi_file_and_row(text: &str) -> Option<(u64, u64)> {
    let (digits, letters) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    Some((whole_number(digits)?, letters_value(letters)?))
}
