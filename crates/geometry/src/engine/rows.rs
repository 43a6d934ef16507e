//! The search on a board of up to 128 squares, where a whole set is one integer.

use smallvec::SmallVec;

use super::spread::{Keep, Sets, Sink, Stride, spread};
use super::work;
use crate::board::layout::corner;
use crate::board::{Bitboard, Board, Shape};
use crate::compile::{Description, Purpose, flat_steps};
use crate::piece::{History, INLINE_RAYS, Origin, Start, Step};

/// A step on a flat board: the squares that have room for it, and how far their bits are rotated.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FlatShift {
    pub(super) sources: u128,
    pub(super) turn: u32,
}

impl FlatShift {
    pub(super) fn new((dx, dy): (i32, i32), shape: Shape, stride: u32) -> Self {
        let (files, ranks) =
            (shape.width() - dx.unsigned_abs(), shape.height() - dy.unsigned_abs());
        let first = dy.min(0).unsigned_abs() * stride + dx.min(0).unsigned_abs();
        let turn = (dy * stride.cast_signed() + dx).rem_euclid(128).cast_unsigned();
        Self { sources: corner(files, ranks, stride) << first, turn }
    }

    #[inline]
    pub(super) fn apply(self, set: u128) -> u128 {
        (set & self.sources).rotate_left(self.turn)
    }
}

/// A step on any board: the union of its [`flat_steps`].
#[derive(Clone, Copy, Debug, Default)]
struct Shift {
    sources: [u128; 4],
    turns: [u8; 4],
    count: u8,
}

impl Shift {
    fn new(step: Step, shape: Shape, stride: u32) -> Self {
        let mut shift = Self::default();
        for (index, flat) in flat_steps(step, shape).enumerate() {
            let FlatShift { sources, turn } = FlatShift::new(flat, shape, stride);
            (shift.sources[index], shift.turns[index]) = (sources, turn.to_le_bytes()[0]);
            shift.count += 1;
        }
        shift
    }

    #[inline]
    fn apply(&self, set: u128) -> u128 {
        let part = |index: usize| (set & self.sources[index]).rotate_left(self.turns[index].into());
        if self.count == 1 { part(0) } else { part(0) | part(1) | part(2) | part(3) }
    }
}

/// A description's steps, compiled for rows.
#[derive(Clone, Debug)]
pub(crate) struct RowPlan {
    stride: u32,
    shifts: SmallVec<[Shift; INLINE_RAYS]>,
}

impl RowPlan {
    pub(super) fn new(description: &Description, stride: u32) -> Self {
        let shifts =
            description.steps.iter().map(|&step| Shift::new(step, description.shape, stride));
        Self { stride, shifts: shifts.collect() }
    }

    #[inline]
    pub(super) fn bits(&self, start: Start<'_>) -> u128 {
        match start.origin() {
            Origin::One(square) => 1 << (square.rank() * self.stride + square.file()),
            Origin::Set(set) => set.rows(),
        }
    }

    /// The stops from `sources`, occupied ones included, of the tracks that serve a purpose.
    pub(super) fn stops(
        &self,
        description: &Description,
        sources: u128,
        [passable, absent]: [u128; 2],
        (purpose, history): (Purpose, History),
    ) -> u128 {
        let mut sets = RowSets {
            shifts: &self.shifts,
            passable,
            hurdles: !(passable | absent),
            pivots: 0,
            stops: 0,
        };
        for track in description.serving(purpose, history) {
            spread(&mut sets, track, &sources);
        }
        sets.stops
    }
}

struct RowSets<'a> {
    shifts: &'a [Shift],
    passable: u128,
    hurdles: u128,
    pivots: u128,
    stops: u128,
}

impl Sets for RowSets<'_> {
    type Set = u128;

    #[inline]
    fn is_empty(set: &u128) -> bool {
        *set == 0
    }

    #[inline]
    fn copy(&mut self, set: &u128) -> u128 {
        *set
    }

    #[inline]
    fn step(&mut self, tips: &mut u128, stride: Stride<'_>) -> Option<u128> {
        work::count(1);
        let landed = self.shifts[usize::from(stride.state.slot)].apply(*tips);
        match stride.sink {
            Some(Sink::Pivots) => self.pivots |= landed,
            Some(Sink::Stops) => self.stops |= landed,
            None => {}
        }
        *tips = landed & self.passable;
        stride.state.on_occupied.map(|_| landed & self.hurdles)
    }

    #[inline]
    fn keep(&mut self, set: &mut u128, keep: Keep<'_>) {
        *set &= match keep {
            Keep::Pivots(pivot) => pivot.among(self.passable, || self.hurdles),
            Keep::Within(allowed) => allowed.rows(),
        };
    }

    #[inline]
    fn add_stops(&mut self, set: &u128) {
        self.stops |= set;
    }

    #[inline]
    fn take_pivots(&mut self) -> u128 {
        std::mem::take(&mut self.pivots)
    }
}

/// A breadth-first search on a small board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RowSearch {
    passable: u128,
    absent: u128,
    /// The squares that a quiet move can end on, and has not yet.
    unseen: u128,
    /// The enemies not yet captured.
    pub(super) prey: u128,
    /// The newest layer, captures included.
    pub(super) layer: u128,
    history: History,
}

impl RowSearch {
    pub(super) fn new(plan: &RowPlan, board: &Board, start: Start<'_>) -> Self {
        let starts = plan.bits(start);
        Self {
            passable: board.passable().rows() | starts,
            absent: board.absent().map_or(0, Bitboard::rows),
            unseen: board.landable().rows() & !starts,
            prey: board.enemies().rows() & board.zone().map_or(u128::MAX, Bitboard::rows) & !starts,
            layer: starts,
            history: start.history(),
        }
    }

    pub(super) fn advance(&mut self, plan: &RowPlan, description: &Description) -> bool {
        let history = std::mem::take(&mut self.history);
        let sources = self.layer & self.passable;
        let stops = |purpose| {
            plan.stops(description, sources, [self.passable, self.absent], (purpose, history))
        };
        let captures = if self.prey == 0 { 0 } else { stops(Purpose::Capture) & self.prey };
        self.layer = stops(Purpose::Quiet) & self.unseen | captures;
        self.unseen &= !self.layer;
        self.prey &= !captures;
        self.layer != 0
    }

    /// Everything that can be reached.
    pub(super) fn flood(mut self, plan: &RowPlan, description: &Description) -> u128 {
        let mut reached = self.layer;
        while self.advance(plan, description) {
            reached |= self.layer;
        }
        reached
    }

    pub(super) fn distance(
        mut self,
        plan: &RowPlan,
        description: &Description,
        target: u128,
    ) -> Option<u32> {
        self.prey &= target;
        let mut distance = 0;
        while self.layer & target == 0 {
            distance += 1;
            if !self.advance(plan, description) {
                return None;
            }
        }
        Some(distance)
    }
}
