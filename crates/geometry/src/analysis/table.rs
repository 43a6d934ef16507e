//! A piece's quiet moves on one board, looked up instead of walked.

use crate::board::Board;
use crate::compile::{Description, Purpose, Track};
use crate::engine::Walker;
use crate::piece::History;

/// The most entries in each of a table's lists. Moves past them are walked, so that memory stays
/// linear in the board.
const MOST_ENTRIES: usize = 1 << 23;

/// Squares are given by their place in [`Shape::squares`](crate::Shape::squares).
pub(super) struct MoveTable<'a> {
    board: &'a Board,
    /// How many leaps each ride may make.
    pub(super) ride_lengths: Vec<u32>,
    /// By square and then by ride, its first stop; the board's area where it has none.
    pub(super) ride_stops: Vec<u32>,
    others: Vec<&'a Track>,
    /// The stops of the other tracks, square by square for as many squares as have room.
    listed: Vec<u32>,
    /// Where each of those squares begins in `listed`, and where the last one ends.
    bounds: Vec<u32>,
}

#[expect(clippy::cast_possible_truncation, reason = "a board has at most 2^28 squares")]
impl<'a> MoveTable<'a> {
    pub(super) fn new(description: &'a Description, board: &'a Board, history: History) -> Self {
        let shape = board.shape();
        // A ride goes from stop to stop. A range would lose count of the holes that it passes.
        let is_ride = |track: &&Track| {
            let has_true_count = board.lets_every_ride_stop() || track.stages[0].is_unlimited;
            track.repetitions().is_some_and(|leaps| leaps > 1) && has_true_count
        };
        let (mut rides, mut others): (Vec<_>, Vec<_>) =
            description.serving(Purpose::Quiet, history).partition(is_ride);
        others.extend(rides.drain(rides.len().min(MOST_ENTRIES / shape.area())..));
        let ride_lengths = rides.iter().filter_map(|ride| ride.repetitions()).collect();
        let mut table = Self {
            board,
            ride_lengths,
            ride_stops: Vec::new(),
            others,
            listed: Vec::new(),
            bounds: vec![0],
        };
        for (index, from) in shape.squares().enumerate() {
            let (walker, is_node) =
                (Walker::new(board, from.into()), board.landable().contains(from));
            for ride in &rides {
                let first =
                    is_node.then(|| walker.find(ride, from, |to, _| board.landable().contains(to)));
                let first = first.flatten().map_or(shape.area(), |(stop, _)| shape.index(stop));
                table.ride_stops.push(first as u32);
            }
            if table.listed.len() < MOST_ENTRIES {
                let mut stops = Vec::new();
                if is_node {
                    table.walk_others(index, |stop| stops.push(stop as u32));
                }
                stops.sort_unstable();
                stops.dedup();
                table.listed.append(&mut stops);
                table.bounds.push(table.listed.len() as u32);
            }
        }
        table
    }

    /// Where the tracks that are no rides lead from a square; some twice. `spare` is for a square
    /// that the table has no room for.
    #[inline]
    pub(super) fn others<'b>(&'b self, from: usize, spare: &'b mut Vec<u32>) -> &'b [u32] {
        if let Some(&[first, end]) = self.bounds.get(from..from + 2) {
            return &self.listed[first as usize..end as usize];
        }
        spare.clear();
        self.walk_others(from, |stop| spare.push(stop as u32));
        spare
    }

    #[inline(never)]
    fn walk_others(&self, from: usize, mut visit: impl FnMut(usize)) {
        let shape = self.board.shape();
        let from = shape.square_at(from);
        for track in &self.others {
            Walker::new(self.board, from.into()).stops(track, from, |to| {
                if self.board.landable().contains(to) {
                    visit(shape.index(to));
                }
            });
        }
    }

    /// The first stop of each ride from a square.
    #[inline]
    pub(super) fn first_stops(&self, from: usize) -> &[u32] {
        let count = self.ride_lengths.len();
        &self.ride_stops[from * count..][..count]
    }
}
