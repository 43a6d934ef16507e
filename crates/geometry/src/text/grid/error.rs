use crate::error::Error;
use crate::limits::MAX_GRID_BYTES;

/// Text that is not a grid. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The text is larger than [`MAX_GRID_BYTES`].
    #[error("the grid is past the limit of {} MiB", MAX_GRID_BYTES >> 20)]
    TooLarge,
    /// The board is past a limit.
    #[error("in the grid, {0}")]
    Limit(Error),
    /// No line is a row.
    #[error("the grid has no rows: expected lines of '.' for a free square and '#' for a wall")]
    NoRows,
    /// The cells are `0` and `1`, and the legend has neither.
    #[error("line {line}: a grid of 0 and 1 is ambiguous, as either can be the wall")]
    #[non_exhaustive]
    ZerosAndOnes {
        /// The first such line.
        line: usize,
    },
    /// The legend calls one character both a wall and free.
    #[error("{character:?} is given both as a wall and as a free square")]
    #[non_exhaustive]
    Contradiction {
        /// The character.
        character: char,
    },
    /// A row has a character that the legend lacks, and that is no letter standing just once.
    #[error(
        "line {line}, column {column}: {character:?} is neither a wall, a free square, \
         nor a letter that stands once in the grid"
    )]
    #[non_exhaustive]
    UnknownCharacter {
        /// Its line.
        line: usize,
        /// Its column.
        column: usize,
        /// The character.
        character: char,
    },
    /// A row's width differs from that of the others.
    #[error(
        "line {line}, column {column}: the row has {width} cells, expected {expected} as in the other rows"
    )]
    #[non_exhaustive]
    Ragged {
        /// Its line.
        line: usize,
        /// Where it ends too soon, or should have ended.
        column: usize,
        /// Its width.
        width: usize,
        /// The grid's width.
        expected: usize,
    },
    /// A row with separators has an empty cell, or a cell of several characters.
    #[error("line {line}, column {column}: expected one character in each cell, separated alike")]
    #[non_exhaustive]
    BadCell {
        /// Its line.
        line: usize,
        /// The cell's column.
        column: usize,
    },
    /// A line is neither a sound row nor safe to pass over.
    #[error(
        "line {line}, column {column}: {text:?} could be a damaged row: mend it, or delete it if it is none"
    )]
    #[non_exhaustive]
    Doubtful {
        /// The line.
        line: usize,
        /// Where it first differs from a row.
        column: usize,
        /// Its text, cut short if long.
        text: String,
    },
    /// The text begins as JSON does, and is no list of rows; or the feature `json` is off.
    #[error("the grid is not a JSON list of rows: {0}")]
    Json(String),
    /// The rows of a JSON grid are faulty. The inner error's lines are those rows.
    #[error("in the JSON grid, with each row as a line, {0}")]
    InJson(Box<GridError>),
    /// A `width` or `height` line disagrees with the rows.
    #[error(
        "line {line}: the header says {text:?}, but the grid is {width} wide and {height} high"
    )]
    #[non_exhaustive]
    WrongHeader {
        /// The header's line.
        line: usize,
        /// Its text.
        text: String,
        /// The rows' width.
        width: u32,
        /// The number of rows.
        height: u32,
    },
}
