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

mod game;
pub(crate) mod lines;
mod on_the_way;
mod position;

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use geometry::{Bitboard, Board, Cell, History, Leg, Path, Piece, Pivot, Ray, Square, Start};

pub(crate) use self::game::needs_hurdle;
pub use self::game::rules;
use self::lines::{Ending, leaps, passed, rays, unknown};
pub use self::on_the_way::{can_pass, captures_on_the_way};
pub use self::position::{position_attacks, position_captures_on_the_way, position_moves};

/// What may be asked about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Attacks,
    Moves,
    QuietMoves,
    Captures,
}

/// The empty squares that one move reaches.
pub fn quiet_moves<'a>(
    piece: &Piece,
    board: &Board,
    from: impl Into<Start<'a>>,
) -> BTreeSet<Square> {
    sorted(targets(piece, board, from.into(), Question::QuietMoves))
}

/// The enemies that one move captures.
pub fn captures<'a>(piece: &Piece, board: &Board, from: impl Into<Start<'a>>) -> BTreeSet<Square> {
    sorted(targets(piece, board, from.into(), Question::Captures))
}

/// The squares where one move could capture, if an enemy stood there.
pub fn attacks<'a>(piece: &Piece, board: &Board, from: impl Into<Start<'a>>) -> BTreeSet<Square> {
    sorted(targets(piece, board, from.into(), Question::Attacks))
}

/// The distance to each square that can be reached.
pub fn distances<'a>(
    piece: &Piece,
    board: &Board,
    from: impl Into<Start<'a>>,
) -> BTreeMap<Square, u32> {
    search(piece, board, from.into())
}

/// The answer to a question about one move, in any order and with repeats.
pub(crate) fn targets(
    piece: &Piece,
    board: &Board,
    start: Start<'_>,
    question: Question,
) -> Vec<Square> {
    let (walker, mut targets) = (ReferenceWalker::new(piece, board, start), Vec::new());
    for from in start.squares() {
        targets.extend(walker.targets(from, start.history(), question));
    }
    targets
}

fn sorted(squares: Vec<Square>) -> BTreeSet<Square> {
    BTreeSet::from_iter(squares)
}

fn search(piece: &Piece, board: &Board, start: Start<'_>) -> BTreeMap<Square, u32> {
    let (walker, mut seen) =
        (ReferenceWalker::new(piece, board, start), Bitboard::new(board.shape()));
    seen.extend(start.squares());
    let mut queue: VecDeque<(Square, u32)> = start.squares().map(|from| (from, 0)).collect();
    let mut distances = BTreeMap::new();
    while let Some((square, distance)) = queue.pop_front() {
        distances.insert(square, distance);
        // A capture ends a route.
        if walker.cell(square) == Cell::Enemy {
            continue;
        }
        let history = if distance == 0 { start.history() } else { History::Moved };
        for next in walker.targets(square, history, Question::Moves) {
            if seen.insert(next) {
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// Whether one move passes more than `most` stops, which it finds without holding them all.
#[cfg(feature = "json")]
pub(crate) fn has_more_stops(most: usize, piece: &Piece, board: &Board, from: Square) -> bool {
    let walker =
        ReferenceWalker { most_stops: most + 1, ..ReferenceWalker::new(piece, board, from.into()) };
    let mut count = 0;
    for ray in rays(piece, History::Moved).filter(|ray| !ray.captures_on_the_way()) {
        let (mut squares, ending) = (Vec::new(), Ending::of(ray));
        for (index, &leg) in ray.legs().iter().enumerate() {
            squares = if index == 0 {
                walker.walk(leg, from, ending)
            } else {
                walker.go_on(leg, squares, ending)
            };
            count += squares.len();
            if count > most {
                return true;
            }
        }
    }
    false
}

struct ReferenceWalker<'a> {
    piece: &'a Piece,
    /// The board with the mover lifted.
    board: Cow<'a, Board>,
    most_stops: usize,
    /// An empty square that is taken to be occupied.
    enemy: Option<Square>,
    /// If it is wanted, the squares that were asked about on the way.
    on_the_way: Option<RefCell<BTreeSet<Square>>>,
}

impl<'a> ReferenceWalker<'a> {
    fn new(piece: &'a Piece, board: &'a Board, start: Start<'_>) -> Self {
        let (shape, mut board) = (board.shape(), Cow::Borrowed(board));
        for from in start.squares() {
            if board.get(from) != Some(Cell::Empty) {
                let lifted = board.to_mut().set(from, Cell::Empty);
                assert!(lifted.is_ok(), "a start is off the {shape} board");
            }
        }
        Self { piece, board, most_stops: usize::MAX, enemy: None, on_the_way: None }
    }

    fn cell(&self, square: Square) -> Cell {
        self.board.get(square).expect("a leap ends on the board")
    }

    /// A hole is passed over like an empty square.
    fn is_occupied(&self, square: Square) -> bool {
        match self.cell(square) {
            Cell::Empty | Cell::Hole => self.enemy == Some(square),
            Cell::Wall | Cell::Enemy => true,
            other => unknown(other),
        }
    }

    fn targets(&self, from: Square, history: History, question: Question) -> Vec<Square> {
        let mut targets = Vec::new();
        if question == Question::Attacks {
            targets = self.attacks_on_the_way(from, history);
        }
        for ray in rays(self.piece, history).filter(|ray| !ray.captures_on_the_way()) {
            let (moves, captures) = (ray.mode().moves(), ray.mode().captures());
            let stops = match question {
                Question::Attacks if captures => self.stops_on_an_enemy(ray, from),
                _ => self.stops(ray, from),
            };
            for to in stops {
                let is_target = match (question, self.cell(to)) {
                    (_, Cell::Hole) => false,
                    (Question::QuietMoves | Question::Moves, Cell::Empty) => moves,
                    (Question::Captures | Question::Moves, Cell::Enemy)
                    | (Question::Attacks, _) => captures,
                    (Question::QuietMoves | Question::Captures | Question::Moves, _) => false,
                };
                if is_target && to != from && self.board.zone().is_none_or(|zone| zone.contains(to))
                {
                    targets.push(to);
                }
            }
        }
        targets
    }

    /// Where a ray could end if an enemy stood there. That differs from its stops only on the
    /// squares that it passes on its way, so each of those is given an enemy in turn.
    fn stops_on_an_enemy(&self, ray: Ray, from: Square) -> Vec<Square> {
        // These meet no square twice.
        if matches!(ray.path(), Path::Plain | Path::HopAndRide | Path::HopAndLand) {
            return self.stops(ray, from);
        }
        let noting =
            ReferenceWalker { on_the_way: Some(RefCell::default()), ..self.with_enemy(None) };
        let mut stops = noting.stops(ray, from);
        let mut on_the_way = noting.on_the_way.map(RefCell::into_inner).unwrap_or_default();
        on_the_way.retain(|&square| self.cell(square) == Cell::Empty);
        stops.retain(|stop| !on_the_way.contains(stop));
        let is_taken =
            |&enemy: &Square| self.with_enemy(Some(enemy)).stops(ray, from).contains(&enemy);
        stops.extend(on_the_way.into_iter().filter(is_taken));
        stops
    }

    fn with_enemy(&self, enemy: Option<Square>) -> ReferenceWalker<'_> {
        ReferenceWalker { board: Cow::Borrowed(&self.board), enemy, on_the_way: None, ..*self }
    }

    /// Whether a square is occupied, where a move does not end.
    fn is_in_the_way(&self, square: Square) -> bool {
        if let Some(squares) = &self.on_the_way {
            squares.borrow_mut().insert(square);
        }
        self.is_occupied(square)
    }

    /// Where a ray can end, whatever stands there.
    fn stops(&self, ray: Ray, from: Square) -> Vec<Square> {
        let (legs, ending) = (ray.legs(), Ending::of(ray));
        let mut squares = self.walk(legs[0], from, ending);
        for &leg in &legs[1..] {
            squares = self.go_on(leg, squares, ending);
        }
        squares
    }

    /// Where a later leg can end, given where the one before it can.
    fn go_on(&self, leg: Leg, mut beginnings: Vec<Square>, ending: Ending) -> Vec<Square> {
        beginnings.retain(|&square| match (leg.pivot(), self.is_in_the_way(square)) {
            (Pivot::Empty, is_occupied) => !is_occupied,
            (Pivot::Occupied, is_occupied) => is_occupied,
            (Pivot::Any, _) => true,
            (other, _) => unknown(other),
        });
        if let [from] = beginnings[..] {
            return self.walk(leg, from, ending);
        }
        let mut seen = Bitboard::new(self.board.shape());
        let ends = beginnings.into_iter().flat_map(|from| self.walk(leg, from, ending));
        ends.filter(|&end| seen.insert(end)).take(self.most_stops).collect()
    }

    fn walk(&self, leg: Leg, from: Square, ending: Ending) -> Vec<Square> {
        let (mut needs_hurdle, lands_once) = match leg.path() {
            Path::Plain | Path::Lame => (false, false),
            Path::HopAndRide => (true, false),
            Path::HopAndLand => (true, true),
            other => unknown(other),
        };
        let (shape, is_lame, mut stops) =
            (self.board.shape(), leg.path() == Path::Lame, Vec::new());
        for leap in leaps(shape, leg, from, ending) {
            let blocks = |square| self.cell(square) == Cell::Absent || self.is_in_the_way(square);
            if self.cell(leap.to) == Cell::Absent || is_lame && passed(shape, leap).any(blocks) {
                break;
            }
            if needs_hurdle {
                needs_hurdle = !self.is_in_the_way(leap.to);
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
