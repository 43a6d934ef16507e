//! What a section says in vain, or may have meant otherwise.

use std::fmt;

use itertools::Itertools;

use super::keys::{KNOWN_KEYS, as_listed};
use super::syntax::Section;
use super::types::TYPES;
use super::values::truth;
use crate::lookup::nearest;

/// A line of a variants file that does not do what it seems to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IniNote {
    line: usize,
    slip: Slip,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Slip {
    NoEqualsSign,
    UnknownKey(String),
    GivenAgainOn(usize),
    /// Moves, or other text, follow the letter of a type that has moves of its own.
    AfterLetter {
        key: String,
        value: String,
    },
    NoTruth(String),
    HexBoard,
    NoPieces {
        section: String,
    },
}

impl IniNote {
    /// The line, from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.line
    }

    pub(super) fn no_pieces(section: &Section) -> Self {
        Self { line: section.line, slip: Slip::NoPieces { section: section.name.clone() } }
    }

    /// A section's notes, in the order of their lines.
    pub(super) fn all_in(section: &Section) -> impl Iterator<Item = Self> {
        let slip = |key: &str, value: &str| match key {
            _ if !KNOWN_KEYS.contains(&*as_listed(key)) => Some(Slip::UnknownKey(key.to_owned())),
            "hexBoard" if truth(value) != Ok(false) => Some(Slip::HexBoard),
            "cylindrical" | "toroidal" if truth(value).is_err() => {
                Some(Slip::NoTruth(key.to_owned()))
            }
            _ if value.trim_start_matches('+').chars().count() > 1
                && TYPES.iter().any(|kind| kind.key == key && !kind.takes_betza()) =>
            {
                Some(Slip::AfterLetter { key: key.to_owned(), value: value.to_owned() })
            }
            _ => None,
        };
        let keyed =
            section.entries().filter_map(move |(line, key, value)| Some((line, slip(key, value)?)));
        let unkeyed = section.ignored_lines.iter().map(|&line| (line, Slip::NoEqualsSign));
        let overridden =
            section.overridden_lines.iter().map(|&(line, later)| (line, Slip::GivenAgainOn(later)));
        keyed
            .chain(unkeyed)
            .chain(overridden)
            .map(|(line, slip)| Self { line, slip })
            .sorted_by_key(Self::line)
    }
}

/// The known key that differs from this one only in its letter case.
pub(super) fn in_right_case(key: &str) -> Option<&'static str> {
    KNOWN_KEYS.iter().copied().find(|known| *known != key && known.eq_ignore_ascii_case(key))
}

impl fmt::Display for IniNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        match &self.slip {
            Slip::NoEqualsSign => f.write_str(" is ignored: expected key = value"),
            Slip::GivenAgainOn(later) => {
                write!(f, " is ignored: its key is given again on line {later}")
            }
            Slip::UnknownKey(key) => {
                if let Some(known) = in_right_case(key) {
                    return write!(f, " is ignored: write its key as {known}");
                }
                write!(f, " is ignored: the key {key:?} is unknown")?;
                nearest(key, KNOWN_KEYS.iter().copied())
                    .map_or(Ok(()), |near| write!(f, "; did you mean {near}?"))
            }
            Slip::AfterLetter { key, value } => write!(
                f,
                ": only the first character of {value:?} counts, as the letter of the {key}; \
                 other moves need a custom piece, such as customPiece1 = r:R2"
            ),
            Slip::NoTruth(key) => write!(f, " is ignored: expected true or false for {key}"),
            Slip::HexBoard => {
                f.write_str(": hexBoard is not supported, so the board is read as one of squares")
            }
            Slip::NoPieces { section } => {
                write!(f, ": the variant has no pieces; {}", inheritance_hint(section))
            }
        }
    }
}

pub(super) fn inheritance_hint(section: &str) -> String {
    format!("to start from those of chess, write [{}:chess]", section.escape_debug())
}
