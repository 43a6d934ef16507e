use crate::board::layout::TileGrid;
use crate::board::{Bitboard, Board};
use crate::engine::tile_data::sparse::Marks;

/// The board as the kernels see it during one move.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) grid: TileGrid,
    passable: &'a [u64],
    seen: &'a [u64],
    /// Empty if no cell is absent.
    absent: &'a [u64],
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(grid: TileGrid, board: &'a Board, seen: &'a Marks) -> Self {
        let seen = seen.words();
        let absent = board.absent().map_or(&[][..], Bitboard::words);
        // Equal lengths let one bounds check serve both.
        Self { grid, passable: &board.passable().words()[..seen.len()], seen, absent }
    }

    /// The empty squares, with the mover's own among them. Every seen square is empty or a start,
    /// so adding the seen ones lifts the mover with no copy of the board.
    #[inline]
    pub(crate) fn passable(self, tile: u32) -> u64 {
        self.seen[tile as usize] | self.passable[tile as usize]
    }

    /// What a hopper can jump, and the bits that are past the board.
    #[inline]
    pub(crate) fn hurdles(self, tile: u32) -> u64 {
        !(self.passable(tile) | self.absent.get(tile as usize).unwrap_or(&0))
    }

    /// Which of a tile's bits are occupied squares.
    #[inline]
    pub(crate) fn occupied(self, tile: u32, bits: u64) -> u64 {
        match bits & self.hurdles(tile) {
            0 => 0,
            blocked => blocked & self.grid.squares_of(tile),
        }
    }

    /// The squares that a ray should go on from. At a seen square it may end, since the same ray
    /// starts afresh from there, no later and with no less range.
    #[inline]
    pub(crate) fn open(self, tile: u32) -> u64 {
        !self.seen[tile as usize] & self.passable[tile as usize]
    }
}
