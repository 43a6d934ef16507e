//! Pictures of an answer: in a terminal, as SVG and as PNG.

mod palette;
mod raster;
mod svg;
mod terminal;

use std::io::Write;

use anyhow::Result;
use geometry::{Cell, DistanceMap, Moves, Notation, Route, Square};

pub use self::raster::png;
use crate::args::Drawing;
use crate::output::{self, Out, Staged};
use crate::setup::Query;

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
    Route(Option<&'a Route>, Square),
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

    pub fn stage_svg(&self, drawing: &Drawing) -> Result<Option<Staged>> {
        let Some(path) = &drawing.svg else { return Ok(None) };
        let document = svg::draw(self, drawing.title.as_deref())?;
        output::stage(path, |file| Ok(writeln!(file, "{document}")?)).map(Some)
    }

    pub fn save_svg(&self, drawing: &Drawing) -> Result<()> {
        self.stage_svg(drawing)?.map_or(Ok(()), Staged::commit)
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
        match self.query.notation {
            Notation::RowColumn => (file + 1).to_string(),
            _ => Square::new(file, 0).file_name(),
        }
    }

    fn rank_label(&self, rank: u32) -> String {
        match self.query.notation {
            Notation::RowColumn => self.query.board().shape().height() - rank,
            _ => rank + 1,
        }
        .to_string()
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
