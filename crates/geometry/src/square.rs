use std::fmt;
use std::str::FromStr;

use crate::ParseError;

/// A file and a rank, both counted from 0 at the bottom left. Squares sort rank by rank.
///
/// A square belongs to no board: a query with one that is off its board is an error.
/// [`Shape::parse_square`](crate::Shape::parse_square) also reads `ROW,COL`.
///
/// ```
/// use geometry::Square;
///
/// assert_eq!("e4".parse(), Ok(Square::new(4, 3)));
/// assert_eq!(Square::new(26, 99).to_string(), "aa100");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    rank: u32,
    file: u32,
}

impl Square {
    /// The square on `file` and `rank`; a1 is `(0, 0)`.
    #[must_use]
    #[inline]
    pub const fn new(file: u32, rank: u32) -> Self {
        Self { rank, file }
    }

    /// The file, from 0 at the left.
    #[must_use]
    #[inline]
    pub const fn file(self) -> u32 {
        self.file
    }

    /// The rank, from 0 at the bottom.
    #[must_use]
    #[inline]
    pub const fn rank(self) -> u32 {
        self.rank
    }

    /// Whether the square has a1's colour.
    #[must_use]
    pub const fn is_dark(self) -> bool {
        self.file % 2 == self.rank % 2
    }

    /// The file's letters: a to z, then aa, ab and so on.
    #[must_use]
    pub fn file_name(self) -> String {
        let mut letters = Vec::new();
        let mut rest = Some(self.file);
        while let Some(file) = rest {
            letters.extend(('a'..='z').nth(file as usize % 26));
            rest = (file / 26).checked_sub(1);
        }
        letters.iter().rev().collect()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.file_name(), u64::from(self.rank) + 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        file_and_rank(text.trim())
            .and_then(|(file, rank)| from_ordinals(file, rank))
            .ok_or_else(|| ParseError::malformed(text, "a square", "a file and a rank, such as e4"))
    }
}

/// The square whose file and rank are counted from 1.
pub(crate) fn from_ordinals(file: u64, rank: u64) -> Option<Square> {
    let from_zero = |ordinal: u64| u32::try_from(ordinal.checked_sub(1)?).ok();
    Some(Square::new(from_zero(file)?, from_zero(rank)?))
}

/// The file and the rank of text such as `e4`, counted from 1.
pub(crate) fn file_and_rank(text: &str) -> Option<(u64, u64)> {
    let (letters, digits) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    Some((letters_value(letters)?, whole_number(digits)?))
}

/// The value of a run of letters: 1 for a, 26 for z, 27 for aa. It saturates.
pub(crate) fn letters_value(letters: &str) -> Option<u64> {
    let value = letters.bytes().try_fold(0_u64, |value, letter| {
        let digit = letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a' + 1)?;
        Some(value.saturating_mul(26).saturating_add(digit.into()))
    });
    value.filter(|&value| value > 0)
}

/// The value of a run of digits. It saturates, so that a huge number fails the caller's own limit.
pub(crate) fn whole_number(digits: &str) -> Option<u64> {
    let all_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| digits.parse().unwrap_or(u64::MAX))
}
