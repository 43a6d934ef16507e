use crate::board::Bitboard;

/// Where a piece can go in one move.
///
/// ```
/// use geometry::{Fen, Piece, Range, Ray, Side, Square, Step};
///
/// let rider = Piece::symmetric(Ray::new(Step::new(0, 1)?, Range::Unlimited))?;
/// let board = "p3/4/R1P1".parse::<Fen>()?.board(Side::White);
/// let moves = rider.moves(&board, Square::new(0, 0))?;
/// assert_eq!(moves.quiet().to_string(), ". . . .\nx . . .\n. x . .\n");
/// assert_eq!(moves.captures().to_string(), "x . . .\n. . . .\n. . . .\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moves {
    pub(crate) quiet: Bitboard,
    pub(crate) captures: Bitboard,
}

impl Moves {
    /// The empty squares that it can move to.
    #[must_use]
    pub fn quiet(&self) -> &Bitboard {
        &self.quiet
    }

    /// The enemies that it can capture.
    #[must_use]
    pub fn captures(&self) -> &Bitboard {
        &self.captures
    }

    /// Both together.
    #[must_use]
    pub fn all(&self) -> Bitboard {
        &self.quiet | &self.captures
    }
}
