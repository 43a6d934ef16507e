//! The interpreter for single squares: the moves from one square, one by one.

use std::ops::ControlFlow;

use super::work;
use crate::board::{Bitboard, Board, Square};
use crate::compile::{Description, Purpose, StateId, Track};
use crate::limits::MAX_LEGS;
use crate::piece::{History, Pivot, Start};

/// The number of steps that each stage of a move takes.
pub(crate) type Lengths = [u64; MAX_LEGS];

/// A board with the mover lifted from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walker<'a> {
    board: &'a Board,
    lifted: Start<'a>,
}

impl<'a> Walker<'a> {
    pub(crate) fn new(board: &'a Board, lifted: Start<'a>) -> Self {
        Self { board, lifted }
    }

    #[inline]
    pub(crate) fn is_passable(&self, square: Square) -> bool {
        self.board.passable().contains(square) || self.lifted.contains(square)
    }

    /// Whether the mover could stand on a square.
    #[inline]
    pub(crate) fn is_empty(&self, square: Square) -> bool {
        self.board.empty_squares().contains(square) || self.lifted.contains(square)
    }

    /// Whether a move that stops on a square threatens it: it is in the zone, and no hole.
    #[inline]
    pub(crate) fn can_threaten(&self, square: Square) -> bool {
        self.board.is_in_zone(square) && (self.is_empty(square) || !self.is_passable(square))
    }

    /// The kind of move that ends on a square; `None` if none can.
    #[inline]
    pub(crate) fn purpose_at(&self, square: Square) -> Option<Purpose> {
        if !self.board.is_in_zone(square) {
            None
        } else if self.is_empty(square) {
            Some(Purpose::Quiet)
        } else {
            self.board.enemies().contains(square).then_some(Purpose::Capture)
        }
    }

    /// Visits the squares where a track from `from` stops, whatever stands there; some twice.
    #[inline]
    pub(crate) fn stops(&self, track: &Track, from: Square, mut visit: impl FnMut(Square)) {
        self.find(track, from, |stop, _| {
            visit(stop);
            false
        });
    }

    /// The first stop that is wanted, and how the track gets there.
    #[inline]
    pub(crate) fn find(
        &self,
        track: &Track,
        from: Square,
        is_wanted: impl FnMut(Square, &Lengths) -> bool,
    ) -> Option<(Square, Lengths)> {
        if track.from.as_ref().is_some_and(|allowed| !allowed.contains(from)) {
            return None;
        }
        let (lengths, begun) = (Lengths::default(), Vec::new());
        let mut walk = Walk { walker: self, track, from, is_wanted, lengths, begun };
        walk.run_stage(0, from).break_value().map(|stop| (stop, walk.lengths))
    }

    /// Visits the squares from which one move reaches `to`; some twice. `backward` is the piece's
    /// description reversed.
    pub(crate) fn origins(
        &self,
        backward: &Description,
        to: Square,
        history: History,
        mut visit: impl FnMut(Square),
    ) {
        let Some(purpose) = self.purpose_at(to) else { return };
        for track in backward.serving(purpose, history) {
            self.stops(track, to, |origin| {
                if self.is_empty(origin) {
                    visit(origin);
                }
            });
        }
    }
}

/// A depth-first search through the stages of one track.
struct Walk<'a, F> {
    walker: &'a Walker<'a>,
    track: &'a Track,
    from: Square,
    is_wanted: F,
    lengths: Lengths,
    /// For a stage and its first state, the squares that it has set out from.
    begun: Vec<((usize, StateId), Bitboard)>,
}

impl<F: FnMut(Square, &Lengths) -> bool> Walk<'_, F> {
    fn run_stage(&mut self, index: usize, beginning: Square) -> ControlFlow<Square> {
        let (stage, shape) = (&self.track.stages[index], self.walker.board.shape());
        let may_repeat_itself = self.track.begins_often(index);
        for first in stage.firsts() {
            let (mut id, mut square) = (first, beginning);
            for length in 1..=stage.reach {
                let sets_out = id == first && (length == 1 || stage.is_unlimited);
                if may_repeat_itself && sets_out && !self.is_new((index, first), square) {
                    break;
                }
                work::count(1);
                let current = stage.state(id);
                let Some(landing) = shape.step(square, current.step) else { break };
                let is_empty = self.walker.is_passable(landing);
                if current.is_last {
                    self.lengths[index] = length;
                    self.end_stage(index, landing, is_empty)?;
                }
                let Some(next) = current.next(is_empty) else { break };
                (id, square) = (next, landing);
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn end_stage(&mut self, index: usize, square: Square, is_empty: bool) -> ControlFlow<Square> {
        let Some(next) = self.track.stages.get(index + 1) else {
            let is_allowed = self.track.to.as_ref().is_none_or(|allowed| allowed.contains(square));
            let is_found =
                is_allowed && square != self.from && (self.is_wanted)(square, &self.lengths);
            return if is_found { ControlFlow::Break(square) } else { ControlFlow::Continue(()) };
        };
        let may_turn = match next.pivot {
            Pivot::Empty => is_empty,
            Pivot::Occupied => !is_empty,
            Pivot::Any => true,
        };
        if may_turn { self.run_stage(index + 1, square) } else { ControlFlow::Continue(()) }
    }

    fn is_new(&mut self, key: (usize, StateId), square: Square) -> bool {
        let place = self.begun.iter().position(|&(known, _)| known == key).unwrap_or_else(|| {
            self.begun.push((key, Bitboard::new(self.walker.board.shape())));
            self.begun.len() - 1
        });
        self.begun[place].1.insert(square)
    }
}
