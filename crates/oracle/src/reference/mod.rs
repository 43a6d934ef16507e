//! The truth: a square-by-square walker and a queue search, written to be read.
//!
//! It uses `geometry`'s data types, and none of its move or search code. Each function lifts the
//! mover first, so a start square counts as empty.
//!
//! ```
//! use geometry::{Board, Piece, Range, Ray, Square, Step};
//! use oracle::reference;
//!
//! let knight = Piece::symmetric(Ray::new(Step::new(1, 2)?, Range::ONE))?;
//! let distances = reference::distances(&knight, &Board::default(), Square::new(0, 0));
//! assert_eq!(distances[&Square::new(7, 7)], 6);
//! # Ok::<(), geometry::Error>(())
//! ```
//!
//! # Panics
//!
//! Each function panics if a start is off the board, or at a kind of move that it does not know.

pub(crate) mod lines;
mod position;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use geometry::{Board, Cell, History, Leg, Path, Piece, Pivot, Ray, Square, Start};
use itertools::Itertools;

use self::lines::{Ending, leaps, passed, rays, unknown};
pub use self::position::{position_attacks, position_moves};

/// The empty squares that one move reaches.
pub fn quiet_moves<'a>(
    piece: &Piece,
    board: &Board,
    from: impl Into<Start<'a>>,
) -> BTreeSet<Square> {
    let walker = Walker::new(piece, board, from.into());
    walker.starts.iter().flat_map(|&start| walker.quiet_moves(start, walker.history)).collect()
}

/// The enemies that one move captures.
pub fn captures<'a>(piece: &Piece, board: &Board, from: impl Into<Start<'a>>) -> BTreeSet<Square> {
    let walker = Walker::new(piece, board, from.into());
    walker.starts.iter().flat_map(|&start| walker.captures(start, walker.history)).collect()
}

/// The stops of the capturing rays, up to and including the first occupied one.
pub fn attacks<'a>(piece: &Piece, board: &Board, from: impl Into<Start<'a>>) -> BTreeSet<Square> {
    let walker = Walker::new(piece, board, from.into());
    walker.starts.iter().flat_map(|&start| walker.attacks(start, walker.history)).collect()
}

/// The distance to each square that can be reached.
pub fn distances<'a>(
    piece: &Piece,
    board: &Board,
    from: impl Into<Start<'a>>,
) -> BTreeMap<Square, u32> {
    let walker = Walker::new(piece, board, from.into());
    let mut distances: BTreeMap<Square, u32> =
        walker.starts.iter().map(|&start| (start, 0)).collect();
    let mut queue: VecDeque<Square> = walker.starts.iter().copied().collect();
    while let Some(square) = queue.pop_front() {
        let distance = distances[&square];
        let history = if distance == 0 { walker.history } else { History::Moved };
        for next in walker.quiet_moves(square, history) {
            distances.entry(next).or_insert_with(|| {
                queue.push_back(next);
                distance + 1
            });
        }
        // A capture ends a route, so it never joins the queue.
        for enemy in walker.captures(square, history) {
            distances.entry(enemy).or_insert(distance + 1);
        }
    }
    distances
}

/// Whether one move passes more than `most` stops, which it finds without holding them all.
#[cfg(feature = "json")]
pub(crate) fn has_more_stops(most: usize, piece: &Piece, board: &Board, from: Square) -> bool {
    let walker = Walker { most_stops: most + 1, ..Walker::new(piece, board, from.into()) };
    let mut count = 0;
    for ray in rays(piece, History::Moved) {
        let mut squares = vec![from];
        for index in 0..ray.legs().len() {
            squares = walker.ends_of_leg(ray, index, squares);
            count += squares.len();
            if count > most {
                return true;
            }
        }
    }
    false
}

struct Walker<'a> {
    piece: &'a Piece,
    board: &'a Board,
    starts: BTreeSet<Square>,
    history: History,
    most_stops: usize,
}

impl<'a> Walker<'a> {
    fn new(piece: &'a Piece, board: &'a Board, start: Start<'_>) -> Self {
        let shape = board.shape();
        assert!(
            start.squares().all(|square| shape.contains(square)),
            "a start is off the {shape} board"
        );
        Self {
            piece,
            board,
            starts: start.squares().collect(),
            history: start.history(),
            most_stops: usize::MAX,
        }
    }

    fn holds(&self, square: Square, cell: Cell) -> bool {
        if self.starts.contains(&square) {
            cell == Cell::Empty
        } else {
            self.board.get(square) == Some(cell)
        }
    }

    fn quiet_moves(&self, from: Square, history: History) -> impl Iterator<Item = Square> {
        let moving = rays(self.piece, history).filter(|ray| ray.mode().moves());
        moving.flat_map(move |ray| self.stops(ray, from)).filter(|&to| self.holds(to, Cell::Empty))
    }

    fn attacks(&self, from: Square, history: History) -> impl Iterator<Item = Square> {
        let capturing = rays(self.piece, history).filter(|ray| ray.mode().captures());
        capturing.flat_map(move |ray| self.stops(ray, from))
    }

    fn captures(&self, from: Square, history: History) -> impl Iterator<Item = Square> {
        self.attacks(from, history).filter(|&to| self.holds(to, Cell::Enemy))
    }

    /// A hole is passed over like an empty square.
    fn is_occupied(&self, square: Square) -> bool {
        match self.board.get(square) {
            _ if self.starts.contains(&square) => false,
            Some(Cell::Empty | Cell::Hole) => false,
            Some(Cell::Wall | Cell::Enemy) => true,
            other => unknown(other),
        }
    }

    /// Where a ray can end, whatever stands there.
    fn stops(&self, ray: Ray, from: Square) -> Vec<Square> {
        let mut squares = vec![from];
        for index in 0..ray.legs().len() {
            squares = self.ends_of_leg(ray, index, squares);
        }
        let is_in_zone = |to| self.board.zone().is_none_or(|zone| zone.contains(to));
        squares.retain(|&to| to != from && !self.holds(to, Cell::Hole) && is_in_zone(to));
        squares
    }

    /// Where one leg of a ray can end, given where the one before it can.
    fn ends_of_leg(&self, ray: Ray, index: usize, mut beginnings: Vec<Square>) -> Vec<Square> {
        let leg = ray.legs()[index];
        beginnings.retain(|&square| match leg.pivot() {
            _ if index == 0 => true,
            Pivot::Empty => !self.is_occupied(square),
            Pivot::Occupied => self.is_occupied(square),
            Pivot::Any => true,
            other => unknown(other),
        });
        if let [from] = beginnings[..] {
            return self.walk(leg, from, Ending::of(ray));
        }
        let ends = beginnings.into_iter().flat_map(|from| self.walk(leg, from, Ending::of(ray)));
        ends.unique().take(self.most_stops).collect()
    }

    fn walk(&self, leg: Leg, from: Square, ending: Ending) -> Vec<Square> {
        let (mut needs_hurdle, lands_once) = match leg.path() {
            Path::Plain | Path::Lame => (false, false),
            Path::HopAndRide => (true, false),
            Path::HopAndLand => (true, true),
            other => unknown(other),
        };
        let (shape, mut stops) = (self.board.shape(), Vec::new());
        for leap in leaps(shape, leg, from, ending) {
            if passed(shape, leg, leap).any(|square| self.is_occupied(square)) {
                break;
            }
            if needs_hurdle {
                needs_hurdle = !self.is_occupied(leap.to);
                continue;
            }
            stops.push(leap.to);
            if self.is_occupied(leap.to) || lands_once || stops.len() == self.most_stops {
                break;
            }
        }
        stops
    }
}
