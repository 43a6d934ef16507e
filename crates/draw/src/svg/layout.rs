//! Where each cell is drawn.

use geometry::{Board, Lattice, Square};
use itertools::Itertools;
use svg::Node;
use svg::node::element::Element;

use super::symbols::{Point, SQUARE, square_at};

/// The width of a hexagon between two edges. It has room for all that a square has.
const HEXAGON: f64 = 44.0;
/// Hexagons have their labels all round them.
const ROOM_FOR_LABELS: f64 = 20.0;

/// A board on the page, whose top left is the origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) lattice: Lattice,
    /// Where a1 would be.
    first: Point,
    pub(crate) extent: Point,
    /// Whether the board is seen from Black's side.
    pub(crate) is_flipped: bool,
}

impl Layout {
    /// It has room for the board's cells, and for some more.
    pub(crate) fn new(board: &Board, more: impl Iterator<Item = Square>) -> Self {
        let (shape, lattice) = (board.shape(), board.shape().lattice());
        let unplaced = Self { lattice, first: (0.0, 0.0), extent: (0.0, 0.0), is_flipped: false };
        let (outermost, margin) = if lattice.is_hexagonal() {
            let ends = (0..shape.height()).flat_map(|rank| {
                let squares = shape.columns(rank).map(move |file| Square::new(file, rank));
                let mut cells = squares.filter(|&square| !board.is_absent(square));
                [cells.next(), cells.next_back()]
            });
            (ends.flatten().chain(more).collect(), HEXAGON / 3_f64.sqrt() + ROOM_FOR_LABELS)
        } else {
            (
                vec![Square::new(0, 0), Square::new(shape.width() - 1, shape.height() - 1)],
                SQUARE / 2.0,
            )
        };
        let [(left, right), (top, bottom)] =
            [|point: Point| point.0, |point: Point| point.1].map(|part| {
                outermost
                    .iter()
                    .map(|&cell| part(unplaced.centre(cell)))
                    .minmax()
                    .into_option()
                    .unwrap_or_default()
            });
        let extent = rounded((right - left + 2.0 * margin, bottom - top + 2.0 * margin));
        Self { first: (margin - left, margin - top), extent, ..unplaced }
    }

    /// The distance between the centres of two cells that share an edge.
    pub(crate) fn pitch(self) -> f64 {
        if self.lattice.is_hexagonal() { HEXAGON } else { SQUARE }
    }

    /// How far right and down so many files and ranks lead.
    pub(crate) fn travel(self, (files, ranks): (i32, i32)) -> Point {
        let (right, up) = self.lattice.on_page(files, ranks);
        let scale = if self.is_flipped { -self.pitch() } else { self.pitch() };
        (scale * right, -scale * up)
    }

    pub(crate) fn centre(self, cell: Square) -> Point {
        let (dx, dy) = self.travel((cell.file().cast_signed(), cell.rank().cast_signed()));
        let (x, y) = if self.is_flipped {
            (self.extent.0 - self.first.0, self.extent.1 - self.first.1)
        } else {
            self.first
        };
        rounded((x + dx, y + dy))
    }

    /// The cell that has a point, whether or not the board has it.
    pub(crate) fn under(self, (x, y): Point) -> Option<Square> {
        let (x, y) = if self.is_flipped { (self.extent.0 - x, self.extent.1 - y) } else { (x, y) };
        let (file, rank) = self
            .lattice
            .under((x - self.first.0) / self.pitch(), (self.first.1 - y) / self.pitch());
        Some(Square::new(file.try_into().ok()?, rank.try_into().ok()?))
    }

    /// A path along one of a cell's [sides](Lattice::sides).
    pub(crate) fn edge(self, cell: Square, side: (i32, i32)) -> String {
        let ((x, y), (dx, dy)) = (self.centre(cell), self.travel(side));
        let half = if self.lattice.is_hexagonal() { 0.5 / 3_f64.sqrt() } else { 0.5 };
        let [from, to] =
            [half, -half].map(|along| (x + dx / 2.0 + along * dy, y + dy / 2.0 - along * dx));
        line(from, to)
    }
}

/// The cell next to one on some side, which may be off the board.
pub(crate) fn beside(cell: Square, (dx, dy): (i32, i32)) -> Square {
    Square::new(cell.file().wrapping_add_signed(dx), cell.rank().wrapping_add_signed(dy))
}

pub(crate) fn line(from: Point, to: Point) -> String {
    let [(x, y), (to_x, to_y)] = [from, to].map(rounded);
    format!("M{x} {y}L{to_x} {to_y}")
}

/// A cell's form, `inset` narrower than the cell.
pub(crate) fn cell_at(
    lattice: Lattice,
    at: Point,
    inset: f64,
    attributes: &[(&str, &str)],
) -> Element {
    let mut cell = Element::from(square_at(at, SQUARE - inset));
    if lattice.is_hexagonal() {
        let corners = lattice.sides().iter().circular_tuple_windows().map(|(a, b)| {
            let (right, up) = lattice.on_page(a.0 + b.0, a.1 + b.1);
            let (x, y) = rounded((
                at.0 + right * (HEXAGON - inset) / 3.0,
                at.1 - up * (HEXAGON - inset) / 3.0,
            ));
            format!("{x},{y}")
        });
        cell = Element::new("polygon");
        cell.assign("points", corners.collect_vec().join(" "));
    }
    for &(name, value) in attributes {
        cell.assign(name, value);
    }
    cell
}

/// To two places, and never -0.
pub(crate) fn rounded((x, y): Point) -> Point {
    [x, y].map(|length| (100.0 * length).round() / 100.0 + 0.0).into()
}
