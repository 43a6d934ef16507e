//! Four sets of squares side by side in vector registers, one or two words wide.
//!
//! A debug build does not inline these operations, since their copies would double its compile time.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

/// The low and the high words of four sets.
pub(super) type Limbs = [[u64; 4]; 2];

/// Towards higher bits, or towards lower ones.
pub(super) const UP: bool = true;
pub(super) const DOWN: bool = false;

/// With `WIDE` false the high words are never read, and compile away.
#[derive(Clone, Copy)]
pub(super) struct Sets<S: Simd, const WIDE: bool> {
    low: u64x4<S>,
    high: u64x4<S>,
}

impl<S: Simd, const WIDE: bool> Sets<S, WIDE> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(simd: S, [low, high]: Limbs) -> Self {
        Self { low: low.simd_into(simd), high: high.simd_into(simd) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn or(self, other: Self) -> Self {
        Self { low: self.low | other.low, high: self.high | other.high }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn and(self, other: Self) -> Self {
        Self { low: self.low & other.low, high: self.high & other.high }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn xor(self, other: Self) -> Self {
        Self { low: self.low ^ other.low, high: self.high ^ other.high }
    }

    /// Shifts each set by its own count, which is below 64.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn shifted<const IS_UP: bool>(self, counts: [u64; 4]) -> Self {
        let by: u64x4<S> = counts.simd_into(self.low.simd);
        let Self { low, high } = self;
        // The carry takes two shifts, because one of 64 bits differs between processors.
        if IS_UP {
            Self { low: low << by, high: high << by | low >> 1 >> (by ^ 63) }
        } else if WIDE {
            Self { low: low >> by | high << 1 << (by ^ 63), high: high >> by }
        } else {
            Self { low: low >> by, high }
        }
    }

    /// `[a, b, c, d]` and `[e, f, g, h]` as `[b, e, d, g]`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn interleave(self, other: Self) -> Self {
        Self {
            low: self.low.slide_within_blocks::<1>(other.low),
            high: self.high.slide_within_blocks::<1>(other.high),
        }
    }

    /// `[a, b, c, d]` as `[c, d, a, b]`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn swap_halves(self) -> Self {
        Self {
            low: self.low.rotate_elements_left::<2>(),
            high: self.high.rotate_elements_left::<2>(),
        }
    }

    /// A bit for each set that is empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn which_are_empty(self) -> u64 {
        let any = if WIDE { self.low | self.high } else { self.low };
        any.simd_eq(0).to_bitmask()
    }
}
