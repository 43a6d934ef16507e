//! A breadth-first search from 128 starts at once.
//!
//! Here a word is a set of starts, not of squares: each square has a bit for each start that has
//! reached it. Neighbouring starts reach a square within a few moves of each other, so it is
//! expanded a few times for all of them.

use itertools::Itertools;

use super::table::MoveTable;
use crate::board::{Board, Shape, Square};

type Starts = u128;

pub(super) const BATCH: usize = Starts::BITS as usize;

/// What is known of one start.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outreach {
    pub(super) from: Square,
    pub(super) mobility: usize,
    /// The number of squares that the lasting moves reach, `from` included.
    pub(super) count: usize,
}

/// The quiet routes from one batch of starts.
#[derive(Clone, Debug)]
pub(super) struct Survey {
    pub(super) reaches: Vec<Outreach>,
    pub(super) changes_colour: bool,
    pub(super) pairs: u64,
    pub(super) distance_sum: u64,
    /// The greatest distance, and the first pair of squares that far apart.
    pub(super) longest: Option<(u32, Square, Square)>,
}

/// The working memory of one thread.
pub(super) struct Surveyor<'a> {
    board: &'a Board,
    lasting: &'a MoveTable<'a>,
    /// The tracks of the first move, if they differ.
    first: Option<&'a MoveTable<'a>>,
    /// By square, and one more for nowhere. That, and each square that is no node, counts as seen by all.
    seen: Vec<Starts>,
    arrivals: Vec<Starts>,
    /// The squares that have arrivals.
    touched: Vec<usize>,
}

/// Squares by their index, each with the starts that have just reached it.
type Arrivals = Vec<(usize, Starts)>;

impl<'a> Surveyor<'a> {
    pub(super) fn new(
        board: &'a Board,
        lasting: &'a MoveTable<'a>,
        first: Option<&'a MoveTable<'a>>,
    ) -> Self {
        let length = board.shape().area() + 1;
        Self {
            board,
            lasting,
            first,
            seen: vec![0; length],
            arrivals: vec![0; length],
            touched: vec![0; length],
        }
    }

    pub(super) fn survey(&mut self, starts: &[Square]) -> Survey {
        let mut survey = self.search(starts, self.first.unwrap_or(self.lasting));
        if self.first.is_some() {
            self.search(starts, self.lasting);
        }
        let shape = self.board.shape();
        let seen = self.board.landable().iter().map(|square| self.seen[shape.index(square)]);
        for (squares, seen_by) in seen.dedup_with_count() {
            members(seen_by).for_each(|start| survey.reaches[start].count += squares);
        }
        survey
    }

    fn search(&mut self, starts: &[Square], first: &MoveTable<'_>) -> Survey {
        let shape = self.board.shape();
        self.seen.fill(Starts::MAX);
        self.board.landable().iter().for_each(|square| self.seen[shape.index(square)] = 0);
        let mut layer: Arrivals =
            (0..).zip(starts).map(|(bit, &start)| (shape.index(start), 1 << bit)).collect();
        for &(start, bit) in &layer {
            self.seen[start] = bit;
        }
        let mut reaches: Vec<_> =
            starts.iter().map(|&from| Outreach { from, mobility: 0, count: 0 }).collect();
        let (mut changes_colour, mut pairs, mut distance_sum, mut distance) = (false, 0, 0, 0);
        loop {
            let next = self.advance(&layer, if distance == 0 { first } else { self.lasting });
            if next.is_empty() {
                break;
            }
            (layer, distance) = (next, distance + 1);
            let new_pairs: u64 = layer.iter().map(|(_, new)| u64::from(new.count_ones())).sum();
            pairs += new_pairs;
            distance_sum += new_pairs * u64::from(distance);
            if distance == 1 {
                for (start, to) in pairs_in(&layer, shape) {
                    reaches[start].mobility += 1;
                    changes_colour |= shape.shade(starts[start]) != shape.shade(to);
                }
            }
        }
        let longest =
            pairs_in(&layer, shape).map(|(start, to)| (distance, starts[start], to)).min();
        Survey { reaches, changes_colour, pairs, distance_sum, longest }
    }

    fn advance(&mut self, layer: &Arrivals, moves: &MoveTable<'_>) -> Arrivals {
        let (length, mut count, mut spare) = (self.seen.len(), 0, Vec::new());
        let (seen, arrivals, touched) =
            (&mut self.seen[..], &mut self.arrivals[..length], &mut self.touched[..]);
        let mut arrive = |to: usize, starts: Starts| {
            let (before, new) = (arrivals[to], starts & !seen[to]);
            arrivals[to] = before | starts;
            if before == 0 {
                touched[count] = to;
                count += 1;
            }
            new
        };
        for &(from, starts) in layer {
            for &to in moves.others(from, &mut spare) {
                arrive(to as usize, starts);
            }
            for (ride, &length) in moves.ride_lengths.iter().enumerate() {
                // A start's ride ends at a square that it has seen, and rides afresh from there.
                let (mut at, mut riding) = (from, starts);
                for _ in 0..length {
                    at = moves.ride_stops[at * moves.ride_lengths.len() + ride] as usize;
                    riding = arrive(at, riding);
                    if riding == 0 {
                        break;
                    }
                }
            }
        }
        let (mut next, mut length) = (vec![(0, 0); count], 0);
        for &square in &touched[..count] {
            let new = std::mem::take(&mut arrivals[square]) & !seen[square];
            seen[square] |= new;
            next[length] = (square, new);
            length += usize::from(new != 0);
        }
        next.truncate(length);
        next
    }
}

/// Each start of a layer, by its place in the batch, with each square that it has reached.
fn pairs_in(layer: &Arrivals, shape: Shape) -> impl Iterator<Item = (usize, Square)> {
    layer.iter().flat_map(move |&(to, starts)| {
        let to = shape.square_at(to);
        members(starts).map(move |start| (start, to))
    })
}

fn members(starts: Starts) -> impl Iterator<Item = usize> {
    let [low, high] = crate::board::halves(starts).map(crate::board::layout::ones);
    low.chain(high.map(|bit| bit + 64)).map(|bit| bit as usize)
}
