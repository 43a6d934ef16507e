//! The distances of many pairs of squares on one board.

use std::collections::{HashMap, VecDeque};
use std::fmt;
use std::sync::OnceLock;

use super::{DistanceMap, PreparedPiece};
use crate::board::{Bitboard, Board, Square};
use crate::compile::Purpose;
use crate::engine::{Plan, Walker};
use crate::error::Error;
use crate::piece::{History, Origin, Start};

/// The oldest maps are dropped while all together have more bytes than this.
const MOST_BYTES: usize = 256 << 20;
/// The most ends whose costs are counted, before the counts start afresh.
const MOST_ENDS: usize = 1 << 20;

/// One end of a pair, which other pairs may share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum End {
    Start(Square, History),
    Target(Square),
}

/// Answers many pairs of squares on one board, in any order.
///
/// Each pair is searched alone, until the pairs that share a start or a target have cost as much
/// as a map. Then it makes that map and keeps it, with up to 256 MiB of others.
///
/// ```
/// use geometry::{Board, Piece, Range, Ray, Square, Step};
///
/// let board = Board::new("500x500".parse()?);
/// let leaper = Piece::symmetric(Ray::new(Step::new(1, 2)?, Range::ONE))?.prepare(board.shape());
/// let (mut distances, corner) = (leaper.distances(&board)?, Square::new(0, 0));
/// let mut farthest = None;
/// for file in 0..500 {
///     farthest = farthest.max(distances.between(Square::new(file, 499), corner)?);
/// }
/// assert_eq!(farthest, Some(334));
/// # Ok::<(), geometry::ParseError>(())
/// ```
pub struct Distances<'a> {
    piece: &'a PreparedPiece,
    board: &'a Board,
    backward: OnceLock<Plan>,
    /// For each start and each target, the tiles searched so far for its pairs. Once that is as many
    /// as a map costs, the map is made. This never costs more than twice the best choice.
    spent: HashMap<End, usize>,
    /// The distances from a start, or to the squares that are one move from a target.
    maps: HashMap<End, DistanceMap>,
    oldest_first: VecDeque<End>,
    bytes: usize,
}

impl<'a> Distances<'a> {
    pub(super) fn new(piece: &'a PreparedPiece, board: &'a Board) -> Self {
        let (backward, spent, maps, oldest_first) = Default::default();
        Self { piece, board, backward, spent, maps, oldest_first, bytes: 0 }
    }

    /// The same answer as [`PreparedPiece::distance`].
    ///
    /// # Errors
    ///
    /// If a square is off the board, or a set of starts has another shape.
    pub fn between<'s>(
        &mut self,
        from: impl Into<Start<'s>>,
        to: Square,
    ) -> Result<Option<u32>, Error> {
        let (plan, start) = (&self.piece.plan, self.piece.check(self.board, from.into())?);
        self.board.shape().check_square(to)?;
        let (Origin::One(from), true) = (start.origin(), plan.is_on_tiles()) else {
            return Ok(plan.distance(self.board, start, to));
        };
        let (own, target) = (End::Start(from, start.history()), End::Target(to));
        if let Some(map) = self.maps.get(&own) {
            return Ok(map.get(to));
        }
        // A map to the target was made with no mover lifted, so it holds only if the start is empty anyway.
        let is_empty = self.board.empty_squares().contains(from);
        if let Some(map) = self.maps.get(&target).filter(|_| is_empty) {
            return Ok(self.by_map_to(map, (from, start.history()), to));
        }
        let (distance, tiles) = plan.distance_on_tiles(self.board, start, to);
        if !self.spend(own, tiles) && is_empty {
            self.spend(target, tiles);
        }
        Ok(distance)
    }

    /// Adds to what an end has cost, makes its map if that is now due, and tells whether it did.
    fn spend(&mut self, end: End, tiles: usize) -> bool {
        if self.spent.len() >= MOST_ENDS {
            self.spent.clear();
        }
        // Only a second pair shows that an end is shared.
        let Some(spent) = self.spent.get_mut(&end) else {
            self.spent.insert(end, tiles);
            return false;
        };
        *spent += tiles;
        if *spent < self.board.empty_squares().words().len() {
            return false;
        }
        self.spent.remove(&end);
        // With no memory for a map, each pair can still be searched alone.
        self.map(end).map(|map| self.keep(end, map)).is_ok()
    }

    fn map(&self, end: End) -> Result<DistanceMap, Error> {
        let (plan, board) = (&self.piece.plan, self.board);
        match end {
            End::Start(from, history) => {
                DistanceMap::new(plan, board, Start::from(from).with_history(history))
            }
            End::Target(to) => {
                let mut origins = Bitboard::try_new(board.shape())?;
                let nobody = origins.clone();
                let walker = Walker::new(board, (&nobody).into());
                walker.origins(plan.backward(), to, History::Moved, |origin| {
                    origins.extend(board.is_in_zone(origin).then_some(origin));
                });
                let backward = self.backward.get_or_init(|| Plan::new(plan.description.reversed()));
                DistanceMap::new(backward, board, (&origins).into())
            }
        }
    }

    fn keep(&mut self, end: End, map: DistanceMap) {
        self.bytes += map.bytes();
        while self.bytes > MOST_BYTES
            && let Some(oldest) = self.oldest_first.pop_front()
        {
            self.bytes -= self.maps.remove(&oldest).as_ref().map_or(0, DistanceMap::bytes);
        }
        self.maps.insert(end, map);
        self.oldest_first.push_back(end);
    }

    /// The distance from an empty square, given the map to the target's origins.
    fn by_map_to(
        &self,
        map: &DistanceMap,
        (from, history): (Square, History),
        to: Square,
    ) -> Option<u32> {
        let left_from = |square| if square == to { Some(0) } else { Some(map.get(square)? + 1) };
        if from == to || history == History::Moved && self.board.is_in_zone(from) {
            return left_from(from);
        }
        // The map has no first moves, and no distance for a start outside the zone. So make the first
        // move here, and look up the rest.
        let (walker, mut fewest) = (Walker::new(self.board, from.into()), None);
        for purpose in [Purpose::Quiet, Purpose::Capture] {
            for track in self.piece.plan.description.serving(purpose, history) {
                walker.stops(track, from, |stop| {
                    let goes_on = purpose == Purpose::Quiet || stop == to;
                    if goes_on && walker.purpose_at(stop) == Some(purpose) {
                        fewest = fewest.into_iter().chain(left_from(stop)).min();
                    }
                });
            }
        }
        fewest.map(|left| left + 1)
    }
}

impl fmt::Debug for Distances<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").field("maps", &self.maps.len()).finish_non_exhaustive()
    }
}
