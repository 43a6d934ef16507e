//! One route.

use std::iter::Copied;
use std::{fmt, slice, vec};

use itertools::Itertools;

use crate::board::Square;

/// The squares that a piece stands on in turn, from its start to its target.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Route {
    pub(super) squares: Vec<Square>,
}

impl Route {
    /// The squares, both ends included.
    #[must_use]
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The squares, one at a time.
    pub fn iter(&self) -> Copied<slice::Iter<'_, Square>> {
        self.squares.iter().copied()
    }

    /// The number of moves.
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a board has at most 2^28 squares")]
    pub fn distance(&self) -> u32 {
        self.squares.len() as u32 - 1
    }
}

/// The squares, with spaces between them.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.squares.iter().format(" "))
    }
}

impl<'a> IntoIterator for &'a Route {
    type Item = Square;
    type IntoIter = Copied<slice::Iter<'a, Square>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for Route {
    type Item = Square;
    type IntoIter = vec::IntoIter<Square>;

    fn into_iter(self) -> Self::IntoIter {
        self.squares.into_iter()
    }
}
