//! One way for a piece to move.

use std::cmp::Ordering;
use std::fmt;

use itertools::Itertools;

use super::leg::{Curve, Leg, Path, Pivot, Range};
use super::step::{Step, Symmetry};
use crate::error::Error;
use crate::limits::MAX_LEGS;

/// What a ray may do where it stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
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
        match self {
            Self::MoveOrCapture | Self::MoveOnly => true,
            Self::CaptureOnly => false,
        }
    }

    /// Whether the ray may end on an enemy.
    #[must_use]
    #[inline]
    pub const fn captures(self) -> bool {
        match self {
            Self::MoveOrCapture | Self::CaptureOnly => true,
            Self::MoveOnly => false,
        }
    }
}

/// When a ray may be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Usage {
    /// On any move.
    #[default]
    Always,
    /// Only on the first move from an [unmoved](crate::Start::unmoved) start.
    FirstMove,
}

/// One line of movement: a [`Step`], repeated over a [`Range`], and maybe further [`Leg`]s.
///
/// ```
/// use geometry::{Board, Leg, Mode, Piece, Range, Ray, Step};
///
/// // Up to three squares forward, without capturing.
/// let ray = Ray::new(Step::new(0, 1)?, Range::steps(3)?).with_mode(Mode::MoveOnly);
/// assert!(!ray.mode().captures());
///
/// // A gryphon steps diagonally, and may then slide outwards.
/// let step = Ray::new(Step::new(1, 1)?, Range::ONE);
/// let slide = step.then(Leg::new(Step::new(0, 1)?, Range::Unlimited))?;
/// let gryphon = Piece::symmetric(step)? | Piece::symmetric(slide)?;
/// assert_eq!(gryphon.moves(&Board::default(), "d4".parse::<geometry::Square>()?)?.all().len(), 24);
/// # Ok::<(), geometry::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ray {
    /// The first `leg_count` are the ray's, and the rest are `UNUSED`.
    legs: [Leg; MAX_LEGS],
    leg_count: u8,
    usage: Usage,
    mode: Mode,
}

const UNUSED: Leg = Leg::new(Step::FORWARD, Range::ONE);

impl Ray {
    /// A plain ray that moves and captures, on any move.
    #[must_use]
    pub const fn new(step: Step, range: Range) -> Self {
        let mut legs = [UNUSED; MAX_LEGS];
        legs[0] = Leg::new(step, range);
        Self { legs, leg_count: 1, usage: Usage::Always, mode: Mode::MoveOrCapture }
    }

    /// The ray with a further leg. Every leg must be made: to let the piece stop sooner, give it
    /// the shorter ray too.
    ///
    /// # Errors
    ///
    /// If it would have more than [`MAX_LEGS`] legs.
    pub fn then(mut self, leg: Leg) -> Result<Self, Error> {
        *self.legs.get_mut(usize::from(self.leg_count)).ok_or(Error::TooManyLegs)? = leg;
        self.leg_count += 1;
        Ok(self)
    }

    /// The ray along another first step. If that is a reflection of the old one, its curve and
    /// its later legs turn with it.
    #[must_use]
    pub const fn with_step(mut self, step: Step) -> Self {
        if let Some(symmetry) = Symmetry::between(self.step(), step) {
            return self.transformed(symmetry);
        }
        self.legs[0] = self.legs[0].with_step(step);
        self
    }

    /// The ray with another range for its first leg.
    #[must_use]
    pub const fn with_range(mut self, range: Range) -> Self {
        self.legs[0] = self.legs[0].with_range(range);
        self
    }

    /// The ray with another mode.
    #[must_use]
    pub const fn with_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// The ray with another way for its first leg to pass. [`Path::Bent`] leaves a bent ray as it
    /// is, and makes any other one an error in a [`Piece`](crate::Piece).
    #[must_use]
    pub const fn with_path(mut self, path: Path) -> Self {
        if !matches!((path, self.path()), (Path::Bent, Path::Bent)) {
            self.legs[0] = self.legs[0].with_path(path);
        }
        self
    }

    /// The ray with another curve for its first leg.
    #[must_use]
    pub const fn with_curve(mut self, curve: Curve) -> Self {
        self.legs[0] = self.legs[0].with_curve(curve);
        self
    }

    /// The ray with another usage.
    #[must_use]
    pub const fn with_usage(self, usage: Usage) -> Self {
        Self { usage, ..self }
    }

    /// The step that the ray begins with.
    #[must_use]
    pub const fn step(self) -> Step {
        self.legs[0].step()
    }

    /// How many steps its first leg may take.
    #[must_use]
    pub const fn range(self) -> Range {
        self.legs[0].range()
    }

    /// Whether it moves, captures or both.
    #[must_use]
    pub const fn mode(self) -> Mode {
        self.mode
    }

    /// How it passes: [`Path::Bent`] if it curves or has several legs.
    #[must_use]
    pub const fn path(self) -> Path {
        if self.is_straight() { self.legs[0].path() } else { Path::Bent }
    }

    pub(crate) const fn is_straight(&self) -> bool {
        matches!((self.leg_count, self.legs[0].curve()), (1, Curve::Straight))
    }

    /// When it may be used.
    #[must_use]
    pub const fn usage(self) -> Usage {
        self.usage
    }

    /// Its legs, in order: one, for most rays.
    #[must_use]
    pub fn legs(&self) -> &[Leg] {
        &self.legs[..self.leg_count.into()]
    }

    /// Whether one of its legs begins on a [victim](Pivot::Victim).
    #[must_use]
    pub fn captures_on_the_way(&self) -> bool {
        self.legs().iter().any(|leg| leg.pivot() == Pivot::Victim)
    }

    /// The ray turned and mirrored in each of its four or eight ways, itself among them.
    pub fn reflections(self) -> impl Iterator<Item = Self> + Clone {
        let turns = Symmetry::all().take(4).map(move |turn| self.transformed(turn));
        let is_its_own_mirror = turns.clone().contains(&self.transformed(Symmetry::nth(4)));
        let count = if is_its_own_mirror { 4 } else { 8 };
        Symmetry::all().take(count).map(move |symmetry| self.transformed(symmetry))
    }

    pub(super) const fn transformed(mut self, symmetry: Symmetry) -> Self {
        let mut index = 0;
        while index < self.leg_count as usize {
            self.legs[index] = self.legs[index].transformed(symmetry);
            index += 1;
        }
        self
    }

    /// The ray with one to [`MAX_LEGS`] other legs.
    pub(super) fn with_legs(self, legs: impl IntoIterator<Item = Leg>) -> Self {
        let mut ray = Self { legs: [UNUSED; MAX_LEGS], leg_count: 0, ..self };
        for (place, leg) in ray.legs.iter_mut().zip(legs) {
            *place = leg;
            ray.leg_count += 1;
        }
        ray
    }

    pub(super) fn last_range(&self) -> Range {
        self.legs[usize::from(self.leg_count) - 1].range()
    }

    pub(super) fn with_last_range(mut self, range: Range) -> Self {
        let last = &mut self.legs[usize::from(self.leg_count) - 1];
        *last = last.with_range(range);
        self
    }
}

impl Ord for Ray {
    fn cmp(&self, other: &Ray) -> Ordering {
        let key = |ray: &Self| (ray.step(), ray.path(), ray.usage, ray.mode);
        key(self).cmp(&key(other)).then_with(|| self.legs().cmp(other.legs()))
    }
}

impl PartialOrd for Ray {
    fn partial_cmp(&self, other: &Ray) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Ray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut ray = f.debug_struct("Ray");
        ray.field("legs", &self.legs()).field("usage", &self.usage).field("mode", &self.mode);
        ray.finish_non_exhaustive()
    }
}
