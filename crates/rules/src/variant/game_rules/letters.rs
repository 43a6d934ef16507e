//! Some of an army's types.

use std::fmt;

use geometry::Symbol;

/// Some types of piece, each given by its letter in either case. `*` is all pieces together.
///
/// ```
/// let letters = rules::Letters::from("q r");
/// assert!(letters.contains('Q') && !letters.contains('k'));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Letters(pub(in crate::variant) Vec<char>);

impl Letters {
    /// What stands for all pieces, counted together.
    pub const ALL: char = '*';

    /// Whether a type is among them.
    #[must_use]
    pub fn contains(&self, kind: impl Into<Symbol>) -> bool {
        let kind = kind.into();
        self.iter()
            .any(|letter| letter == Self::ALL || kind.for_side(geometry::Side::Black) == letter)
    }

    /// The letters, in lower case and in the order that they were given.
    #[must_use]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = char> + Clone {
        self.0.iter().copied()
    }

    /// Whether there are none.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Spaces and `-` are passed over.
impl From<&str> for Letters {
    fn from(text: &str) -> Self {
        text.chars().filter(|&c| !c.is_whitespace() && c != '-').collect()
    }
}

impl FromIterator<char> for Letters {
    fn from_iter<I: IntoIterator<Item = char>>(letters: I) -> Self {
        Self(letters.into_iter().map(in_lower_case).collect())
    }
}

pub(in crate::variant) fn in_lower_case(letter: char) -> char {
    Symbol::from(letter).for_side(geometry::Side::Black).letter()
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&if self.is_empty() { "-".to_owned() } else { self.iter().collect() })
    }
}
