use crate::board::{Shape, Square};
use crate::limits::{
    MAX_ANALYSIS_SQUARES, MAX_LEGS, MAX_OVERLAP_CASES, MAX_RAYS, MAX_SIDE, MAX_SQUARES, MAX_STEP,
};
use crate::piece::Step;

/// Why a board or a piece cannot be built, or a query cannot be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is zero, or longer than [`MAX_SIDE`].
    #[error("a side of {length} squares is outside the limit: expected 1 to {MAX_SIDE} (2^20)")]
    #[non_exhaustive]
    BadSide {
        /// The length asked for.
        length: u64,
    },
    /// A board has more than [`MAX_SQUARES`] squares.
    #[error("a {width}x{height} board is past the limit of {MAX_SQUARES} (2^28) squares")]
    #[non_exhaustive]
    TooManySquares {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// A square is not on the board.
    #[error("{square} is off the {shape} board: expected a1 to {}", shape.last_square())]
    #[non_exhaustive]
    OffBoard {
        /// The square given.
        square: Square,
        /// The board's shape.
        shape: Shape,
    },
    /// A board or a bitboard was made for another shape.
    #[error("a board or bitboard of shape {found} was given where {expected} was expected")]
    #[non_exhaustive]
    ShapeMismatch {
        /// The shape that was needed.
        expected: Shape,
        /// The shape that was given.
        found: Shape,
    },
    /// A word's bits are not squares of the board.
    #[error(
        "{bits:#x} is not a set of squares of the {shape} board: \
         expected bit 8 * rank + file, on a board within 8x8"
    )]
    #[non_exhaustive]
    BadBits {
        /// The word given.
        bits: u64,
        /// The board's shape.
        shape: Shape,
    },
    /// A step of (0,0).
    #[error("the step (0,0) goes nowhere: expected at least one square along a file or a rank")]
    NullStep,
    /// A step is longer than [`MAX_STEP`].
    #[error("the step ({dx},{dy}) is past the limit of {MAX_STEP} squares each way")]
    #[non_exhaustive]
    StepTooLong {
        /// The files asked for.
        dx: i32,
        /// The ranks asked for.
        dy: i32,
    },
    /// A range of no steps.
    #[error("a range of 0 steps goes nowhere: expected 1 or more")]
    NullRange,
    /// A hopper has a range of one step.
    #[error(
        "the hopper along {step} has a range of 1: expected 2 or more, as the hurdle takes one"
    )]
    #[non_exhaustive]
    HopperWithoutRoom {
        /// The hopper's step.
        step: Step,
    },
    /// A piece has more than [`MAX_RAYS`] rays.
    #[error("the piece is past the limit of {MAX_RAYS} rays")]
    TooManyRays,
    /// A board has more than [`MAX_ANALYSIS_SQUARES`] squares.
    #[error(
        "a {shape} board is past the limit of {MAX_ANALYSIS_SQUARES} (2^18) squares for analysis"
    )]
    #[non_exhaustive]
    TooLargeToAnalyze {
        /// The board's shape.
        shape: Shape,
    },
    /// Too many rays reach one square for an exact expected mobility.
    #[error(
        "the piece's rays overlap in too many ways for an exact expected mobility: \
         the limit is {MAX_OVERLAP_CASES} cases for one pair of squares"
    )]
    TooManyOverlaps,
    /// A piece has more than [`MAX_QUICK_PATHS`](crate::limits::MAX_QUICK_PATHS) paths on a board.
    #[error("a piece has too many paths on this board to be measured quickly: try a smaller board")]
    TooManyPaths,
    /// A ray has more than [`MAX_LEGS`] legs.
    #[error("the move is past the limit of {MAX_LEGS} legs")]
    TooManyLegs,
    /// A ray was given [`Path::Bent`](crate::Path::Bent) without the legs that bend it.
    #[error(
        "a bent ray was rebuilt without its legs: change the ray itself, with its `with_` methods"
    )]
    BentWithoutLegs,
    /// The bits of a `u128` are not squares of the board.
    #[error(
        "the bits are not a set of squares of the {shape} board: expected bit width * rank + file, on at most 128 squares"
    )]
    #[non_exhaustive]
    BadWideBits {
        /// The board's shape.
        shape: Shape,
    },
    /// A map or a route needs more memory than the process can get.
    #[error(
        "the answer is past the limit of memory: {} MiB more were needed, and not granted",
        bytes.div_ceil(1 << 20)
    )]
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the allocation that failed.
        bytes: usize,
    },
    /// A leg has [`Path::SameLength`](crate::Path::SameLength) where it cannot.
    #[error(
        "a leg can be as long as the one before it only if that is a plain slide that captures, as in caibR"
    )]
    SameLengthWithoutCapture,
}

/// Text that is not a square, a shape, a wrap or a density.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text has the wrong form.
    #[error("{text:?} is not {what}: expected {expected}")]
    #[non_exhaustive]
    Malformed {
        /// The text given, cut short if long.
        text: String,
        /// What it was read as, such as "a square".
        what: &'static str,
        /// The forms that are accepted.
        expected: &'static str,
    },
    /// The text names a square beyond the board.
    #[error("{text:?} is off the {shape} board: expected {range}")]
    #[non_exhaustive]
    OffBoard {
        /// The text given, cut short if long.
        text: String,
        /// The board's shape.
        shape: Shape,
        /// The board's first and last squares, in the text's notation.
        range: String,
    },
    /// The text is well formed, and its value is past a limit.
    #[error(transparent)]
    Limit(#[from] Error),
}

impl ParseError {
    pub(crate) fn malformed(text: &str, what: &'static str, expected: &'static str) -> Self {
        let text = excerpt(text);
        Self::Malformed { text, what, expected }
    }
}

/// An empty list with room for `count` items, or an error in place of an abort.
pub(crate) fn reserved<T>(count: usize) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    let bytes = count.saturating_mul(size_of::<T>());
    list.try_reserve_exact(count).map_err(|_| Error::OutOfMemory { bytes })?;
    Ok(list)
}

/// As much of a user's text as a message needs.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
