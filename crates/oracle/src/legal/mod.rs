//! The oracle on legal moves.

mod blame;
mod check;
mod draft;
#[cfg(feature = "engine")]
mod engine;
mod facts;
mod fixed;
mod generator;
mod judge;
mod mismatch;
mod plan;
mod positions;
mod questions;
mod report;
mod setter;
mod shrink;
mod situation;
mod stock;
#[cfg(feature = "json")]
mod vector;

pub use check::LegalOracle;
#[cfg(feature = "engine")]
pub use engine::UciEngine;
pub use mismatch::LegalMismatch;
pub use positions::LegalPositions;
pub use report::LegalReport;
pub use situation::Situation;
#[cfg(feature = "json")]
pub use vector::LegalVector;

use game::{Game, Rules};

/// A game as an engine is told it: the FEN that it began from, and its moves in UCI.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Line {
    fen: String,
    moves: Vec<String>,
}

impl Line {
    /// A game with at most its last few moves.
    fn ending(game: &Game, most_moves: usize) -> Self {
        if most_moves == 0 {
            return Self { fen: game.fen(), moves: Vec::new() };
        }
        let mut start = game.clone();
        let mut moves: Vec<_> =
            (0..most_moves).map_while(|_| start.undo()).map(game::Move::uci).collect();
        moves.reverse();
        Self { fen: start.fen(), moves }
    }

    fn of(game: &Game) -> Self {
        Self { fen: game.start_fen(), moves: game.history().map(game::Move::uci).collect() }
    }

    fn played(&self, rules: &Rules) -> Option<Game> {
        let mut game = rules.game(&self.fen).ok()?;
        game.play_all(&self.moves).ok().map(|()| game)
    }
}

/// As it follows `position fen`.
impl std::fmt::Display for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.moves.is_empty() {
            f.write_str(&self.fen)
        } else {
            write!(f, "{} moves {}", self.fen, self.moves.join(" "))
        }
    }
}
