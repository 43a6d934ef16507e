use std::collections::BTreeSet;
use std::fmt;

use geometry::{Board, Piece, Square, Start};

use crate::reference;

/// One member of an engine's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Target {
    /// A square, which may be off the board.
    Square(Square),
    /// The index of a bit that stands for no square.
    StrayBit(u32),
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(square) => square.fmt(f),
            Self::StrayBit(index) => write!(f, "bit {index}"),
        }
    }
}

/// What an engine is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Attacks,
    Moves,
    #[cfg(feature = "json")]
    QuietMoves,
    #[cfg(feature = "json")]
    Captures,
}

impl Question {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Attacks => "attacks",
            Self::Moves => "moves",
            #[cfg(feature = "json")]
            Self::QuietMoves => "quiet moves",
            #[cfg(feature = "json")]
            Self::Captures => "captures",
        }
    }

    /// The engine's answer beside the reference's.
    pub(crate) fn compare(
        self,
        piece: &Piece,
        board: &Board,
        from: Start<'_>,
        given: BTreeSet<Target>,
    ) -> Comparison {
        let expected = match self {
            Self::Attacks => reference::attacks(piece, board, from),
            Self::Moves => {
                &reference::quiet_moves(piece, board, from)
                    | &reference::captures(piece, board, from)
            }
            #[cfg(feature = "json")]
            Self::QuietMoves => reference::quiet_moves(piece, board, from),
            #[cfg(feature = "json")]
            Self::Captures => reference::captures(piece, board, from),
        };
        Comparison { question: self, expected, given }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Comparison {
    pub(crate) question: Question,
    pub(crate) expected: BTreeSet<Square>,
    given: BTreeSet<Target>,
}

impl Comparison {
    pub(crate) fn agrees(&self) -> bool {
        self.expected.iter().copied().map(Target::Square).eq(self.given.iter().copied())
    }

    pub(crate) fn missing(&self) -> impl Iterator<Item = Square> {
        self.expected
            .iter()
            .copied()
            .filter(|&square| !self.given.contains(&Target::Square(square)))
    }

    pub(crate) fn extra(&self) -> impl Iterator<Item = Target> {
        let is_expected = |target: &Target| matches!(target, Target::Square(square) if self.expected.contains(square));
        self.given.iter().copied().filter(move |target| !is_expected(target))
    }
}
