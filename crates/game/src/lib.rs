#![doc = include_str!("../README.md")]

mod board;
mod compiled;
mod error;
mod game;
mod moves;
mod node;
mod perft;
mod plain;
mod rule;
mod text;

pub use compiled::Rules;
pub use error::{MoveError, MoveFault, SetupError};
pub use game::Game;
pub use moves::{Move, MoveKind};
pub use plain::{Engine, PlainMoves};
pub use rule::ending::{Outcome, Termination};
pub use text::record::Record;
