//! The oracle on legal moves.

mod check;
mod draft;
mod facts;
mod mismatch;
mod plan;
mod positions;
mod report;
mod setter;
mod shrink;
mod situation;
mod stock;
#[cfg(feature = "engine")]
mod uci;
#[cfg(feature = "json")]
mod vector;

pub use check::LegalOracle;
pub use mismatch::LegalMismatch;
pub use positions::LegalPositions;
pub use report::LegalReport;
pub use situation::Situation;
#[cfg(feature = "engine")]
pub use uci::UciEngine;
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
        let mut start = game.clone();
        let mut moves: Vec<_> =
            (0..most_moves).map_while(|_| start.undo()).map(game::Move::uci).collect();
        moves.reverse();
        Self { fen: start.fen(), moves }
    }

    fn of(game: &Game) -> Self {
        Self::ending(game, usize::MAX)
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
