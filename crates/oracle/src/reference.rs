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
//! Each function panics if a start is off the board.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use geometry::{Board, Cell, History, Path, Piece, Range, Ray, Shape, Square, Start, Usage};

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
    let stops = rays(piece, History::Moved).flat_map(|ray| walker.stops(ray, from));
    stops.take(most + 1).count() > most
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

    fn stops(&self, ray: Ray, from: Square) -> Vec<Square> {
        let shape = self.board.shape();
        let mut stops = Vec::new();
        let mut needs_hurdle = ray.path().hops();
        for (before, stop) in leaps(shape, ray, from) {
            if legs(shape, ray, before).any(|leg| !self.holds(leg, Cell::Empty)) {
                break;
            }
            let is_occupied = !self.holds(stop, Cell::Empty);
            if needs_hurdle {
                needs_hurdle = !is_occupied;
                continue;
            }
            stops.push(stop);
            if is_occupied || ray.path() == Path::HopAndLand || stops.len() == self.most_stops {
                break;
            }
        }
        stops
    }
}

/// The rays that a piece may use.
pub(crate) fn rays(piece: &Piece, history: History) -> impl Iterator<Item = Ray> {
    let is_usable = move |ray: &Ray| ray.usage() == Usage::Always || history == History::Unmoved;
    piece.rays().iter().copied().filter(is_usable)
}

/// A ray's leaps on an empty board, each from a square to the next. They end with its range, at
/// an edge, or on coming back to `from`.
pub(crate) fn leaps(
    shape: Shape,
    ray: Ray,
    from: Square,
) -> impl Iterator<Item = (Square, Square)> {
    let most = match ray.range() {
        Range::Steps(count) => count.get() as usize,
        Range::Unlimited => usize::MAX,
    };
    let leap =
        move |before| Some((before, shifted(shape, before, ray.step().dx(), ray.step().dy())?));
    std::iter::successors(leap(from), move |&(_, stop)| leap(stop))
        .take_while(move |&(_, stop)| stop != from)
        .take(most)
}

/// The squares that one leap of a lame ray passes: straight ones first, then diagonal ones.
pub(crate) fn legs(shape: Shape, ray: Ray, from: Square) -> impl Iterator<Item = Square> {
    let (dx, dy) = (ray.step().dx(), ray.step().dy());
    let length = if ray.path() == Path::Lame { dx.abs().max(dy.abs()) } else { 0 };
    // Counted back from the leap's end, both axes shrink together until the shorter is used up.
    let short_of = |whole: i32, by: i32| whole.signum() * (whole.abs() - by).max(0);
    (1..length).filter_map(move |by| shifted(shape, from, short_of(dx, by), short_of(dy, by)))
}

fn shifted(shape: Shape, square: Square, dx: i32, dy: i32) -> Option<Square> {
    let mut file = i64::from(square.file()) + i64::from(dx);
    let mut rank = i64::from(square.rank()) + i64::from(dy);
    if shape.wrap().joins_files() {
        file = file.rem_euclid(shape.width().into());
    }
    if shape.wrap().joins_ranks() {
        rank = rank.rem_euclid(shape.height().into());
    }
    let square = Square::new(file.try_into().ok()?, rank.try_into().ok()?);
    shape.contains(square).then_some(square)
}
