//! The oracle on whole positions.

mod check;
mod mismatch;
mod positions;
#[cfg(feature = "json")]
mod vector;

pub use check::VariantOracle;
pub use mismatch::PositionMismatch;
pub use positions::VariantPositions;
#[cfg(feature = "json")]
pub use vector::PositionVector;
