#![doc = include_str!("../README.md")]

mod answer;
mod cases;
mod check;
mod distances;
mod encoding;
mod legal;
mod mismatch;
mod picture;
mod positions;
mod random;
pub mod reference;
mod report;
mod reproduce;
mod setting;
mod variant;
#[cfg(feature = "json")]
mod vector;

pub use answer::Target;
pub use check::{MoverSquare, Oracle};
pub use distances::{DistanceMismatch, check_distances};
pub use encoding::{BitOrder, Encoding, SquareLists};
#[cfg(feature = "json")]
pub use legal::LegalVector;
#[cfg(feature = "engine")]
pub use legal::UciEngine;
pub use legal::{LegalMismatch, LegalOracle, LegalPositions, LegalReport, Situation};
pub use mismatch::Mismatch;
pub use positions::Positions;
pub use report::{Coverage, Failure, Report};
#[cfg(feature = "json")]
pub use variant::PositionVector;
pub use variant::{PositionMismatch, VariantOracle, VariantPositions};
#[cfg(feature = "json")]
pub use vector::{Vector, VectorError};
