//! The interpreter for single squares: the moves from one square, one by one.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::work;
use crate::board::{Bitboard, Board, Shape, Square};
use crate::compile::{Description, Purpose, Stage, StateId, Track};
use crate::limits::MAX_LEGS;
use crate::piece::{History, Start, Step};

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

    /// Where a step lands; `None` off the board, or on an absent cell.
    #[inline]
    pub(crate) fn step(&self, square: Square, step: Step) -> Option<Square> {
        let landing = self.board.shape().step(square, step);
        landing.filter(|&landing| !self.board.is_absent(landing) || self.lifted.contains(landing))
    }

    /// Whether the mover could stand on a square.
    #[inline]
    pub(crate) fn is_empty(&self, square: Square) -> bool {
        self.board.empty_squares().contains(square) || self.lifted.contains(square)
    }

    /// Whether a move that stops on a square threatens it: it is in the zone, and no hole.
    #[inline]
    fn can_threaten(&self, square: Square) -> bool {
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
        self.find_seeing(track, from, is_wanted, |_, is_empty, _| is_empty)
    }

    /// As `find`, where `sees_empty` has the last word on each square that a step lands on. It is
    /// told the square, whether it is empty, and whether the move could end there.
    #[inline]
    fn find_seeing(
        &self,
        track: &Track,
        from: Square,
        is_wanted: impl FnMut(Square, &Lengths) -> bool,
        sees_empty: impl FnMut(Square, bool, bool) -> bool,
    ) -> Option<(Square, Lengths)> {
        let (shape, begun) = (self.board.shape(), SmallVec::new());
        self.walk(track, from, &mut Finder { shape, is_wanted, sees_empty, begun })
    }

    /// Visits the squares where a track could capture if an enemy stood there; some twice.
    ///
    /// Where a path crosses its own target, that enemy would block it, or be its hurdle. So a square
    /// that is crossed, and that no other path reaches, is tried again as if it were occupied.
    pub(crate) fn attacks(
        &self,
        track: &Track,
        from: Square,
        mut visit: impl FnMut(Square, &Lengths),
    ) {
        let doubtful = self.plain_attacks(track, from, &mut visit);
        for target in doubtful.iter().flatten().filter(|&square| self.can_threaten(square)) {
            let with_enemy = |square, is_empty, _| is_empty && square != target;
            if let Some((_, lengths)) =
                self.find_seeing(track, from, |stop, _| stop == target, with_enemy)
            {
                visit(target, &lengths);
            }
        }
    }

    /// Visits the attacks whose paths do not cross their target, and returns the squares in doubt.
    fn plain_attacks(
        &self,
        track: &Track,
        from: Square,
        visit: &mut impl FnMut(Square, &Lengths),
    ) -> Option<Bitboard> {
        let shape = self.board.shape();
        // The squares that some path crosses, those where one ends after crossing them, and the attacks.
        let mut sets = track
            .may_cross_itself
            .then(|| [self.crossed(track, from), Bitboard::new(shape), Bitboard::new(shape)]);
        self.find(track, from, |stop, lengths| {
            if let Some([crossed, revisited, attacked]) = &mut sets
                && crossed.contains(stop)
            {
                let squares = track.steps(lengths).scan(from, |at, step| {
                    *at = shape.step(*at, step)?;
                    Some(*at)
                });
                if squares.filter(|&square| square == stop).count() > 1 {
                    revisited.insert(stop);
                    return false;
                }
                attacked.insert(stop);
            }
            if self.can_threaten(stop) {
                visit(stop, lengths);
            }
            false
        });
        let [crossed, revisited, attacked] = sets?;
        Some(if track.needs_hurdle() { crossed } else { revisited } - attacked)
    }

    /// The empty squares that a track lands on where it cannot end.
    fn crossed(&self, track: &Track, from: Square) -> Bitboard {
        let mut crossed = Bitboard::new(self.board.shape());
        self.find_seeing(
            track,
            from,
            |_, _| false,
            |square, is_empty, could_end| {
                crossed.extend((is_empty && !could_end).then_some(square));
                is_empty
            },
        );
        crossed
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
        let mut walk = DepthFirst { walker: self, track, from, guide, lengths: Lengths::default() };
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
    /// It met a piece or the edge, or the guide stopped it.
    Halted,
    OutOfReach {
        has_hopped: bool,
    },
}

/// The callbacks of a walk. They see each stop, and may end a stage where it has been before.
pub(super) trait Guide {
    fn is_wanted(&mut self, stop: Square, lengths: &Lengths) -> bool;
    /// Asked where a run begins, and wherever an unlimited one is in its first state again.
    fn may_depart(&mut self, track: &Track, departure: Departure, is_beginning: bool) -> bool;

    fn sees_empty(&mut self, _: Square, is_empty: bool, _could_end: bool) -> bool {
        is_empty
    }
    fn reach(&self, stage: &Stage) -> u64 {
        stage.reach
    }
    fn begin_run(&mut self) {}
    fn end_run(&mut self, _: &Stage, _: End) {}
}

/// The guide for the moves from one square. It lets no later stage begin twice on a square.
struct Finder<F, E> {
    shape: Shape,
    is_wanted: F,
    sees_empty: E,
    /// For a stage and its first state, the squares that it has set out from.
    begun: SmallVec<[((usize, StateId), Bitboard); 2]>,
}

impl<F, E> Guide for Finder<F, E>
where
    F: FnMut(Square, &Lengths) -> bool,
    E: FnMut(Square, bool, bool) -> bool,
{
    #[inline]
    fn sees_empty(&mut self, square: Square, is_empty: bool, could_end: bool) -> bool {
        (self.sees_empty)(square, is_empty, could_end)
    }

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
struct DepthFirst<'a, G> {
    walker: &'a Walker<'a>,
    track: &'a Track,
    from: Square,
    guide: &'a mut G,
    lengths: Lengths,
}

impl<G: Guide> DepthFirst<'_, G> {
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
        let stage = &self.track.stages[first.stage];
        let (mut at, mut has_hopped) = (first, false);
        for length in 1..=self.guide.reach(stage) {
            let departs = at.state == first.state && (length == 1 || stage.is_unlimited);
            if departs && !self.guide.may_depart(self.track, at, length == 1) {
                return ControlFlow::Continue(End::Halted);
            }
            work::count(1);
            let current = stage.state(at.state);
            let Some(landing) = self.walker.step(at.square, current.step) else {
                return ControlFlow::Continue(End::Halted);
            };
            let could_end = current.is_last && at.stage + 1 == self.track.stages.len();
            let is_empty =
                self.guide.sees_empty(landing, self.walker.is_passable(landing), could_end);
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
        if next.pivot.allows(!is_empty) {
            self.run_stage(index + 1, square)
        } else {
            ControlFlow::Continue(())
        }
    }
}
