//! A piece's captures, by their start and their target. Checks and pins are read from these.

use geometry::{ConditionalMove, Shape, Square};

use crate::position::{Index, index_of};
use crate::set::Set;

/// One way to capture. A cannon has one for each square where its screen could stand.
#[derive(Clone, Copy)]
pub(crate) struct Path<const W: usize> {
    pub(crate) empty: Set<W>,
    /// The squares that must be occupied.
    pub(crate) screens: Set<W>,
}

impl<const W: usize> Path<W> {
    #[inline]
    pub(super) fn is_open(&self, occupied: Set<W>) -> bool {
        !self.empty.intersects(occupied) && (self.screens - occupied).is_empty()
    }
}

pub(crate) struct Paths<const W: usize> {
    shape: Shape,
    /// By start, and then by target.
    list: Vec<Path<W>>,
    /// By start, where its paths begin.
    firsts: Vec<usize>,
    /// By start and then by target, how many of that start's paths come before. Each row ends with their number.
    offsets: Vec<u16>,
    row_length: usize,
    /// By target, where it could be attacked from.
    origins: Vec<Set<W>>,
    /// Those of the start that is being read; and the target of each, with its place among them.
    pending: Vec<Path<W>>,
    targets: Vec<(Index, usize)>,
}

impl<const W: usize> Paths<W> {
    pub(super) fn new(shape: Shape) -> Self {
        let area = shape.area();
        Self {
            shape,
            list: Vec::new(),
            firsts: Vec::with_capacity(area),
            offsets: Vec::with_capacity(area * (area + 1)),
            row_length: area + 1,
            origins: vec![Set::EMPTY; area],
            pending: Vec::new(),
            targets: Vec::new(),
        }
    }

    /// Takes a move of the next start.
    pub(super) fn add(&mut self, one: &ConditionalMove) {
        // A path may cross its own target, where a victim stands.
        if !one.mode.captures() || one.empty.contains(&one.to) {
            return;
        }
        let set = |squares: &[Square]| {
            let mut set = Set::EMPTY;
            for &square in squares {
                set.insert_if(index_of(self.shape, square), true);
            }
            set
        };
        let path = Path { empty: set(&one.empty), screens: set(&one.occupied) - set(&[one.to]) };
        self.add_path(index_of(self.shape, one.to), path);
    }

    pub(super) fn add_path(&mut self, target: Index, path: Path<W>) {
        self.pending.push(path);
        self.targets.push((target, self.targets.len()));
    }

    #[expect(
        clippy::cast_possible_truncation,
        reason = "there are at most 256 squares, and a few thousand paths from each"
    )]
    pub(super) fn end_square(&mut self) {
        let (from, row) = (self.firsts.len() as Index, self.offsets.len());
        self.firsts.push(self.list.len());
        self.targets.sort_unstable_by_key(|&(target, _)| target);
        let count = self.pending.len() as u16;
        for (before, (target, place)) in self.targets.drain(..).enumerate() {
            self.offsets.resize(row + usize::from(target) + 1, before as u16);
            self.origins[usize::from(target)].insert_if(from, true);
            self.list.push(self.pending[place]);
        }
        self.pending.clear();
        self.offsets.resize(row + self.row_length, count);
    }

    pub(super) fn bytes(&self) -> usize {
        self.list.capacity() * size_of::<Path<W>>() + self.offsets.capacity() * size_of::<u16>()
    }

    #[inline]
    pub(crate) fn origins(&self, target: Index) -> Set<W> {
        self.origins[usize::from(target)]
    }

    #[expect(clippy::inline_always, reason = "a call costs as much as the work")]
    #[inline(always)]
    pub(crate) fn between(&self, from: Index, target: Index) -> &[Path<W>] {
        // Most pairs have none, and this set is smaller to keep in the cache than the offsets.
        if !self.origins[usize::from(target)].contains(from) {
            return &[];
        }
        let (first, place) = (
            self.firsts[usize::from(from)],
            usize::from(from) * self.row_length + usize::from(target),
        );
        &self.list
            [first + usize::from(self.offsets[place])..first + usize::from(self.offsets[place + 1])]
    }
}
