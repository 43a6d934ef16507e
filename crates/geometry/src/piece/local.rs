//! Moves that depend on the square.

use super::Piece;
use crate::board::Bitboard;

/// Moves that a piece has only from some squares, or only to some: a pawn's double step, or a
/// soldier's sideways step past the river. [`Piece::prepare_with`] adds them to a piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LocalMoves {
    piece: Piece,
    from: Option<Bitboard>,
    to: Option<Bitboard>,
}

impl LocalMoves {
    /// The moves of `piece`, so far from any square to any other.
    #[must_use]
    pub fn new(piece: Piece) -> Self {
        Self { piece, from: None, to: None }
    }

    /// The moves only where they start on one of these squares.
    #[must_use]
    pub fn only_from(self, squares: Bitboard) -> Self {
        Self { from: Some(squares), ..self }
    }

    /// The moves only where they end on one of these squares.
    #[must_use]
    pub fn only_to(self, squares: Bitboard) -> Self {
        Self { to: Some(squares), ..self }
    }

    /// The moves.
    #[must_use]
    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    /// Where they may start; `None` for anywhere.
    #[must_use]
    pub fn starts(&self) -> Option<&Bitboard> {
        self.from.as_ref()
    }

    /// Where they may end; `None` for anywhere.
    #[must_use]
    pub fn ends(&self) -> Option<&Bitboard> {
        self.to.as_ref()
    }
}
