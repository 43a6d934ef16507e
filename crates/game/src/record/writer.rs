//! Writes a game as PGN, in the standard's export format.

use std::fmt::Write;

use geometry::Side;
use rules::Variant;

use crate::{Game, Record};

/// The tags that every game has, with their values when they are unknown. `Result` is the seventh.
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];
/// The game itself says what these are.
const OWN_TAGS: [&str; 5] = ["Result", "Variant", "SetUp", "FEN", "PlyCount"];
pub(super) const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "3/4-1/4", "1/4-3/4"];
const LONGEST_LINE: usize = 79;

impl Game {
    /// The game as PGN, with a `Variant` tag unless it is chess, and a `FEN` tag unless it has the usual start.
    #[must_use]
    pub fn pgn(&self) -> String {
        self.pgn_with_tags::<&str>(&[])
    }

    /// The same with more tags, each as its name and its value. A `Result` tag counts only while the game has
    /// no outcome, as for a resignation.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "the game's own moves can be made again")]
    pub fn pgn_with_tags<T: AsRef<str>>(&self, tags: &[(T, T)]) -> String {
        let tags = tags.iter().map(|(name, value)| (name.as_ref(), value.as_ref()));
        let given = |wanted: &str| {
            tags.clone().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
        };
        let outcome = self.outcome().map(|outcome| outcome.to_string());
        let result = outcome
            .as_deref()
            .or(given("Result").filter(|result| RESULTS.contains(result)))
            .unwrap_or("*");
        let (mut game, mut text, variant) = (self.clone(), String::new(), self.variant());
        game.undo_to(0);
        for (name, unknown) in ROSTER {
            write_tag(&mut text, name, given(name).unwrap_or(unknown));
        }
        write_tag(&mut text, "Result", result);
        if variant.name() != "chess" {
            write_tag(&mut text, "Variant", variant.pgn_name());
        }
        if !has_usual_start(&game, variant) {
            write_tag(&mut text, "SetUp", "1");
            write_tag(&mut text, "FEN", &game.fen());
        }
        let written = || ROSTER.iter().map(|(name, _)| name).chain(&OWN_TAGS);
        for (name, value) in tags
            .clone()
            .filter(|(name, _)| !written().any(|known| known.eq_ignore_ascii_case(name)))
        {
            write_tag(&mut text, name, value);
        }
        let mut words = Vec::new();
        for one in self.history() {
            match game.side_to_move() {
                Side::White => words.push(format!("{}.", game.fullmove_number())),
                Side::Black if words.is_empty() => {
                    words.push(format!("{}...", game.fullmove_number()));
                }
                Side::Black => {}
            }
            words.push(game.san(one).expect("the move was made"));
            game.play(one).expect("the move was made");
        }
        words.push(result.to_owned());
        text + "\n" + &wrapped(&words)
    }
}

impl Record {
    /// The game that came of this record, as PGN with the record's tags and its result.
    #[must_use]
    pub fn pgn_of(&self, game: &Game) -> String {
        let ending = self
            .result
            .iter()
            .filter(|&result| result != "*")
            .map(|result| ("Result", result.as_str()));
        let tags = self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        game.pgn_with_tags(&ending.chain(tags).collect::<Vec<_>>())
    }
}

/// Another program could not know the start of a user's own variant, and in Chess960 none is usual.
fn has_usual_start(game: &Game, variant: &Variant) -> bool {
    variant.is_builtin()
        && !variant.known_rules().castling.is_chess960
        && game.rules().start().is_ok_and(|start| start == *game)
}

/// A name keeps only what the standard allows, and a value stays on its line.
fn write_tag(text: &mut String, name: &str, value: &str) {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    if !name.is_empty() {
        _ = writeln!(text, "[{name} \"{value}\"]");
    }
}

fn wrapped(words: &[String]) -> String {
    let (mut text, mut line) = (String::new(), 0);
    for word in words {
        if line > 0 {
            let fits = line + 1 + word.len() <= LONGEST_LINE;
            text.push(if fits { ' ' } else { '\n' });
            line = if fits { line + 1 } else { 0 };
        }
        text += word;
        line += word.len();
    }
    text + "\n"
}
