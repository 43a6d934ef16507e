//! Squares, shapes, sets of squares, and boards.

mod bitboard;
mod cells;
mod lattice;
pub(crate) mod layout;
mod shape;
mod square;
mod terrain;

pub(crate) use bitboard::halves;
pub use bitboard::{Bitboard, Squares};
pub use cells::{Board, Cell};
pub use lattice::{Lattice, Naming, Shade};
pub use shape::{Shape, Wrap};
pub use square::Square;
