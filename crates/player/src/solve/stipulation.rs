//! What a problem asks.

use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

use geometry::Side;

/// A problem's kind. A mate is any win under the variant's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Genre {
    /// The side to move mates against any defence: `#n`.
    Directmate,
    /// It helps the other side to mate it: `h#n`.
    Helpmate,
    /// It forces the other side to mate it: `s#n`.
    Selfmate,
}

/// What a problem asks. It reads and prints as `#2`, `h#3` or `s#2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stipulation {
    /// Its kind.
    pub genre: Genre,
    /// The most moves that each side may make.
    pub moves: NonZeroU8,
}

/// Text that is no stipulation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is no stipulation: expected #n, h#n or s#n, where n is a whole number from 1 to 255"
)]
pub struct StipulationError(String);

impl Stipulation {
    /// The stipulation of a kind and a length.
    #[must_use]
    pub fn new(genre: Genre, moves: NonZeroU8) -> Self {
        Self { genre, moves }
    }

    /// The side that begins, unless a position says otherwise.
    #[must_use]
    pub fn usual_first_mover(self) -> Side {
        match self.genre {
            Genre::Helpmate => Side::Black,
            Genre::Directmate | Genre::Selfmate => Side::White,
        }
    }
}

impl FromStr for Stipulation {
    type Err = StipulationError;

    fn from_str(text: &str) -> Result<Self, StipulationError> {
        let parsed = text.split_once(['#', '‡', '≠']).and_then(|(prefix, moves)| {
            let genre = match prefix.trim() {
                "" => Genre::Directmate,
                "h" | "H" => Genre::Helpmate,
                "s" | "S" => Genre::Selfmate,
                _ => return None,
            };
            Some(Self { genre, moves: moves.trim().parse().ok()? })
        });
        parsed.ok_or_else(|| StipulationError(text.to_owned()))
    }
}

impl fmt::Display for Stipulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = match self.genre {
            Genre::Directmate => "",
            Genre::Helpmate => "h",
            Genre::Selfmate => "s",
        };
        f.pad(&format!("{prefix}#{}", self.moves))
    }
}
