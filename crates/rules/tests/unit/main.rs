//! The notation, the catalogue and the descriptions. Variants are tested in the workspace's `tests/`.

mod betza;
mod describe;
mod legs;
mod names;
