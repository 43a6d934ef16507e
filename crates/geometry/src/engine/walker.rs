//! The interpreter for single squares: the moves from one square, one by one.

use std::ops::ControlFlow;

use super::work;
use crate::board::{Bitboard, Board, Shape, Square};
use crate::compile::{Description, Purpose, Stage, StateId, Track};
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
        let mut finder = Finder { shape: self.board.shape(), is_wanted, begun: Vec::new() };
        self.walk(track, from, &mut finder)
    }

    /// Follows a track as far as a guide lets it, up to the first stop that the guide wants.
    #[inline]
    pub(super) fn walk(
        &self,
        track: &Track,
        from: Square,
        guide: &mut impl Guide,
    ) -> Option<(Square, Lengths)> {
        if track.from.as_ref().is_some_and(|allowed| !allowed.contains(from)) {
            return None;
        }
        let mut walk = Walk { walker: self, track, from, guide, lengths: Lengths::default() };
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

/// A square from which a stage of a track sets out, in one of its first states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Departure {
    pub(super) stage: usize,
    pub(super) state: StateId,
    pub(super) square: Square,
}

/// Why a run of one stage ended.
#[derive(Clone, Copy)]
pub(super) enum End {
    /// At a piece, at the edge, or at the guide's word.
    Halted,
    OutOfReach {
        has_hopped: bool,
    },
}

/// Is told of a walk's stops, and keeps it from going where it has been.
pub(super) trait Guide {
    fn is_wanted(&mut self, stop: Square, lengths: &Lengths) -> bool;
    /// Asked where a run begins, and wherever an unlimited one is in its first state again.
    fn may_depart(&mut self, track: &Track, departure: Departure, is_beginning: bool) -> bool;

    fn reach(&self, stage: &Stage) -> u64 {
        stage.reach
    }
    fn begin_run(&mut self) {}
    fn end_run(&mut self, _: &Stage, _: End) {}
}

/// Guides one move.
struct Finder<F> {
    shape: Shape,
    is_wanted: F,
    /// For a stage and its first state, the squares that it has set out from.
    begun: Vec<((usize, StateId), Bitboard)>,
}

impl<F: FnMut(Square, &Lengths) -> bool> Guide for Finder<F> {
    #[inline]
    fn is_wanted(&mut self, stop: Square, lengths: &Lengths) -> bool {
        (self.is_wanted)(stop, lengths)
    }

    #[inline]
    fn may_depart(&mut self, track: &Track, departure: Departure, _: bool) -> bool {
        if !track.begins_often(departure.stage) {
            return true;
        }
        let key = (departure.stage, departure.state);
        let place = self.begun.iter().position(|&(known, _)| known == key).unwrap_or_else(|| {
            self.begun.push((key, Bitboard::new(self.shape)));
            self.begun.len() - 1
        });
        self.begun[place].1.insert(departure.square)
    }
}

/// A depth-first search through the stages of one track.
struct Walk<'a, G> {
    walker: &'a Walker<'a>,
    track: &'a Track,
    from: Square,
    guide: &'a mut G,
    lengths: Lengths,
}

impl<G: Guide> Walk<'_, G> {
    fn run_stage(&mut self, index: usize, beginning: Square) -> ControlFlow<Square> {
        let stage = &self.track.stages[index];
        for state in stage.firsts() {
            self.guide.begin_run();
            let end = self.run(Departure { stage: index, state, square: beginning })?;
            self.guide.end_run(stage, end);
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn run(&mut self, first: Departure) -> ControlFlow<Square, End> {
        let (stage, shape) = (&self.track.stages[first.stage], self.walker.board.shape());
        let (mut at, mut has_hopped) = (first, false);
        for length in 1..=self.guide.reach(stage) {
            let departs = at.state == first.state && (length == 1 || stage.is_unlimited);
            if departs && !self.guide.may_depart(self.track, at, length == 1) {
                return ControlFlow::Continue(End::Halted);
            }
            work::count(1);
            let current = stage.state(at.state);
            let Some(landing) = shape.step(at.square, current.step) else {
                return ControlFlow::Continue(End::Halted);
            };
            let is_empty = self.walker.is_passable(landing);
            if current.is_last {
                self.lengths[at.stage] = length;
                self.end_stage(at.stage, landing, is_empty)?;
            }
            let Some(next) = current.next(is_empty) else {
                return ControlFlow::Continue(End::Halted);
            };
            (at.state, at.square, has_hopped) = (next, landing, has_hopped || !is_empty);
        }
        ControlFlow::Continue(End::OutOfReach { has_hopped })
    }

    #[inline]
    fn end_stage(&mut self, index: usize, square: Square, is_empty: bool) -> ControlFlow<Square> {
        let Some(next) = self.track.stages.get(index + 1) else {
            let is_allowed = self.track.to.as_ref().is_none_or(|allowed| allowed.contains(square));
            let is_found =
                is_allowed && square != self.from && self.guide.is_wanted(square, &self.lengths);
            return if is_found { ControlFlow::Break(square) } else { ControlFlow::Continue(()) };
        };
        let may_turn = match next.pivot {
            Pivot::Empty => is_empty,
            Pivot::Occupied => !is_empty,
            Pivot::Any => true,
        };
        if may_turn { self.run_stage(index + 1, square) } else { ControlFlow::Continue(()) }
    }
}
