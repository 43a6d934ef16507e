use std::fmt;

use crate::{LegalMismatch, Mismatch, PositionMismatch};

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
    /// The engine and the reference disagree on legal moves.
    #[error(transparent)]
    Legal(Box<LegalMismatch>),
    /// The variant cannot be played, or the given position is faulty.
    #[error(transparent)]
    Setup(#[from] game::SetupError),
    /// The engine gave no answer: it panicked, hung, died or printed nonsense. A panic or a death is shrunk.
    #[error("{cause}{}", input.as_ref().map_or(String::new(), |input| format!("\n{input}")))]
    #[non_exhaustive]
    Engine {
        /// What it did.
        cause: String,
        /// The position, as it follows `position fen`, and the depth; `None` if it failed at its start.
        question: Option<(String, u8)>,
        /// That question as the engine was asked it, and any command that asks it again.
        input: Option<String>,
    },
}

impl Failure {
    /// The mismatch, if that is what failed.
    #[must_use]
    pub fn mismatch(&self) -> Option<&Mismatch> {
        if let Self::Mismatch(mismatch) = self { Some(mismatch) } else { None }
    }

    /// The mismatch on a whole position, if that is what failed.
    #[must_use]
    pub fn position_mismatch(&self) -> Option<&PositionMismatch> {
        if let Self::Position(mismatch) = self { Some(mismatch) } else { None }
    }

    /// The mismatch in legal moves, if that is what failed.
    #[must_use]
    pub fn legal_mismatch(&self) -> Option<&LegalMismatch> {
        if let Self::Legal(mismatch) = self { Some(mismatch) } else { None }
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
