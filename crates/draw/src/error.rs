//! What cannot be drawn.

use geometry::Shape;

const MOST_SQUARES: usize = 1 << 14;
/// libpng, which most viewers use, opens no larger picture.
const LONGEST_SIDE: u32 = 1_000_000;

/// How a board is drawn, which decides how large it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Medium {
    /// Square by square: an SVG, a rules page, or text.
    Shapes,
    /// A PNG.
    Pixels,
}

impl Medium {
    /// Refuses a board that is too large, so that a caller need not search it in vain.
    ///
    /// # Errors
    ///
    /// If the board has more than 16,384 squares for shapes, or a side past a million for pixels.
    pub fn check(self, shape: Shape) -> Result<(), Error> {
        let fits = match self {
            Self::Shapes => shape.area() <= MOST_SQUARES,
            Self::Pixels if shape.lattice().is_hexagonal() => {
                2 * (shape.width() + shape.height() + 2) <= LONGEST_SIDE
            }
            Self::Pixels => shape.width().max(shape.height()) <= LONGEST_SIDE,
        };
        if fits { Ok(()) } else { Err(Error::TooLarge { shape, medium: self }) }
    }
}

/// Why a picture or a page cannot be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board is past the limit of its medium.
    #[error("a {shape} board is past the limit of {}", match medium {
        Medium::Shapes => format!("{MOST_SQUARES} squares"),
        Medium::Pixels => format!("{LONGEST_SIDE} pixels a side"),
    })]
    #[non_exhaustive]
    TooLarge {
        /// The board's shape.
        shape: Shape,
        /// What it was to be drawn in.
        medium: Medium,
    },
    /// A PNG was asked of a picture that has no map.
    #[error("only a distance map can be drawn as a PNG")]
    NoMap,
    /// An introduction is past [`MAX_INTRO_BYTES`](crate::MAX_INTRO_BYTES).
    #[error("the introduction is past the limit of {} MiB", crate::MAX_INTRO_BYTES >> 20)]
    IntroTooLong,
    /// A piece does not fit its board.
    #[error(transparent)]
    Geometry(#[from] geometry::Error),
    /// The bytes of a PNG could not be written.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
