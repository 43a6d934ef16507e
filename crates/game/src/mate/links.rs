//! A man's moves on one board, with the walls and holes worked in.

use std::ops::ControlFlow;

use geometry::{
    Board, Cell, ConditionalCapture, ConditionalMove, Error, History, Piece, Shape, Square,
};
use smallvec::SmallVec;

use crate::set::Index;

/// Three other men can stand on the board.
const MOST_HURDLES: usize = 3;

/// A move from one square to another, with what it needs of the other men.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    pub(super) from: Index,
    pub(super) to: Index,
    /// The squares between, where no man may stand.
    pub(super) empty: SmallVec<[Index; 8]>,
    /// The squares where one must.
    pub(super) hurdles: SmallVec<[Index; 8]>,
}

/// Both lists are sorted, and so is each list of squares.
pub(super) struct Links {
    pub(super) quiet: Vec<Link>,
    pub(super) captures: Vec<Link>,
}

#[expect(clippy::cast_possible_truncation, reason = "the board's size was checked")]
pub(super) fn index(shape: Shape, square: Square) -> Index {
    (square.rank() * shape.width() + square.file()) as Index
}

pub(super) fn square(shape: Shape, index: Index) -> Square {
    Square::new(u32::from(index) % shape.width(), u32::from(index) / shape.width())
}

pub(super) fn can_stand(board: &Board, square: Square) -> bool {
    board.empty_squares().contains(square) && board.zone().is_none_or(|zone| zone.contains(square))
}

impl Links {
    /// Fails if the moves from some square take more than `most_steps` to follow.
    pub(super) fn new(piece: &Piece, board: &Board, most_steps: usize) -> Result<Self, Error> {
        let (piece, mut quiet, mut captures) =
            (piece.prepare(board.shape()), Vec::new(), Vec::new());
        for from in board.shape().squares().filter(|&from| can_stand(board, from)) {
            for path in piece.conditional_moves(from, History::Moved, most_steps)? {
                let Some(link) = Link::plain(board, from, &path) else { continue };
                // A path may cross its own end, which is empty for a quiet move and occupied for a capture.
                if path.mode.moves() && !path.occupied.contains(&path.to) {
                    quiet.push(link.clone());
                }
                if path.mode.captures() && !path.empty.contains(&path.to) {
                    captures.push(link);
                }
            }
            piece.visit_conditional_captures(from, History::Moved, most_steps, |path| {
                match *path.victims {
                    [] => quiet.extend(Link::on_the_way(board, from, from, &path)),
                    [victim] => captures.extend(Link::on_the_way(board, from, victim, &path)),
                    // Only the bare king can be captured.
                    _ => {}
                }
                ControlFlow::Continue(())
            })?;
        }
        for links in [&mut quiet, &mut captures] {
            links.sort_unstable();
            links.dedup();
        }
        Ok(Self { quiet, captures })
    }

    /// Whether it has the same moves when each square is replaced by its image.
    pub(super) fn has_symmetry(&self, images: &[Index]) -> bool {
        let has_images = |links: &Vec<Link>| {
            links.iter().all(|link| links.binary_search(&link.mapped(images)).is_ok())
        };
        has_images(&self.quiet) && (self.captures == self.quiet || has_images(&self.captures))
    }

    /// Whether it has quiet moves, and none changes the colour of its square.
    pub(super) fn is_colourbound(&self, shape: Shape) -> bool {
        let colour = |index| shape.shade(square(shape, index));
        !self.quiet.is_empty() && self.quiet.iter().all(|link| colour(link.from) == colour(link.to))
    }
}

impl Link {
    fn plain(board: &Board, from: Square, path: &ConditionalMove) -> Option<Self> {
        Self::new(board, [from, path.to], &path.empty, &path.occupied)
            .filter(|_| path.is_within(board))
    }

    /// A pass, or a check, which leads to its victim and needs its landing square as any other.
    fn on_the_way(
        board: &Board,
        from: Square,
        to: Square,
        path: &ConditionalCapture<'_>,
    ) -> Option<Self> {
        Self::new(board, [from, to], path.empty, path.occupied)
            .filter(|_| can_stand(board, path.to) && path.is_within(board))
    }

    /// `None` if the board rules the move out, wherever the men stand.
    fn new(
        board: &Board,
        [from, to]: [Square; 2],
        empty: &[Square],
        occupied: &[Square],
    ) -> Option<Self> {
        let is_wall = |square: &Square| !matches!(board[*square], Cell::Empty | Cell::Hole);
        let is_possible = can_stand(board, to)
            && !empty.iter().any(is_wall)
            && occupied.iter().all(|square| is_wall(square) || can_stand(board, *square));
        let of_men = |squares: &[Square]| {
            let open = squares.iter().filter(|&&square| square != to && can_stand(board, square));
            sorted(open.map(|&square| index(board.shape(), square)))
        };
        let [from, to] = [from, to].map(|square| index(board.shape(), square));
        let link = Self { from, to, empty: of_men(empty), hurdles: of_men(occupied) };
        (is_possible && link.hurdles.len() <= MOST_HURDLES).then_some(link)
    }

    fn mapped(&self, images: &[Index]) -> Self {
        let image = |square: &Index| images[usize::from(*square)];
        Self {
            from: image(&self.from),
            to: image(&self.to),
            empty: sorted(self.empty.iter().map(image)),
            hurdles: sorted(self.hurdles.iter().map(image)),
        }
    }
}

fn sorted(squares: impl Iterator<Item = Index>) -> SmallVec<[Index; 8]> {
    let mut squares: SmallVec<_> = squares.collect();
    squares.sort_unstable();
    squares
}
