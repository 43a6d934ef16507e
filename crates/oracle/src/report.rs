use std::fmt;

use crate::{Mismatch, PositionMismatch};

/// How a check chose its cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coverage {
    /// Every case that can make a difference to a right answer.
    Exhaustive,
    /// A sample, because all of them would be past the budget.
    Sampled,
}

/// What a check that passed has tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Report {
    pub(crate) coverage: Coverage,
    pub(crate) listed: u64,
    pub(crate) random: u64,
    pub(crate) seed: u64,
}

impl Report {
    /// Whether it was exhaustive or a sample.
    #[must_use]
    pub fn coverage(&self) -> Coverage {
        self.coverage
    }

    /// The number of cases that were listed exhaustively: 102,400 for a rook's attacks on 8 x 8.
    #[must_use]
    pub fn exhaustive_cases(&self) -> u64 {
        self.listed
    }

    /// The number of all the cases tried.
    #[must_use]
    pub fn cases(&self) -> u64 {
        self.listed + self.random
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { coverage, listed, random, seed } = self;
        match coverage {
            Coverage::Exhaustive if *random == 0 => write!(f, "exhaustive: {listed} cases"),
            Coverage::Exhaustive => write!(
                f,
                "exhaustive: {listed} cases, and {random} more with the other squares filled from seed {seed}"
            ),
            Coverage::Sampled => write!(f, "sampled: {random} cases from seed {seed}"),
        }
    }
}

/// Why a check of moves or attacks failed. `Debug` prints as `Display` does, so that `unwrap` and
/// `?` in a test show the picture.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The engine and the reference disagree.
    #[error(transparent)]
    Mismatch(Box<Mismatch>),
    /// The engine and the reference disagree on a whole position.
    #[error(transparent)]
    Position(Box<PositionMismatch>),
    /// The board does not fit the engine's bitboard, or a square is off it, for the reason given.
    #[error("{0}")]
    Misfit(String),
}

impl Failure {
    /// The mismatch, if that is what failed.
    #[must_use]
    pub fn mismatch(&self) -> Option<&Mismatch> {
        match self {
            Self::Mismatch(mismatch) => Some(mismatch),
            Self::Position(_) | Self::Misfit(_) => None,
        }
    }

    /// The mismatch on a whole position, if that is what failed.
    #[must_use]
    pub fn position_mismatch(&self) -> Option<&PositionMismatch> {
        match self {
            Self::Position(mismatch) => Some(mismatch),
            Self::Mismatch(_) | Self::Misfit(_) => None,
        }
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
