mod error;
mod form;
mod header;
#[cfg(feature = "json")]
mod json;
mod legend;
mod line;
mod notes;
mod rows;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

pub use self::error::GridError;
use self::form::{doubt, form_of_rows};
use self::header::{check_header, is_header, is_map_keyword, is_octile};
pub use self::legend::Legend;
use self::legend::{DELIMITERS, Decoder};
use self::line::{Line, Verdict, all_lines};
pub use self::notes::GridNote;
use self::notes::{NoteTaker, Notes};
use self::rows::Rows;
use crate::board::{Bitboard, Board, Lattice, Naming, Shape, Square};
use crate::error::{Error, excerpt};
use crate::limits::MAX_GRID_BYTES;

/// The most lines that are passed over above and below the rows.
const MOST_EXTRA_LINES: usize = 1 << 12;

/// A board read from rows of characters, as contests and spreadsheets write them.
///
/// Cells may be separated by spaces, tabs, commas or semicolons. A title, lines of numbers or a
/// `type`/`height`/`width`/`map` header above the rows, and numbers below them, are passed over. A
/// line that could be a damaged row never is. A letter that stands once marks a free square.
/// With the feature `json`, the grid may be a JSON list of rows.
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
    notes: Notes,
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
        let text = text.trim_start_matches('\u{feff}');
        if is_json(text) && !legend.is_cell('[') {
            return Self::read_json(text, &Decoder::new(legend));
        }
        let legend = if is_octile(text) { &legend.for_octile_map() } else { legend };
        Self::read(&with_empty_cells_filled(text, legend), &Decoder::new(legend))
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
        let (mut first_below, mut notes) = (None, NoteTaker::default());
        for whole in all_lines(text) {
            let Some(line) = whole.trimmed(decoder) else {
                notes.see_blank(whole, decoder);
                continue;
            };
            let is_plain = !form.is_separated && rows.push_plain(line);
            match if is_plain { Verdict::Row } else { line.verdict(decoder, form) } {
                Verdict::Row => {
                    if let Some(between_rows) = first_below {
                        return Err(doubt(between_rows, decoder));
                    }
                    if !is_plain {
                        rows.push(line)?;
                    }
                    rows.shape()?;
                    notes.see_row(whole, form.is_separated, decoder);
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
        let shape = rows.shape()?;
        skipped.iter().try_for_each(|&line| check_header(line, shape))?;
        Ok(Self { notes: notes.found, ..Self::assemble(shape, &rows, &skipped) })
    }

    /// Every line is a row here, so nothing is passed over.
    #[cfg(feature = "json")]
    fn read_json(text: &str, decoder: &Decoder<'_>) -> Result<Self, GridError> {
        let text = json::to_lines(text).map_err(GridError::Json)?;
        let is_binary =
            |c| matches!(c, '0' | '1') && decoder.meaning(c) == legend::Meaning::Unknown;
        let read = || {
            let first = all_lines(&text).next().ok_or(GridError::NoRows)?;
            if first.text.contains(is_binary) {
                return Err(GridError::ZerosAndOnes { line: 1 });
            }
            let mut rows = Rows::new(decoder, first.cells(decoder).count());
            for line in all_lines(&text) {
                rows.push_whole(line)?;
                rows.shape()?;
            }
            Ok(Self::assemble(rows.shape()?, &rows, &[]))
        };
        read().map_err(|error| GridError::InJson(Box::new(error)))
    }

    #[cfg(not(feature = "json"))]
    fn read_json(_: &str, _: &Decoder<'_>) -> Result<Self, GridError> {
        Err(GridError::Json("the feature `json` is off".to_owned()))
    }

    /// The maze of hexagons with pointed tops that has these rows, of which every second is shifted right by half a cell.
    /// Its squares keep their `ROW,COL`.
    ///
    /// # Errors
    ///
    /// If the board that holds it is past the [`limits`](crate::limits).
    pub fn on_hexagons(self) -> Result<Self, Error> {
        let (width, height) = (self.board.shape().width(), self.board.shape().height());
        let shape = Shape::new(width + (height - 1) / 2, height)?
            .with_lattice(Lattice::HexPointy)
            .with_naming(Naming::OffsetRows);
        let shifted = |square: Square| {
            Square::new(square.file() + shape.columns(square.rank()).start, square.rank())
        };
        let [walls, cells] =
            [self.board.walls(), self.board.cells()].map(|set| set.in_columns_of(shape));
        let marks = self.marks().map(|(letter, square)| (letter, shifted(square))).collect();
        Ok(Self { board: Board::from_walls(walls).without_cells(&!cells), marks, ..self })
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
            notes: Notes::default(),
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

    /// Those of the [skipped lines](Grid::skipped_lines) that are no part of a map's header, and
    /// so had no bearing on the grid.
    pub fn ignored_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.skipped_lines().filter(|(_, text)| !is_header(text))
    }

    /// Where blank lines or empty cells were dropped: the first few of each kind.
    #[must_use]
    pub fn notes(&self) -> &[GridNote] {
        &self.notes.0
    }
}

fn is_json(text: &str) -> bool {
    let inner = text.trim_start().strip_prefix('[');
    inner.is_some_and(|inner| inner.trim_start().starts_with(['[', '"']))
}

/// Where a space is a cell, a spreadsheet's empty cell is that space.
fn with_empty_cells_filled<'a>(text: &'a str, legend: &Legend) -> Cow<'a, str> {
    let is_delimiter = |c| DELIMITERS.contains(&c) && !legend.is_cell(c);
    if !legend.is_cell(' ') || !text.contains(is_delimiter) {
        return Cow::Borrowed(text);
    }
    let filled = |line: Line<'a>| {
        let cells = || line.text.split(is_delimiter).map(|cell| cell.trim_matches('"'));
        let is_row = cells().all(|cell| cell.chars().count() <= 1);
        match line.text.chars().find(|&c| is_delimiter(c)).filter(|_| is_row) {
            Some(delimiter) => {
                let mut cells = cells().map(|cell| if cell.is_empty() { " " } else { cell });
                Cow::Owned(cells.join(&delimiter.to_string()))
            }
            None => Cow::Borrowed(line.text),
        }
    };
    Cow::Owned(all_lines(text).map(filled).join("\n"))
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
        let is_there = |square: &Square| !self.board.is_absent(*square);
        self.board.shape().rows().try_for_each(|row| {
            writeln!(f, "{}", row.filter(is_there).map(cell).collect::<String>())
        })
    }
}
