#![doc = include_str!("../README.md")]

mod actions;
mod claim;
mod compiled;
mod error;
mod game;
mod generate;
mod make;
mod mate;
mod moves;
mod node;
mod note;
mod outcome;
mod parallel;
mod perft;
mod plain;
mod planes;
mod position;
mod prepared;
mod record;
mod rule;
mod set;
mod text;
mod view;

pub use actions::{Actions, TooManyActions};
pub use error::{MoveError, MoveFault, SetupError};
pub use game::Game;
pub use generate::Selection;
pub use mate::{
    Case, Colour, Endgame, Line, MateError, MateProgress, Mates, Placement, Tally, Verdict,
    lone_mates,
};
pub use moves::{Move, MoveKind};
pub use node::Node;
pub use note::{MoveNote, Oddity};
pub use outcome::{Outcome, Termination};
pub use plain::{Engine, PlainMoves};
pub use planes::Plane;
pub use position::PackedMove;
pub use prepared::Rules;
pub use record::{Record, RecordError, Records};
pub use set::Set as SquareSet;
pub use view::{Effect, PieceIndex, SquareIndex, View};
