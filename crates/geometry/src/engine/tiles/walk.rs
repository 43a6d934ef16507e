//! Any ray, one step at a time: lame and hopping rays, limited ranges, and rides that capture.

use super::View;
use super::parts::{Part, parts};
use crate::board::layout::TileGrid;
use crate::engine::FittedRay;
use crate::engine::sparse::{Marks, Packets};
use crate::piece::{Path, Step};

/// A ray with no more reach than this is cheaper to walk again than to remember.
const SHORT_REACH: u32 = 8;

/// Where a [`Walk`] has been during one search.
#[derive(Debug)]
pub(super) struct Memory {
    passed: Marks,
    /// The squares that it may pass again.
    exempt: Marks,
}

impl Memory {
    pub(super) fn new(grid: TileGrid) -> Self {
        Self { passed: Marks::new(grid.word_count()), exempt: Marks::new(grid.word_count()) }
    }

    pub(super) fn clear(&mut self) {
        self.passed.clear();
        self.exempt.clear();
    }
}

#[derive(Debug)]
pub(super) struct Walk {
    ray: FittedRay,
    /// A lame leap's unit steps but the last, each of which must end on an empty square.
    legs: Vec<(Vec<Part>, u32)>,
    last: Vec<Part>,
}

impl Walk {
    pub(super) fn new(ray: FittedRay, grid: TileGrid) -> Self {
        let compile = |step: Step| parts(step, grid).collect::<Vec<_>>();
        if ray.path != Path::Lame {
            return Self { ray, legs: Vec::new(), last: compile(ray.step) };
        }
        let mut path = ray.step.lame_path();
        let (last, count) = &mut path[usize::from(path[1].1 > 0)];
        *count -= 1;
        let last = compile(*last);
        Self { ray, legs: path.map(|(unit, count)| (compile(unit), count)).into(), last }
    }

    /// Whether the ray should remember the squares that it has passed, and never pass one twice.
    /// That needs an unlimited range, so that what lies ahead does not depend on where it began.
    pub(super) fn wants_memory(&self) -> bool {
        self.ray.is_unlimited && self.ray.reach > SHORT_REACH
    }

    pub(super) fn spread(
        &self,
        frontier: &Packets,
        view: View<'_>,
        stops: &mut Marks,
        mut memory: Option<&mut Memory>,
        [fresh, hurdled, landed, spare]: &mut [Packets; 4],
    ) {
        let mut stops = stops.marker();
        let mut recall =
            memory.as_mut().map(|memory| (memory.passed.marker(), memory.exempt.words()));
        let mut first_pass = |tile: u32, bits: u64| match &mut recall {
            Some((passed, exempt)) => passed.add_new(tile, bits) | bits & exempt[tile as usize],
            None => bits,
        };
        let mut sources = fresh.refill(frontier.len());
        frontier.iter().for_each(|(tile, bits)| sources.push(tile, first_pass(tile, bits)));
        drop(sources);
        hurdled.clear();
        // All take their steps together, so each has used the same part of its range.
        for _ in 0..self.ray.reach {
            if fresh.is_empty() && hurdled.is_empty() {
                break;
            }
            self.pass_legs(fresh, spare, view);
            let mut past_hurdle = landed.refill((fresh.len() + hurdled.len()) * self.last.len());
            step(&self.last, hurdled, view.grid, |tile, bits| {
                stops.add(tile, bits);
                if self.ray.path == Path::HopAndRide {
                    past_hurdle.push(tile, bits & view.empty(tile));
                }
            });
            let mut onward = spare.refill(fresh.len() * self.last.len());
            step(&self.last, fresh, view.grid, |tile, bits| {
                if self.ray.path.hops() {
                    past_hurdle.push(tile, view.occupied(tile, bits));
                } else {
                    stops.add(tile, bits);
                }
                onward.push(tile, first_pass(tile, bits & view.open(tile)));
            });
            drop((past_hurdle, onward));
            std::mem::swap(hurdled, landed);
            std::mem::swap(fresh, spare);
        }
        drop(recall);
        if let Some(memory) =
            memory.filter(|_| self.ray.is_cyclic && self.ray.path == Path::HopAndRide)
        {
            self.exempt_cycles(hurdled, spare, view, &mut memory.exempt);
        }
    }

    /// A hopper that is still riding when its reach ends has come round to its start, so its cycle
    /// has one hurdle. There alone a later start lands on more, and must not be skipped.
    fn exempt_cycles(
        &self,
        riders: &mut Packets,
        spare: &mut Packets,
        view: View<'_>,
        exempt: &mut Marks,
    ) {
        let mut exempt = exempt.marker();
        while !riders.is_empty() {
            let mut onward = spare.refill(riders.len() * self.last.len());
            step(&self.last, riders, view.grid, |tile, bits| {
                onward.push(tile, exempt.add_new(tile, bits & view.grid.squares_of(tile)));
            });
            drop(onward);
            std::mem::swap(riders, spare);
        }
    }

    fn pass_legs(&self, walkers: &mut Packets, spare: &mut Packets, view: View<'_>) {
        for (unit, count) in &self.legs {
            for _ in 0..*count {
                let mut onward = spare.refill(walkers.len() * unit.len());
                step(unit, walkers, view.grid, |tile, bits| {
                    onward.push(tile, bits & view.empty(tile));
                });
                drop(onward);
                std::mem::swap(walkers, spare);
            }
        }
    }
}

/// Shows `arrive` where one step leads, which may be off the board, or in a guard tile.
#[inline]
fn step(parts: &[Part], from: &Packets, grid: TileGrid, mut arrive: impl FnMut(u32, u64)) {
    for (tile, bits) in from.iter() {
        for part in parts.iter().filter(|part| bits & part.sources != 0) {
            if part.offset.is_near() || part.offset.stays_on(grid, grid.position(tile)) {
                arrive(part.offset.from(tile), part.apply(bits));
            }
        }
    }
}
