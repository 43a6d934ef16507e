#![doc = include_str!("../README.md")]

pub mod limits;

mod error;

// The layers, in order: each uses only those above it.
mod board;

mod piece;

mod text;

mod compile;

mod engine;

mod query;

mod analysis;

pub use analysis::{Analysis, Density, ExpectedMobility};
pub use board::{Bitboard, Board, Cell, Lattice, Naming, Shade, Shape, Square, Squares, Wrap};
#[cfg(feature = "_vector-paths")]
#[doc(hidden)]
pub use engine::work::work_of;
pub use error::{Error, ParseError};
#[cfg(feature = "bigint")]
pub use num_bigint::BigUint;
pub use piece::{
    Curve, Hand, History, Leg, LocalMoves, Mode, Path, Piece, Pivot, Range, Ray, Side, Start, Step,
    Usage,
};
pub use query::{
    CaptureOnTheWay, ConditionalCapture, ConditionalMove, DistanceMap, Distances, Layer, Layers,
    Moves, Need, PreparedPiece, Route, Routes, ShortestRoutes, Way,
};
pub use text::{
    Coordinates, DiagramError, Fen, FenError, FenNote, Grid, GridError, GridNote, Label, Legend,
    Notation, Numbering, Rectangle, Symbol,
};
