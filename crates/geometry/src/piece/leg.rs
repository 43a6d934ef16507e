//! One stretch of a move.

use std::num::NonZeroU32;

use super::step::{Step, Symmetry};
use crate::error::Error;

/// How many times a ray may repeat its step. A longer range is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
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

/// How a ray passes over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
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
    /// Along a curve, or along several legs: see [`Ray::legs`](crate::Ray::legs). It is what
    /// [`Ray::path`](crate::Ray::path) says of such a ray, and never the path of one leg.
    Bent,
    /// As `Plain`, for just as many steps as the leg before it. That leg must be plain and straight, and end on a
    /// [victim](Pivot::Victim).
    SameLength,
}

impl Path {
    /// Whether a leg with this path needs a hurdle. Of a bent ray, ask each of its legs.
    #[must_use]
    #[inline]
    pub const fn hops(self) -> bool {
        match self {
            Self::HopAndRide | Self::HopAndLand => true,
            Self::Plain | Self::Lame | Self::Bent | Self::SameLength => false,
        }
    }
}

/// A way to turn, as the mover sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Hand {
    /// Counterclockwise.
    Left,
    /// Clockwise.
    Right,
}

/// How a leg's step changes as it repeats, in [places round its ring](Step::turned).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Curve {
    /// It stays the same.
    #[default]
    Straight,
    /// It turns two places, first to this hand and then to each by turns.
    Zigzag(Hand),
    /// It turns one place, always to this hand, for at most seven steps.
    Circle(Hand),
}

/// What must stand on the square where one leg ends and the next begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Pivot {
    /// Nothing.
    #[default]
    Empty,
    /// A piece of either side, or a wall, which stays there.
    Occupied,
    /// Anything or nothing.
    Any,
    /// An enemy, which is captured on the way and blocks nothing further. No search uses such a move.
    Victim,
}

impl Pivot {
    /// Whether a leg may begin on a square that is occupied, or on one that is not.
    #[must_use]
    #[inline]
    pub const fn allows(self, is_occupied: bool) -> bool {
        match self {
            Self::Empty => !is_occupied,
            Self::Occupied | Self::Victim => is_occupied,
            Self::Any => true,
        }
    }
}

/// One stretch of a [`Ray`](crate::Ray): a [`Step`], repeated over a [`Range`].
///
/// A leg may end on any of its stops, up to and including the first occupied one. Its step is in
/// the board's directions, whichever way the leg before it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub struct Leg {
    step: Step,
    path: Path,
    curve: Curve,
    pivot: Pivot,
    range: Range,
}

impl Leg {
    /// A plain, straight leg that begins on an empty square.
    #[must_use]
    pub const fn new(step: Step, range: Range) -> Self {
        Self { step, path: Path::Plain, curve: Curve::Straight, pivot: Pivot::Empty, range }
    }

    /// The leg with another first step.
    #[must_use]
    pub const fn with_step(self, step: Step) -> Self {
        Self { step, ..self }
    }

    /// The leg with another range.
    #[must_use]
    pub const fn with_range(self, range: Range) -> Self {
        Self { range, ..self }
    }

    /// The leg with another way to pass.
    #[must_use]
    pub const fn with_path(self, path: Path) -> Self {
        Self { path, ..self }
    }

    /// The leg with another curve.
    #[must_use]
    pub const fn with_curve(self, curve: Curve) -> Self {
        Self { curve, ..self }
    }

    /// The leg with another need of the square where it begins.
    #[must_use]
    pub const fn with_pivot(self, pivot: Pivot) -> Self {
        Self { pivot, ..self }
    }

    /// Its first step.
    #[must_use]
    pub const fn step(self) -> Step {
        self.step
    }

    /// How many steps it may take.
    #[must_use]
    pub const fn range(self) -> Range {
        self.range
    }

    /// How it passes.
    #[must_use]
    pub const fn path(self) -> Path {
        self.path
    }

    /// How its step changes.
    #[must_use]
    pub const fn curve(self) -> Curve {
        self.curve
    }

    /// What must stand where it begins. A first leg begins on the mover's own square.
    #[must_use]
    pub const fn pivot(self) -> Pivot {
        self.pivot
    }

    pub(super) const fn transformed(self, symmetry: Symmetry) -> Self {
        let curve = match self.curve {
            Curve::Zigzag(hand) if symmetry.is_mirrored => Curve::Zigzag(hand.other()),
            Curve::Circle(hand) if symmetry.is_mirrored => Curve::Circle(hand.other()),
            Curve::Straight | Curve::Zigzag(_) | Curve::Circle(_) => self.curve,
        };
        Self { step: symmetry.apply(self.step), curve, ..self }
    }
}

impl Hand {
    const fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
