use geometry::{Error, Piece, Range, Ray, Step};

/// The piece that leaps `m` squares one way and `n` the other, in every direction.
///
/// ```
/// assert_eq!(rules::leaper(2, 1)?, rules::knight());
/// # Ok::<(), geometry::Error>(())
/// ```
///
/// # Errors
///
/// If both are 0, or one is past [`MAX_STEP`](geometry::limits::MAX_STEP).
pub fn leaper(m: i32, n: i32) -> Result<Piece, Error> {
    Piece::symmetric(Ray::new(Step::new(m, n)?, Range::ONE))
}

/// The piece that repeats the leap of a [`leaper`] in a line, until it is blocked.
///
/// # Errors
///
/// As [`leaper`].
pub fn rider(m: i32, n: i32) -> Result<Piece, Error> {
    Piece::symmetric(Ray::new(Step::new(m, n)?, Range::Unlimited))
}

/// Rides along ranks and files.
#[must_use]
pub fn rook() -> Piece {
    known(rider(0, 1))
}

/// Rides along diagonals.
#[must_use]
pub fn bishop() -> Piece {
    known(rider(1, 1))
}

/// Moves as the [`rook`] and as the [`bishop`].
#[must_use]
pub fn queen() -> Piece {
    rook() | bishop()
}

/// Steps to any neighbouring square.
#[must_use]
pub fn king() -> Piece {
    known(leaper(0, 1)) | known(leaper(1, 1))
}

/// Leaps one square one way and two the other.
#[must_use]
pub fn knight() -> Piece {
    known(leaper(1, 2))
}

/// Steps forward, twice from an [unmoved](geometry::Start::unmoved) start, and captures diagonally.
#[must_use]
#[expect(clippy::missing_panics_doc, reason = "a test parses every entry")]
pub fn pawn() -> Piece {
    crate::piece("pawn").expect("the catalogue has the pawn")
}

fn known(piece: Result<Piece, Error>) -> Piece {
    piece.expect("an orthodox step is within the limits")
}
