#![doc = include_str!("../README.md")]

pub mod betza;
mod catalogue;
mod lookup;
mod orthodox;

pub use catalogue::{Entry, Game, catalogue};
pub use lookup::{PieceError, piece};
pub use orthodox::{bishop, king, knight, leaper, queen, rider, rook};
