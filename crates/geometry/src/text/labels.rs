//! The labels round a board of hexagons, and such a board in characters.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Coordinates;
use crate::board::{Bitboard, Lattice, Square};
use crate::piece::Side;

/// A file's or a rank's label, which stands beyond one end of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The cell at that end.
    pub cell: Square,
    /// The [side](Lattice::sides) of the cell that it stands at.
    pub side: (i32, i32),
    /// What it says.
    pub text: String,
}

const BELOW: (i32, i32) = (0, -1);

impl Coordinates {
    /// The labels for some cells of a board of hexagons. Glinski's bent ranks have one at each end.
    #[must_use]
    pub fn labels(self, cells: &Bitboard) -> Vec<Label> {
        let label = |side, text: fn(Self, Square) -> String| {
            move |cell| Label { cell, side, text: text(self, cell) }
        };
        let lowest = cells.iter().unique_by(|&cell| self.file_label(cell));
        let lowest = lowest.filter(|cell| cell.rank() == 0 || !self.has_offset_columns());
        let mut labels = lowest.map(label(BELOW, Self::file_label)).collect_vec();
        let by_file = cells.iter().sorted_by_key(|cell| cell.file());
        let is_bent = self.shape().has_glinskis_names();
        let first = by_file.clone().unique_by(|&cell| self.rank_label(cell));
        let last = by_file.rev().unique_by(|&cell| self.rank_label(cell)).filter(|_| is_bent);
        labels.extend(first.map(label((-1, 0), Self::rank_label)));
        labels.extend(last.map(label((1, 1), Self::rank_label)));
        labels
    }

    /// Some cells of a board of hexagons as lines of text, with their labels, as a side sees them. `text` gives what
    /// each cell shows, which must take `width` columns.
    #[must_use]
    pub fn lines_of_hexagons(
        self,
        cells: &Bitboard,
        viewer: Side,
        width: usize,
        text: impl Fn(Square) -> String,
    ) -> Vec<String> {
        let is_flat = self.shape().lattice() == Lattice::HexFlat;
        let turn = if viewer == Side::White { 1 } else { -1 };
        // A line and a column, in half cells along the rows that are straight.
        let place = |cell: Square, (dx, dy): (i32, i32)| {
            let (x, y) =
                (turn * (cell.file().cast_signed() + dx), turn * (cell.rank().cast_signed() + dy));
            if is_flat { (x - 2 * y, x) } else { (-y, 2 * x - y) }
        };
        let mut shown: BTreeMap<_, _> =
            cells.iter().map(|cell| (place(cell, (0, 0)), (text(cell), width))).collect();
        let last_line = shown.last_key_value().map_or(0, |(&(line, _), _)| line + 2);
        for Label { cell, side, text } in self.labels(cells) {
            let (own, (line, column)) = (place(cell, (0, 0)), place(cell, side));
            // A stroke points at its cell, so that a label cannot pass for a piece or a distance.
            let (place, text) = match (line.cmp(&own.0) as i8, column.cmp(&own.1) as i8) {
                (_, 0) => ((last_line, column), format!("{text:^width$}")),
                (0, -1) => ((line, column), format!("{text}:")),
                (0, _) => ((line, column), format!(":{text}")),
                (-1, -1) => ((line, column), format!("{text}\\")),
                (-1, _) => ((line, column), format!("/{text}")),
                (_, -1) => ((line, column), format!("{text}/")),
                (_, _) => ((line, column), format!("\\{text}")),
            };
            shown.entry(place).or_insert((text.clone(), text.len()));
        }
        let widest = shown.values().map(|&(_, width)| width).max().unwrap_or(0);
        let pitch = if is_flat { widest.max(4) } else { widest / 2 + 1 };
        let first_column = shown.keys().map(|&(_, column)| column).min().unwrap_or(0);
        let mut lines = BTreeMap::<i32, (String, usize)>::new();
        for ((line, column), (text, width)) in shown {
            let (line, used) = lines.entry(line).or_default();
            let start = pitch * column.abs_diff(first_column) as usize + (widest - width) / 2;
            *line += &(" ".repeat(start.saturating_sub(*used)) + &text);
            *used = start.max(*used) + width;
        }
        let numbers = lines
            .keys()
            .copied()
            .minmax()
            .into_option()
            .into_iter()
            .flat_map(|(first, last)| first..=last);
        numbers
            .map(|number| lines.get(&number).map_or("", |(line, _)| line.trim_end()).to_owned())
            .collect()
    }
}
