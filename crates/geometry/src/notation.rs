use crate::error::excerpt;
use crate::square::{file_and_rank, from_ordinals, whole_number};
use crate::{ParseError, Shape, Square};

/// A way to write a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `e4`: a1 is at the bottom left.
    #[default]
    Algebraic,
    /// `5,5`: row, then column; 1,1 is at the top left, as in a text file.
    RowColumn,
}

impl Notation {
    /// The notation that `text` is written in, if it is a square at all.
    #[must_use]
    pub fn of(text: &str) -> Self {
        if text.contains(',') { Self::RowColumn } else { Self::Algebraic }
    }

    /// Writes a square of a board.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    #[must_use]
    pub fn format(self, square: Square, shape: Shape) -> String {
        shape.assert_contains(square);
        match self {
            Self::Algebraic => square.to_string(),
            Self::RowColumn => format!("{},{}", shape.height() - square.rank(), square.file() + 1),
        }
    }
}

impl Shape {
    /// The square in a row and a column, counted from 1 at the top left; `None` off the board.
    #[must_use]
    pub fn at_row_column(self, row: u32, column: u32) -> Option<Square> {
        let square = Square::new(column.checked_sub(1)?, self.height().checked_sub(row)?);
        self.contains(square).then_some(square)
    }

    /// Reads a square of this board, in either [`Notation`].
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
        let notation = Notation::of(text);
        let square = match notation {
            Notation::Algebraic => {
                file_and_rank(text.trim()).map(|(file, rank)| from_ordinals(file, rank))
            }
            Notation::RowColumn => row_and_column(text.trim()).map(|(row, column)| {
                self.at_row_column(row.try_into().ok()?, column.try_into().ok()?)
            }),
        };
        let expected = "a file and a rank such as e4, or ROW,COL from 1 such as 5,5";
        let square = square.ok_or_else(|| ParseError::malformed(text, "a square", expected))?;
        square.filter(|&square| self.contains(square)).ok_or_else(|| ParseError::OffBoard {
            text: excerpt(text),
            shape: self,
            range: match notation {
                Notation::Algebraic => format!("a1 to {}", self.last_square()),
                Notation::RowColumn => format!("1,1 to {},{}", self.height(), self.width()),
            },
        })
    }
}

fn row_and_column(text: &str) -> Option<(u64, u64)> {
    let between = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let bare = between('[', ']').or_else(|| between('(', ')')).unwrap_or(text);
    let (row, column) = bare.split_once(',')?;
    Some((whole_number(row.trim())?, whole_number(column.trim())?))
}
