//! A move, as a search holds it.

use super::{Index, PieceId};

/// The codes below this are those of gates.
const FIRST_VICTIMS: u16 = 3 << 8;
const FIRST_WALL: u16 = 1 << 14;
/// The most squares where a move can name a wall.
pub(crate) const MOST_WALL_SQUARES: usize = (1 << 16) - FIRST_WALL as usize;

/// A move of a [`Node`](crate::Node), in eight bytes. It has a meaning only in its own position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedMove {
    /// A drop and a pass start where they end. Castling goes from the king to the rook.
    pub(crate) from: Index,
    pub(crate) to: Index,
    pub(crate) action: Action,
    /// What else it does: a [`Gate`] as two bytes, which victims it has on the way, counted from [`FIRST_VICTIMS`], or a
    /// wall's square counted from [`FIRST_WALL`].
    addition: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Action {
    Plain,
    PawnPromotion(PieceId),
    PiecePromotion(PieceId),
    Demotion(PieceId),
    /// A pawn's promotion that is a move of its own. It captures nothing, and may end where it starts.
    SittuyinPromotion(PieceId),
    EnPassant,
    /// With its place among its army's castlings.
    Castling(u8),
    /// With the piece as it comes to stand on the board.
    Drop(PieceId),
    Pass,
    /// A pass that the rules do not have, which is never listed.
    Null,
}

/// A piece that enters the board with the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Gate {
    None,
    AtStart(PieceId),
    AtRook(PieceId),
}

impl PackedMove {
    #[inline]
    pub(crate) fn new(from: Index, to: Index, action: Action) -> Self {
        Self { from, to, action, addition: 0 }
    }

    /// The same move with no wall. The moves that differ only in their walls are listed together.
    #[must_use]
    #[inline]
    pub fn without_wall(self) -> Self {
        if self.addition < FIRST_WALL { self } else { Self { addition: 0, ..self } }
    }

    #[inline]
    pub(crate) fn with_wall(self, square: Index) -> Self {
        Self { addition: FIRST_WALL + square, ..self }
    }

    #[inline]
    pub(crate) fn wall_index(self) -> Option<Index> {
        self.addition.checked_sub(FIRST_WALL)
    }

    /// The move that captures on the way, and has this number among those with the same start and end.
    pub(crate) fn with_victims(self, number: usize) -> Self {
        let code = u16::try_from(number + usize::from(FIRST_VICTIMS))
            .ok()
            .filter(|&code| code < FIRST_WALL);
        Self { addition: code.expect("the limit on a piece's paths leaves fewer ways"), ..self }
    }

    #[inline]
    pub(crate) fn victims_number(self) -> Option<usize> {
        self.captures_on_the_way().then(|| (self.addition - FIRST_VICTIMS).into())
    }

    /// Whether it captures a piece on a square that it then leaves.
    #[must_use]
    #[inline]
    pub fn captures_on_the_way(self) -> bool {
        (FIRST_VICTIMS..FIRST_WALL).contains(&self.addition)
    }

    #[inline]
    pub(crate) fn with_action(self, action: Action) -> Self {
        Self { action, ..self }
    }

    #[inline]
    pub(crate) fn with_gate(self, gate: Gate) -> Self {
        let bytes = match gate {
            Gate::None => [0, 0],
            Gate::AtStart(piece) => [1, piece],
            Gate::AtRook(piece) => [2, piece],
        };
        Self { addition: u16::from_be_bytes(bytes), ..self }
    }

    #[inline]
    pub(crate) fn gate(self) -> Gate {
        match self.addition.to_be_bytes() {
            [1, piece] => Gate::AtStart(piece),
            [2, piece] => Gate::AtRook(piece),
            _ => Gate::None,
        }
    }

    #[inline]
    pub(crate) fn gating(self) -> Option<(PieceId, Index)> {
        match self.gate() {
            Gate::None => None,
            Gate::AtStart(piece) => Some((piece, self.from)),
            Gate::AtRook(piece) => Some((piece, self.to)),
        }
    }

    #[inline]
    pub(crate) fn is_castling(self) -> bool {
        matches!(self.action, Action::Castling(_))
    }
}
