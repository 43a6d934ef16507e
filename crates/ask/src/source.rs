//! Where a board's contents come from.

use geometry::limits::MAX_DIAGRAM_BYTES;
use geometry::{Board, Fen, FenNote, Grid, GridError, Lattice, Legend, ParseError, Shape};
use rules::{Style, Variant};

use crate::error::{Fault, GridHint};
use crate::note::{Remark, is_chess_letter};
use crate::squares::mark;
use crate::{Error, Note};

/// What stands on a board, before any walls, enemies and holes are added.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Source {
    /// The variant's start position; with no variant, the empty 8 x 8 board.
    #[default]
    Usual,
    /// An empty board.
    Empty(Shape),
    /// A position.
    Position(Fen),
    /// A grid, whose marks may be given as squares.
    Grid(Box<Grid>),
    /// A board that a program has made.
    Board(Box<Board>),
    /// An empty board with so many cells on each side: a square, or on hexagons a regular hexagon.
    Regular(u32),
}

/// The side of the usual board of hexagons, which is Glinski's.
const USUAL_SIDE: u32 = 6;

impl Source {
    /// Reads the size of an empty board, such as `8` or `10x8`.
    ///
    /// # Errors
    ///
    /// If it is malformed, or past a limit.
    pub fn size(text: &str) -> Result<Self, ParseError> {
        let shape: Shape = text.parse()?;
        Ok(if text.trim().parse::<u32>().is_ok() {
            Self::Regular(shape.width())
        } else {
            Self::Empty(shape)
        })
    }

    /// Reads a FEN of no variant, whose cells are of some lattice.
    ///
    /// # Errors
    ///
    /// If the text is no FEN.
    pub fn fen_on(text: &str, lattice: Lattice, notes: &mut Vec<Note>) -> Result<Self, Error> {
        let (fen, note) = Fen::parse_on(text, lattice)?;
        notes.extend(note.map(|note| Note(Remark::Fen(note))));
        Ok(Self::Position(fen))
    }

    /// The same contents on hexagons.
    pub(crate) fn on_hexagons(self, lattice: Lattice) -> Result<Self, Error> {
        let hexagon = |side| Ok(Self::Board(Box::new(Board::hexagon(side, lattice)?)));
        match self {
            Self::Usual => hexagon(USUAL_SIDE),
            Self::Regular(side) => hexagon(side),
            Self::Empty(shape) => Ok(Self::Empty(shape.with_lattice(lattice))),
            Self::Position(fen) => Ok(Self::Position(fen.with_lattice(lattice))),
            Self::Board(board) => Ok(Self::Board(Box::new(board.with_lattice(lattice)))),
            Self::Grid(grid) if lattice == Lattice::HexPointy => {
                Ok(Self::Grid(Box::new(grid.on_hexagons()?)))
            }
            Self::Grid(_) => Err(Error::plain(
                "a grid's rows are level, and those of flat hexagons are not: expected pointy ones",
            )),
        }
    }

    /// Reads a FEN as people paste it. A variant gives `startpos` its meaning.
    ///
    /// # Errors
    ///
    /// If the text is no FEN.
    pub fn fen(
        text: &str,
        variant: Option<&Variant>,
        notes: &mut Vec<Note>,
    ) -> Result<Self, Error> {
        let (fen, note) = Fen::parse_noting(text, variant.map(Variant::opening))?;
        // Those who play a kind of shogi mean an SFEN.
        let is_shogi = variant.is_some_and(|variant| variant.style() == Style::Shogi);
        let note = note.filter(|&note| !(is_shogi && note == FenNote::Sfen));
        notes.extend(note.map(|note| Note(Remark::Fen(note))));
        Ok(Self::Position(fen))
    }

    /// Reads text that may be a FEN, a grid or a diagram of a position.
    ///
    /// # Errors
    ///
    /// If it is none of them.
    pub fn pasted(text: &str, legend: &Legend, notes: &mut Vec<Note>) -> Result<Self, Error> {
        let is_one_line = !text.trim().contains(['\n', '\r']);
        if is_one_line && (text.contains('/') || text.contains("startpos")) {
            return Self::fen(text, None, notes);
        }
        let is_position = match Grid::parse_with(text, legend) {
            Ok(grid) => {
                grid.marks().count() > 1 && grid.marks().all(|(mark, _)| is_chess_letter(mark))
            }
            Err(error) => hint(&error, text.as_bytes()) == Some(GridHint::Position),
        };
        Ok(if is_position {
            Self::Position(Fen::from_diagram(text)?)
        } else {
            Self::Grid(Box::new(read_grid(text.as_bytes(), legend, notes)?))
        })
    }
}

/// A grid's legend, in which a digit is a mark if one of a question's `squares` is that digit.
///
/// # Errors
///
/// If a character is both a wall and free.
pub fn legend(walls: &str, free: &str, squares: &[&str]) -> Result<Legend, Error> {
    let digits = squares.iter().filter_map(|text| mark(text)).filter(char::is_ascii_digit);
    Ok(Legend::new(walls, free)?.with_marks(digits))
}

/// Reads a grid, and notes the lines and the cells that it passes over.
///
/// # Errors
///
/// If the bytes are no grid. The message says what to try.
pub fn read_grid(bytes: &[u8], legend: &Legend, notes: &mut Vec<Note>) -> Result<Grid, Error> {
    let grid = Grid::from_bytes(bytes, legend).map_err(|error| {
        let hint = hint(&error, bytes);
        Fault::Grid(error, hint)
    })?;
    let skipped =
        grid.ignored_lines().map(|(number, text)| Remark::SkippedLine(number, text.to_owned()));
    notes.extend(skipped.chain(grid.notes().iter().copied().map(Remark::Grid)).map(Note));
    Ok(grid)
}

fn hint(error: &GridError, bytes: &[u8]) -> Option<GridHint> {
    let text = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MAX_DIAGRAM_BYTES)]).0;
    let is_position = Fen::from_diagram(&text).is_ok_and(|fen| {
        let letters = fen.board_field().replace(|c: char| !c.is_alphabetic(), "");
        // The letters of a maze or of a terrain map are seldom of both cases.
        let has_both_sides =
            letters.contains(char::is_lowercase) && letters.contains(char::is_uppercase);
        has_both_sides || !letters.is_empty() && letters.chars().all(is_chess_letter)
    });
    let is_spaced = |line: &str| line.contains(['#', '+', '|', '█']) && line.trim().contains(' ');
    let has_spaces = !text.contains("..") && !text.contains(". ") && text.lines().any(is_spaced);
    match error {
        GridError::InJson(inner) => hint(inner, &[]),
        GridError::TooLarge | GridError::Limit(_) | GridError::Json(_) => None,
        _ if is_position => Some(GridHint::Position),
        GridError::ZerosAndOnes { .. } => Some(GridHint::ZerosAndOnes),
        _ if has_spaces => Some(GridHint::Spaces),
        GridError::BadCell { .. } => Some(GridHint::EmptyCell),
        GridError::UnknownCharacter { .. } | GridError::Doubtful { .. } => {
            Some(GridHint::Characters)
        }
        _ => None,
    }
}
