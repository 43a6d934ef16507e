//! Aims a search on tiles at its target, by dropping the squares that lead away from it.

use super::tile_data::sparse::Packets;
use super::{Plan, Walker};
use crate::board::layout::{Layout, TileGrid};
use crate::board::{Bitboard, Board, Square};
use crate::compile::{Bound, Description, Pattern, Purpose};
use crate::piece::{History, Origin, Start, Step};

/// A target that is nearer, in squares or in moves, is found sooner by a plain search.
const NEAREST_AIMED: i64 = 16;
const FEWEST_AIMED: u32 = 12;
/// A walk backs out of a few dead ends, since a knight must find its way among the last squares.
const MOST_DEAD_ENDS: usize = 32;
/// Far from the target, a walk repeats a leap so many times before it asks the bound again.
const REPEATS: u32 = 16;
/// The tiles that a beam keeps of each layer.
const BEAM: usize = 4;
/// A frontier grows so slowly that it is thinned only once in so many layers.
const THINNING: u32 = 4;
/// The beam steers for a point so many moves ahead on the straight line to the target. Steering
/// for the target itself would close one axis first, and leave no free moves to get round a wall.
const LEAD: u32 = 16;

pub(super) struct Aim<'a> {
    bound: &'a Bound,
    grid: TileGrid,
    from: Square,
    to: Square,
    /// From the start to the target.
    gap: (i64, i64),
    /// No route has fewer moves.
    pub(super) fewest: u32,
}

impl<'a> Aim<'a> {
    /// `None` unless one square of a large board aims at a far one, with a piece of short reach.
    pub(super) fn new(plan: &'a Plan, start: Start<'_>, to: Square) -> Option<Self> {
        let (Layout::Tiles(grid), Origin::One(from)) =
            (Layout::of(plan.description.shape), start.origin())
        else {
            return None;
        };
        let gap = gap(from, to);
        if gap.0.abs() + gap.1.abs() < NEAREST_AIMED {
            return None;
        }
        let bound = plan.bound()?;
        let fewest = bound.fewest(gap);
        (fewest >= FEWEST_AIMED).then_some(Self { bound, grid, from, to, gap, fewest })
    }

    pub(super) fn granularity(&self) -> u32 {
        self.bound.granularity()
    }

    /// Walks one line of squares, from each of which the bound still allows a route of
    /// [`fewest`](Self::fewest) moves. Tells whether it came to a square one move from the target.
    pub(super) fn walk_straight(
        &self,
        board: &Board,
        description: &Description,
        is_origin: impl Fn(Square) -> bool,
    ) -> bool {
        let (walker, landable) = (Walker::new(board, self.from.into()), board.landable());
        let tracks = description.serving(Purpose::Quiet, History::Moved);
        let mut tracks: Vec<_> = tracks.map(|track| (track, track.pattern())).collect();
        let (mut line, mut dead_ends) = (Vec::with_capacity(self.fewest as usize), Vec::new());
        // `left` counts the moves after the next one.
        let (mut at, mut left, mut tried) = (self.from, self.fewest - 1, 0);
        while left > 0 && dead_ends.len() < MOST_DEAD_ENDS {
            if let Some((_, Pattern::Leap(step))) = tracks.first()
                && tried == 0
                && left > 2 * REPEATS
                && let Some(end) = self.repeat(*step, at, left, landable)
            {
                // Those leaps are never taken back.
                line.clear();
                (at, left) = (end, left - REPEATS);
                continue;
            }
            let leads_on = |next: Square| {
                landable.contains(next)
                    && self.bound.allows(gap(next, self.to), left)
                    && !dead_ends.contains(&(next, left))
                    && (left > 1 || is_origin(next))
            };
            let next = match tracks.get(tried) {
                Some((_, Pattern::Leap(step))) => (at + *step).filter(|&next| leads_on(next)),
                Some((track, Pattern::LameLeap(_) | Pattern::Ride(_) | Pattern::Other)) => {
                    walker.find(track, at, |next, _| leads_on(next)).map(|(next, _)| next)
                }
                None => {
                    let Some(before) = line.pop() else { return false };
                    dead_ends.push((at, left + 1));
                    (at, left, tried) = (before, left + 1, 0);
                    continue;
                }
            };
            match next {
                Some(next) => {
                    // The move that served last is likely to serve again.
                    if tried > 0 {
                        tracks.swap(0, tried);
                    }
                    line.push(at);
                    (at, left, tried) = (next, left - 1, 0);
                }
                None => tried += 1,
            }
        }
        left == 0
    }

    /// Where [`REPEATS`] leaps end, if each can land and the bound allows the rest of the route.
    fn repeat(&self, step: Step, from: Square, left: u32, landable: &Bitboard) -> Option<Square> {
        let ((dx, dy), times) = (gap(from, self.to), i64::from(REPEATS));
        let rest = (dx - times * i64::from(step.dx()), dy - times * i64::from(step.dy()));
        if !self.bound.allows(rest, left + 1 - REPEATS) {
            return None;
        }
        (0..REPEATS).try_fold(from, |at, _| (at + step).filter(|&next| landable.contains(next)))
    }

    /// Drops squares that lie on no route of at most `most` moves.
    pub(super) fn keep_within(&self, frontier: &mut Packets, layer: u32, most: u32) {
        // With one move left, the search has already looked at the target's origins.
        if layer + 1 >= most {
            frontier.clear();
        } else if layer.is_multiple_of(THINNING) {
            let left = most - layer;
            frontier
                .retain(|tile, bits| bits & self.bound.squares_within(self.gap_from(tile), left));
        }
    }

    /// Keeps the few tiles that lie nearest to the straight line. It gives up, and keeps none, once
    /// the route is twice as long as the lower bound, as in a maze. Tells whether it dropped nothing.
    pub(super) fn keep_beam(&self, frontier: &mut Packets, layer: u32) -> bool {
        if frontier.len() <= BEAM || !layer.is_multiple_of(THINNING) {
            return true;
        }
        if layer > self.fewest.saturating_mul(2) {
            frontier.clear();
            return false;
        }
        let left = i64::from(self.fewest.saturating_sub(layer + LEAD));
        let short_of_target = |whole: i64| whole * left / i64::from(self.fewest);
        let (files_short, ranks_short) = (short_of_target(self.gap.0), short_of_target(self.gap.1));
        let mut nearest = [(i64::MAX, 0, 0); BEAM];
        for (tile, bits) in frontier.iter() {
            let (files, ranks) = self.gap_from(tile);
            let (dx, dy) = (files - files_short, ranks - ranks_short);
            // The squared distance from the tile's middle, with lengths doubled to keep them whole.
            let mut entry = ((2 * dx - 7).pow(2) + (2 * dy - 7).pow(2), tile, bits);
            for kept in &mut nearest {
                if entry.1 == kept.1 {
                    kept.2 |= entry.2;
                    break;
                }
                if entry.0 < kept.0 {
                    std::mem::swap(kept, &mut entry);
                }
            }
        }
        let mut beam = frontier.refill(BEAM);
        for (_, tile, bits) in nearest {
            beam.push(tile, bits);
        }
        false
    }

    #[inline]
    fn gap_from(&self, tile: u32) -> (i64, i64) {
        let (column, band) = self.grid.position(tile);
        gap(Square::new(8 * column, 8 * band), self.to)
    }
}

#[inline]
fn gap(from: Square, to: Square) -> (i64, i64) {
    (i64::from(to.file()) - i64::from(from.file()), i64::from(to.rank()) - i64::from(from.rank()))
}
