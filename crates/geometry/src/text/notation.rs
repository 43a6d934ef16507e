//! The ways to write a square.

use crate::board::{Board, Shape, Square};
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
    /// Algebraic coordinates that count from 1.
    #[must_use]
    pub fn new(shape: Shape) -> Self {
        Self { shape, notation: Notation::Algebraic, numbering: Numbering::FromOne }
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
            Notation::Algebraic => file_and_rank(bare).map(|(file, rank)| {
                Some(Square::new(line(file, 1, width)?, line(rank, first, height)?))
            }),
            Notation::RowColumn => row_and_column(bare).map(|(row, column)| {
                let rank = height - 1 - line(row, first, height)?;
                Some(Square::new(line(column, first, width)?, rank))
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
            Notation::Algebraic => square.file_name(),
            Notation::RowColumn => (square.file() + self.first_number()).to_string(),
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
            Notation::Algebraic => (square.rank() + self.first_number()).to_string(),
            Notation::RowColumn => (row + self.first_number()).to_string(),
            // Rows are lettered as files are elsewhere.
            Notation::Shogi => Square::new(row, 0).file_name(),
        }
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
            Notation::RowColumn => [(0, top), (right, 0)],
            Notation::Shogi => [(right, top), (0, 0)],
        };
        let [first, last] = ends.map(|(file, rank)| self.format(Square::new(file, rank)));
        let range = format!("{first} to {last}");
        ParseError::OffBoard { text: excerpt(text), shape: self.shape, range }
    }
}

impl Shape {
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
