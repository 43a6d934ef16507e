//! Squares, sizes and wraps, each read from a word.

use std::str::FromStr;

use crate::board::{Lattice, Naming, Shape, Square, Wrap};
use crate::error::ParseError;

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

impl FromStr for Wrap {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL
            .into_iter()
            .find(|wrap| wrap.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseError::malformed(text, "a wrap", "files, ranks, both or none"))
    }
}

impl FromStr for Lattice {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL
            .into_iter()
            .find(|lattice| lattice.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| {
                ParseError::malformed(text, "a form of cell", "square, hex-flat or hex-pointy")
            })
    }
}

impl FromStr for Shape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (lengths, wrap) = text.split_once(" wrap ").unwrap_or((text, "none"));
        let (lengths, naming) =
            match lengths.split_once(" glinski ").map(|(rest, bend)| (rest, bend.parse())) {
                Some((rest, Ok(bend))) => (rest, Naming::Glinski { bend }),
                _ => lengths
                    .strip_suffix(" offset")
                    .map_or((lengths, Naming::Plain), |rest| (rest, Naming::OffsetRows)),
            };
        let (lengths, lattice) =
            lengths.find(" hex-").map_or((lengths, "square"), |end| lengths.split_at(end));
        let (width, height) = lengths.split_once(['x', 'X', '×']).unwrap_or((lengths, lengths));
        let side = |digits: &str| match whole_number(digits.trim()) {
            Some(u64::MAX) => Err("sides within the limit of 1048576 (2^20) squares"),
            Some(length) => Ok(length),
            None => Err("N or WIDTHxHEIGHT, such as 8 or 10x8"),
        };
        let malformed = |expected| ParseError::malformed(text, "a board size", expected);
        let (width, height) = (side(width).map_err(malformed)?, side(height).map_err(malformed)?);
        Ok(Self::from_lengths(width, height)?
            .with_wrap(wrap.parse()?)
            .with_lattice(lattice.parse()?)
            .with_naming(naming))
    }
}
