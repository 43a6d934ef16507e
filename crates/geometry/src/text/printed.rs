//! Boards and sets of squares as pictures.

use std::fmt;

use itertools::Itertools;

use crate::board::{Bitboard, Board, Cell, Shape, Square};

/// Writes a character for each square, top row first.
fn draw(f: &mut fmt::Formatter<'_>, shape: Shape, glyph: impl Fn(Square) -> char) -> fmt::Result {
    shape.rows().try_for_each(|row| writeln!(f, "{}", row.map(&glyph).format(" ")))
}

/// A picture: `x` for a square in the set and `.` for the rest.
impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(f, self.shape(), |square| if self.contains(square) { 'x' } else { '.' })
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bitboard {}\n{self}", self.shape())
    }
}

/// A picture: `.` for an empty square, `#` for a wall, `e` for an enemy, `_` for a hole and `-` for an absent cell.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(f, self.shape(), |square| match self.get(square) {
            Some(Cell::Empty) => '.',
            Some(Cell::Enemy) => 'e',
            Some(Cell::Hole) => '_',
            Some(Cell::Absent) => '-',
            Some(Cell::Wall) | None => '#',
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board {}\n{self}", self.shape())?;
        self.zone().map_or(Ok(()), |zone| write!(f, "with the zone\n{zone}"))
    }
}
