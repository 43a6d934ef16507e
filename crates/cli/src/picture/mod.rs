//! Pictures of an answer: in a terminal, as SVG and as PNG; and a variant's rules page.

mod diagram;
mod figures;
mod files;
mod page;
mod palette;
mod raster;
mod svg;
mod terminal;

use std::io::Write;

use anyhow::Result;
use geometry::{Bitboard, Board, Cell, Coordinates, DistanceMap, Moves, Route, Square, Way};

pub use self::diagram::Diagram;
pub use self::figures::Figures;
pub use self::files::Files;
pub use self::page::{check_page_size, page};
use crate::args::Drawing;
use crate::output::{self, Out};
use crate::setup::{Query, Target};

/// The most squares that a line of text lists.
const MOST_LISTED: usize = 500;

/// An answer on its board.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub coordinates: Coordinates,
    pub figures: Figures,
    pub mover: Option<Square>,
    pub overlay: Overlay<'a>,
    pub title: String,
    /// Whether the board is seen from Black's side.
    pub is_flipped: bool,
    pub has_legend: bool,
}

#[derive(Clone, Copy)]
pub enum Overlay<'a> {
    /// A position alone, or with a square and its attackers.
    Position(Option<(Square, &'a Bitboard)>),
    /// Just where a piece can go, for a maze.
    Moves(&'a Moves),
    Diagram(&'a Diagram),
    /// A route with the way of each move, if there is one, and its target.
    Route(Option<(&'a Route, &'a [Way])>, &'a Target),
    Map(&'a DistanceMap),
}

/// Whether a board is small enough to be drawn square by square, in a terminal or as SVG.
pub fn is_drawable(board: &Board) -> bool {
    svg::fits(board.shape())
}

impl<'a> Scene<'a> {
    /// A board with no pieces on it, seen from White's side.
    pub fn new(
        board: &'a Board,
        coordinates: Coordinates,
        overlay: Overlay<'a>,
        title: &str,
    ) -> Self {
        let (figures, title) = (Figures::default(), title.to_owned());
        Self {
            board,
            coordinates,
            figures,
            mover: None,
            overlay,
            title,
            is_flipped: false,
            has_legend: true,
        }
    }

    pub fn drawn_as(self, drawing: &Drawing) -> Self {
        let title = drawing.title.clone().unwrap_or(self.title);
        Self { title, is_flipped: drawing.flip, has_legend: !drawing.no_legend, ..self }
    }

    /// Draws the board on standard output, or says why not.
    pub fn show(&self, out: &mut Out) -> Result<()> {
        out.flush()?;
        if let Some(picture) = terminal::draw(self) {
            return Ok(out.get_mut().write_styled(&picture)?);
        }
        let shape = self.board.shape();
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

    /// The square that is drawn where this one would be with no flip, and the other way round.
    fn flipped(&self, square: Square) -> Square {
        let shape = self.board.shape();
        if self.is_flipped {
            Square::new(shape.width() - 1 - square.file(), shape.height() - 1 - square.rank())
        } else {
            square
        }
    }

    /// The squares as they are drawn: rows from the top, each from the left.
    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Square>> {
        self.board.shape().rows().map(|row| row.map(|square| self.flipped(square)))
    }

    /// What stands on a square, with the mover lifted.
    fn cell(&self, square: Square) -> Cell {
        self.board.get(square).filter(|_| Some(square) != self.mover).unwrap_or_default()
    }

    /// Whether a square has such a cell and no figure, so that the cell needs a place in the legend.
    fn has_bare(&self, cell: Cell) -> bool {
        self.board
            .shape()
            .squares()
            .any(|square| self.cell(square) == cell && self.figures.get(square).is_none())
    }

    fn is_outside_zone(&self, square: Square) -> bool {
        self.board.zone().is_some_and(|zone| !zone.contains(square))
    }

    /// Whether the answer captures what stands on a square.
    fn is_captured(&self, square: Square) -> bool {
        self.cell(square) == Cell::Enemy
            && match self.overlay {
                Overlay::Moves(moves) => moves.captures().contains(square),
                Overlay::Diagram(diagram) => diagram.mark(square) == Some(diagram::Mark::Prey),
                Overlay::Route(Some((route, _)), _) => route.squares().last() == Some(&square),
                Overlay::Position(_) | Overlay::Route(None, _) | Overlay::Map(_) => false,
            }
    }

    /// Whether a square is singled out: the mover's, or one whose attackers are shown.
    fn is_chosen(&self, square: Square) -> bool {
        self.mover == Some(square)
            || matches!(self.overlay, Overlay::Position(Some((chosen, _))) if chosen == square)
    }

    /// Whether a ring goes round what stands on a square: it is captured, or it attacks.
    fn is_ringed(&self, square: Square) -> bool {
        self.is_captured(square)
            || matches!(self.overlay, Overlay::Position(Some((_, attackers))) if attackers.contains(square))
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
