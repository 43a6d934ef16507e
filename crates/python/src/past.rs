//! How a game is pickled. Its moves are kept as text, and are made again only when they are needed.

use game::{Game, Move, Rules};
use itertools::Itertools;
use pyo3::prelude::*;

use crate::convert::bad;

/// What led to the position that an unpickled game was set up in.
#[derive(Clone, Debug, Default)]
pub struct Past {
    pub start_fen: String,
    /// In UCI, with spaces between them.
    pub moves: String,
}

impl Past {
    /// All that led to a game's position: its own moves, after any that came before it was set up.
    pub fn of(game: &Game, earlier: Option<&Self>) -> Self {
        let own = game.history().map(Move::uci);
        let moves = earlier.map(|earlier| earlier.moves.clone()).into_iter().chain(own).join(" ");
        let start_fen =
            earlier.map_or_else(|| game.start_fen(), |earlier| earlier.start_fen.clone());
        Self { start_fen, moves }
    }

    pub fn history(&self) -> Vec<String> {
        self.moves.split_whitespace().map(str::to_owned).collect()
    }

    pub fn replayed(&self, py: Python<'_>, rules: &Rules) -> PyResult<Game> {
        let mut game = rules.game(&self.start_fen).map_err(bad)?;
        play_all(py, &mut game, &self.history()).map(|()| game)
    }
}

/// Ctrl-C stops it.
pub fn play_all(py: Python<'_>, game: &mut Game, moves: &[String]) -> PyResult<()> {
    let mut signals = Ok(());
    let until_signal = moves.iter().take_while(|_| {
        signals = py.check_signals();
        signals.is_ok()
    });
    game.play_all(until_signal).map_err(bad)?;
    signals
}
