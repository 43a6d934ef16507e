//! Moves that a whole set of like pieces can make at once, as a chess program moves its pawns.

use geometry::{ConditionalMove, Shape, Square};
use itertools::Itertools;

use crate::position::{Index, index_of};
use crate::set::Set;

/// With more, it is quicker to move the pieces one by one.
const MOST_SHIFTS: usize = 5;

/// The moves that add the same amount to their starts' numbers. Amounts are modulo the bits of a set.
pub(crate) struct Shift<const W: usize> {
    starts: Set<W>,
    amount: usize,
    /// The amounts that lead to the squares which must be empty.
    passed: Vec<usize>,
    is_quiet: bool,
    captures: bool,
}

impl<const W: usize> Shift<W> {
    const BITS: usize = 64 * W;

    /// Where some pieces can go in this way.
    #[inline]
    pub(crate) fn targets(&self, pieces: Set<W>, empty: Set<W>, enemies: Set<W>) -> Set<W> {
        let mut movers = pieces & self.starts;
        for &amount in &self.passed {
            movers &= empty.rotated_down(amount);
        }
        let quiet = if self.is_quiet { empty } else { Set::EMPTY };
        let captures = if self.captures { enemies } else { Set::EMPTY };
        movers.rotated_down(Self::BITS - self.amount) & (quiet | captures)
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a set has at most 256 bits")]
    pub(crate) fn start_of(&self, target: Index) -> Index {
        ((usize::from(target) + Self::BITS - self.amount) % Self::BITS) as Index
    }

    /// Whether both could give the same move, which would then be listed twice.
    fn overlaps(&self, other: &Self) -> bool {
        self.amount == other.amount
            && self.starts.intersects(other.starts)
            && (self.is_quiet && other.is_quiet || self.captures && other.captures)
    }
}

pub(super) struct ShiftFinder<const W: usize> {
    shape: Shape,
    /// `None` once the piece has proved unfit.
    shifts: Option<Vec<Shift<W>>>,
}

impl<const W: usize> ShiftFinder<W> {
    pub(super) fn new(shape: Shape) -> Self {
        Self { shape, shifts: Some(Vec::new()) }
    }

    pub(super) fn add(&mut self, from: Index, one: &ConditionalMove) {
        let Some(shifts) = &mut self.shifts else { return };
        let amount_to = |square: Square| {
            (usize::from(index_of(self.shape, square)) + 64 * W - usize::from(from)) % (64 * W)
        };
        let new = Shift {
            starts: Set::single(from),
            amount: amount_to(one.to),
            passed: one.empty.iter().copied().map(amount_to).collect(),
            is_quiet: one.mode.moves(),
            captures: one.mode.captures(),
        };
        let is_alike = |old: &&mut Shift<W>| {
            (old.amount, &old.passed, old.is_quiet, old.captures)
                == (new.amount, &new.passed, new.is_quiet, new.captures)
        };
        match shifts.iter_mut().find(is_alike) {
            Some(old) => old.starts |= new.starts,
            None => shifts.push(new),
        }
        if shifts.len() > MOST_SHIFTS || !one.occupied.is_empty() {
            self.shifts = None;
        }
    }

    /// All the piece's moves, or none.
    pub(super) fn found(self) -> Vec<Shift<W>> {
        let shifts = self.shifts.unwrap_or_default();
        if shifts.iter().array_combinations().any(|[a, b]| a.overlaps(b)) {
            Vec::new()
        } else {
            shifts
        }
    }
}
