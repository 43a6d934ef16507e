//! Every kind of ray on a board of up to 128 squares, where a whole set is one integer.

use smallvec::SmallVec;

use super::fitted::flat_steps;
use super::{FittedRay, Purpose, Rays};
use crate::board::layout::corner;
use crate::board::{Board, Shape};
use crate::piece::{History, INLINE_RAYS, Origin, Path, Start, Step};

/// A step on a flat board: the squares that have room for it, and how far their bits turn.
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

#[derive(Clone, Debug)]
pub(crate) struct RowPlan {
    stride: u32,
    rays: SmallVec<[(FittedRay, Shift); INLINE_RAYS]>,
    /// The unit steps, by [`unit_index`]; filled only for a piece with lame rays.
    units: [Shift; 9],
}

fn unit_index(unit: Step) -> usize {
    (unit.dy() * 3 + unit.dx() + 4).unsigned_abs() as usize
}

impl RowPlan {
    pub(super) fn new(rays: &Rays, shape: Shape, stride: u32) -> Self {
        let mut units = [Shift::default(); 9];
        for ray in rays.all().iter().filter(|ray| ray.path == Path::Lame) {
            for (unit, _) in ray.step.lame_path() {
                units[unit_index(unit)] = Shift::new(unit, shape, stride);
            }
        }
        let rays = rays.all().iter().map(|&ray| (ray, Shift::new(ray.step, shape, stride)));
        Self { stride, rays: rays.collect(), units }
    }

    #[inline]
    pub(super) fn bits(&self, start: Start<'_>) -> u128 {
        match start.origin() {
            Origin::One(square) => 1 << (square.rank() * self.stride + square.file()),
            Origin::Set(set) => set.rows(),
        }
    }

    /// The stops from `sources`, occupied ones included, of the rays that serve a purpose.
    pub(super) fn stops(
        &self,
        sources: u128,
        empty: u128,
        purpose: Purpose,
        history: History,
    ) -> u128 {
        let rays = self.rays.iter().filter(|(ray, _)| ray.serves(purpose, history));
        rays.fold(0, |stops, (ray, shift)| {
            stops
                | match ray.path {
                    Path::Plain => ride(ray, sources, empty, |set| shift.apply(set)),
                    Path::Lame => ride(ray, sources, empty, |set| self.limp(ray.step, set, empty)),
                    Path::HopAndRide => hop(ray, shift, sources, empty, empty),
                    Path::HopAndLand => hop(ray, shift, sources, empty, 0),
                }
        })
    }

    /// One lame leap, as unit steps that must each begin on an empty square.
    fn limp(&self, step: Step, mut set: u128, empty: u128) -> u128 {
        for (unit, count) in step.lame_path() {
            for _ in 0..count {
                set = self.units[unit_index(unit)].apply(set & empty);
            }
        }
        set
    }
}

#[inline]
fn ride(ray: &FittedRay, mut riding: u128, empty: u128, leap: impl Fn(u128) -> u128) -> u128 {
    let mut stops = 0;
    for _ in 0..ray.reach {
        riding = leap(riding);
        stops |= riding;
        riding &= empty;
        if riding == 0 {
            break;
        }
    }
    stops
}

/// All the hoppers step together, so each has used the same part of its range.
#[inline]
fn hop(ray: &FittedRay, shift: &Shift, mut seeking: u128, empty: u128, rides_on: u128) -> u128 {
    let (mut stops, mut hurdled) = (0, 0);
    for _ in 0..ray.reach {
        let (arrived, landed) = (shift.apply(seeking), shift.apply(hurdled));
        stops |= landed;
        (seeking, hurdled) = (arrived & empty, arrived & !empty | landed & rides_on);
        if seeking | hurdled == 0 {
            break;
        }
    }
    stops
}

/// A breadth-first search on a small board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RowSearch {
    empty: u128,
    /// The enemies not yet captured.
    pub(super) prey: u128,
    seen: u128,
    /// The newest layer, captures included.
    pub(super) layer: u128,
    history: History,
}

impl RowSearch {
    pub(super) fn new(plan: &RowPlan, board: &Board, start: Start<'_>) -> Self {
        let starts = plan.bits(start);
        Self {
            empty: board.empty_squares().rows() | starts,
            prey: board.enemies().rows() & !starts,
            seen: starts,
            layer: starts,
            history: start.history(),
        }
    }

    pub(super) fn advance(&mut self, plan: &RowPlan) -> bool {
        let history = std::mem::take(&mut self.history);
        let stops = |purpose| plan.stops(self.layer & self.empty, self.empty, purpose, history);
        let captures = if self.prey == 0 { 0 } else { stops(Purpose::Capture) & self.prey };
        self.layer = stops(Purpose::Quiet) & self.empty & !self.seen | captures;
        self.seen |= self.layer;
        self.prey &= !captures;
        self.layer != 0
    }

    pub(super) fn finish(mut self, plan: &RowPlan) -> u128 {
        while self.advance(plan) {}
        self.seen
    }

    pub(super) fn distance(mut self, plan: &RowPlan, target: u128) -> Option<u32> {
        self.prey &= target;
        let mut distance = 0;
        while self.layer & target == 0 {
            distance += 1;
            if !self.advance(plan) {
                return None;
            }
        }
        Some(distance)
    }
}
