//! Every move from a square, with what it needs of the board.

use std::ops::ControlFlow;

use super::PreparedPiece;
use super::lister::{Ends, Lister, Needs};
use crate::board::{Board, Square};
use crate::error::Error;
use crate::piece::{History, Mode};

/// A move that can be made whenever some squares are empty and some others occupied.
///
/// A hopper has one for each square where its hurdle could stand. A path may cross its own end, which
/// is then among those squares. The mover's own square never is, since it is lifted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConditionalMove {
    /// Where it ends.
    pub to: Square,
    /// Whether it may end there by a quiet move, by a capture or by both.
    pub mode: Mode,
    /// The squares that must be empty, in the order that it passes them.
    pub empty: Vec<Square>,
    /// The squares that must be occupied.
    pub occupied: Vec<Square>,
    /// For each of those, how many of the empty ones come before it.
    pub(super) empty_before: Vec<usize>,
    /// The squares where it turns, whatever stands there.
    pub(super) passed: Vec<Square>,
}

/// What a move needs of a square that it passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Need {
    /// Nothing may stand there.
    Empty,
    /// Something must.
    Occupied,
}

impl ConditionalMove {
    /// Whether it enters none of a board's [absent](crate::Cell::Absent) cells.
    #[must_use]
    pub fn is_within(&self, board: &Board) -> bool {
        board.absent().is_none_or(|absent| {
            let squares = self.empty.iter().chain(&self.occupied).chain(&self.passed);
            !squares.chain([&self.to]).any(|&square| absent.contains(square))
        })
    }

    /// Both kinds of square together, in the order that the move passes them.
    pub fn needs(&self) -> impl Iterator<Item = (Square, Need)> {
        let (mut empty, mut occupied) = (0, 0);
        std::iter::from_fn(move || {
            if self.empty_before.get(occupied) == Some(&empty) {
                occupied += 1;
                Some((*self.occupied.get(occupied - 1)?, Need::Occupied))
            } else {
                empty += 1;
                Some((*self.empty.get(empty - 1)?, Need::Empty))
            }
        })
    }
}

impl PreparedPiece {
    /// All the moves from a square, whatever stands on the board: ray by ray, and along each ray
    /// from near to far. Pins, screens and tables of moves can be read from them. Those that capture on the way are
    /// [listed apart](Self::visit_conditional_captures).
    ///
    /// ```
    /// use geometry::{History, Path, Piece, Range, Ray, Square, Step};
    ///
    /// let hop = Ray::new(Step::new(1, 0)?, Range::Unlimited).with_path(Path::HopAndLand);
    /// let piece = Piece::new([hop])?.prepare("4x1".parse()?);
    /// let moves = piece.conditional_moves(Square::new(0, 0), History::Moved, 100)?;
    /// assert_eq!(format!("{:?}", (moves[1].to, &moves[1].empty, &moves[1].occupied)), "(d1, [b1], [c1])");
    /// # Ok::<(), geometry::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the square is off the board, or following the moves would take more than `most_steps`.
    pub fn conditional_moves(
        &self,
        from: Square,
        history: History,
        most_steps: usize,
    ) -> Result<Vec<ConditionalMove>, Error> {
        let mut moves = Vec::new();
        self.visit_conditional_moves(from, history, most_steps, |one| {
            moves.push(one.clone());
            ControlFlow::Continue(())
        })?;
        Ok(moves)
    }

    /// Shows the [conditional moves](Self::conditional_moves) to `visit` until it breaks. No move is
    /// copied, which is much quicker for a hopper.
    ///
    /// # Errors
    ///
    /// As there.
    pub fn visit_conditional_moves(
        &self,
        from: Square,
        history: History,
        most_steps: usize,
        mut visit: impl FnMut(&ConditionalMove) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.shape().check_square(from)?;
        let (description, anything) = (&self.plan.description, |_, _, _: &Needs| true);
        let visit = |needs: &Needs| visit(&needs.path);
        Lister::new(description.shape, from, anything, visit).list(
            &description.tracks,
            Ends::Open,
            history,
            most_steps,
        )
    }
}
