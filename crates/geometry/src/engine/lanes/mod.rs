//! The distance on a small flat board, searched from both ends at once in vector registers.
//!
//! Lanes 0 and 1 hold the squares reached from the start, and each applies another ray. Lanes 2
//! and 3 hold the squares that reach the target, and apply the reversed rays.

#![expect(clippy::inline_always, reason = "vector code must inline into its dispatch")]

mod compile;
mod sets;

use fearless_simd::{Level, Simd, dispatch};
use smallvec::SmallVec;

use self::sets::{DOWN, Limbs, Sets, UP};
use crate::bitboard::halves;

/// Four rays that all shift the same way. An unused lane has no targets.
#[derive(Clone, Copy, Debug, Default)]
struct Quad {
    /// The squares that one step can end on.
    targets: Limbs,
    /// For a leap, its shift. For a lame leap, that and the shifts up and down from its leg to
    /// its target. For a ride, the shifts of one, two and four steps.
    shifts: [[u64; 4]; 3],
}

/// Rays of one kind: some that shift up, beside some that shift down.
type Group = SmallVec<[[Quad; 2]; 2]>;

#[derive(Clone, Debug)]
pub(crate) struct LanePlan {
    leaps: Group,
    lame_leaps: Group,
    rides: Group,
    /// How often a ride adds four steps to its first three.
    fours: u32,
    is_wide: bool,
}

#[derive(Clone, Copy)]
struct Moves<'a> {
    leaps: &'a [[Quad; 2]],
    lame_leaps: &'a [[Quad; 2]],
    rides: &'a [[Quad; 2]],
    fours: u32,
}

impl LanePlan {
    /// The distance between two squares, given as bit positions. The target must be empty.
    pub(super) fn distance(&self, level: Level, empty: u128, from: u32, to: u32) -> Option<u32> {
        if from == to {
            Some(0)
        } else if self.is_wide {
            dispatch!(level, simd => self.specialise::<_, true>(simd, empty, from, to))
        } else {
            dispatch!(level, simd => self.specialise::<_, false>(simd, empty, from, to))
        }
    }

    /// Gives the commonest counts of rays a copy of the search with its loops unrolled.
    #[inline(always)]
    fn specialise<S: Simd, const WIDE: bool>(
        &self,
        simd: S,
        empty: u128,
        from: u32,
        to: u32,
    ) -> Option<u32> {
        let bit = |at: u32| if WIDE { halves(1 << at) } else { [1 << at, 0] };
        let (from, to, empty) = (bit(from), bit(to), halves(empty));
        let ends = Sets::new(simd, [0, 1].map(|limb| [from[limb], from[limb], to[limb], to[limb]]));
        let empty = Sets::new(simd, [0, 1].map(|limb| [empty[limb] | from[limb]; 4]));
        let fours = if WIDE { self.fours } else { 1 };
        let (leaps, lame_leaps, rides) = (&*self.leaps, &*self.lame_leaps, &*self.rides);
        let none = Moves { leaps: &[], lame_leaps: &[], rides: &[], fours };
        match (leaps.len(), lame_leaps.len(), rides.len()) {
            (0, 0, 1) => Moves { rides: &rides[..1], ..none }.meet::<S, WIDE>(simd, ends, empty),
            (0, 0, 2) => Moves { rides: &rides[..2], ..none }.meet(simd, ends, empty),
            (2, 0, 0) => Moves { leaps: &leaps[..2], ..none }.meet(simd, ends, empty),
            _ => Moves { leaps, lame_leaps, rides, fours }.meet(simd, ends, empty),
        }
    }
}

impl Moves<'_> {
    /// Grows both ends by a move a round, and counts the path lengths at which they do not meet.
    #[inline(always)]
    fn meet<S: Simd, const WIDE: bool>(
        self,
        simd: S,
        mut reached: Sets<S, WIDE>,
        empty: Sets<S, WIDE>,
    ) -> Option<u32> {
        let mut distance = 1;
        // A wrong guess at the loop's end costs more than a needless round, so test every second.
        loop {
            let middle = self.grow(simd, reached, empty);
            let last = self.grow(simd, middle, empty);
            let (middle_back, last_back) = (middle.swap_halves(), last.swap_halves());
            let apart = [
                reached.and(middle_back).which_are_empty() & 1,
                middle.and(middle_back).which_are_empty() & 1,
                middle.and(last_back).which_are_empty() & 1,
                last.and(last_back).which_are_empty() & 1,
            ];
            distance += apart.iter().sum::<u64>();
            if apart[3] == 0 {
                return u32::try_from(distance).ok();
            }
            if last.xor(middle).which_are_empty() != 0 {
                return None;
            }
            reached = last;
        }
    }

    #[inline(always)]
    fn grow<S: Simd, const WIDE: bool>(
        self,
        simd: S,
        reached: Sets<S, WIDE>,
        empty: Sets<S, WIDE>,
    ) -> Sets<S, WIDE> {
        let mut grown = reached;
        for [up, down] in self.leaps {
            let up = up.leap::<S, WIDE, UP>(simd, reached, empty);
            grown = grown.or(up.or(down.leap::<S, WIDE, DOWN>(simd, reached, empty)));
        }
        for [up, down] in self.lame_leaps {
            let up = up.leap::<S, WIDE, UP>(simd, reached, up.past_free_legs(empty));
            let down = down.leap::<S, WIDE, DOWN>(simd, reached, down.past_free_legs(empty));
            grown = grown.or(up.or(down));
        }
        for [up, down] in self.rides {
            let up = up.ride::<S, WIDE, UP>(simd, reached, empty, self.fours);
            grown = grown.or(up.or(down.ride::<S, WIDE, DOWN>(simd, reached, empty, self.fours)));
        }
        grown.or(grown.swap_neighbours())
    }
}

impl Quad {
    #[inline(always)]
    fn leap<S: Simd, const WIDE: bool, const IS_UP: bool>(
        &self,
        simd: S,
        reached: Sets<S, WIDE>,
        open: Sets<S, WIDE>,
    ) -> Sets<S, WIDE> {
        reached.shifted::<IS_UP>(self.shifts[0]).and(open.and(Sets::new(simd, self.targets)))
    }

    #[inline(always)]
    fn past_free_legs<S: Simd, const WIDE: bool>(&self, empty: Sets<S, WIDE>) -> Sets<S, WIDE> {
        empty.shifted::<UP>(self.shifts[1]).shifted::<DOWN>(self.shifts[2]).and(empty)
    }

    /// A fill by doubling: `clear` is the squares that end one, two, then four clear steps.
    #[inline(always)]
    fn ride<S: Simd, const WIDE: bool, const IS_UP: bool>(
        &self,
        simd: S,
        mut reached: Sets<S, WIDE>,
        empty: Sets<S, WIDE>,
        fours: u32,
    ) -> Sets<S, WIDE> {
        let [one, two, four] = self.shifts;
        let mut clear = empty.and(Sets::new(simd, self.targets));
        for steps in [one, two] {
            reached = reached.or(reached.shifted::<IS_UP>(steps).and(clear));
            clear = clear.and(clear.shifted::<IS_UP>(steps));
        }
        for _ in 0..fours {
            reached = reached.or(reached.shifted::<IS_UP>(four).and(clear));
        }
        reached
    }
}
