//! What a FEN writes on a square.

use std::fmt;

use itertools::Itertools;

use crate::piece::Side;

/// A piece's letter, with a `+` if it is promoted; or `*` for a wall. A letter is any that has one capital and one
/// small form, such as `é` or `δ`.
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
    /// The letter itself if it is no piece's. It is kept because a `const fn` cannot look it up.
    other_case: char,
}

impl Symbol {
    /// `*`: nobody's, never entered, and a blocker or a hurdle like any piece.
    pub const WALL: Self = Self { letter: '*', other_case: '*', is_promoted: false };

    /// `-`: a cell that is [no part of the board](crate::Cell::Absent).
    pub const ABSENT: Self = Self { letter: '-', other_case: '-', is_promoted: false };

    /// The same letter after a `+`.
    #[must_use]
    pub const fn promoted(self) -> Self {
        Self { is_promoted: true, ..self }
    }

    /// The same piece as a side writes it: in upper case for White.
    #[must_use]
    pub const fn for_side(self, side: Side) -> Self {
        if self.letter.is_uppercase() == matches!(side, Side::White) {
            self
        } else {
            Self { letter: self.other_case, other_case: self.letter, ..self }
        }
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

    /// Whose piece it is; `None` for a wall, and for any other character that is no letter.
    #[must_use]
    pub const fn side(self) -> Option<Side> {
        match self.letter {
            letter if letter == self.other_case => None,
            letter if letter.is_uppercase() => Some(Side::White),
            _ => Some(Side::Black),
        }
    }

    /// Whether a character can be a piece's letter.
    #[must_use]
    pub fn is_letter(character: char) -> bool {
        Self::from(character).side().is_some()
    }
}

/// A letter's one form in the other case.
fn other_case(letter: char) -> Option<char> {
    if letter.is_ascii_uppercase() {
        Some(letter.to_ascii_lowercase())
    } else if letter.is_ascii() {
        Some(letter.to_ascii_uppercase())
    } else if letter.is_uppercase() {
        letter.to_lowercase().exactly_one().ok()
    } else {
        letter.to_uppercase().exactly_one().ok()
    }
}

impl From<char> for Symbol {
    fn from(letter: char) -> Self {
        let other = other_case(letter).filter(|&other| other_case(other) == Some(letter));
        Self { letter, other_case: other.unwrap_or(letter), is_promoted: false }
    }
}

/// A promoted piece equals no letter alone.
impl PartialEq<char> for Symbol {
    fn eq(&self, &letter: &char) -> bool {
        !self.is_promoted && self.letter == letter
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_promoted { f.pad(&format!("+{}", self.letter)) } else { self.letter.fmt(f) }
    }
}
