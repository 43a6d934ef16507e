//! What a piece is worth by play.

use std::sync::atomic::AtomicBool;

use review::{OddsMatch, Settings};
use serde::Serialize;

use super::{interval, rounded};
use crate::{Error, Note, Setup};

/// A piece's value, as games have measured it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Measurement {
    /// The piece as the user wrote it.
    pub piece: String,
    /// The value in pawns; `None` if the games are too few to give one.
    pub value: Option<f64>,
    /// Its 95% interval.
    pub interval: Option<[f64; 2]>,
    /// How many games were played.
    pub games: u64,
    /// The nodes for each move.
    pub nodes: u64,
    /// What the formula says.
    pub formula: Option<f64>,
}

impl Measurement {
    /// Some measurements as a table, with what a reader should know of them.
    #[must_use]
    pub fn table(all: &[Self]) -> String {
        let row = |one: &Self| {
            let value = match one.value.zip(one.interval) {
                Some((value, [low, high])) => format!("{value:.1} ({low:.1} to {high:.1})"),
                None => "too few games".to_owned(),
            };
            let formula = one.formula.map_or("-".to_owned(), |formula| format!("{formula:.1}"));
            vec![one.piece.clone(), value, formula, one.games.to_string()]
        };
        let headings = ["piece", "by play", "by the formula", "games"].map(str::to_owned).to_vec();
        format!(
            "{}\nA value is in pawns, where a queen is 9.5. Brackets give the 95% interval.\n\
             These are one engine's games, and values from other players may differ by more.",
            draw::text::table(
                &std::iter::once(headings).chain(all.iter().map(row)).collect::<Vec<_>>()
            )
        )
    }
}

/// The games that will measure a piece.
#[derive(Clone, Debug)]
pub struct Trial {
    piece: String,
    games: OddsMatch,
    settings: Settings,
}

impl Setup {
    /// Prepares to measure a piece on the board.
    ///
    /// # Errors
    ///
    /// If the piece is faulty, or the board is too small or too large for a game.
    pub fn trial(
        &self,
        name: &str,
        settings: Settings,
        notes: &mut Vec<Note>,
    ) -> Result<Trial, Error> {
        let games = OddsMatch::of_piece(&self.piece(name)?, &self.board, settings)?;
        notes.extend(Note::slow_rules(games.rules()));
        Ok(Trial { piece: name.trim().to_owned(), games, settings })
    }
}

impl Trial {
    /// As [`Value::reading`](super::Value::reading).
    #[must_use]
    pub fn reading(&self) -> Option<String> {
        super::value::reading_of_letter(&self.piece, self.games.rules().variant().shape().lattice())
    }

    /// Plays the games, or those before another thread sets `stop`. It calls `on_game` after each.
    pub fn play(&self, stop: &AtomicBool, on_game: impl Fn() + Sync) -> Measurement {
        let results = self.games.play_all(stop, on_game);
        let measured = self.games.values(&results)[0];
        let value = measured.value.map(|value| value.map(rounded));
        Measurement {
            piece: self.piece.clone(),
            value: value.map(|value| value.value),
            interval: value.and_then(interval),
            games: results.games(),
            nodes: self.settings.nodes.get(),
            formula: measured.formula.map(|formula| rounded(formula.0)),
        }
    }
}
