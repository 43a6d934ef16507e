//! Every move from a square, with what it needs of the board.

use std::ops::ControlFlow;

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
    /// For each of those, how many of the empty ones come before it.
    empty_before: Vec<usize>,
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
        visit: impl FnMut(&ConditionalMove) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.shape().check_square(from)?;
        let path = ConditionalMove {
            to: from,
            mode: Mode::MoveOnly,
            empty: Vec::new(),
            occupied: Vec::new(),
            empty_before: Vec::new(),
        };
        let mut lister = Lister { shape: self.shape(), from, steps_left: most_steps, path, visit };
        for track in &self.plan.description.tracks {
            let is_usable = track.usage == Usage::Always || history == History::Unmoved;
            if is_usable && track.from.as_ref().is_none_or(|allowed| allowed.contains(from)) {
                lister.path.mode = track.mode;
                match lister.follow(track, (0, 0), track.stages[0].reach, from, None) {
                    Ok(()) => {}
                    Err(Stop::Asked) => break,
                    Err(Stop::OutOfSteps) => return Err(Error::TooManyPaths),
                }
            }
        }
        Ok(())
    }
}

enum Stop {
    Asked,
    OutOfSteps,
}

/// A depth-first search, whose `path` grows and shrinks.
struct Lister<Visit> {
    shape: Shape,
    from: Square,
    steps_left: usize,
    path: ConditionalMove,
    visit: Visit,
}

impl<Visit: FnMut(&ConditionalMove) -> ControlFlow<()>> Lister<Visit> {
    /// Goes on from a square, if that can be as needed, in a state of a stage, for at most `reach` steps.
    fn follow(
        &mut self,
        track: &Track,
        (index, mut id): (usize, StateId),
        reach: u64,
        mut square: Square,
        need: Option<Need>,
    ) -> Result<(), Stop> {
        let (empty, occupied) = (self.path.empty.len(), self.path.occupied.len());
        if need.is_some_and(|need| !self.add_need(square, need)) {
            return Ok(());
        }
        for left in (0..reach).rev() {
            self.steps_left = self.steps_left.checked_sub(1).ok_or(Stop::OutOfSteps)?;
            let state = track.stages[index].state(id);
            let Some(landing) = self.shape.step(square, state.step) else { break };
            square = landing;
            if state.is_last {
                self.end_stage(track, index, square)?;
            }
            if let Some(beyond) = state.on_occupied {
                self.follow(track, (index, beyond), left, square, Some(Need::Occupied))?;
            }
            match state.on_empty {
                Some(next) if self.add_need(square, Need::Empty) => id = next,
                _ => break,
            }
        }
        self.path.empty.truncate(empty);
        self.path.occupied.truncate(occupied);
        self.path.empty_before.truncate(occupied);
        Ok(())
    }

    fn end_stage(&mut self, track: &Track, index: usize, square: Square) -> Result<(), Stop> {
        let Some(next) = track.stages.get(index + 1) else {
            self.path.to = square;
            let is_allowed = track.to.as_ref().is_none_or(|allowed| allowed.contains(square));
            if is_allowed && square != self.from && (self.visit)(&self.path).is_break() {
                return Err(Stop::Asked);
            }
            return Ok(());
        };
        let need = match [false, true].map(|is_occupied| next.pivot.allows(is_occupied)) {
            [true, true] => None,
            [false, true] => Some(Need::Occupied),
            [_, false] => Some(Need::Empty),
        };
        self.follow(track, (index + 1, 0), next.reach, square, need)
    }

    /// Adds a need to the path, unless it has needed the opposite of that square.
    fn add_need(&mut self, square: Square, need: Need) -> bool {
        if square == self.from {
            return need == Need::Empty;
        }
        let ConditionalMove { empty, occupied, empty_before, .. } = &mut self.path;
        let (alike, opposite) = match need {
            Need::Empty => (empty, occupied),
            Need::Occupied => (occupied, empty),
        };
        if opposite.contains(&square) {
            return false;
        }
        if !alike.contains(&square) {
            alike.push(square);
            if need == Need::Occupied {
                empty_before.push(opposite.len());
            }
        }
        true
    }
}
