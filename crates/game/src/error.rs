//! Why a game cannot be set up, or a move cannot be made.

use std::fmt;

use geometry::FenError;
use rules::{RuleError, VariantError};

/// Why a game cannot begin.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The variant has a rule that is unsupported or faulty.
    #[error("{} cannot be played: {cause}", variant.escape_debug())]
    #[non_exhaustive]
    Rules {
        /// The variant's name.
        variant: String,
        /// What is wrong.
        cause: RuleError,
    },
    /// The variant has rules that do not go together.
    #[error("{} cannot be played: {reason}", variant.escape_debug())]
    #[non_exhaustive]
    Clash {
        /// The variant's name.
        variant: String,
        /// Why they do not.
        reason: &'static str,
    },
    /// The FEN is faulty, or its board does not fit the variant.
    #[error(transparent)]
    Board(#[from] VariantError),
    /// A pocket or a later field of the FEN is faulty.
    #[error("unexpected {found:?} in the FEN: expected {expected}")]
    #[non_exhaustive]
    Field {
        /// The text at fault.
        found: String,
        /// What could stand there.
        expected: &'static str,
    },
    /// The rules cannot go on from the position. The text says why.
    #[error("the position is impossible: {0}")]
    Impossible(String),
}

impl From<FenError> for SetupError {
    fn from(error: FenError) -> Self {
        Self::Board(error.into())
    }
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveFault {
    /// Its text is no move in any notation.
    Unreadable,
    /// Its text fits several legal moves.
    Ambiguous,
    /// The rules do not allow it.
    Illegal,
}

/// A move that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct MoveError {
    pub(crate) text: String,
    pub(crate) fault: MoveFault,
    pub(crate) reason: String,
    /// Its place in a list, from 1, and how a score sheet would number it.
    pub(crate) place: Option<(usize, String)>,
}

impl MoveError {
    /// What kind of fault it has.
    #[must_use]
    pub fn fault(&self) -> MoveFault {
        self.fault
    }

    /// Why it cannot be made, as a clause such as "it leaves the king on e1 attacked by the rook on e8".
    #[must_use]
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// Its place among the moves that were given together, from 1.
    #[must_use]
    pub fn number(&self) -> Option<usize> {
        self.place.as_ref().map(|&(number, _)| number)
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.text.escape_debug().take(40).collect::<String>();
        match &self.place {
            Some((number, on_sheet)) => write!(f, "move {number} ({on_sheet} {text})")?,
            None => write!(f, "\"{text}\"")?,
        }
        let verdict = match self.fault {
            MoveFault::Unreadable => "is not a move",
            MoveFault::Ambiguous => "is ambiguous",
            MoveFault::Illegal => "is illegal",
        };
        write!(f, " {verdict}: {}", self.reason)
    }
}
