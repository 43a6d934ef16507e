//! Which moves are wanted, and where they go.

use crate::position::PackedMove;

/// Which of a position's legal moves to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selection {
    /// All of them.
    All,
    /// Those that capture, en passant too.
    Captures,
    /// The others.
    Quiet,
}

impl Selection {
    pub(super) fn has_captures(self) -> bool {
        self != Self::Quiet
    }

    pub(super) fn has_quiet(self) -> bool {
        self != Self::Captures
    }

    pub(super) fn has(self, is_capture: bool) -> bool {
        if is_capture { self.has_captures() } else { self.has_quiet() }
    }
}

pub(super) struct Output<'a> {
    /// Its first moves may belong to earlier plies.
    pub(super) list: &'a mut Vec<PackedMove>,
    first: usize,
    pub(super) selection: Selection,
    /// Whether a legal move may be counted in place of being listed.
    pub(super) may_count: bool,
    pub(super) counted: u64,
}

impl<'a> Output<'a> {
    #[inline]
    pub(super) fn listing(list: &'a mut Vec<PackedMove>, selection: Selection) -> Self {
        Self { first: list.len(), list, selection, may_count: false, counted: 0 }
    }

    #[inline]
    pub(super) fn counting(list: &'a mut Vec<PackedMove>) -> Self {
        Self { may_count: true, ..Self::listing(list, Selection::All) }
    }

    /// The moves that are listed or counted.
    #[inline]
    pub(super) fn len(&self) -> u64 {
        self.counted + (self.list.len() - self.first) as u64
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.list.truncate(self.first);
        self.counted = 0;
    }
}
