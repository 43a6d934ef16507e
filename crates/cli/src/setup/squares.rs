//! Reads the squares that arguments name, on the board that they describe.

use anyhow::{Context, Result, bail};
use geometry::{Bitboard, Cell, Notation, Side, Square};
use itertools::Itertools;

use super::{Setup, Target};
use crate::output;

impl Setup {
    pub fn square(&self, text: &str) -> Result<Square> {
        match mark(text) {
            Some(mark) => self.marks.get(&mark).copied().with_context(|| {
                format!("{text:?} is not a square: expected e4, ROW,COL, or a letter that stands once, on a free square, in a --grid")
            }),
            None => Ok(self.coordinates.parse(text)?),
        }
    }

    /// The union of some lists; `None` if there are none.
    pub(super) fn all_squares(&self, lists: &[String]) -> Result<Option<Bitboard>> {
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

    /// A square, or a list of them.
    pub fn target(&self, text: &str) -> Result<Target> {
        match self.square(text) {
            Ok(square) => return Ok(Target::One(square)),
            Err(error) if mark(text).is_some() => return Err(error),
            Err(_) => {}
        }
        let is_mark = |word: &&str| mark(word).is_some_and(char::is_alphabetic);
        let (marks, others): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(is_mark);
        let others =
            if others.is_empty() && !marks.is_empty() { "-".to_owned() } else { others.join(" ") };
        let mut squares = self.coordinates.parse_set(&others)?;
        for mark in marks {
            squares.insert(self.square(mark)?);
        }
        Ok(Target::Nearest(squares))
    }

    pub(super) fn rank_hint(&self) -> &'static str {
        if self.coordinates.parse("a0").is_ok() {
            "ranks count from 0 here, since --zero-based is given"
        } else {
            "if your ranks count from 0, as in xiangqi programs, give --zero-based"
        }
    }

    /// A start square, and the side that moves from it.
    pub fn start(&self, text: &str) -> Result<(Square, Side)> {
        let square = self.square(text)?;
        let owner = self.fen.as_ref().and_then(|(fen, _)| fen.side_at(square));
        let is_walled =
            self.flagged.iter().any(|(flag, set)| *flag == "--wall" && set.contains(square));
        match self.board.get(square) {
            Some(Cell::Hole) => bail!("the start {text:?} is a hole: expected a free square"),
            Some(Cell::Wall) if is_walled || owner.is_none() => {
                bail!("the start {text:?} is a wall: expected a free square")
            }
            _ => {}
        }
        Ok((square, owner.unwrap_or(self.side)))
    }

    /// Says so if a position has no piece on a start, and tells whether it did.
    pub fn mention_empty_start(&self, text: &str, square: Square) -> bool {
        let is_empty = self.fen.as_ref().is_some_and(|(fen, _)| fen.side_at(square).is_none());
        if is_empty {
            let hint = self.rank_hint();
            output::tell(
                "note",
                format_args!("the start {text:?} is an empty square of the position: {hint}"),
            );
        }
        is_empty
    }

    /// Says which of a grid's letters no argument names, since one could be a typing error.
    pub(super) fn mention_marks(&self, named: &[&str]) {
        let is_named = |letter: char| named.iter().any(|text| mark(text) == Some(letter));
        let place = |square| self.coordinates.with_notation(Notation::RowColumn).format(square);
        let others = self.marks.iter().filter(|&(&letter, _)| !is_named(letter)).collect_vec();
        let are_pieces =
            others.len() > 1 && others.iter().all(|(c, _)| "pnbrqkPNBRQK".contains(**c));
        let hint = if are_pieces { "; --diagram reads them as pieces" } else { "" };
        let others = others
            .iter()
            .map(|(letter, square)| format!("{letter} at {}", place(**square)))
            .join(", ");
        if !others.is_empty() {
            output::tell("note", format_args!("letters read as free squares: {others}{hint}"));
        }
    }
}

/// The letter or digit that names a square of a grid.
pub(super) fn mark(text: &str) -> Option<char> {
    text.trim().chars().exactly_one().ok().filter(|c| c.is_alphabetic() || c.is_ascii_digit())
}
