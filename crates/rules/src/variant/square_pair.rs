//! A move, as two squares.

use std::fmt;
use std::str::FromStr;

use geometry::{ParseError, Shape, Square, Symbol};

/// A start and an end. As text it is `b1c3`; a promotion's suffix, as in `e7e8q`, is read and dropped.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
}

impl Move {
    /// The move from one square to another.
    #[must_use]
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to }
    }

    /// Its text on a board, whose squares may have [other names](geometry::Naming).
    #[must_use]
    pub fn name(self, shape: Shape) -> String {
        format!("{}{}", shape.name(self.from), shape.name(self.to))
    }

    /// Reads such text.
    ///
    /// # Errors
    ///
    /// If it is not two squares. With Glinski's names, both must be on the board.
    pub fn parse_on(text: &str, shape: Shape) -> Result<Self, ParseError> {
        let plain: Self = text.parse()?;
        if !shape.has_glinskis_names() {
            return Ok(plain);
        }
        Ok(Self {
            from: shape.parse_square(&plain.from.to_string())?,
            to: shape.parse_square(&plain.to.to_string())?,
        })
    }
}

impl From<Move> for (Square, Square) {
    fn from(Move { from, to }: Move) -> Self {
        (from, to)
    }
}

impl From<(Square, Square)> for Move {
    fn from((from, to): (Square, Square)) -> Self {
        Self { from, to }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.from, self.to))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let digits = text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len());
        let middle = text[digits..]
            .find(|c: char| !c.is_ascii_digit())
            .map_or(text.len(), |end| digits + end);
        let (from, to) = text.split_at(middle);
        let is_suffix = |c: char| Symbol::is_letter(c) || c == '+' || c == '-';
        Ok(Self { from: from.parse()?, to: to.strip_suffix(is_suffix).unwrap_or(to).parse()? })
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Move {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
