//! The moves that capture on the way, as a checker's or a locust's.

use std::fmt;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::lister::{Ends, Lister, Needs};
use super::{ConditionalMove, PreparedPiece, Way};
use crate::board::{Bitboard, Board, Square};
use crate::compile::{Purpose, Track};
use crate::engine::Walker;
use crate::error::Error;
use crate::limits::MAX_CAPTURING_STEPS;
use crate::piece::{History, Pivot, Start};

/// A move that captures before its last leg. It prints as its start, each victim that is not on its end, and
/// its end: `f5g6h6`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CaptureOnTheWay {
    /// Where it starts.
    pub from: Square,
    /// Where it ends, which may be where it starts.
    pub to: Square,
    /// All that it captures, on its end too, in the order that it takes them. Of several orders this is the least.
    pub victims: Vec<Square>,
}

impl CaptureOnTheWay {
    /// The squares that its text names.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let between = self.victims.iter().copied().filter(|&victim| victim != self.to);
        [self.from].into_iter().chain(between).chain([self.to])
    }
}

impl fmt::Display for CaptureOnTheWay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.squares().join(""))
    }
}

/// A path that captures on the way, with all that it needs of the board. With no victims it is a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConditionalCapture<'a> {
    /// Where it ends: on its start, on a victim's square or on one of the empty ones.
    pub to: Square,
    /// The squares that must hold enemies, in the order that it takes them.
    pub victims: &'a [Square],
    /// The squares that must be empty, in the order that it passes them.
    pub empty: &'a [Square],
    /// The squares that must be occupied, by a piece of either side or a wall.
    pub occupied: &'a [Square],
    path: &'a ConditionalMove,
}

impl ConditionalCapture<'_> {
    /// Whether it enters none of a board's [absent](crate::Cell::Absent) cells.
    #[must_use]
    pub fn is_within(&self, board: &Board) -> bool {
        self.path.is_within(board) && !self.victims.iter().any(|&victim| board.is_absent(victim))
    }
}

impl PreparedPiece {
    /// Whether the piece has a ray that captures on the way, and room for it on its board.
    #[must_use]
    pub fn has_captures_on_the_way(&self) -> bool {
        !self.plan.description.on_the_way.is_empty()
    }

    /// The moves that capture on the way, sorted. Paths that do the same are one move, and one that does no more
    /// than a capture among the piece's [moves](Self::moves) is left out. A zone limits only where a move ends.
    ///
    /// ```
    /// use geometry::{Fen, Leg, Mode, Piece, Pivot, Range, Ray, Side, Square, Step};
    ///
    /// let step = Step::new(1, 0)?;
    /// let beyond = Leg::new(step, Range::ONE).with_pivot(Pivot::Victim);
    /// let locust = Piece::new([Ray::new(step, Range::Unlimited).then(beyond)?.with_mode(Mode::MoveOnly)])?;
    /// let board = "2p2".parse::<Fen>()?.board(Side::White);
    /// assert_eq!(locust.captures_on_the_way(&board, Square::new(0, 0))?[0].to_string(), "a1c1d1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As any query, or past [`MAX_CAPTURING_STEPS`].
    pub fn captures_on_the_way<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<Vec<CaptureOnTheWay>, Error> {
        let (start, mut found) = (self.check(board, from.into())?, Vec::new());
        self.follow_on(board, start, Supposed::Nothing, |from, Needs { path, victims, .. }| {
            if !victims.is_empty() {
                found.push(CaptureOnTheWay { from, to: path.to, victims: victims.clone() });
            }
        })?;
        found.sort_unstable();
        let effect = |one: &CaptureOnTheWay| {
            (one.from, one.to, one.victims.iter().copied().sorted().collect_vec())
        };
        let is_plain = |one: &CaptureOnTheWay| {
            one.victims == [one.to]
                && self.plan.description.serving(Purpose::Capture, start.history()).any(|track| {
                    Walker::new(board, start)
                        .find(track, one.from, |stop, _| stop == one.to)
                        .is_some()
                })
        };
        Ok(found.into_iter().unique_by(effect).filter(|one| !is_plain(one)).collect())
    }

    /// The paths of those moves, for a diagram.
    ///
    /// # Errors
    ///
    /// As [`captures_on_the_way`](Self::captures_on_the_way).
    pub fn capturing_ways<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<Vec<Way>, Error> {
        let (start, mut ways) = (self.check(board, from.into())?, Vec::new());
        self.follow_on(board, start, Supposed::Nothing, |from, Needs { path, victims, steps }| {
            if !victims.is_empty() {
                ways.push(Way::of_steps(self.shape(), [from, path.to], steps.clone(), path.mode));
            }
        })?;
        Ok(ways)
    }

    /// Whether it has a move that changes nothing. Only a piece that captures on the way can: for any other, a
    /// path that ends on its start is no move.
    ///
    /// # Errors
    ///
    /// As [`captures_on_the_way`](Self::captures_on_the_way).
    pub fn can_pass<'a>(&self, board: &Board, from: impl Into<Start<'a>>) -> Result<bool, Error> {
        let (start, mut can_pass) = (self.check(board, from.into())?, false);
        self.follow_on(board, start, Supposed::Nothing, |_, needs| {
            can_pass |= needs.victims.is_empty();
        })?;
        Ok(can_pass)
    }

    /// Shows `visit` each path from a square that captures on the way or passes, whatever stands on the board,
    /// until it breaks.
    ///
    /// # Errors
    ///
    /// If the square is off the board, or following the paths would take more than `most_steps`.
    pub fn visit_conditional_captures(
        &self,
        from: Square,
        history: History,
        most_steps: usize,
        mut visit: impl FnMut(ConditionalCapture<'_>) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.shape().check_square(from)?;
        let visit = |Needs { path, victims, .. }: &Needs| {
            visit(ConditionalCapture {
                to: path.to,
                victims,
                empty: &path.empty,
                occupied: &path.occupied,
                path,
            })
        };
        let lister = Lister::new(self.shape(), from, |_, _, _: &Needs| true, visit);
        lister.list(&self.plan.description.on_the_way, Ends::Settled, history, most_steps)
    }

    /// Adds the squares where such a move could capture if an enemy stood there.
    pub(super) fn add_attacks_on_the_way(
        &self,
        board: &Board,
        start: Start<'_>,
        attacks: &mut Bitboard,
    ) -> Result<(), Error> {
        let standing = Standing { board, start };
        self.follow_on(board, start, Supposed::OneEnemy, |_, needs| {
            let supposed = standing.supposed_by(needs);
            let victims = needs.victims.iter().copied();
            attacks.extend(victims.filter(|&victim| supposed.is_none_or(|enemy| enemy == victim)));
        })
    }

    /// Visits the paths that a board allows, each with its start.
    fn follow_on(
        &self,
        board: &Board,
        start: Start<'_>,
        supposed: Supposed,
        mut visit: impl FnMut(Square, &Needs),
    ) -> Result<(), Error> {
        let tracks = &self.plan.description.on_the_way;
        if tracks.is_empty() {
            return Ok(());
        }
        if tracks.iter().map(most_steps).fold(0, u64::saturating_add) > MAX_CAPTURING_STEPS {
            return Err(Error::TooManyPaths);
        }
        let standing = Standing { board, start };
        let allows = |square, need: Pivot, needs: &Needs| {
            if board.is_absent(square) && !start.contains(square) {
                return false;
            }
            standing.meets(square, need)
                || supposed == Supposed::OneEnemy
                    && need.allows(true)
                    && !standing.is_hole(square)
                    && standing.supposed_by(needs).is_none_or(|enemy| enemy == square)
        };
        for from in start.squares() {
            let visit = |needs: &Needs| {
                if board.is_in_zone(needs.path.to) && !standing.is_hole(needs.path.to) {
                    visit(from, needs);
                }
                ControlFlow::Continue(())
            };
            let lister = Lister::new(self.shape(), from, allows, visit);
            lister.list(tracks, Ends::Settled, start.history(), usize::MAX)?;
        }
        Ok(())
    }
}

/// What a path may take to be on the board, though it is not.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Supposed {
    Nothing,
    OneEnemy,
}

/// A board with the mover lifted from it.
#[derive(Clone, Copy)]
struct Standing<'a> {
    board: &'a Board,
    start: Start<'a>,
}

impl Standing<'_> {
    fn meets(self, square: Square, need: Pivot) -> bool {
        let is_occupied = !Walker::new(self.board, self.start).is_passable(square);
        need.allows(is_occupied) && (need != Pivot::Victim || self.board.enemies().contains(square))
    }

    fn is_hole(self, square: Square) -> bool {
        let walker = Walker::new(self.board, self.start);
        walker.is_passable(square) && !walker.is_empty(square)
    }

    /// The square where a path has needed an enemy that is not there.
    fn supposed_by(self, Needs { path, victims, .. }: &Needs) -> Option<Square> {
        let lacking = |squares: &[Square], need| {
            squares.iter().copied().find(|&square| !self.meets(square, need))
        };
        lacking(victims, Pivot::Victim).or_else(|| lacking(&path.occupied, Pivot::Occupied))
    }
}

/// A path that may cross itself looks back over its own squares at each step.
fn most_steps(track: &Track) -> u64 {
    let lengths = track.stages.iter().map(|stage| stage.reach);
    let looks = if track.may_cross_itself { lengths.clone().max().unwrap_or(1) } else { 1 };
    lengths.fold(looks, u64::saturating_mul)
}
