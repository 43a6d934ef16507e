use crate::board::Board;
use crate::board::layout::TileGrid;
use crate::engine::sparse::Marks;

/// The board as the kernels see it during one move.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) grid: TileGrid,
    empty: &'a [u64],
    seen: &'a [u64],
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn new(grid: TileGrid, board: &'a Board, seen: &'a Marks) -> Self {
        let seen = seen.words();
        // Equal lengths let one bounds check serve both.
        Self { grid, empty: &board.empty_squares().words()[..seen.len()], seen }
    }

    /// The starts are seen, and all else that is seen is empty: this lifts the mover.
    #[inline]
    pub(super) fn empty(self, tile: u32) -> u64 {
        self.seen[tile as usize] | self.empty[tile as usize]
    }

    /// Which of a tile's bits are occupied squares.
    #[inline]
    pub(super) fn occupied(self, tile: u32, bits: u64) -> u64 {
        match bits & !self.empty(tile) {
            0 => 0,
            blocked => blocked & self.grid.squares_of(tile),
        }
    }

    /// The squares that a ray should go on from. At a seen square it may end, since the same ray
    /// starts afresh from there, no later and with no less range.
    #[inline]
    pub(super) fn open(self, tile: u32) -> u64 {
        !self.seen[tile as usize] & self.empty[tile as usize]
    }
}
