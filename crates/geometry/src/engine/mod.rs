//! The search, and the kernels that move whole sets of squares. `docs/architecture.md` has the
//! argument for why it is right.

mod fast;
mod fitted;
mod rows;
mod search;
mod sparse;
mod tiles;
mod vector;
mod walker;
pub(crate) mod words;

pub(crate) use fitted::{FittedRay, Purpose, Rays};
pub(crate) use search::{Plan, Search};
pub(crate) use sparse::Marks;
pub(crate) use vector::VectorPath;
pub(crate) use walker::Walker;
