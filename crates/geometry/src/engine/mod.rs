//! The search, and the kernels that move whole sets of squares. `docs/architecture.md` has the
//! argument for why it is right.
//!
//! Two interpreters run any description: `walker` from one square, and `spread` from a set.

mod aim;
mod approach;
mod fast;
mod rows;
mod search;
mod spread;
mod tiles;
mod tiling;
mod tracer;
mod vector;
mod walker;
pub(crate) mod words;
pub(crate) mod work;

pub(crate) use search::{Plan, Search};
pub(crate) use tiling::sparse::Marks;
pub(crate) use tracer::Tracer;
pub(crate) use vector::VectorPath;
pub(crate) use walker::{Lengths, Walker};
