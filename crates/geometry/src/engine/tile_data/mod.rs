//! What the kernels for large boards work with: steps, boards and sets, all cut into tiles.

pub(super) mod parts;
pub(super) mod sparse;
pub(super) mod view;
