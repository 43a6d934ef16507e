//! The lines of a move diagram, drawn between neighbouring squares.

use std::collections::HashSet;

use super::{Layout, place};
use crate::{Diagram, Picture};

type Place = (u32, u32);

pub(crate) struct Lines {
    /// The two ends of each line, the lesser first.
    ends: HashSet<[Place; 2]>,
    width: u32,
}

impl Lines {
    /// `None` if no line joins two neighbours.
    pub(crate) fn new(picture: &Picture<'_>, diagram: &Diagram) -> Option<Self> {
        let shape = picture.board.shape();
        let joined = diagram.lines.iter().filter_map(|&(from, step)| {
            let [a, b] = [from, shape.step(from, step)?].map(|square| place(picture, square));
            (a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1).then_some([a.min(b), a.max(b)])
        });
        let ends: HashSet<_> = joined.collect();
        (!ends.is_empty()).then_some(Self { ends, width: shape.width() })
    }

    pub(crate) fn joins_to_left(&self, column: u32, row: u32) -> bool {
        column > 0 && self.ends.contains(&[(column - 1, row), (column, row)])
    }

    /// What lies between a row and the one above it.
    pub(crate) fn above(&self, row: u32, layout: &Layout) -> String {
        let between = (0..self.width).flat_map(|column| {
            let has = |from: u32, to: u32| {
                column > 0 && self.ends.contains(&[(column - 1, from), (column, to)])
            };
            let diagonal = match (has(row - 1, row), has(row, row - 1)) {
                (true, true) => 'X',
                (true, false) => '\\',
                (false, true) => '/',
                (false, false) => ' ',
            };
            let upright =
                if self.ends.contains(&[(column, row - 1), (column, row)]) { '|' } else { ' ' };
            [diagonal]
                .into_iter()
                .chain(std::iter::repeat_n(' ', layout.text))
                .chain([upright, ' '])
        });
        between.collect()
    }
}
