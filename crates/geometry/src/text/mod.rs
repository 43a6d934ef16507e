//! Boards and squares as text.

mod fen;
mod grid;
mod labels;
mod notation;
mod printed;
#[cfg(feature = "serde")]
mod serial;
mod square_sets;
mod words;

pub use fen::{DiagramError, Fen, FenError, FenNote, Symbol};
pub use grid::{Grid, GridError, GridNote, Legend};
pub use labels::Label;
pub use notation::{Coordinates, Notation, Numbering};
pub use square_sets::Rectangle;
