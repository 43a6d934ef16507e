//! A board with what stands on it, and an answer drawn over it.

use std::collections::BTreeSet;
use std::io::Write;

use geometry::{Bitboard, Board, Cell, Coordinates, DistanceMap, Moves, Route, Side, Square, Way};
use rules::{ArmyPiece, Position, Variant};

use crate::diagram::Mark;
use crate::figures::Figure;
use crate::markings::Markings;
use crate::svg::Layout;
use crate::{Diagram, Error, Figures, Medium, raster, svg, terminal};

/// A board, ready to be drawn as an SVG, a PNG or text.
///
/// It shows at most one answer: each of [`with_moves`](Self::with_moves) and its like replaces the
/// last. That answer must be for a board of the same shape, or drawing it may panic.
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a> {
    pub(crate) board: &'a Board,
    pub(crate) coordinates: Coordinates,
    pub(crate) figures: Figures,
    pub(crate) markings: Markings,
    pub(crate) mover: Option<Square>,
    pub(crate) overlay: Overlay<'a>,
    pub(crate) marks: BTreeSet<Square>,
    pub(crate) arrows: Vec<(Square, Square)>,
    pub(crate) pockets: Vec<(Figure, u32)>,
    pub(crate) title: String,
    pub(crate) layout: Layout,
    /// The absent cells that are drawn in dots.
    pub(crate) gaps: BTreeSet<Square>,
    pub(crate) has_legend: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Overlay<'a> {
    /// A position alone, or with a square and its attackers.
    Position(Option<(Square, &'a Bitboard)>),
    Moves {
        quiet: &'a Bitboard,
        captures: &'a Bitboard,
    },
    Diagram(&'a Diagram),
    Route(&'a Route, &'a [Way]),
    /// The targets that no route leads to.
    Unreached(&'a Bitboard),
    Map(&'a DistanceMap),
}

/// Whether text has the escape codes of a terminal's colours. Colour only repeats what the
/// characters say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Colours {
    /// Characters alone.
    #[default]
    None,
    /// ANSI codes.
    Ansi,
}

impl<'a> Picture<'a> {
    /// A board of walls, enemies and holes, seen from White's side.
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            coordinates: Coordinates::new(board.shape()),
            figures: Figures::default(),
            markings: Markings::default(),
            mover: None,
            overlay: Overlay::Position(None),
            marks: BTreeSet::new(),
            arrows: Vec::new(),
            pockets: Vec::new(),
            title: String::new(),
            layout: Layout::new(board, std::iter::empty()),
            gaps: BTreeSet::new(),
            has_legend: true,
        }
    }

    /// A position with its pieces.
    pub fn of(position: &'a Position) -> Self {
        Self::new(position.board(position.side_to_move()))
            .with_figures(Figures::of_position(position))
            .with_variant(position.variant())
    }

    /// The picture on a variant's ground, with the edges of its zones. The board must have its shape.
    pub fn with_variant(self, variant: &Variant) -> Self {
        Self { markings: Markings::of(variant), ..self }
    }

    /// The picture with these pieces drawn in place of walls and enemies.
    pub fn with_figures(self, figures: Figures) -> Self {
        Self { figures, ..self }
    }

    /// The picture with its files and ranks labelled in another notation.
    pub fn with_coordinates(self, coordinates: Coordinates) -> Self {
        Self { coordinates, ..self }
    }

    /// The picture with a title.
    pub fn with_title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// The picture with a side's first rank at the bottom.
    pub fn seen_from(mut self, side: Side) -> Self {
        self.layout.is_flipped = side == Side::Black;
        self
    }

    /// The picture whose SVG outlines some of the absent cells in dots, so that an editor can offer them.
    pub fn with_gaps(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.gaps.extend(squares.into_iter().filter(|&square| self.board.is_absent(square)));
        let viewer = self.viewer();
        Self { layout: Layout::new(self.board, self.gaps.iter().copied()), ..self }
            .seen_from(viewer)
    }

    /// The picture with no legend.
    pub fn without_legend(self) -> Self {
        Self { has_legend: false, ..self }
    }

    /// The picture with more squares framed. Any that are off the board are left out.
    pub fn with_marks(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.marks
            .extend(squares.into_iter().filter(|&square| self.board.shape().contains(square)));
        self
    }

    /// The picture with more straight arrows. Any that are off the board are left out.
    pub fn with_arrows(
        mut self,
        arrows: impl IntoIterator<Item = impl Into<(Square, Square)>>,
    ) -> Self {
        let shape = self.board.shape();
        let is_drawn = |&(from, to): &(Square, Square)| {
            from != to && shape.contains(from) && shape.contains(to)
        };
        self.arrows.extend(arrows.into_iter().map(Into::into).filter(is_drawn));
        self
    }

    /// The picture with more pieces in hand, each with its number. An SVG shows them below the board.
    pub fn with_pockets<'p>(
        mut self,
        pieces: impl IntoIterator<Item = (&'p ArmyPiece, u32)>,
    ) -> Self {
        for (piece, count) in pieces {
            self.pockets.push((Figure::of(piece), count));
            self.figures.add_name(piece);
        }
        self
    }

    /// The picture with the square that an answer starts from.
    pub fn with_mover(self, square: Square) -> Self {
        Self { mover: Some(square), ..self }
    }

    /// The picture with a square framed, and a ring round each of its attackers.
    pub fn with_attackers(self, square: Square, attackers: &'a Bitboard) -> Self {
        Self { overlay: Overlay::Position(Some((square, attackers))), ..self }
    }

    /// The picture with a mark wherever the mover can go.
    pub fn with_moves(self, moves: &'a Moves) -> Self {
        self.with_targets(moves.quiet(), moves.captures())
    }

    /// The same for any quiet moves and captures, such as the legal ones of a game.
    pub fn with_targets(self, quiet: &'a Bitboard, captures: &'a Bitboard) -> Self {
        Self { overlay: Overlay::Moves { quiet, captures }, ..self }
    }

    /// The picture with a move diagram.
    pub fn with_diagram(self, diagram: &'a Diagram) -> Self {
        Self { overlay: Overlay::Diagram(diagram), ..self }
    }

    /// The picture with a route. An SVG draws its arrows along the [ways](Route::ways).
    pub fn with_route(self, route: &'a Route, ways: &'a [Way]) -> Self {
        Self { overlay: Overlay::Route(route, ways), ..self }
    }

    /// The picture with the targets that no route leads to.
    pub fn with_unreached(self, targets: &'a Bitboard) -> Self {
        Self { overlay: Overlay::Unreached(targets), ..self }
    }

    /// The picture with a distance on each square.
    pub fn with_map(self, map: &'a DistanceMap) -> Self {
        Self { overlay: Overlay::Map(map), ..self }
    }

    /// The board that it shows.
    #[must_use]
    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// An SVG document, with the title, coordinates and a legend.
    ///
    /// # Errors
    ///
    /// If the board is [too large](Medium::check).
    pub fn svg(&self) -> Result<String, Error> {
        Medium::Shapes.check(self.board.shape())?;
        Ok(svg::draw(self).to_string())
    }

    /// What stands where, and what is marked, in sentences. An SVG has this as its description.
    #[must_use]
    pub fn description(&self) -> String {
        crate::alternative::describe(self)
    }

    /// The board and its legend, to stand in a web page and take the colour and the size of its text.
    /// It is a `figure`, whose legend is a list of the class `legend`.
    ///
    /// # Errors
    ///
    /// If the board is [too large](Medium::check).
    pub fn html(&self) -> Result<String, Error> {
        Medium::Shapes.check(self.board.shape())?;
        Ok(svg::figure(self).into_string())
    }

    /// The board in characters, with a legend; `None` if it needs more than so many columns, or
    /// has more than 100 ranks.
    #[must_use]
    pub fn text(&self, columns: usize, colours: Colours) -> Option<String> {
        terminal::draw(self, columns, colours)
    }

    /// Writes a map as a PNG, row by row, so that the board may have any area.
    ///
    /// # Errors
    ///
    /// If the picture has no map, the board is [too large](Medium::check), or the writer fails.
    pub fn write_png(&self, writer: impl Write) -> Result<(), Error> {
        Medium::Pixels.check(self.board.shape())?;
        let Overlay::Map(map) = self.overlay else { return Err(Error::NoMap) };
        Ok(raster::png(self, map, writer)?)
    }

    pub(crate) fn viewer(&self) -> Side {
        if self.layout.is_flipped { Side::Black } else { Side::White }
    }

    /// The square that is drawn where this one would be with no flip, and the other way round.
    pub(crate) fn flipped(&self, square: Square) -> Square {
        let shape = self.board.shape();
        if self.layout.is_flipped {
            Square::new(shape.width() - 1 - square.file(), shape.height() - 1 - square.rank())
        } else {
            square
        }
    }

    /// The squares as they are drawn: rows from the top, each from the left.
    pub(crate) fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Square>> {
        self.board.shape().rows().map(|row| row.map(|square| self.flipped(square)))
    }

    /// What stands on a square, with the mover lifted.
    pub(crate) fn cell(&self, square: Square) -> Cell {
        self.board.get(square).filter(|_| Some(square) != self.mover).unwrap_or_default()
    }

    /// Whether a square has such a cell and no figure, so that the cell needs a place in the legend.
    pub(crate) fn has_bare(&self, cell: Cell) -> bool {
        self.board
            .shape()
            .squares()
            .any(|square| self.cell(square) == cell && self.figures.get(square).is_none())
    }

    pub(crate) fn is_outside_zone(&self, square: Square) -> bool {
        self.board.zone().is_some_and(|zone| !zone.contains(square))
    }

    /// Whether the answer captures what stands on a square.
    pub(crate) fn is_captured(&self, square: Square) -> bool {
        self.cell(square) == Cell::Enemy
            && match self.overlay {
                Overlay::Moves { captures, .. } => captures.contains(square),
                Overlay::Diagram(diagram) => diagram.mark(square) == Some(Mark::Prey),
                Overlay::Route(route, _) => route.squares().last() == Some(&square),
                Overlay::Position(_) | Overlay::Unreached(_) | Overlay::Map(_) => false,
            }
    }

    /// Whether a frame goes round a square: it is marked, it has the mover's own figure, or its
    /// attackers are shown.
    pub(crate) fn is_framed(&self, square: Square) -> bool {
        self.marks.contains(&square)
            || self.mover == Some(square) && self.figures.get(square).is_some()
            || matches!(self.overlay, Overlay::Position(Some((chosen, _))) if chosen == square)
    }

    /// Whether a ring goes round what stands on a square: it is captured, or it attacks.
    pub(crate) fn is_ringed(&self, square: Square) -> bool {
        self.is_captured(square)
            || matches!(self.overlay, Overlay::Position(Some((_, attackers))) if attackers.contains(square))
    }
}
