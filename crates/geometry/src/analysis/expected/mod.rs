//! Mobility on a board that is crowded at random.

mod known;
mod on_the_way;
mod overlap;
mod paths;
mod sample;

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use self::known::Known;
use self::paths::{Crowd, Passage};
use self::sample::Sample;
use super::for_each_batch;
use crate::board::{Bitboard, Board, Square};
use crate::compile::{Purpose, Track};
use crate::error::{Error, ParseError};
use crate::limits::MAX_QUICK_PATHS;
use crate::piece::{History, Piece, Start};
use crate::query::{Moves, PreparedPiece};

/// The probability that a square is occupied, from 0 to 1. As text, `0.25` or `25%`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Density(f64);

impl Density {
    /// 30%, about that of a middle game, at which a review measures a crowded board.
    pub const MIDDLE_GAME: Self = Self(0.3);

    /// No crowd at all.
    pub const ZERO: Self = Self(0.0);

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
/// with some probability. The board's own walls, enemies and holes stay, and the mover
/// stands within its zone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExpectedMobility {
    quiet: f64,
    captures: f64,
    attacks: f64,
    captures_on_the_way: f64,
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

    /// The expected number of moves that capture on the way, which are not among those.
    #[must_use]
    pub fn captures_on_the_way(self) -> f64 {
        self.captures_on_the_way
    }

    /// The expected number of the board's empty squares that the piece attacks, whatever the crowd
    /// puts on them.
    #[must_use]
    pub fn attacks(self) -> f64 {
        self.attacks
    }

    /// The quiet moves and both kinds of capture together.
    #[must_use]
    pub fn total(self) -> f64 {
        self.quiet + self.captures + self.captures_on_the_way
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
    /// [`MAX_OVERLAP_CASES`](crate::limits::MAX_OVERLAP_CASES) ways.
    pub fn expected_mobility(
        &self,
        board: &Board,
        history: History,
        density: Density,
    ) -> Result<ExpectedMobility, Error> {
        self.prepare(board.shape()).expected_mobility(board, history, density)
    }
}

impl PreparedPiece {
    /// Where the piece could go in one move, if other pieces stood on the board's empty squares
    /// as it needs them: a pawn's diagonals, and all that a hopper reaches over some hurdle.
    ///
    /// ```
    /// use geometry::{Board, Path, Piece, Range, Ray, Square, Step};
    ///
    /// let hop = Ray::new(Step::new(1, 0)?, Range::Unlimited).with_path(Path::HopAndLand);
    /// let row = Board::new("4x1".parse()?);
    /// let moves = Piece::new([hop])?.prepare(row.shape()).possible_moves(&row, Square::new(0, 0))?;
    /// assert_eq!(moves.captures().to_string(), ". . x x\n");
    /// # Ok::<(), geometry::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`PreparedPiece::expected_mobility`], or if a start is off the board.
    pub fn possible_moves<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<Moves, Error> {
        let (description, start) = (self.description_for(board)?, self.check(board, from.into())?);
        // Any density between 0 and 1 gives every crowd some chance.
        let crowd = Crowd {
            board,
            description,
            history: start.history(),
            fixed: None,
            density: 0.5,
            negligible: 0.0,
        };
        let mut moves =
            Moves { quiet: Bitboard::new(board.shape()), captures: Bitboard::new(board.shape()) };
        for from in start.squares() {
            for alike in crowd.paths(from)?.chunk_by(Passage::has_same_end) {
                let Passage { to, purpose, .. } = alike[0];
                let is_free = |path: &Passage| match path.chance {
                    Some(_) => Ok(true),
                    None => overlap::can_be_free(&crowd, from, path),
                };
                if alike.iter().map(is_free).process_results(|mut free| free.contains(&true))? {
                    match purpose {
                        Purpose::Quiet if board.enemies().contains(to) => {}
                        Purpose::Quiet => _ = moves.quiet.insert(to),
                        Purpose::Capture => _ = moves.captures.insert(to),
                    }
                }
            }
        }
        Ok(moves)
    }

    /// As [`Piece::expected_mobility`].
    ///
    /// # Errors
    ///
    /// As there, or if the board has another shape.
    pub fn expected_mobility(
        &self,
        board: &Board,
        history: History,
        density: Density,
    ) -> Result<ExpectedMobility, Error> {
        let description = self.description_for(board)?;
        let fixed = Some((!board.empty_squares()).into_iter().collect());
        let crowd = Crowd {
            board,
            description,
            history,
            fixed,
            density: density.0,
            negligible: f64::EPSILON,
        };
        let (sample, known) = (Sample::new(description, board), Known::default());
        let of_square = |&from: &Square| {
            if density.0 == 0.0 {
                return self.mobility_alone(
                    board,
                    Start::from(from).with_history(history),
                    &sample,
                );
            }
            let mut mobility = mobility(&crowd, from, &sample, &known)?;
            if !description.on_the_way.is_empty() {
                let [moves, attacks] = on_the_way::moves_and_attacks(self, &crowd, from)?;
                (mobility.captures_on_the_way, mobility.attacks) =
                    (moves, mobility.attacks + attacks);
            }
            Ok(mobility)
        };
        let of_batch = |(): &mut (), batch: &[Square]| -> Result<Vec<_>, Error> {
            batch.iter().map(of_square).collect()
        };
        let (mut sums, mut count) = ([0.0; 4], 0.0_f64);
        for batch in for_each_batch(&sample.squares, || (), of_batch) {
            for ExpectedMobility { quiet, captures, attacks, captures_on_the_way } in batch? {
                for (sum, term) in
                    sums.iter_mut().zip([quiet, captures, attacks, captures_on_the_way])
                {
                    *sum += term;
                }
                count += 1.0;
            }
        }
        let [quiet, captures, attacks, captures_on_the_way] = sums.map(|sum| sum / count.max(1.0));
        Ok(ExpectedMobility { quiet, captures, attacks, captures_on_the_way })
    }

    /// The expected mobility of a piece that has moved, or a refusal at once if it would take more
    /// than a few seconds.
    ///
    /// # Errors
    ///
    /// As [`PreparedPiece::expected_mobility`], or if the piece has more than
    /// [`MAX_QUICK_PATHS`] paths on the board.
    pub fn quick_mobility(
        &self,
        board: &Board,
        density: Density,
    ) -> Result<ExpectedMobility, Error> {
        let description = self.description_for(board)?;
        let area = board.shape().area() as u64;
        let cost = |track: &Track| {
            let lengths = track.stages.iter().map(|stage| u64::from(stage.leaps));
            let (paths, legs) = (lengths.fold(1, u64::saturating_mul), track.stages.len() as u64);
            // With no crowd, the paths to one square merge.
            if density.0 == 0.0 {
                (paths.min(area) * legs).div_ceil(2)
            } else {
                paths.saturating_mul(legs.pow(3))
            }
        };
        let costs = description
            .tracks
            .iter()
            .chain(&description.on_the_way)
            .map(cost)
            .fold(0, u64::saturating_add);
        let squares = Sample::new(description, board).squares.len() as u64;
        if costs.saturating_mul(squares) > MAX_QUICK_PATHS {
            return Err(Error::TooManyPaths);
        }
        self.expected_mobility(board, History::Moved, density)
    }

    fn mobility_alone(
        &self,
        board: &Board,
        start: Start<'_>,
        sample: &Sample,
    ) -> Result<ExpectedMobility, Error> {
        let (moves, attacks) = (self.moves(board, start)?, self.attacks(board, start)?);
        let weight = |targets: &Bitboard| {
            let pairs = start.squares().flat_map(|from| targets.iter().map(move |to| (from, to)));
            pairs.fold(0.0, |sum, (from, to)| sum + sample.weight(from, to))
        };
        Ok(ExpectedMobility {
            quiet: weight(moves.quiet()),
            captures: weight(moves.captures()),
            attacks: weight(&(attacks & board.empty_squares())),
            captures_on_the_way: self
                .captures_on_the_way(board, start)?
                .iter()
                .fold(0.0, |sum, _| sum + 1.0),
        })
    }
}

fn mobility(
    crowd: &Crowd<'_>,
    from: Square,
    sample: &Sample,
    known: &Known,
) -> Result<ExpectedMobility, Error> {
    let (mut mobility, paths) = (ExpectedMobility::default(), crowd.paths(from)?);
    for alike in paths.chunk_by(Passage::has_same_end) {
        let (to, purpose) = (alike[0].to, alike[0].purpose);
        let chance = match alike {
            [Passage { chance: Some(chance), .. }] => *chance,
            _ if alike.iter().any(|path| path.chance >= Some(1.0)) => 1.0,
            _ => known.chance_of_any(crowd, from, alike)?,
        };
        let (chance, occupied) = (chance * sample.weight(from, to), crowd.occupancy(to, from));
        match purpose {
            Purpose::Quiet => mobility.quiet += chance * (1.0 - occupied),
            Purpose::Capture => {
                mobility.captures += chance * occupied;
                mobility.attacks += chance * f64::from(crowd.board.empty_squares().contains(to));
            }
        }
    }
    Ok(mobility)
}
