//! Reads the squares that a question names, on its board.

use std::fmt::Display;

use geometry::{Bitboard, Cell, Notation, Side, Square};
use itertools::Itertools;

use crate::error::Fault;
use crate::note::Remark;
use crate::{Error, Input, Note, Setup, Target};

impl Setup {
    /// Reads a square in any notation, or a mark of the grid.
    ///
    /// # Errors
    ///
    /// If the text is neither, or the square is off the board.
    pub fn square(&self, text: &str) -> Result<Square, Error> {
        match mark(text) {
            Some(mark) => self
                .marks
                .get(&mark)
                .copied()
                .ok_or_else(|| Fault::NoSuchMark(text.to_owned()).into()),
            None => match self.coordinates.parse(text)? {
                square if self.board.is_absent(square) => Err(Error::plain(format_args!(
                    "{text:?} is off the board, outside its outline"
                ))),
                square => Ok(square),
            },
        }
    }

    /// The union of some lists; `None` if there are none.
    pub(crate) fn all_squares(&self, lists: &[String]) -> Result<Option<Bitboard>, Error> {
        let mut all = None;
        for list in lists {
            let all = all.get_or_insert_with(|| Bitboard::new(self.board.shape()));
            match self.target(list)? {
                Target::One(square) => _ = all.insert(square),
                Target::Nearest(squares) => *all |= squares,
            }
        }
        Ok(all)
    }

    /// Reads a square, or a list of them.
    ///
    /// # Errors
    ///
    /// If an item is malformed or off the board.
    pub fn target(&self, text: &str) -> Result<Target, Error> {
        match self.square(text) {
            Ok(square) => return Ok(Target::One(square)),
            Err(error) if mark(text).is_some() || self.coordinates.parse(text).is_ok() => {
                return Err(error);
            }
            Err(_) => {}
        }
        let is_mark = |word: &&str| mark(word).is_some_and(char::is_alphabetic);
        let (marks, others): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(is_mark);
        let others =
            if others.is_empty() && !marks.is_empty() { "-".to_owned() } else { others.join(" ") };
        let mut squares = self.coordinates.parse_set(&others)? & self.board.cells();
        for mark in marks {
            squares.insert(self.square(mark)?);
        }
        Ok(Target::Nearest(squares))
    }

    /// Reads a start square, and tells the side that moves from it.
    ///
    /// # Errors
    ///
    /// If the text is no square, or one with a wall or a hole.
    pub fn start(&self, text: &str) -> Result<(Square, Side), Error> {
        let square = self.square(text)?;
        let owner = self.owner_of_start(square, format_args!("{text:?}"))?;
        Ok((square, owner.unwrap_or(self.side)))
    }

    /// The side whose piece a position has on a start square. A message calls the square by `name`.
    ///
    /// # Errors
    ///
    /// If the square has a wall or a hole.
    pub fn owner_of_start(
        &self,
        square: Square,
        name: impl Display,
    ) -> Result<Option<Side>, Error> {
        let owner = self.fen.as_ref().and_then(|(fen, _)| fen.side_at(square));
        let is_walled =
            self.filled.iter().any(|(input, set)| *input == Input::Walls && set.contains(square));
        let obstacle = match self.board.get(square) {
            Some(Cell::Absent) => "gap in the board",
            Some(Cell::Hole) => "hole",
            Some(Cell::Wall) if is_walled || owner.is_none() => "wall",
            _ => return Ok(owner),
        };
        Err(Error::plain(format_args!("the start {name} is a {obstacle}: expected a free square")))
    }

    /// Tells that a position has no piece on a start, which may mean that its ranks are miscounted.
    #[must_use]
    pub fn note_on_start(&self, text: &str) -> Option<Note> {
        let ((fen, _), square) = self.fen.as_ref().zip(self.square(text).ok())?;
        fen.side_at(square)
            .is_none()
            .then(|| Note(Remark::EmptyStart(text.to_owned(), self.numbering)))
    }

    /// Tells which of a grid's letters a question does not name, since one could be a typing error.
    #[must_use]
    pub fn note_on_marks(&self, named: &[&str]) -> Option<Note> {
        let place = |square| self.coordinates.with_notation(Notation::RowColumn).format(square);
        let unused = self
            .marks
            .iter()
            .filter(|&(&letter, _)| !named.iter().any(|text| mark(text) == Some(letter)));
        let unused = unused.map(|(&letter, &square)| (letter, place(square))).collect_vec();
        (!unused.is_empty()).then_some(Note(Remark::UnusedMarks(unused)))
    }
}

/// The letter or digit that names a square of a grid.
pub(crate) fn mark(text: &str) -> Option<char> {
    text.trim().chars().exactly_one().ok().filter(|c| c.is_alphabetic() || c.is_ascii_digit())
}
