mod error;
mod legend;
mod line;
mod rows;

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

pub use self::error::GridError;
pub use self::legend::Legend;

use self::legend::{Decoder, Meaning};
use self::line::{Form, Line, Verdict, lines};
use self::rows::Rows;
use crate::error::excerpt;
use crate::limits::{MAX_GRID_BYTES, MAX_SIDE};
use crate::{Bitboard, Board, Error, Shape, Square};

/// The most lines that are passed over above and below the rows.
const MOST_EXTRA_LINES: usize = 1 << 12;
/// How many likely rows vote on the grid's width.
const VOTERS: usize = 15;

/// A board read from rows of characters, as contests and spreadsheets write them.
///
/// Cells may be separated by spaces, tabs, commas or semicolons. A title, lines of numbers or a
/// `type`/`height`/`width`/`map` header above the rows, and numbers below them, are passed over. A
/// line that could be a damaged row never is. A letter that stands once marks a free square.
///
/// ```
/// use geometry::{Grid, Square};
///
/// let grid: Grid = "2 3\nS.#\n..G\n".parse()?;
/// assert_eq!(grid.board().to_string(), ". . #\n. . .\n");
/// assert_eq!(grid.mark('G'), Some(Square::new(2, 0)));
/// assert!(grid.skipped_lines().eq([(1, "2 3")]));
/// # Ok::<(), geometry::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    board: Board,
    marks: BTreeMap<char, Square>,
    skipped: Vec<(usize, String)>,
}

impl Grid {
    /// Reads a grid whose characters mean what `legend` says.
    ///
    /// # Errors
    ///
    /// If the text is no grid, could be read in two ways, or is past a [limit](crate::limits).
    pub fn parse_with(text: &str, legend: &Legend) -> Result<Self, GridError> {
        if text.len() > MAX_GRID_BYTES {
            return Err(GridError::TooLarge);
        }
        Self::read(text.trim_start_matches('\u{feff}'), &Decoder::new(legend))
    }

    /// Reads a file's bytes: UTF-8, or UTF-16 with a byte-order mark. Needs the feature `encoding`.
    ///
    /// # Errors
    ///
    /// As [`Grid::parse_with`].
    #[cfg(feature = "encoding")]
    pub fn from_bytes(bytes: &[u8], legend: &Legend) -> Result<Self, GridError> {
        if bytes.len() > MAX_GRID_BYTES {
            return Err(GridError::TooLarge);
        }
        if bytes.len() <= MAX_GRID_BYTES / 3 {
            return Self::parse_with(&encoding_rs::UTF_8.decode(bytes).0, legend);
        }
        // Decoding can triple the size, so a large file is decoded into no more than the limit.
        let mut text = String::with_capacity(MAX_GRID_BYTES + 4);
        match encoding_rs::UTF_8.new_decoder().decode_to_string(bytes, &mut text, true).0 {
            encoding_rs::CoderResult::InputEmpty => Self::parse_with(&text, legend),
            encoding_rs::CoderResult::OutputFull => Err(GridError::TooLarge),
        }
    }

    fn read(text: &str, decoder: &Decoder<'_>) -> Result<Self, GridError> {
        let form = form_of_rows(text, decoder)?;
        let (mut rows, mut skipped) = (Rows::new(decoder, form.width), Vec::new());
        let mut first_below = None;
        for line in lines(text, decoder) {
            let is_plain = !form.is_separated && rows.push_plain(line);
            match if is_plain { Verdict::Row } else { line.verdict(decoder, form) } {
                Verdict::Row => {
                    if let Some(between_rows) = first_below {
                        return Err(doubt(between_rows, decoder));
                    }
                    if !is_plain {
                        rows.push(line)?;
                    }
                    Shape::from_lengths(form.width as u64, rows.height as u64)
                        .map_err(GridError::Limit)?;
                }
                _ if skipped.len() == MOST_EXTRA_LINES => return Err(doubt(line, decoder)),
                Verdict::Numbers | Verdict::Title if rows.height == 0 => skipped.push(line),
                Verdict::Numbers => {
                    first_below.get_or_insert(line);
                    skipped.push(line);
                }
                _ if rows.height == 0 && is_map_keyword(line, &skipped) => skipped.push(line),
                _ => return Err(doubt(line, decoder)),
            }
        }
        if rows.height == 0 {
            return Err(GridError::NoRows);
        }
        let shape =
            Shape::from_lengths(form.width as u64, rows.height as u64).map_err(GridError::Limit)?;
        skipped.iter().try_for_each(|&line| check_header(line, shape))?;
        Ok(Self::assemble(shape, &rows, &skipped))
    }

    fn assemble(shape: Shape, rows: &Rows<'_>, skipped: &[Line<'_>]) -> Self {
        let mut walls = Bitboard::new(shape);
        let packed = rows.walls.chunks(shape.width().div_ceil(8) as usize);
        for (rank, files) in (0..shape.height()).rev().zip(packed) {
            walls.insert_rank(rank, files);
        }
        let marks = rows.letters.iter().filter_map(|(&letter, &place)| {
            let (row, column) = place?;
            Some((
                letter,
                shape.at_row_column((row + 1).try_into().ok()?, (column + 1).try_into().ok()?)?,
            ))
        });
        Self {
            board: Board::from_walls(walls),
            marks: marks.collect(),
            skipped: skipped.iter().map(|line| (line.number, excerpt(line.text.trim()))).collect(),
        }
    }

    /// The board.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board, without the marks.
    #[must_use]
    pub fn into_board(self) -> Board {
        self.board
    }

    /// The square of a letter that stands once in the grid.
    #[must_use]
    pub fn mark(&self, letter: char) -> Option<Square> {
        self.marks.get(&letter).copied()
    }

    /// Each letter that stands once, with its square.
    pub fn marks(&self) -> impl Iterator<Item = (char, Square)> {
        self.marks.iter().map(|(&letter, &square)| (letter, square))
    }

    /// The lines that were passed over: each one's number from 1, and its text, cut short if long.
    pub fn skipped_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.skipped.iter().map(|(number, text)| (*number, text.as_str()))
    }
}

/// The commonest form among the first lines that look like rows.
fn form_of_rows(text: &str, decoder: &Decoder<'_>) -> Result<Form, GridError> {
    let lines = lines(text.trim_end_matches(['\n', '\r']), decoder).take(MOST_EXTRA_LINES + VOTERS);
    let mut likely = Vec::new();
    for census in lines.clone().map(|line| line.census(decoder)) {
        if census.form.width > MAX_SIDE as usize {
            return Err(GridError::Limit(Error::BadSide { length: census.form.width as u64 }));
        }
        likely.extend(census.could_be_row().then_some(census));
        if likely.len() == VOTERS {
            break;
        }
    }
    let votes = |form| likely.iter().filter(|census| census.form == form).count();
    // Of equals the last wins: take the first, unless it could be a line of sizes.
    let best = likely.iter().rev().max_by_key(|census| {
        (
            census.is_mostly_known(),
            votes(census.form),
            if census.is_numbers { census.form.width } else { usize::MAX },
        )
    });
    best.map(|census| census.form).ok_or_else(|| {
        let is_binary = |line: &Line<'_>| {
            let count = |is_counted: fn(char) -> bool| {
                line.cells(decoder).filter(|&(_, c)| is_counted(c)).count()
            };
            2 * count(|c| c == '0' || c == '1') > count(|_| true)
        };
        let binary =
            lines.clone().find(is_binary).map(|line| GridError::ZerosAndOnes { line: line.number });
        binary.or_else(|| Some(doubt(lines.last()?, decoder))).unwrap_or(GridError::NoRows)
    })
}

fn doubt(line: Line<'_>, decoder: &Decoder<'_>) -> GridError {
    let unknown = line.cells(decoder).find(|&(_, c)| decoder.meaning(c) == Meaning::Unknown);
    let column = unknown.map_or_else(|| line.text.chars().count() + 1, |(column, _)| column);
    GridError::Doubtful { line: line.number, column, text: excerpt(line.text) }
}

/// Whether this is the word that ends a `type`/`height`/`width` header.
fn is_map_keyword(line: Line<'_>, above: &[Line<'_>]) -> bool {
    line.text.trim() == "map" && above.iter().any(|&line| header_field(line, "width").is_some())
}

fn header_field(line: Line<'_>, name: &str) -> Option<u64> {
    line.text.trim().strip_prefix(name)?.trim().parse().ok()
}

/// A header that disagrees with the rows means that some were lost.
fn check_header(line: Line<'_>, shape: Shape) -> Result<(), GridError> {
    let (width, height) = (shape.width(), shape.height());
    let disagrees =
        |name, length: u32| header_field(line, name).is_some_and(|said| said != u64::from(length));
    if disagrees("width", width) || disagrees("height", height) {
        let text = excerpt(line.text.trim());
        return Err(GridError::WrongHeader { line: line.number, text, width, height });
    }
    Ok(())
}

/// Reads a grid with the default [`Legend`].
impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        Self::parse_with(text, &Legend::default())
    }
}

/// The rows alone: `#` for a wall, `.` for a free square, and the marks.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: BTreeMap<Square, char> =
            self.marks().map(|(letter, square)| (square, letter)).collect();
        let cell = |square| match letters.get(&square) {
            Some(&letter) => letter,
            None if self.board.empty_squares().contains(square) => '.',
            None => '#',
        };
        self.board
            .shape()
            .rows()
            .try_for_each(|row| writeln!(f, "{}", row.map(cell).collect::<String>()))
    }
}
