//! Where a square lies on the board, as its players see that.

use geometry::{Lattice, Shape, Side, Square};

use super::float;

/// How many ranks it is from a side's own edge. The frame's ranks slant on flat hexagons, and these are level.
pub(super) fn rank_for(side: Side, shape: Shape, square: Square) -> u32 {
    let (file, rank) = match side {
        Side::White => (square.file(), square.rank()),
        Side::Black => (shape.width() - 1 - square.file(), shape.height() - 1 - square.rank()),
    };
    if shape.lattice() == Lattice::HexFlat {
        levelled(rank, shape.height(), file, shape.width())
    } else {
        rank
    }
}

/// How many files it is from the left edge. The frame's files slant on pointy hexagons, and these are upright.
pub(super) fn upright_file(shape: Shape, square: Square) -> u32 {
    if shape.lattice() == Lattice::HexPointy {
        levelled(square.file(), shape.width(), square.rank(), shape.height())
    } else {
        square.file()
    }
}

/// A place in a line, where each line is shifted by half a cell from the one before.
fn levelled(place: u32, length: u32, line: u32, lines: u32) -> u32 {
    ((2 * place + lines / 2).saturating_sub(line) / 2).min(length - 1)
}

/// From 0 at an edge to 1 in the middle.
pub(super) fn centrality(place: u32, length: u32) -> f32 {
    float(place.min(length - 1 - place)) / float(((length - 1) / 2).max(1))
}

/// How many steps through edges lead from one square to another.
pub(super) fn edges_between(shape: Shape, a: Square, b: Square) -> u32 {
    let (files, ranks) = (a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank()));
    let has_diagonal_edge =
        shape.lattice().is_hexagonal() && (a.file() < b.file()) == (a.rank() < b.rank());
    if has_diagonal_edge { files.max(ranks) } else { files + ranks }
}

/// How many lead there from the middle of the board.
pub(super) fn off_centre(shape: Shape, square: Square) -> f32 {
    let doubled = Square::new(2 * square.file(), 2 * square.rank());
    float(edges_between(shape, doubled, Square::new(shape.width() - 1, shape.height() - 1))) / 2.0
}
