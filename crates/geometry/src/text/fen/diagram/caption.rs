//! What the lines around a board say of the game.

use itertools::Itertools;

use crate::text::Symbol;

use crate::text::Fen;

#[derive(Default)]
pub(super) struct Caption {
    /// A whole FEN of the same board, which says all.
    fen: Option<Fen>,
    fields: Option<String>,
    /// The side to move, if a line of prose gives it.
    side: Option<&'static str>,
    hand: Option<String>,
}

impl Caption {
    /// Takes what a line says, and tells whether that is all there is to it.
    pub(super) fn read(&mut self, line: &str, board: &Fen) -> bool {
        let is_the_same = |other: &Fen| other.shape == board.shape && other.tokens == board.tokens;
        if let Some(fen) = line.parse().ok().filter(is_the_same) {
            self.fen.get_or_insert(fen);
        } else if is_fields(line) {
            self.fields = Some(line.split_whitespace().join(" "));
        } else if let Some(pieces) = hand(line) {
            self.hand.get_or_insert_default().push_str(&pieces);
        } else {
            self.side = self.side.or(side_in_words(line));
            return false;
        }
        true
    }

    pub(super) fn added_to(self, board: Fen) -> Fen {
        let pockets = self.hand.map_or(String::new(), |hand| format!("[{hand}]"));
        let fields = self.fields.as_deref().or(self.side);
        let rest = fields.map_or(pockets.clone(), |fields| format!("{pockets} {fields}"));
        self.fen.unwrap_or(Fen { rest, ..board })
    }
}

/// Whether a line is a FEN without its board, such as `b KQkq -`.
pub(super) fn is_fields(line: &str) -> bool {
    let is_late_field =
        |field: &&str| *field == "-" || field.contains(|c: char| c.is_ascii_digit());
    match line.split_whitespace().collect_vec()[..] {
        ["w" | "b"] => true,
        // `b k` is likelier a rank that has lost squares.
        ["w" | "b", rights] => rights.len() > 1 && rights.chars().all(|c| "KQkq".contains(c)),
        ["w" | "b", rights, ref later @ ..] => {
            (is_late_field(&rights) || rights.chars().all(|c| c.is_ascii_alphabetic()))
                && later.iter().all(is_late_field)
                && later.len() <= 4
        }
        _ => false,
    }
}

/// The pieces of a line such as `P*2 b*1`, as a FEN's pockets have them.
pub(super) fn hand(line: &str) -> Option<String> {
    let pieces = |item: &str| {
        let (letter, count) = item.split_once('*')?;
        let is_letter = letter.parse().is_ok_and(Symbol::is_letter);
        Some(letter.repeat(count.parse::<u8>().ok().filter(|_| is_letter)?.into()))
    };
    line.split_whitespace().map(pieces).collect()
}

/// Reads `Black to move`, `Side to move: black` and the like.
fn side_in_words(line: &str) -> Option<&'static str> {
    let line = line.to_lowercase();
    let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let words = words.collect_vec();
    let side = (0..words.len()).find_map(|start| match words[start..] {
        [side @ ("white" | "black"), "to", "move" | "play", ..]
        | ["to", "move", side, ..]
        | ["turn" | "side" | "stm", side] => Some(side),
        _ => None,
    });
    match side? {
        "white" | "w" => Some("w"),
        "black" | "b" => Some("b"),
        _ => None,
    }
}
