//! The search, and the kernels that move whole sets of squares. `docs/architecture.md` has the
//! argument for why it is right.
//!
//! Two interpreters run any description: `walker` from one square, and `spread` from a set. The
//! kernels in `fast` each serve one pattern of move. A board of up to 128 squares is searched in
//! `rows`, and a larger one in `tile_search`, with the data structures of `tile_data`.
//!
//! | word | meaning |
//! |---|---|
//! | track, stage | a ray, and one of its legs, as `compile` makes them |
//! | stop | a square where a move can end, whatever stands on it |
//! | tips | the squares that a set of rays has come to, in the middle of a move |
//! | origin | a square from which one move reaches a given one |
//! | tile | 8 x 8 squares in one word |
//! | packet | a tile's index, with some of its squares |
//! | part | the squares of a tile that one step takes to the same tile, which is one shift |

mod aim;
mod approach;
mod fast;
mod rows;
mod search;
mod spread;
mod tile_data;
mod tile_search;
mod tracer;
pub(crate) mod vector;
mod walker;
pub(crate) mod words;
pub(crate) mod work;

pub(crate) use fast::queue::SquareArray;
pub(crate) use search::{Plan, Search};
pub(crate) use tile_data::sparse::Marks;
pub(crate) use tracer::Tracer;
pub(crate) use vector::VectorPath;
pub(crate) use vector::with_vectors;
pub(crate) use walker::{Lengths, Walker};
