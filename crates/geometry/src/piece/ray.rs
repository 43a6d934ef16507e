use std::num::NonZeroU32;

use crate::error::Error;
use crate::piece::Step;

/// How many times a ray may repeat its step. A longer range is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Range {
    /// At most this many steps. A hopper's hurdle counts as one.
    Steps(NonZeroU32),
    /// Until the ray is blocked, leaves the board or comes back to its start.
    Unlimited,
}

impl Range {
    /// A single leap.
    pub const ONE: Self = Self::Steps(NonZeroU32::MIN);

    /// At most `count` steps.
    ///
    /// # Errors
    ///
    /// If `count` is 0.
    pub fn steps(count: u32) -> Result<Self, Error> {
        NonZeroU32::new(count).map(Self::Steps).ok_or(Error::NullRange)
    }
}

/// What a ray may do where it stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Move to an empty square, or capture an enemy.
    #[default]
    MoveOrCapture,
    /// Only move to an empty square.
    MoveOnly,
    /// Only capture an enemy.
    CaptureOnly,
}

impl Mode {
    /// Whether the ray may end on an empty square.
    #[must_use]
    #[inline]
    pub const fn moves(self) -> bool {
        !matches!(self, Self::CaptureOnly)
    }

    /// Whether the ray may end on an enemy.
    #[must_use]
    #[inline]
    pub const fn captures(self) -> bool {
        !matches!(self, Self::MoveOnly)
    }
}

/// How a ray passes over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Path {
    /// From stop to stop, up to the first occupied one.
    #[default]
    Plain,
    /// As `Plain`, but each leap is walked, straight squares before diagonal ones, and anything
    /// on the way blocks it.
    Lame,
    /// Over the first occupied stop, the hurdle, and from there as `Plain`.
    HopAndRide,
    /// Over the hurdle, to the very next stop only.
    HopAndLand,
}

impl Path {
    /// Whether the ray needs a hurdle.
    #[must_use]
    #[inline]
    pub const fn hops(self) -> bool {
        matches!(self, Self::HopAndRide | Self::HopAndLand)
    }
}

/// When a ray may be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Usage {
    /// On any move.
    #[default]
    Always,
    /// Only on the first move from an [unmoved](crate::Start::unmoved) start.
    FirstMove,
}

/// One line of movement: a [`Step`], repeated over a [`Range`].
///
/// ```
/// use geometry::{Mode, Range, Ray, Step};
///
/// // Up to three squares forward, without capturing.
/// let ray = Ray::new(Step::new(0, 1)?, Range::steps(3)?).with_mode(Mode::MoveOnly);
/// assert!(!ray.mode().captures());
/// # Ok::<(), geometry::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ray {
    // `Piece` sorts rays, and needs those that differ only in mode and range to lie together.
    step: Step,
    path: Path,
    usage: Usage,
    mode: Mode,
    range: Range,
}

impl Ray {
    /// A plain ray that moves and captures, on any move.
    #[must_use]
    pub const fn new(step: Step, range: Range) -> Self {
        Self { step, path: Path::Plain, usage: Usage::Always, mode: Mode::MoveOrCapture, range }
    }

    /// The ray along another step.
    #[must_use]
    pub const fn with_step(self, step: Step) -> Self {
        Self { step, ..self }
    }

    /// The ray with another range.
    #[must_use]
    pub const fn with_range(self, range: Range) -> Self {
        Self { range, ..self }
    }

    /// The ray with another mode.
    #[must_use]
    pub const fn with_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// The ray with another way to pass.
    #[must_use]
    pub const fn with_path(self, path: Path) -> Self {
        Self { path, ..self }
    }

    /// The ray with another usage.
    #[must_use]
    pub const fn with_usage(self, usage: Usage) -> Self {
        Self { usage, ..self }
    }

    /// The step that the ray repeats.
    #[must_use]
    pub const fn step(self) -> Step {
        self.step
    }

    /// How often it may repeat it.
    #[must_use]
    pub const fn range(self) -> Range {
        self.range
    }

    /// Whether it moves, captures or both.
    #[must_use]
    pub const fn mode(self) -> Mode {
        self.mode
    }

    /// How it passes.
    #[must_use]
    pub const fn path(self) -> Path {
        self.path
    }

    /// When it may be used.
    #[must_use]
    pub const fn usage(self) -> Usage {
        self.usage
    }
}
