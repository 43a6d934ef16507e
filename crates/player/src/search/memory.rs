//! What a player keeps from one search to the next: a transposition table, and the history of quiet moves.

use game::{Effect, PackedMove};

/// It is stated, and not taken from the type, so that a table has the same length on every platform.
const ENTRY_BYTES: usize = 24;
const HISTORY_LENGTH: usize = 1 << 17;
/// A history stays within this of 0.
const MOST_HISTORY: i32 = 1 << 13;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) key: u64,
    pub(super) best: Option<PackedMove>,
    pub(super) score: i16,
    pub(super) depth: u8,
    pub(super) bound: Bound,
    /// The number of the search that wrote it.
    pub(super) age: u8,
}

/// A move as the history knows it: by its piece and its target.
#[derive(Clone, Copy, Default)]
pub(super) struct Gesture(usize);

impl Gesture {
    #[inline]
    pub(super) fn of(effect: &Effect) -> Self {
        Self(
            1 + (effect.piece.get() << 9
                | usize::from(effect.from.is_none()) << 8
                | effect.to.get() & 0xff),
        )
    }
}

#[derive(Clone)]
pub(crate) struct Memory {
    table: Vec<Option<Entry>>,
    pub(super) age: u8,
    /// How often a move has refuted another of late: alone, and after each of the two moves before it. They share
    /// one hash table, so that its size does not depend on the variant.
    history: Vec<i16>,
}

impl Memory {
    pub(crate) fn new(bytes: usize) -> Self {
        let length = (bytes / ENTRY_BYTES).max(1);
        Self { table: vec![None; length], age: 0, history: vec![0; HISTORY_LENGTH] }
    }

    pub(crate) fn clear(&mut self) {
        self.table.fill(None);
        self.history.fill(0);
    }

    pub(super) fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "it is less than the length")]
    fn place(&self, key: u64) -> usize {
        ((u128::from(key) * self.table.len() as u128) >> 64) as usize
    }

    /// Begins to bring an entry into the cache, while other work goes on.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        std::hint::black_box(self.table[self.place(key)].is_some());
    }

    #[inline]
    pub(super) fn entry(&self, key: u64) -> Option<Entry> {
        self.table[self.place(key)].filter(|entry| entry.key == key)
    }

    /// It does not replace a much deeper entry of the same search.
    #[inline]
    pub(super) fn store(&mut self, mut entry: Entry) {
        let place = self.place(entry.key);
        if let Some(old) = self.table[place] {
            if old.depth > entry.depth.saturating_add(3)
                && entry.bound != Bound::Exact
                && old.age == entry.age
            {
                return;
            }
            entry.best = entry.best.or(old.best.filter(|_| old.key == entry.key));
        }
        self.table[place] = Some(entry);
    }

    #[inline]
    fn history_places(before: [Gesture; 2], Gesture(own): Gesture) -> [usize; 3] {
        let row =
            |Gesture(earlier), factor: usize| earlier.wrapping_mul(factor).wrapping_add(factor);
        [0, row(before[0], 40_503), row(before[1], 86_243)]
            .map(|row| row.wrapping_add(own) % HISTORY_LENGTH)
    }

    #[inline]
    pub(super) fn history(&self, before: [Gesture; 2], own: Gesture) -> i32 {
        Self::history_places(before, own).iter().map(|&place| i32::from(self.history[place])).sum()
    }

    pub(super) fn reward(&mut self, before: [Gesture; 2], own: Gesture, bonus: i32) {
        for place in Self::history_places(before, own) {
            let old = i32::from(self.history[place]);
            self.history[place] = narrow(old + bonus - old * bonus.abs() / MOST_HISTORY);
        }
    }
}

pub(super) fn narrow(score: i32) -> i16 {
    i16::try_from(score).expect("scores and histories have 16 bits")
}
