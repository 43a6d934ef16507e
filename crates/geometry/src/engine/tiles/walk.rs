//! Any ray, one step at a time: lame and hopping rays, limited ranges, and rides that capture.

use super::View;
use super::parts::{Part, parts};
use crate::engine::FittedRay;
use crate::engine::sparse::{Marks, Packets};
use crate::layout::TileGrid;
use crate::{Path, Step};

/// A ray with no more reach than this is cheaper to walk again than to remember.
const SHORT_REACH: u32 = 8;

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
    ///
    /// That is sound when what lies ahead does not depend on where the ray began. It does for a
    /// limited range, and for a hopper that rides on round a cycle towards its own start.
    pub(super) fn wants_memory(&self) -> bool {
        let ends_at_its_start = self.ray.is_cyclic && self.ray.path == Path::HopAndRide;
        self.ray.is_unlimited && self.ray.reach > SHORT_REACH && !ends_at_its_start
    }

    pub(super) fn spread(
        &self,
        frontier: &Packets,
        view: View<'_>,
        stops: &mut Marks,
        passed: Option<&mut Marks>,
        [fresh, hurdled, landed, spare]: &mut [Packets; 4],
    ) {
        let mut stops = stops.marker();
        let mut passed = passed.map(Marks::marker);
        let mut first_pass =
            |tile, bits| passed.as_mut().map_or(bits, |passed| passed.add_new(tile, bits));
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
            if self.ray.path.hops() {
                let mut onward = landed.refill((fresh.len() + hurdled.len()) * self.last.len());
                step(&self.last, hurdled, view.grid, |tile, bits| {
                    stops.add(tile, bits);
                    if self.ray.path == Path::HopAndRide {
                        onward.push(tile, bits & view.empty(tile));
                    }
                });
                step(&self.last, fresh, view.grid, |tile, bits| {
                    onward.push(tile, bits & view.occupied(tile));
                });
                drop(onward);
                std::mem::swap(hurdled, landed);
            }
            let mut onward = spare.refill(fresh.len() * self.last.len());
            step(&self.last, fresh, view.grid, |tile, bits| {
                if !self.ray.path.hops() {
                    stops.add(tile, bits);
                }
                onward.push(tile, first_pass(tile, bits & view.open(tile)));
            });
            drop(onward);
            std::mem::swap(fresh, spare);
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

/// Shows `arrive` the squares that one step leads to, in tiles that are no guards.
#[inline]
fn step(parts: &[Part], from: &Packets, grid: TileGrid, mut arrive: impl FnMut(u32, u64)) {
    for (tile, bits) in from.iter() {
        let position = grid.position(tile);
        for part in parts.iter().filter(|part| part.offset.stays_on(grid, position)) {
            arrive(part.offset.from(tile), part.apply(bits));
        }
    }
}
