//! Figures from games, with their 95% intervals. The sums are whole numbers, so they add up alike in any order.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::AddAssign;

use geometry::Side;
use serde::{Deserialize, Serialize};

/// Of a normal distribution, 95% lies within so many standard deviations.
pub(crate) const Z: f64 = 1.96;
/// A smaller gap between two shares is not worth the games that would show it.
const LEAST_GAP: f64 = 0.02;
/// A gap shows in four runs of five if it is so many times the margin.
const GAP_IN_MARGINS: f64 = 1.43;

/// A figure with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The figure.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

/// How one share stands to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// It is higher, beyond chance.
    Above,
    /// It is lower, beyond chance.
    Below,
    /// The games cannot tell.
    TooClose {
        /// The gap that they show, or 0.02 if that is more.
        gap: f64,
        /// So many times the games would show a true gap of that size, in four runs of five.
        times_the_games: f64,
    },
    /// The games are so many that any gap is less than 0.02.
    Level,
}

impl Estimate {
    /// A figure that is known exactly.
    #[must_use]
    pub fn exact(value: f64) -> Self {
        Self { value, low: value, high: value }
    }

    /// How often something happened, with Wilson's interval; `None` if there was no trial.
    #[must_use]
    pub fn rate(hits: u64, trials: u64) -> Option<Self> {
        if trials == 0 {
            return None;
        }
        let (value, trials) = (float(hits) / float(trials), float(trials));
        let centre = (value * trials + Z * Z / 2.0) / (trials + Z * Z);
        let margin = Z * (value * (1.0 - value) * trials + Z * Z / 4.0).sqrt() / (trials + Z * Z);
        Some(Self::of_share(value, centre, margin))
    }

    fn of_share(value: f64, centre: f64, margin: f64) -> Self {
        let (low, high) =
            ((centre - margin).clamp(0.0, value), (centre + margin).clamp(value, 1.0));
        Self { value, low, high }
    }

    /// The figure and its interval on another scale. The function must not fall.
    #[must_use]
    pub fn map(self, convert: impl Fn(f64) -> f64) -> Self {
        Self { value: convert(self.value), low: convert(self.low), high: convert(self.high) }
    }

    /// Compares two shares that come from different games, by Newcombe's method.
    #[must_use]
    pub fn compared_with(self, other: Self) -> Comparison {
        let (lower, higher) = if self.value < other.value { (self, other) } else { (other, self) };
        let (gap, margin) = (
            higher.value - lower.value,
            (higher.value - higher.low).hypot(lower.high - lower.value),
        );
        if gap > margin {
            if self.value > other.value { Comparison::Above } else { Comparison::Below }
        } else if gap + margin < LEAST_GAP {
            Comparison::Level
        } else {
            let gap = gap.max(LEAST_GAP);
            let times_the_games = (GAP_IN_MARGINS * margin / gap).powi(2).max(2.0);
            Comparison::TooClose { gap, times_the_games }
        }
    }
}

/// How some games went for one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// The games that it won.
    pub wins: u64,
    /// Those that had no winner.
    pub draws: u64,
    /// Those of the draws in which it scored ¾, by giving stalemate in Glinski's chess.
    #[serde(default)]
    pub three_quarters: u64,
    /// Those of the draws in which it scored ¼.
    #[serde(default)]
    pub quarters: u64,
    /// Those that it lost.
    pub losses: u64,
    /// Those that were cut off. They count in no score and no rate.
    pub unfinished: u64,
}

impl Results {
    /// One game, for the player of a side.
    pub(crate) fn of(result: GameResult, side: Side) -> Self {
        let none = Self::default();
        match result {
            GameResult::Won(winner) if winner == side => Self { wins: 1, ..none },
            GameResult::Won(_) => Self { losses: 1, ..none },
            GameResult::Drawn => Self { draws: 1, ..none },
            GameResult::Favoured(one) if one == side => {
                Self { draws: 1, three_quarters: 1, ..none }
            }
            GameResult::Favoured(_) => Self { draws: 1, quarters: 1, ..none },
            GameResult::Unfinished => Self { unfinished: 1, ..none },
        }
    }

    /// How many games have a result.
    #[must_use]
    pub fn finished(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// How many games there are.
    #[must_use]
    pub fn games(self) -> u64 {
        self.finished() + self.unfinished
    }

    /// Its share of the points, with a half for a draw; `None` if no game has a result. As in the interval of
    /// Agresti and Coull, about two wins and two losses are added, so that a few games claim no certainty.
    #[must_use]
    pub fn score(self) -> Option<Estimate> {
        if self.finished() == 0 {
            return None;
        }
        let sum = |power| {
            self.by_points()
                .iter()
                .map(|&(games, points)| float(games) * points.powi(power))
                .sum::<f64>()
        };
        let games = float(self.finished());
        let (added_wins, more_games) = (Z * Z / 2.0, games + Z * Z);
        let centre = (sum(1) + added_wins) / more_games;
        let variance = (sum(2) + added_wins) / more_games - centre * centre;
        let margin = Z * (variance / more_games).sqrt();
        Some(Estimate::of_share(sum(1) / games, centre, margin))
    }

    /// How many games gave each number of points.
    pub(crate) fn by_points(self) -> [(u64, f64); 5] {
        let halves = self.draws.saturating_sub(self.three_quarters.saturating_add(self.quarters));
        [
            (self.wins, 1.0),
            (self.three_quarters, 0.75),
            (halves, 0.5),
            (self.quarters, 0.25),
            (self.losses, 0.0),
        ]
    }

    /// The share of draws; `None` if no game has a result.
    #[must_use]
    pub fn draw_rate(self) -> Option<Estimate> {
        Estimate::rate(self.draws, self.finished())
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.three_quarters += other.three_quarters;
        self.quarters += other.quarters;
        self.losses += other.losses;
        self.unfinished += other.unfinished;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameResult {
    Won(Side),
    Drawn,
    /// No side has won, and this one scores ¾.
    Favoured(Side),
    Unfinished,
}

/// As a PGN writes it.
impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Won(Side::White) => "1-0",
            Self::Won(Side::Black) => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::Favoured(Side::White) => "3/4-1/4",
            Self::Favoured(Side::Black) => "1/4-3/4",
            Self::Unfinished => "*",
        })
    }
}

/// The sums from which the mean of a count follows, with one count for each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mean {
    games: u64,
    sum: u64,
    squares: u64,
}

impl Mean {
    /// The count of one game.
    #[must_use]
    pub fn of(count: u32) -> Self {
        Self { games: 1, sum: count.into(), squares: u64::from(count).pow(2) }
    }

    /// The mean with Student's interval; `None` for no game. One game gives an interval from 0 to infinity.
    #[must_use]
    pub fn estimate(self) -> Option<Estimate> {
        if self.games == 0 {
            return None;
        }
        let (games, sum) = (float(self.games), float(self.sum));
        let (value, freedom) = (sum / games, games - 1.0);
        // The 2 is for what has not happened yet: a count that was always 0 may still be 1 in three games of these.
        let variance = ((float(self.squares) - sum * value).max(0.0) + 2.0) / freedom;
        // This series gives Student's quantile to within 1%.
        let quantile = Z + 2.37 / freedom + 2.8 / freedom.powi(2) + 5.6 / freedom.powf(3.6);
        let margin = quantile * (variance / games).sqrt();
        Some(Estimate { value, low: (value - margin).max(0.0), high: value + margin })
    }
}

impl AddAssign for Mean {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.sum += other.sum;
        self.squares = self.squares.saturating_add(other.squares);
    }
}

pub(crate) fn add_each<K: Ord, V: AddAssign + Default>(
    sums: &mut BTreeMap<K, V>,
    more: impl IntoIterator<Item = (K, V)>,
) {
    for (key, value) in more {
        *sums.entry(key).or_default() += value;
    }
}

#[expect(clippy::cast_precision_loss, reason = "a figure needs far fewer than 53 bits")]
pub(crate) fn float(count: u64) -> f64 {
    count as f64
}
