//! Boards and squares as text.

mod fen;
mod grid;
mod notation;
mod printed;
mod square_sets;
mod words;

pub use fen::{DiagramError, Fen, FenError, FenNote};
pub use grid::{Grid, GridError, GridNote, Legend};
pub use notation::{Coordinates, Notation, Numbering};
