//! Kernels that each serve one pattern of move, and decline all others.

pub(super) mod crawl;
pub(super) mod hop;
pub(super) mod lanes;
pub(super) mod leap;
pub(super) mod lines;
pub(super) mod queue;
pub(super) mod short;
pub(super) mod slide;
