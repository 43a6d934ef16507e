use crate::board::{Bitboard, Square, Squares};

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
    #[inline]
    pub fn all(&self) -> Bitboard {
        &self.quiet | &self.captures
    }

    /// Whether a square is among the quiet moves or the captures.
    #[must_use]
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.quiet.contains(square) || self.captures.contains(square)
    }

    /// The number of squares in both together.
    #[must_use]
    #[inline]
    pub fn len(&self) -> usize {
        self.quiet.union_len(&self.captures)
    }

    /// Whether there is no move at all.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.quiet.is_empty() && self.captures.is_empty()
    }

    /// The squares of both, rank by rank from a1.
    #[inline]
    pub fn iter(&self) -> Squares<'static> {
        self.all().into_iter()
    }
}

impl IntoIterator for &Moves {
    type Item = Square;
    type IntoIter = Squares<'static>;

    fn into_iter(self) -> Squares<'static> {
        self.iter()
    }
}

impl IntoIterator for Moves {
    type Item = Square;
    type IntoIter = Squares<'static>;

    fn into_iter(self) -> Squares<'static> {
        (self.quiet | self.captures).into_iter()
    }
}
