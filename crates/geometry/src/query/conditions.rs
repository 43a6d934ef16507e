//! Every move from a square, with what it needs of the board.

use super::PreparedPiece;
use crate::board::{Shape, Square};
use crate::compile::{StateId, Track};
use crate::error::Error;
use crate::piece::{History, Mode, Usage};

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
}

impl PreparedPiece {
    /// All the moves from a square, whatever stands on the board: ray by ray, and along each ray
    /// from near to far. Pins, screens and tables of moves can be read from them.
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
        self.shape().check_square(from)?;
        let mut lister =
            Lister { shape: self.shape(), from, steps_left: most_steps, moves: Vec::new() };
        for track in &self.plan.description.tracks {
            let is_usable = track.usage == Usage::Always || history == History::Unmoved;
            if is_usable && track.from.as_ref().is_none_or(|allowed| allowed.contains(from)) {
                let start = ConditionalMove {
                    to: from,
                    mode: track.mode,
                    empty: Vec::new(),
                    occupied: Vec::new(),
                };
                lister.follow(track, (0, 0), track.stages[0].reach, start)?;
            }
        }
        Ok(lister.moves)
    }
}

struct Lister {
    shape: Shape,
    from: Square,
    steps_left: usize,
    moves: Vec<ConditionalMove>,
}

impl Lister {
    /// Goes on from `path.to`, in a state of a stage, for at most `reach` steps.
    fn follow(
        &mut self,
        track: &Track,
        (index, mut id): (usize, StateId),
        reach: u64,
        mut path: ConditionalMove,
    ) -> Result<(), Error> {
        for left in (0..reach).rev() {
            self.steps_left = self.steps_left.checked_sub(1).ok_or(Error::TooManyPaths)?;
            let state = track.stages[index].state(id);
            let Some(landing) = self.shape.step(path.to, state.step) else { break };
            path.to = landing;
            if state.is_last {
                self.end_stage(track, index, &path)?;
            }
            if let Some(beyond) = state.on_occupied
                && let Some(hopped) = self.needing(path.clone(), true)
            {
                self.follow(track, (index, beyond), left, hopped)?;
            }
            let Some(next) = state.on_empty.zip(self.needing(path, false)) else { break };
            (id, path) = next;
        }
        Ok(())
    }

    fn end_stage(
        &mut self,
        track: &Track,
        index: usize,
        path: &ConditionalMove,
    ) -> Result<(), Error> {
        let Some(next) = track.stages.get(index + 1) else {
            let is_allowed = track.to.as_ref().is_none_or(|allowed| allowed.contains(path.to));
            self.moves.extend((is_allowed && path.to != self.from).then(|| path.clone()));
            return Ok(());
        };
        let turned = match [false, true].map(|is_occupied| next.pivot.allows(is_occupied)) {
            [true, true] => Some(path.clone()),
            [_, is_occupied] => self.needing(path.clone(), is_occupied),
        };
        turned.map_or(Ok(()), |path| self.follow(track, (index + 1, 0), next.reach, path))
    }

    /// The path with a need of the square that it has come to; `None` if it has needed the opposite.
    fn needing(&self, mut path: ConditionalMove, is_occupied: bool) -> Option<ConditionalMove> {
        if path.to == self.from {
            return (!is_occupied).then_some(path);
        }
        let (alike, opposite) = if is_occupied {
            (&mut path.occupied, &path.empty)
        } else {
            (&mut path.empty, &path.occupied)
        };
        alike.extend((!alike.contains(&path.to)).then_some(path.to));
        (!opposite.contains(&path.to)).then_some(path)
    }
}
