//! How the cells of a board fit together, and what they are called.

use std::fmt;

use super::{Shape, Square};

/// The form of a board's cells.
///
/// Hexagons keep their files and ranks. A cell's six neighbours are ±(1,0), ±(0,1) and ±(1,1), so a hexagonal board is
/// a rectangle with [absent](crate::Cell::Absent) corners, and its pieces are ordinary rays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Lattice {
    /// Squares.
    #[default]
    Square,
    /// Hexagons with flat tops. The files are upright, and (1,0) points right and down.
    HexFlat,
    /// Hexagons with pointed tops. The ranks are level, and (0,1) points up and left.
    HexPointy,
}

/// The sine of 60°.
const RISE: f64 = 0.866_025_403_784_438_6;

impl Lattice {
    /// In the order of their discriminants.
    pub(crate) const ALL: [Self; 3] = [Self::Square, Self::HexFlat, Self::HexPointy];

    /// Whether the cells are hexagons.
    #[must_use]
    pub const fn is_hexagonal(self) -> bool {
        match self {
            Self::Square => false,
            Self::HexFlat | Self::HexPointy => true,
        }
    }

    /// How far to the right and up the page so many files and ranks lead. Cells that share an edge are 1 apart.
    #[must_use]
    pub fn on_page(self, files: i32, ranks: i32) -> (f64, f64) {
        let (x, y) = (f64::from(files), f64::from(ranks));
        match self {
            Self::Square => (x, y),
            Self::HexFlat => (RISE * x, y - x / 2.0),
            Self::HexPointy => (x - y / 2.0, RISE * y),
        }
    }

    /// The files and ranks of the cell that has a point [of the page](Lattice::on_page).
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a point far off any board may saturate")]
    pub fn under(self, right: f64, up: f64) -> (i32, i32) {
        let (x, y) = match self {
            Self::Square => (right, up),
            Self::HexFlat => (right / RISE, up + right / RISE / 2.0),
            Self::HexPointy => (right + up / RISE / 2.0, up / RISE),
        };
        let miss = |(files, ranks)| {
            let (x, y) = self.on_page(files, ranks);
            (x - right).powi(2) + (y - up).powi(2)
        };
        let around = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
            .map(|(dx, dy)| ((x + dx).floor() as i32, (y + dy).floor() as i32));
        around
            .into_iter()
            .fold(around[0], |best, cell| if miss(cell) < miss(best) { cell } else { best })
    }

    /// The files and ranks to each cell that shares an edge, counterclockwise.
    #[must_use]
    pub const fn sides(self) -> &'static [(i32, i32)] {
        match self {
            Self::Square => &[(1, 0), (0, 1), (-1, 0), (0, -1)],
            Self::HexFlat | Self::HexPointy => {
                &[(1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1)]
            }
        }
    }

    /// A cell's colour. No two that share an edge have the same.
    #[must_use]
    pub const fn shade(self, square: Square) -> Shade {
        match (self.is_hexagonal(), (square.file() % 3 + square.rank() % 3) % 3) {
            (false, _) if square.is_dark() => Shade::Dark,
            (true, 0) => Shade::Dark,
            (true, 1) => Shade::Medium,
            _ => Shade::Light,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::HexFlat => "hex-flat",
            Self::HexPointy => "hex-pointy",
        }
    }
}

impl fmt::Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The colour of a cell. It prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shade {
    /// That of b1 on squares.
    Light,
    /// That of a1.
    Dark,
    /// The third colour of hexagons.
    Medium,
}

impl Shade {
    /// All three, in the order of their discriminants.
    pub const ALL: [Self; 3] = [Self::Light, Self::Dark, Self::Medium];
}

impl fmt::Display for Shade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// What the cells of a board are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Naming {
    /// By their files and ranks, as a [`Square`] prints.
    #[default]
    Plain,
    /// As Glinski did: the letters skip `j`, and each file counts from 1 at its lowest cell.
    Glinski {
        /// The last file that begins on the first rank. Each later one begins a rank higher. It is at most 2,047.
        bend: u16,
    },
    /// As in a maze of hexagons whose every second row is shifted right by half a cell: `ROW,COL` counts in its text.
    OffsetRows,
}

impl Shape {
    /// A square's colour.
    #[must_use]
    pub const fn shade(self, square: Square) -> Shade {
        self.lattice().shade(square)
    }

    /// The two corners that make a regular hexagon of a square board.
    pub(crate) fn beyond_the_hexagon(self) -> impl Iterator<Item = Square> {
        self.squares()
            .filter(move |square| square.file().abs_diff(square.rank()) > self.width() / 2)
    }

    /// The shape on a lattice, with the names that a board of some outline has there.
    pub(crate) fn with_usual_names(
        self,
        lattice: Lattice,
        is_absent: impl Fn(Square) -> bool,
    ) -> Self {
        let could_be_regular =
            lattice == Lattice::HexFlat && self.width() == self.height() && self.width() % 2 == 1;
        let naming = match u16::try_from(self.width() / 2) {
            Ok(bend @ ..2048) if could_be_regular && self.beyond_the_hexagon().all(is_absent) => {
                Naming::Glinski { bend }
            }
            _ => Naming::Plain,
        };
        self.with_lattice(lattice).with_naming(naming)
    }

    /// The squares that could be cells. [Glinski's names](Naming::Glinski) reach none below a file's first.
    pub fn named_squares(self) -> impl Iterator<Item = Square> {
        self.squares().filter(move |square| square.rank() >= self.first_rank(square.file()))
    }

    /// The rank of a file's cell that has the number 1.
    pub(crate) fn first_rank(self, file: u32) -> u32 {
        match self.naming() {
            Naming::Glinski { bend } => file.saturating_sub(bend.into()),
            Naming::Plain | Naming::OffsetRows => 0,
        }
    }

    /// The files that have a column in a rank's row of text: all of them, unless its rows are [offset](Naming::OffsetRows).
    #[must_use]
    pub fn columns(self, rank: u32) -> std::ops::Range<u32> {
        match self.naming() {
            Naming::OffsetRows => {
                let (spare, row) =
                    ((self.height() - 1) / 2, (self.height() - 1).saturating_sub(rank));
                spare - row / 2..self.width().saturating_sub(row / 2)
            }
            Naming::Plain | Naming::Glinski { .. } => 0..self.width(),
        }
    }
}
