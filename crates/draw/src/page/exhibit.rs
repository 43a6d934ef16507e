//! One piece of an army, set out for its diagram.

use std::cmp::Reverse;

use geometry::{Board, Piece, Square};
use rules::{ArmyPiece, Variant};

use crate::{
    Diagram, Error, Figures, Medium, Picture, example_hurdles, example_victims, fitting_board,
};

pub(crate) struct Exhibit<'a> {
    variant: &'a Variant,
    piece: &'a ArmyPiece,
    board: Board,
    from: Square,
    hurdles: Vec<Square>,
    diagram: Diagram,
    /// Whether the board is the variant's, and not just one that fits the piece.
    pub(crate) is_on_own_board: bool,
}

impl<'a> Exhibit<'a> {
    /// `None` if the piece needs a board that is too large to draw.
    pub(crate) fn new(variant: &'a Variant, piece: &'a ArmyPiece) -> Result<Option<Self>, Error> {
        let local = piece.local_moves().iter().map(geometry::LocalMoves::piece);
        let fullest = local.clone().try_fold(piece.piece().clone(), |all, more| all.union(more))?;
        let is_on_own_board = piece.zone().is_some()
            || piece.local_moves().iter().any(|moves| moves.ends().is_some());
        let board = if is_on_own_board {
            variant.empty_board().clone()
        } else {
            fitting_board(&fullest, variant.shape().lattice())
        };
        if Medium::Shapes.check(board.shape()).is_err() {
            return Ok(None);
        }
        let board = piece.zone().map_or(Ok(board.clone()), |zone| board.with_zone(zone))?;
        let shape = board.shape();
        let middle = Square::new((shape.width() - 1) / 2, (shape.height() - 1) / 2);
        let from = if is_on_own_board { best_square(piece, &board, middle)? } else { middle };
        let is_usable = |moves: &&geometry::LocalMoves| {
            is_on_own_board && moves.starts().is_none_or(|starts| starts.contains(from))
        };
        let usable =
            piece.local_moves().iter().filter(is_usable).flat_map(|moves| moves.piece().rays());
        let shown = Piece::new(usable.chain(piece.piece().rays()).copied())?;
        let victims = example_victims(&shown, &board, from);
        let board = board.with_enemies(victims)?;
        let hurdles = example_hurdles(&shown, &board, from);
        let board = board.with_walls(hurdles.iter().copied())?;
        let diagram = if is_on_own_board {
            Diagram::new(piece.prepared(), &board, from)?
        } else {
            let of = |piece: &Piece| Diagram::new(&piece.prepare(shape), &board, from);
            of(piece.piece())?.with_conditional(&of(&fullest)?)
        };
        Ok(Some(Self { variant, piece, board, from, hurdles, diagram, is_on_own_board }))
    }

    pub(crate) fn picture(&self) -> Picture<'_> {
        let mut figures = Figures::of_hurdles(&self.hurdles);
        figures.insert(self.from, self.piece);
        let title = format!("The moves of the {}", self.piece.title());
        let mut picture = Picture::new(&self.board)
            .with_figures(figures)
            .with_mover(self.from)
            .with_variant(self.variant);
        if !self.is_on_own_board {
            picture.markings.regions.clear();
        }
        picture.with_diagram(&self.diagram).with_title(&title)
    }
}

/// The square of its zone where the piece has the most moves, and of those the most central.
fn best_square(piece: &ArmyPiece, board: &Board, middle: Square) -> Result<Square, Error> {
    let mut squares = Vec::new();
    for square in
        board.zone().map_or(board.empty_squares().clone(), |zone| zone & board.empty_squares())
    {
        let moves = piece.prepared().possible_moves(board, square)?.all().len();
        let distance =
            square.file().abs_diff(middle.file()) + square.rank().abs_diff(middle.rank());
        squares.push((Reverse(moves), distance, square));
    }
    Ok(squares.into_iter().min().map_or(middle, |(_, _, square)| square))
}
