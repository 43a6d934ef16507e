#![doc = include_str!("../README.md")]

mod board;
mod compiled;
mod error;
mod game;
mod mate;
mod moves;
mod node;
mod perft;
mod plain;
mod rule;
mod text;

pub use compiled::Rules;
pub use error::{MoveError, MoveFault, SetupError};
pub use game::Game;
pub use mate::{
    Case, Colour, Endgame, Line, MateError, MateProgress, Mates, Placement, Tally, Verdict,
    lone_mates,
};
pub use moves::{Move, MoveKind};
pub use plain::{Engine, PlainMoves};
pub use rule::ending::{Outcome, Termination};
pub use text::record::Record;
