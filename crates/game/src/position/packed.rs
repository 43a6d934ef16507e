//! A move, as a search holds it.

use super::{Index, PieceId};

/// A move of a [`Node`](crate::Node), in eight bytes. It has a meaning only in its own position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedMove {
    /// A drop and a pass start where they end. Castling goes from the king to the rook.
    pub(crate) from: Index,
    pub(crate) to: Index,
    pub(crate) action: Action,
    pub(crate) gate: Gate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Action {
    Plain,
    PawnPromotion(PieceId),
    PiecePromotion(PieceId),
    EnPassant,
    Castling,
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
        Self { from, to, action, gate: Gate::None }
    }

    #[inline]
    pub(crate) fn gating(self) -> Option<(PieceId, Index)> {
        match self.gate {
            Gate::None => None,
            Gate::AtStart(piece) => Some((piece, self.from)),
            Gate::AtRook(piece) => Some((piece, self.to)),
        }
    }
}
