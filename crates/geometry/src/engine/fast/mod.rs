//! Kernels that each serve one pattern of move, and decline all others.

pub(super) mod lanes;
pub(super) mod lines;
