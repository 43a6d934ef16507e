#![doc = include_str!("../README.md")]

mod analysis;
mod bitboard;
mod board;
mod depths;
mod distance_map;
mod engine;
mod error;
mod fen;
mod grid;
mod layers;
mod layout;
pub mod limits;
mod moves;
mod notation;
mod one_shot;
mod piece;
mod prepared;
mod ray;
mod routes;
mod shape;
mod square;
mod start;
mod step;

pub use analysis::{Analysis, Density, ExpectedMobility};
pub use bitboard::{Bitboard, Squares};
pub use board::{Board, Cell};
pub use distance_map::DistanceMap;
pub use error::{Error, ParseError};
pub use fen::{DiagramError, Fen, FenError, FenNote};
pub use grid::{Grid, GridError, GridNote, Legend};
pub use layers::{Layer, Layers};
pub use moves::Moves;
pub use notation::{Coordinates, Notation, Numbering};
#[cfg(feature = "bigint")]
pub use num_bigint::BigUint;
pub use piece::{Piece, Side};
pub use prepared::PreparedPiece;
pub use ray::{Mode, Path, Range, Ray, Usage};
pub use routes::{Route, Routes, ShortestRoutes};
pub use shape::{Shape, Wrap};
pub use square::Square;
pub use start::{History, Start};
pub use step::Step;
