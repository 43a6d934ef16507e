//! The walls that moves place.

use crate::SquareList;

/// The wall that every move but a pass must place, on an empty square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walling {
    /// Which squares it may take; `None` if moves place no wall: `wallingRule`.
    pub rule: Option<WallingRule>,
    /// Where a side may place one; `None` for anywhere: `wallingRegion`.
    pub regions: [Option<SquareList>; 2],
}

/// Which squares a move's wall may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WallingRule {
    /// Those that the piece could move to next, as in the Game of the Amazons.
    Arrow,
    /// Any, and the earlier walls are removed, as in duck chess.
    Duck,
    /// Those at the board's edge, or next to a wall on their rank or file.
    Edge,
    /// The one that the piece has left.
    Past,
    /// Any.
    Static,
}
