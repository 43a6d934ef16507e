//! What a move needs of the other men, as bitboards.

use itertools::Itertools;

use super::links::Link;
use crate::set::{Index, Set};

#[derive(Clone)]
pub(super) struct Path<const W: usize> {
    pub(super) from: Index,
    pub(super) to: Index,
    /// The squares where no other man may stand.
    clear: Set<W>,
    /// The squares where one must.
    occupied: Box<[Index]>,
}

impl<const W: usize> Path<W> {
    /// A capture that could be made if an enemy stood on its end.
    pub(super) fn attack(link: &Link) -> Self {
        let Link { from, to, .. } = *link;
        let clear = link.empty.iter().copied().chain([from]).collect();
        Self { from, to, clear, occupied: link.hurdles.as_slice().into() }
    }

    pub(super) fn capture(link: &Link) -> Self {
        Self {
            occupied: link.hurdles.iter().copied().chain([link.to]).collect(),
            ..Self::attack(link)
        }
    }

    pub(super) fn quiet(link: &Link) -> Self {
        let path = Self::attack(link);
        Self { clear: path.clear | Set::single(link.to), ..path }
    }

    /// Whether the move can be made when the other men stand on these squares.
    #[inline]
    pub(super) fn is_free(&self, others: Set<W>) -> bool {
        (self.clear & others).is_empty()
            && self.occupied.iter().all(|&hurdle| others.contains(hurdle))
    }

    /// The squares of Black's king that allow a move of White's, given White's other men. The king
    /// must not block it, and must be its hurdle if one is missing.
    #[inline]
    pub(super) fn allowing_kings(&self, others: Set<W>) -> Set<W> {
        let unblocked = if (self.clear & others).is_empty() { !self.clear } else { Set::EMPTY };
        if self.occupied.is_empty() {
            return unblocked;
        }
        match self.occupied.iter().filter(|&&hurdle| !others.contains(hurdle)).at_most_one() {
            Ok(None) => unblocked,
            Ok(Some(&hurdle)) => unblocked & Set::single(hurdle),
            Err(_) => Set::EMPTY,
        }
    }
}

/// Paths by one of their ends. The list has one more entry than the board has squares, for a captured piece.
pub(super) fn by_square<const W: usize>(
    paths: impl Iterator<Item = Path<W>>,
    area: Index,
    end: fn(&Path<W>) -> Index,
) -> Vec<Vec<Path<W>>> {
    let mut lists = vec![Vec::new(); usize::from(area) + 1];
    paths.for_each(|path| lists[usize::from(end(&path))].push(path));
    lists
}
