//! Reads the rows of a grid, strictly.

use std::collections::BTreeMap;

use super::GridError;
use super::legend::{Decoder, Meaning};
use super::line::Line;
use crate::board::Shape;

/// The rows read so far.
pub(super) struct Rows<'a> {
    decoder: &'a Decoder<'a>,
    width: usize,
    pub(super) height: usize,
    /// A bit for each cell, set for a wall. Each row begins a new byte.
    pub(super) walls: Vec<u8>,
    /// Each mark on a free square, with its row and column from 0 if it stands just once.
    pub(super) letters: BTreeMap<char, Option<(usize, usize)>>,
    /// The empty cells before the first row's first, as when a table does not begin in column A.
    margin: Option<usize>,
}

impl<'a> Rows<'a> {
    pub(super) fn new(decoder: &'a Decoder<'a>, width: usize) -> Self {
        Self {
            decoder,
            width,
            height: 0,
            walls: Vec::new(),
            letters: BTreeMap::new(),
            margin: None,
        }
    }

    /// The shape of the rows so far.
    pub(super) fn shape(&self) -> Result<Shape, GridError> {
        if self.height == 0 {
            return Err(GridError::NoRows);
        }
        Shape::from_lengths(self.width as u64, self.height as u64).map_err(GridError::Limit)
    }

    /// Takes a row in which every character is a cell.
    #[cfg(feature = "json")]
    pub(super) fn push_whole(&mut self, line: Line<'_>) -> Result<(), GridError> {
        let is_gap = |c| matches!(self.decoder.meaning(c), Meaning::Delimiter | Meaning::Padding);
        match (1..).zip(line.text.chars()).find(|&(_, c)| is_gap(c)) {
            Some((column, character)) => {
                Err(GridError::UnknownCharacter { line: line.number, column, character })
            }
            None => self.push(line),
        }
    }

    /// Takes a row of nothing but walls and free squares, quickly, and declines any other line.
    pub(super) fn push_plain(&mut self, line: Line<'_>) -> bool {
        let is_plain = line.text.len() == self.width
            && self.decoder.pack_plain(line.text.as_bytes(), &mut self.walls);
        self.height += usize::from(is_plain);
        is_plain
    }

    pub(super) fn push(&mut self, line: Line<'_>) -> Result<(), GridError> {
        let first_byte = self.walls.len();
        self.walls.resize(first_byte + self.width.div_ceil(8), 0);
        let mut cells = line.cells(self.decoder);
        let (mut count, mut end) = (0, 1);
        for (column, character) in cells.by_ref().take(self.width) {
            let is_wall = self.read_cell(character, count).ok_or(GridError::UnknownCharacter {
                line: line.number,
                column,
                character,
            })?;
            self.walls[first_byte + count / 8] |= u8::from(is_wall) << (count % 8);
            (count, end) = (count + 1, column + 1);
        }
        self.check_separators(line)?;
        let surplus = cells.next();
        if count < self.width || surplus.is_some() {
            let width = count + usize::from(surplus.is_some()) + cells.count();
            let column = surplus.map_or(end, |(column, _)| column);
            return Err(GridError::Ragged {
                line: line.number,
                column,
                width,
                expected: self.width,
            });
        }
        self.height += 1;
        Ok(())
    }

    /// Whether a cell is a wall; `None` if it has no meaning.
    fn read_cell(&mut self, character: char, column: usize) -> Option<bool> {
        let meaning = self.decoder.meaning(character);
        if meaning == Meaning::Wall {
            return Some(true);
        }
        // A small x is too like a wall to be taken for a mark.
        let is_mark = self.decoder.may_mark(character) && {
            let place = self.letters.entry(character).and_modify(|place| *place = None);
            place.or_insert(Some((self.height, column))).is_some() && character != 'x'
        };
        (meaning == Meaning::Free || is_mark).then_some(false)
    }

    /// An empty cell would shift the rest of its row, so it is never skipped.
    fn check_separators(&mut self, line: Line<'_>) -> Result<(), GridError> {
        let (mut delimiters, mut has_gap) = (0, false);
        let (mut is_first, mut is_separated) = (true, None);
        for (column, character) in (1..).zip(line.text.chars()) {
            match self.decoder.meaning(character) {
                Meaning::Delimiter => (delimiters, has_gap) = (delimiters + 1, true),
                Meaning::Padding => has_gap = true,
                _ => {
                    let is_sound = if is_first {
                        *self.margin.get_or_insert(delimiters) == delimiters
                    } else {
                        delimiters <= 1 && *is_separated.get_or_insert(has_gap) == has_gap
                    };
                    if !is_sound {
                        return Err(GridError::BadCell { line: line.number, column });
                    }
                    (delimiters, has_gap, is_first) = (0, false, false);
                }
            }
        }
        Ok(())
    }
}
