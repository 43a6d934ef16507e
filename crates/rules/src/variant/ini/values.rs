//! Reads the values of keys.

use geometry::{Side, Square, Symbol};
use itertools::Itertools;

use crate::variant::game_rules::in_lower_case;
use crate::{Style, Value, WallingRule, Wing};

pub(super) fn halves(pair: &str) -> Result<(&str, &str), String> {
    let (left, right) = pair
        .split_once(':')
        .ok_or_else(|| format!("expected pairs such as p:g, and found {pair:?}"))?;
    Ok((left.trim(), right.trim()))
}

pub(super) fn one_letter(text: &str) -> Result<char, String> {
    match text.chars().exactly_one() {
        Ok(letter) if Symbol::is_letter(letter) => Ok(in_lower_case(letter)),
        _ if text.contains(is_accent) => {
            Err(format!("expected a letter with its accent as one character, and found {text:?}"))
        }
        _ => Err(format!("expected a letter with two cases, such as a or é, and found {text:?}")),
    }
}

/// Whether it combines with the letter before it.
pub(super) fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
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

/// Whether the cells have Glinski's names.
pub(super) fn cell_names(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "glinski" => Ok(true),
        "plain" => Ok(false),
        _ => Err(format!("expected glinski or plain, and found {text:?}")),
    }
}

pub(super) fn value(text: &str) -> Result<Value, String> {
    match text.to_ascii_lowercase().as_str() {
        "win" => Ok(Value::Win),
        "loss" => Ok(Value::Loss),
        "draw" => Ok(Value::Draw),
        _ => Err(format!("expected win, loss or draw, and found {text:?}")),
    }
}

/// A rule is off if its value is `false`, `none`, `0` or `-`.
pub(super) fn is_on(text: &str) -> bool {
    !["false", "none", "0", "-"].iter().any(|off| text.eq_ignore_ascii_case(off))
}

/// `true`, or any word that turns a rule off.
pub(super) fn switch(text: &str) -> Result<bool, String> {
    if is_on(text) { truth(text) } else { Ok(false) }
}

/// Files from 0, each given once by its letter or its number.
pub(super) fn files(text: &str) -> Result<Vec<u32>, String> {
    const MOST: usize = 26;
    let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let files: Vec<_> = words.map(|word| file_count(word).map(|count| count - 1)).try_collect()?;
    if files.is_empty() || files.len() > MOST {
        return Err(format!("expected 1 to {MOST} files, such as b c, and found {text:?}"));
    }
    Ok(files.into_iter().unique().collect())
}

/// Castlings, by the letters of a FEN's rights.
pub(super) fn castlings(text: &str) -> Result<Vec<(Side, Wing)>, String> {
    let castling = |letter| match letter {
        'K' => Ok((Side::White, Wing::Kingside)),
        'Q' => Ok((Side::White, Wing::Queenside)),
        'k' => Ok((Side::Black, Wing::Kingside)),
        'q' => Ok((Side::Black, Wing::Queenside)),
        _ => Err(format!("expected some of KQkq, and found {text:?}")),
    };
    let letters = if is_on(text) { text } else { "" };
    letters.chars().filter(|c| !c.is_whitespace()).unique().map(castling).collect()
}

pub(super) fn walling_rule(text: &str) -> Result<Option<WallingRule>, String> {
    Ok(Some(match text.to_ascii_lowercase().as_str() {
        _ if !is_on(text) => return Ok(None),
        "arrow" => WallingRule::Arrow,
        "duck" => WallingRule::Duck,
        "edge" => WallingRule::Edge,
        "past" => WallingRule::Past,
        "static" => WallingRule::Static,
        _ => {
            return Err(format!(
                "expected arrow, duck, edge, past, static or none, and found {text:?}"
            ));
        }
    }))
}
