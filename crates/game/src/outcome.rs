//! How a game ended.

use std::fmt;

use geometry::Side;

/// How a game ended, or what may be claimed. It prints as `1-0`, `0-1` or `1/2-1/2`; or as `3/4-1/4` or `1/4-3/4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub termination: Termination,
}

/// Why a game ended. It prints as words that can follow "by".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Termination {
    /// A side has too few pieces of some type.
    Extinction,
    /// A side has reached its region.
    Flag,
    /// A side has given its last check.
    Checks,
    /// Both sides have passed.
    Passes,
    /// A side has passed while the kings faced each other.
    Bikjang,
    /// The side to move is in check, and has no legal move.
    Checkmate,
    /// It has none, and is not in check.
    Stalemate,
    /// No series of moves can win. This and the next four are only ever [claims](crate::Game::claim).
    InsufficientMaterial,
    /// The clock has reached its limit.
    MoveLimit,
    /// A position has arisen too often.
    Repetition,
    /// It has, and a side gave check with every move meanwhile.
    PerpetualCheck,
    /// A side has moved one piece back and forth too often.
    MoveRepetition,
    /// A side has castled, where that wins.
    Castling,
    /// A side has lost its last right to such a castling.
    CastlingRights,
    /// In shatar, a side has mated with no shak among its last checks.
    Niol,
    /// In shatar, a side has mated with a piece that may not.
    ForbiddenMate,
    /// This side has given a stalemate that scores ¾ for it, as in Glinski's chess. It is no win.
    ScoredStalemate(Side),
}

impl Outcome {
    /// The side that scores ¾ in a game that has no winner.
    #[must_use]
    pub fn favoured(self) -> Option<Side> {
        if let Termination::ScoredStalemate(side) = self.termination { Some(side) } else { None }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match (self.winner, self.favoured()) {
            (Some(Side::White), _) => "1-0",
            (Some(Side::Black), _) => "0-1",
            (None, Some(Side::White)) => "3/4-1/4",
            (None, Some(Side::Black)) => "1/4-3/4",
            (None, None) => "1/2-1/2",
        })
    }
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Extinction => "extinction",
            Self::Flag => "reaching the goal",
            Self::Checks => "the count of checks",
            Self::Passes => "two passes",
            Self::Bikjang => "bikjang",
            Self::Checkmate => "checkmate",
            Self::Stalemate | Self::ScoredStalemate(_) => "stalemate",
            Self::InsufficientMaterial => "insufficient material",
            Self::MoveLimit => "the move limit",
            Self::Repetition => "repetition",
            Self::PerpetualCheck => "perpetual check",
            Self::MoveRepetition => "a repeated move",
            Self::Castling => "castling",
            Self::CastlingRights => "the loss of the right to castle",
            Self::Niol => "a mate with no shak",
            Self::ForbiddenMate => "a forbidden mate",
        })
    }
}
