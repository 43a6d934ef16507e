//! Zobrist keys. A position's is the exclusive or of those of its features.
//!
//! A table of random numbers would be huge for 65,536 squares, so each is computed by a hash function.
//! They are the same on every platform.

use super::{Cell, Index, PieceId};

#[derive(Clone, Copy)]
pub(crate) enum Feature {
    Wall = 1,
    Piece,
    FormerPawn,
    Unmoved,
    Pocket,
    EnPassant,
    Passer,
    Shaks,
}

/// `number` is a square, or a count.
#[inline]
pub(crate) fn key_of(feature: Feature, number: u32, piece: PieceId) -> u64 {
    mixed(u64::from(number) << 16 | u64::from(piece) << 8 | feature as u64)
}

#[inline]
pub(super) fn key_of_cell(index: Index, cell: Cell) -> u64 {
    match cell {
        Cell::Empty => 0,
        Cell::Wall => key_of(Feature::Wall, index.into(), 0),
        Cell::Piece(piece) => key_of(Feature::Piece, index.into(), piece),
        Cell::FormerPawn(piece) => key_of(Feature::FormerPawn, index.into(), piece),
    }
}

/// The output function of the generator `SplitMix64`.
#[inline]
pub(super) fn mixed(number: u64) -> u64 {
    let number = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}
