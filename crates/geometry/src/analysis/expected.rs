//! Mobility on a board that is crowded at random.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::str::FromStr;

use super::{check_size, for_each_batch};
use crate::board::{Board, Square};
use crate::engine::{Purpose, Rays, Walker};
use crate::error::{Error, ParseError};
use crate::limits::MAX_OVERLAP_CASES;
use crate::piece::{History, Path, Piece};

/// How many ways to reach a square a thread remembers the chances of, before it starts afresh.
const MOST_REMEMBERED: usize = 1 << 18;

/// The probability that a square is occupied, from 0 to 1. As text, `0.25` or `25%`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Density(f64);

impl Density {
    /// `None` unless the probability is from 0 to 1.
    #[must_use]
    pub fn new(probability: f64) -> Option<Self> {
        (0.0..=1.0).contains(&probability).then_some(Self(probability.abs()))
    }

    /// The probability.
    #[must_use]
    pub fn get(self) -> f64 {
        self.0
    }
}

impl fmt::Display for Density {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Density {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
        let expected = "a probability from 0 to 1, such as 0.25 or 25%";
        let density =
            number.trim().parse::<f64>().ok().and_then(|number| Self::new(number / whole));
        density.ok_or_else(|| ParseError::malformed(text, "a density", expected))
    }
}

/// The mean number of moves from an empty square, when each other empty square holds an enemy
/// with some probability. The board's own walls and enemies stay.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExpectedMobility {
    quiet: f64,
    captures: f64,
}

impl ExpectedMobility {
    /// The expected number of quiet moves.
    #[must_use]
    pub fn quiet(self) -> f64 {
        self.quiet
    }

    /// The expected number of captures. Scale it down if some of the crowd are friends.
    #[must_use]
    pub fn captures(self) -> f64 {
        self.captures
    }

    /// Both together.
    #[must_use]
    pub fn total(self) -> f64 {
        self.quiet + self.captures
    }
}

impl Piece {
    /// The piece's mobility in a random crowd: computed, not sampled, and with a square that
    /// several rays reach counted once. It is 0 on a board with no empty square.
    ///
    /// ```
    /// use geometry::{Board, History, Piece, Range, Ray, Shape, Step};
    ///
    /// let rider = Piece::symmetric(Ray::new(Step::new(0, 1)?, Range::Unlimited))?;
    /// let row = Board::new(Shape::new(3, 1)?);
    /// let mobility = rider.expected_mobility(&row, History::Moved, "25%".parse()?)?;
    /// assert_eq!(mobility.total(), (1.75 + 2.0 + 1.75) / 3.0);
    /// # Ok::<(), geometry::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board is too large for analysis, or the rays overlap in more than
    /// [`MAX_OVERLAP_CASES`] ways.
    pub fn expected_mobility(
        &self,
        board: &Board,
        history: History,
        density: Density,
    ) -> Result<ExpectedMobility, Error> {
        check_size(board)?;
        let crowd =
            Crowd { board, rays: Rays::new(self, board.shape()), history, density: density.0 };
        let squares: Vec<Square> = board.empty_squares().iter().collect();
        let of_batch = |known: &mut _, batch: &[Square]| -> Result<Vec<_>, Error> {
            batch.iter().map(|&from| crowd.mobility(from, known)).collect()
        };
        let (mut quiet, mut captures, mut count) = (0.0, 0.0, 0.0_f64);
        for batch in for_each_batch(&squares, HashMap::new, of_batch) {
            for from_one in batch? {
                (quiet, captures, count) =
                    (quiet + from_one.quiet, captures + from_one.captures, count + 1.0);
            }
        }
        Ok(ExpectedMobility { quiet: quiet / count.max(1.0), captures: captures / count.max(1.0) })
    }
}

/// One way that a square might be reached. The ways to a square fix its chance, wherever on the
/// board they lie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Way {
    purpose: Purpose,
    ray: usize,
    /// The number of stops before the square.
    passed: usize,
    /// Which of them holds one of the board's own pieces, if a hopper passes one.
    fixed_hurdle: Option<usize>,
}

/// What a way needs of one square on it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Empty,
    Occupied,
    /// Exactly one such square of the way is occupied.
    MaybeHurdle,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outlook {
    LacksHurdle,
    Clear,
    Blocked,
}

struct Crowd<'a> {
    board: &'a Board,
    rays: Rays,
    history: History,
    density: f64,
}

impl Crowd<'_> {
    fn mobility(
        &self,
        from: Square,
        known: &mut HashMap<Vec<Way>, f64>,
    ) -> Result<ExpectedMobility, Error> {
        let (mut mobility, mut key) = (ExpectedMobility::default(), Vec::new());
        let ways = self.ways(from);
        for alike in ways.chunk_by(|(a, x), (b, y)| (a, x.purpose) == (b, y.purpose)) {
            let (to, Way { purpose, .. }) = alike[0];
            key.clear();
            key.extend(alike.iter().map(|&(_, way)| way));
            if known.len() > MOST_REMEMBERED {
                known.clear();
            }
            let chance = match known.get(&key) {
                Some(&chance) => chance,
                None => *known.entry(key.clone()).or_insert(self.chance_of_any(from, to, &key)?),
            };
            let occupied = if self.board.enemies().contains(to) { 1.0 } else { self.density };
            match purpose {
                Purpose::Quiet => mobility.quiet += chance * (1.0 - occupied),
                Purpose::Capture => mobility.captures += chance * occupied,
            }
        }
        Ok(mobility)
    }

    /// The ways that the board's own pieces leave open, sorted by the square that they reach.
    fn ways(&self, from: Square) -> Vec<(Square, Way)> {
        let walker = Walker::new(self.board, from.into());
        let mut ways = Vec::new();
        for (index, ray) in self.rays.all().iter().enumerate() {
            let mut fixed_hurdle = None;
            for (passed, to) in walker.line(ray, from).enumerate() {
                for purpose in [Purpose::Quiet, Purpose::Capture] {
                    if ray.serves(purpose, self.history) && walker.purpose_at(to).is_some() {
                        ways.push((to, Way { purpose, ray: index, passed, fixed_hurdle }));
                    }
                }
                let has_landed = ray.path == Path::HopAndLand && fixed_hurdle.is_some();
                if has_landed
                    || !walker.is_empty(to)
                        && (!ray.path.hops() || fixed_hurdle.replace(passed).is_some())
                {
                    break;
                }
            }
        }
        ways.sort_unstable();
        ways
    }

    /// The chance that at least one way is clear, given that `to` is as their purpose needs it.
    ///
    /// It decides the squares one by one, and keeps the probability of each set of outlooks.
    fn chance_of_any(&self, from: Square, to: Square, ways: &[Way]) -> Result<f64, Error> {
        let mut needs = BTreeMap::<Square, Vec<(usize, Need)>>::new();
        let mut outlooks = Vec::new();
        for (index, way) in ways.iter().enumerate() {
            let needs_hurdle = self.rays.all()[way.ray].path.hops() && way.fixed_hurdle.is_none();
            outlooks.push(if needs_hurdle { Outlook::LacksHurdle } else { Outlook::Clear });
            for (square, need) in self.needs(from, way) {
                needs.entry(square).or_default().push((index, need));
            }
        }
        let mut cases = BTreeMap::from([(outlooks, 1.0)]);
        for (square, needs) in needs {
            // A lame leap round a tiny wrapped board can pass its own start, or its own end.
            let occupied = match ways[0].purpose {
                Purpose::Capture if square == to => 1.0,
                _ if square == to || square == from => 0.0,
                _ => self.density,
            };
            let mut next = BTreeMap::<Vec<Outlook>, f64>::new();
            for (outlooks, chance) in cases {
                for (is_occupied, share) in [(true, occupied), (false, 1.0 - occupied)] {
                    let mut outlooks = outlooks.clone();
                    for &(way, need) in &needs {
                        outlooks[way] = outlooks[way].after(need, is_occupied);
                    }
                    *next.entry(outlooks).or_default() += chance * share;
                }
            }
            if next.len() > MAX_OVERLAP_CASES {
                return Err(Error::TooManyOverlaps);
            }
            cases = next;
        }
        let clear = cases.iter().filter(|(outlooks, _)| outlooks.contains(&Outlook::Clear));
        Ok(clear.map(|(_, chance)| chance).sum())
    }

    fn needs(&self, from: Square, way: &Way) -> Vec<(Square, Need)> {
        let (walker, ray) = (Walker::new(self.board, from.into()), &self.rays.all()[way.ray]);
        let stops = || walker.line(ray, from).take(way.passed);
        let need = |stop: usize| match (ray.path, way.fixed_hurdle) {
            (Path::HopAndRide, None) => Need::MaybeHurdle,
            (Path::HopAndLand, None) if stop + 1 == way.passed => Need::Occupied,
            _ => Need::Empty,
        };
        let open_stops = stops().enumerate().filter(|&(stop, _)| Some(stop) != way.fixed_hurdle);
        let mut needs: Vec<_> = open_stops.map(|(stop, square)| (square, need(stop))).collect();
        if ray.path == Path::Lame {
            let legs =
                std::iter::once(from).chain(stops()).flat_map(|stop| walker.legs(ray.step, stop));
            needs.extend(legs.map(|leg| (leg, Need::Empty)));
        }
        needs
    }
}

impl Outlook {
    fn after(self, need: Need, is_occupied: bool) -> Self {
        match (self, need, is_occupied) {
            (_, Need::Empty | Need::MaybeHurdle, false) => self,
            (Self::LacksHurdle, Need::Occupied | Need::MaybeHurdle, true) => Self::Clear,
            _ => Self::Blocked,
        }
    }
}
