//! The moves that a piece has until it first moves.

use geometry::{Piece, Symbol};

use super::{GameRules, Letters};

/// The moves that a piece has until it first moves. They never capture, and a FEN's rights say who has them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstMoves {
    /// The types that have their `i` moves so, in place of having them on certain squares: `firstMoveTypes`.
    pub types: Letters,
    /// The leaps of Cambodian chess: `cambodianMoves` with `gating`.
    pub cambodian: Option<CambodianMoves>,
}

/// The king may leap as a knight to its next rank, though not out of check, and one more type has a leap too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CambodianMoves {
    /// The type that may leap two squares forward.
    pub fers: Option<char>,
    /// The type that ends the enemy king's leap, by moving to its rank or its file.
    pub rook: Option<char>,
}

impl FirstMoves {
    /// Whether any type has such moves.
    #[must_use]
    pub fn are_played(&self) -> bool {
        !self.types.is_empty() || self.cambodian.is_some()
    }
}

impl GameRules {
    /// A type's leaps in Cambodian chess, as White makes them.
    pub(in crate::variant) fn cambodian_leaps(&self, kind: Symbol) -> Piece {
        let is = |role: Option<char>| role.is_some_and(|letter| kind == letter);
        let betza = match &self.first_moves.cambodian {
            Some(_) if is(self.king) => "fsmN",
            Some(moves) if is(moves.fers) => "fmD",
            _ => return Piece::default(),
        };
        crate::betza::parse(betza).expect("the notation is valid")
    }
}
