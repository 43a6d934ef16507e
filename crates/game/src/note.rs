//! What is odd about a move that could still be made.

use std::fmt;

/// A remark on a move of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveNote {
    /// The move's place among those that were given together, from 1.
    pub number: usize,
    /// Its text.
    pub text: String,
    /// What is odd.
    pub oddity: Oddity,
}

/// What is odd about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Oddity {
    /// It is marked `+`, and gives no check.
    FalseCheck,
    /// It is marked `#`, and does not end the game.
    FalseMate,
    /// It is a [null move](crate::MoveKind::Null).
    Null,
}

impl fmt::Display for MoveNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.oddity {
            Oddity::FalseCheck => "is marked as a check, and gives none",
            Oddity::FalseMate => "is marked as a mate, and the game goes on",
            Oddity::Null => {
                "is a null move, which only gives up the turn, and which the rules do not allow"
            }
        };
        write!(f, "move {} ({}) {what}", self.number, self.text.escape_debug())
    }
}
