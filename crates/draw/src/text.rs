//! Plain text: tables, and a user's words made safe to show.

use game::{Game, Move};
use geometry::Side;
use itertools::Itertools;

/// Whether a character could drive a terminal, or reorder the text around it.
#[must_use]
pub fn is_unprintable(character: char) -> bool {
    let is_bidi = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || is_bidi || matches!(character, '\u{2028}' | '\u{2029}')
}

/// A user's text with its [unprintable](is_unprintable) characters escaped.
#[must_use]
pub fn printable(text: &str) -> String {
    let shown =
        |c: char| if is_unprintable(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
}

/// Rows of cells in columns, each as wide as its widest cell.
#[must_use]
pub fn table(rows: &[Vec<String>]) -> String {
    let rows =
        rows.iter().map(|row| row.iter().map(|cell| printable(cell)).collect_vec()).collect_vec();
    let width = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.chars().count())
            .max()
    };
    let widths = (0..).map_while(width).collect_vec();
    let line = |row: &Vec<String>| {
        let mut cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| cell.clone() + &" ".repeat(width - cell.chars().count()));
        cells.join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// `1 move`, `2 moves` and so on.
#[must_use]
pub fn moves_phrase(count: u32) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

/// The text with its first letter in upper case.
#[must_use]
pub fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

/// The first so many items, and the number of the rest.
pub(crate) fn listed(mut items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let first = items.by_ref().take(most).join(", ");
    if items.len() == 0 { first } else { format!("{first} and {} more", items.len()) }
}

/// `a, b or c`, with any conjunction.
pub(crate) fn joined(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.join(", "))
        }
        few => few.concat(),
    }
}

/// `a, b and c`.
pub(crate) fn all_of(items: impl Iterator<Item = String>) -> String {
    joined(&items.collect_vec(), "and")
}

/// `1,234`.
#[must_use]
pub fn grouped(number: u64) -> String {
    number.to_string().chars().collect_vec().rchunks(3).rev().map(String::from_iter).join(",")
}

/// Moves from a game's position in SAN, with their numbers: `3... e5 4. Nf3`. It ends at any that is not legal.
#[must_use]
pub fn numbered_line(game: &Game, line: &[Move]) -> String {
    numbered_moves(game, line).join(" ")
}

pub(crate) fn numbered_moves(game: &Game, line: &[Move]) -> impl Iterator<Item = String> {
    let mut game = game.clone();
    line.iter().enumerate().map_while(move |(place, &one)| {
        let (number, side, san) =
            (game.fullmove_number(), game.side_to_move(), game.san(one).ok()?);
        game.play(one).ok()?;
        Some(match side {
            Side::White => format!("{number}. {san}"),
            Side::Black if place == 0 => format!("{number}... {san}"),
            Side::Black => san,
        })
    })
}
