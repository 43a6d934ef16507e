//! The distance on a small flat board, searched from both ends at once in vector registers.
//!
//! Lanes 0 and 1 hold the squares reached from the start, and each applies another ray. Lanes 2
//! and 3 hold the squares that reach the target, and apply the reversed rays.

#![expect(clippy::inline_always, reason = "vector code must inline into its dispatch")]

mod compile;
mod sets;

use crate::engine::vector::{VectorPath, with_vectors};
use fearless_simd::Simd;
use smallvec::SmallVec;

use self::sets::{DOWN, Limbs, Sets, UP};
use crate::board::halves;

/// Four rays, one to a lane, that all shift towards higher bits or all towards lower ones. An unused lane has no targets.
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
    kernel: Kernel,
}

type Kernel = fn(&LanePlan, VectorPath, u32, u32, &[u64; 2]) -> Option<u32>;

/// A count of rays that is read at run time.
const ANY: usize = usize::MAX;

/// What a copy of the search knows when it is compiled. The counts are those of a [`Group`].
trait Unrolling {
    /// Whether a set takes two words.
    const IS_WIDE: bool = false;
    const LEAPS: usize = 0;
    const LAME_LEAPS: usize = 0;
    const RIDES: usize = 0;
    /// The rounds between two tests for the end: about as many as such a piece mostly needs.
    const ROUNDS: u32 = 3;
}

struct LikeRook;
struct LikeQueen;
struct LikeKnight;
struct Narrow;
struct Wide;

impl Unrolling for LikeRook {
    const RIDES: usize = 1;
}

impl Unrolling for LikeQueen {
    const RIDES: usize = 2;
    const ROUNDS: u32 = 2;
}

impl Unrolling for LikeKnight {
    const LEAPS: usize = 2;
}

impl Unrolling for Narrow {
    const LEAPS: usize = ANY;
    const LAME_LEAPS: usize = ANY;
    const RIDES: usize = ANY;
    const ROUNDS: u32 = 2;
}

impl Unrolling for Wide {
    const IS_WIDE: bool = true;
    const LEAPS: usize = ANY;
    const LAME_LEAPS: usize = ANY;
    const RIDES: usize = ANY;
    const ROUNDS: u32 = 2;
}

#[derive(Clone, Copy)]
struct Groups<'a> {
    leaps: &'a [[Quad; 2]],
    lame_leaps: &'a [[Quad; 2]],
    rides: &'a [[Quad; 2]],
    fours: u32,
}

impl LanePlan {
    /// The distance between two squares, given as bit positions. The target must be empty.
    #[inline]
    pub(in crate::engine) fn distance(
        &self,
        vectors: VectorPath,
        empty: &[u64; 2],
        from: u32,
        to: u32,
    ) -> Option<u32> {
        if from == to { Some(0) } else { (self.kernel)(self, vectors, from, to, empty) }
    }

    /// The commonest counts of rays get a copy of the search with its loops unrolled.
    fn choose_kernel(&self, is_wide: bool) -> Kernel {
        match (is_wide, self.leaps.len(), self.lame_leaps.len(), self.rides.len()) {
            (false, 0, 0, 1) => Self::search::<LikeRook>,
            (false, 0, 0, 2) => Self::search::<LikeQueen>,
            (false, 2, 0, 0) => Self::search::<LikeKnight>,
            (false, ..) => Self::search::<Narrow>,
            (true, ..) => Self::search::<Wide>,
        }
    }

    fn search<U: Unrolling>(
        &self,
        vectors: VectorPath,
        from: u32,
        to: u32,
        empty: &[u64; 2],
    ) -> Option<u32> {
        with_vectors!(vectors, simd => {
            let bit = |at: u32| if U::IS_WIDE { halves(1 << at) } else { [1 << at, 0] };
            let ([from_low, from_high], [to_low, to_high]) = (bit(from), bit(to));
            let ends = [[from_low, from_low, to_low, to_low], [from_high, from_high, to_high, to_high]];
            let [low, high] = *empty;
            let empty = [[low | from_low; 4], [high | from_high; 4]];
            let groups = Groups {
                leaps: first(&self.leaps, U::LEAPS),
                lame_leaps: first(&self.lame_leaps, U::LAME_LEAPS),
                rides: first(&self.rides, U::RIDES),
                fours: if U::IS_WIDE { self.fours } else { 1 },
            };
            if U::IS_WIDE {
                groups.meet(simd, Sets::<_, true>::new(simd, ends), Sets::new(simd, empty), U::ROUNDS)
            } else {
                groups.meet(simd, Sets::<_, false>::new(simd, ends), Sets::new(simd, empty), U::ROUNDS)
            }
        })
    }
}

/// A group, with its length known to the compiler unless it is [`ANY`].
#[inline(always)]
fn first(group: &Group, count: usize) -> &[[Quad; 2]] {
    if count == ANY { group } else { &group[..count] }
}

impl Groups<'_> {
    /// Grows both ends by a move a round, and counts the path lengths at which they do not meet.
    ///
    /// After round k, `meetings` has two sets in its lanes 0 and 1: what is both within k - 1 moves
    /// of the start and k of the target, and what is within k of each. They are empty exactly when
    /// the distance is over 2k - 1, and over 2k. So each empty one is a bit of `apart`, and the
    /// distance is one more than the number of those bits. The ends have met once the newest
    /// lane 1 is not empty. If instead a round adds nothing to one end, they never will.
    #[inline(always)]
    fn meet<S: Simd, const WIDE: bool>(
        self,
        simd: S,
        mut reached: Sets<S, WIDE>,
        empty: Sets<S, WIDE>,
        rounds: u32,
    ) -> Option<u32> {
        let mut distance = 1;
        // A mispredicted exit from the loop costs more than a needless round, so the test for it
        // comes only after several rounds.
        loop {
            let (mut before, mut apart) = (reached, 0);
            for _ in 0..rounds {
                (before, reached) = (reached, self.grow(simd, reached, empty));
                let meetings = before.interleave(reached).and(reached.swap_halves());
                apart = apart << 2 | meetings.which_are_empty() & 0b11;
            }
            distance += apart.count_ones();
            let has_met = !apart & 0b10;
            if has_met | reached.xor(before).which_are_empty() != 0 {
                return std::hint::select_unpredictable(has_met != 0, Some(distance), None);
            }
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
        grown.or(grown.interleave(grown))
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

    /// A Kogge-Stone fill: `clear` is the squares that end one, two, then four clear steps.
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
