//! What a FEN writes on a square.

use std::fmt;

use crate::piece::Side;

/// A piece's letter, with a `+` if it is promoted; or `*` for a wall.
///
/// ```
/// use geometry::{Side, Symbol};
///
/// let tokin = Symbol::from('p').promoted();
/// assert_eq!((tokin.to_string().as_str(), tokin.side()), ("+p", Some(Side::Black)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol {
    is_promoted: bool,
    letter: char,
}

impl Symbol {
    /// `*`: nobody's, never entered, and a blocker or a hurdle like any piece.
    pub const WALL: Self = Self { letter: '*', is_promoted: false };

    /// The same letter after a `+`.
    #[must_use]
    pub const fn promoted(self) -> Self {
        Self { is_promoted: true, ..self }
    }

    /// The same piece as a side writes it: in upper case for White.
    #[must_use]
    pub const fn for_side(self, side: Side) -> Self {
        let letter = match side {
            Side::White => self.letter.to_ascii_uppercase(),
            Side::Black => self.letter.to_ascii_lowercase(),
        };
        Self { letter, ..self }
    }

    /// The letter.
    #[must_use]
    pub const fn letter(self) -> char {
        self.letter
    }

    /// Whether a `+` stands before it.
    #[must_use]
    pub const fn is_promoted(self) -> bool {
        self.is_promoted
    }

    /// Whose piece it is; `None` for a wall.
    #[must_use]
    pub const fn side(self) -> Option<Side> {
        match self.letter {
            'A'..='Z' => Some(Side::White),
            'a'..='z' => Some(Side::Black),
            _ => None,
        }
    }
}

impl From<char> for Symbol {
    fn from(letter: char) -> Self {
        Self { letter, is_promoted: false }
    }
}

/// A promoted piece equals no letter alone.
impl PartialEq<char> for Symbol {
    fn eq(&self, &letter: &char) -> bool {
        *self == Self::from(letter)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_promoted { f.pad(&format!("+{}", self.letter)) } else { self.letter.fmt(f) }
    }
}
