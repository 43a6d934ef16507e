//! Pictures of an answer: in a terminal, as SVG and as PNG.

mod files;
mod palette;
mod raster;
mod svg;
mod terminal;

use std::io::Write;

use anyhow::Result;
use geometry::{Cell, DistanceMap, Moves, Route, Square};

pub use self::files::Files;
use crate::output::{self, Out};
use crate::setup::{Query, Target};

/// The most squares that a line of text lists.
const MOST_LISTED: usize = 500;

/// An answer on its board.
pub struct Scene<'a> {
    pub query: &'a Query,
    pub overlay: Overlay<'a>,
}

#[derive(Clone, Copy)]
pub enum Overlay<'a> {
    Moves(&'a Moves),
    /// A route, if there is one, and its target.
    Route(Option<&'a Route>, &'a Target),
    Map(&'a DistanceMap),
}

impl Scene<'_> {
    /// Draws the board on standard output, or says why not.
    pub fn show(&self, out: &mut Out) -> Result<()> {
        out.flush()?;
        if let Some(picture) = terminal::draw(self) {
            return Ok(out.get_mut().write_styled(&picture)?);
        }
        let shape = self.query.board().shape();
        let svg = svg::fits(shape).then_some("--svg FILE");
        let for_maps =
            ["--png FILE", "--csv"].into_iter().filter(|_| matches!(self.overlay, Overlay::Map(_)));
        let flags = itertools::join(svg.into_iter().chain(for_maps).chain(["--json"]), " or ");
        output::tell(
            "note",
            format_args!("the {shape} board is too large to draw here: try {flags}"),
        );
        Ok(())
    }

    /// What stands on a square, with the mover lifted.
    fn cell(&self, square: Square) -> Cell {
        self.query.board().get(square).filter(|_| square != self.query.from).unwrap_or_default()
    }

    /// Whether any square has such a cell, and so needs a place in the legend.
    fn has(&self, cell: Cell) -> bool {
        self.query.board().shape().squares().any(|square| self.cell(square) == cell)
    }

    fn file_label(&self, file: u32) -> String {
        self.query.coordinates.file_label(Square::new(file, 0))
    }

    fn rank_label(&self, rank: u32) -> String {
        self.query.coordinates.rank_label(Square::new(0, rank))
    }
}

/// Squares with a space before each, cut short if there are very many.
pub fn list(query: &Query, squares: impl ExactSizeIterator<Item = Square>) -> String {
    let more = squares.len().saturating_sub(MOST_LISTED);
    let listed: String = squares
        .take(MOST_LISTED)
        .flat_map(|square| [" ".to_owned(), query.write(square)])
        .collect();
    if more == 0 { listed } else { format!("{listed} and {more} more, which --json lists") }
}

pub fn moves_phrase(count: u32) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}
