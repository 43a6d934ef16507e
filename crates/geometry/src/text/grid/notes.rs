//! What a grid's reader dropped or joined, where that may not be what its author meant.

use std::fmt;

use super::legend::{Decoder, Meaning};
use super::line::Line;

/// The most notes of one kind. A file with more has a habit, which the first few show.
const MOST_OF_A_KIND: usize = 3;

/// Something in a grid that was read one way, and may be meant another. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridNote {
    /// This blank line stands between rows, which were joined.
    BlankLine(usize),
    /// This line is a row of empty cells, and was dropped.
    EmptyRow(usize),
    /// The row on this line, and maybe later ones, begins or ends with an empty cell, which was
    /// dropped.
    EmptyColumn(usize),
}

impl fmt::Display for GridNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BlankLine(line) => {
                write!(
                    f,
                    "line {line} is blank, and the rows above and below it are read as one board"
                )
            }
            Self::EmptyRow(line) => {
                write!(f, "line {line} is a row of empty cells, which is dropped")
            }
            Self::EmptyColumn(line) => {
                write!(f, "line {line} has an empty cell at its edge, and that column is dropped")
            }
        }
    }
}

#[derive(Clone, Debug, Default, Eq)]
pub(super) struct Notes(pub(super) Vec<GridNote>);

/// Notes are about the text, and do not make two grids differ.
impl PartialEq for Notes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Gathers notes as the lines go by.
#[derive(Default)]
pub(super) struct NoteTaker {
    pub(super) found: Notes,
    has_row: bool,
    /// The first blank line since the last row.
    blank: Option<usize>,
}

impl NoteTaker {
    pub(super) fn see_blank(&mut self, line: Line<'_>, decoder: &Decoder<'_>) {
        if has_delimiter(line.text.chars(), decoder) {
            self.add(GridNote::EmptyRow(line.number), MOST_OF_A_KIND);
        } else if self.has_row {
            self.blank.get_or_insert(line.number);
        }
    }

    /// `line` is the whole line of a row, with any separators at its end.
    pub(super) fn see_row(&mut self, line: Line<'_>, is_separated: bool, decoder: &Decoder<'_>) {
        self.has_row = true;
        if let Some(blank) = self.blank.take() {
            self.add(GridNote::BlankLine(blank), MOST_OF_A_KIND);
        }
        let has_empty_edge = has_delimiter(line.text.chars(), decoder)
            || has_delimiter(line.text.chars().rev(), decoder);
        // A tab beside packed cells is only indentation.
        if has_empty_edge && (is_separated || !line.text.contains('\t')) {
            self.add(GridNote::EmptyColumn(line.number), 1);
        }
    }

    fn add(&mut self, note: GridNote, most: usize) {
        let is_alike =
            |other: &&GridNote| std::mem::discriminant(*other) == std::mem::discriminant(&note);
        if self.found.0.iter().filter(is_alike).count() < most {
            self.found.0.push(note);
        }
    }
}

/// Whether a delimiter comes before any cell.
fn has_delimiter(characters: impl Iterator<Item = char>, decoder: &Decoder<'_>) -> bool {
    let mut meanings = characters.map(|c| decoder.meaning(c));
    meanings.find(|&meaning| meaning != Meaning::Padding) == Some(Meaning::Delimiter)
}
