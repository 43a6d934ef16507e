//! Reads the values of keys.

use geometry::Square;
use itertools::Itertools;

use crate::Style;

pub(super) fn halves(pair: &str) -> Result<(&str, &str), String> {
    let (left, right) = pair
        .split_once(':')
        .ok_or_else(|| format!("expected pairs such as p:g, and found {pair:?}"))?;
    Ok((left.trim(), right.trim()))
}

pub(super) fn one_letter(text: &str) -> Result<char, String> {
    let letter = text.chars().exactly_one().ok().filter(char::is_ascii_alphabetic);
    letter
        .map(|letter| letter.to_ascii_lowercase())
        .ok_or_else(|| format!("expected a letter from a to z, and found {text:?}"))
}

pub(super) fn count(value: &str) -> Result<u32, String> {
    value
        .parse()
        .ok()
        .filter(|&count| count > 0)
        .ok_or_else(|| format!("expected a number from 1, and found {value:?}"))
}

pub(super) fn whole_number(value: &str) -> Result<u32, String> {
    value.parse().map_err(|_| format!("expected a number from 0, and found {value:?}"))
}

/// A number, or the last file's letter.
pub(super) fn file_count(value: &str) -> Result<u32, String> {
    let is_letters = value.len() <= 2 && value.chars().all(|c| c.is_ascii_alphabetic());
    match format!("{value}1").parse::<Square>() {
        Ok(square) if is_letters => Ok(square.file() + 1),
        _ => count(value),
    }
}

pub(super) fn truth(value: &str) -> Result<bool, String> {
    value
        .to_ascii_lowercase()
        .parse()
        .map_err(|_| format!("expected true or false, and found {value:?}"))
}

pub(super) fn style(value: &str) -> Result<Style, String> {
    match value.to_ascii_lowercase().as_str() {
        "chess" => Ok(Style::Chess),
        "xiangqi" => Ok(Style::Xiangqi),
        "shogi" => Ok(Style::Shogi),
        _ => Err(format!("expected chess, xiangqi or shogi, and found {value:?}")),
    }
}
