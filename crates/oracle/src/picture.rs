//! The picture in a mismatch's message.

use std::fmt;
use std::ops::Range;

use geometry::{Bitboard, Board, Cell, Coordinates, Side, Square};

/// The most files and ranks that are drawn.
const WINDOW: u32 = 26;

/// Draws the board, or the part of a large one around the mover. Each square shows `M` for the
/// mover or what stands on it, and then its `mark`.
pub(crate) fn draw(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    mover: Square,
    mark: impl Fn(Square) -> char,
) -> fmt::Result {
    draw_cells(f, board, mover, 2, |square| {
        let content = if square == mover { 'M' } else { glyph(board, square) };
        format!("{content}{}", mark(square))
    })
}

pub(crate) fn glyph(board: &Board, square: Square) -> char {
    match board.get(square) {
        Some(Cell::Empty) if board.zone().is_some_and(|zone| !zone.contains(square)) => ':',
        Some(Cell::Empty) => '.',
        Some(Cell::Hole) => '_',
        Some(Cell::Enemy) => 'e',
        Some(Cell::Absent) => ' ',
        _ => '#',
    }
}

/// Draws the squares around `mover`, each as a `cell` of up to `width` characters.
pub(crate) fn draw_cells(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    mover: Square,
    width: usize,
    cell: impl Fn(Square) -> String,
) -> fmt::Result {
    let shape = board.shape();
    let around = |middle: u32, side: u32| -> Range<u32> {
        let first = middle.saturating_sub(WINDOW / 2).min(side.saturating_sub(WINDOW));
        first..side.min(first + WINDOW)
    };
    let files = around(mover.file(), shape.width());
    let ranks = around(mover.rank(), shape.height());
    if shape.lattice().is_hexagonal() {
        let window = itertools::iproduct!(files, ranks).map(|(file, rank)| Square::new(file, rank));
        let cells =
            Bitboard::from_squares(shape, window.filter(|&square| !board.is_absent(square)))
                .map_err(|_| fmt::Error)?;
        let lines = Coordinates::new(shape).lines_of_hexagons(&cells, Side::White, width, cell);
        return lines.iter().try_for_each(|line| writeln!(f, "  {line}"));
    }
    let name = |file| Square::new(file, 0).file_name();
    let (margin, width) = (ranks.end.to_string().len() + 2, name(files.end - 1).len().max(width));
    let mut row = |label: &str, cells: &mut dyn Iterator<Item = String>| {
        let cells = itertools::join(cells.map(|cell| format!("{cell:width$}")), " ");
        writeln!(f, "{label:>margin$}  {}", cells.trim_end())
    };
    for rank in ranks.rev() {
        row(&(rank + 1).to_string(), &mut files.clone().map(|file| cell(Square::new(file, rank))))?;
    }
    row("", &mut files.map(name))
}

pub(crate) fn legend(board: &Board) -> String {
    let holes = if board.holes().is_empty() { "" } else { ", _ hole" };
    let zone = if board.zone().is_none() { "" } else { ", : outside the zone" };
    format!("M mover, # wall, e enemy{holes}{zone}")
}
