use std::fmt;
use std::ops::{Add, Neg};

use crate::board::{Shape, Square};
use crate::error::Error;
use crate::limits::MAX_STEP;

/// One leap: `dx` files to the right and `dy` ranks forward. Never (0,0).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    dx: i16,
    dy: i16,
}

impl Step {
    pub(super) const FORWARD: Self = Self { dx: 0, dy: 1 };

    /// The step of `dx` files and `dy` ranks.
    ///
    /// # Errors
    ///
    /// If both are 0, or one is past [`MAX_STEP`].
    #[expect(clippy::cast_possible_truncation, reason = "the limit fits 16 bits")]
    pub const fn new(dx: i32, dy: i32) -> Result<Self, Error> {
        if dx == 0 && dy == 0 {
            Err(Error::NullStep)
        } else if dx.unsigned_abs() > MAX_STEP || dy.unsigned_abs() > MAX_STEP {
            Err(Error::StepTooLong { dx, dy })
        } else {
            Ok(Self { dx: dx as i16, dy: dy as i16 })
        }
    }

    /// The files to the right; negative to the left.
    #[must_use]
    #[inline]
    pub const fn dx(self) -> i32 {
        self.dx as i32
    }

    /// The ranks forward; negative backward.
    #[must_use]
    #[inline]
    pub const fn dy(self) -> i32 {
        self.dy as i32
    }

    /// The step in each of its four or eight directions, itself among them.
    ///
    /// ```
    /// assert_eq!(geometry::Step::new(1, 2)?.reflections().count(), 8);
    /// assert_eq!(geometry::Step::new(0, 3)?.reflections().count(), 4);
    /// # Ok::<(), geometry::Error>(())
    /// ```
    pub fn reflections(self) -> impl Iterator<Item = Self> + Clone {
        let count = if self.is_oblique() { 8 } else { 4 };
        Symmetry::all().take(count).map(move |symmetry| symmetry.apply(self))
    }

    /// The step so many places clockwise round its ring of eight; counterclockwise if negative.
    ///
    /// An oblique step's ring is its reflections. Straight and diagonal steps of one length share a
    /// ring, so an odd number of places swaps the two.
    ///
    /// ```
    /// use geometry::Step;
    ///
    /// assert_eq!(Step::new(0, 2)?.turned(1), Step::new(2, 2)?);
    /// assert_eq!(Step::new(1, 2)?.turned(-1), Step::new(-1, 2)?);
    /// # Ok::<(), geometry::Error>(())
    /// ```
    #[must_use]
    pub fn turned(self, places: i32) -> Self {
        (0..places.rem_euclid(8)).fold(self, |step, _| step.next_clockwise())
    }

    fn next_clockwise(self) -> Self {
        let Self { dx, dy } = self;
        let is_tall = dy.abs() > dx.abs();
        if !self.is_oblique() {
            let length = dx.abs().max(dy.abs());
            Self { dx: (dx + dy).signum() * length, dy: (dy - dx).signum() * length }
        } else if is_tall == (dx.signum() == dy.signum()) {
            Self { dx: dx.signum() * dy.abs(), dy: dy.signum() * dx.abs() }
        } else if is_tall {
            Self { dx: -dx, dy }
        } else {
            Self { dx, dy: -dy }
        }
    }

    const fn is_oblique(self) -> bool {
        self.dx != 0 && self.dy != 0 && self.dx.abs() != self.dy.abs()
    }

    /// Whether the step ends on a neighbouring square.
    pub(crate) const fn is_unit(self) -> bool {
        self.dx.abs() <= 1 && self.dy.abs() <= 1
    }
}

/// One of the eight ways to turn or mirror the board.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    quarter_turns: u8,
    pub(super) is_mirrored: bool,
}

impl Symmetry {
    pub(super) const HALF_TURN: Self = Self::nth(2);

    /// The four turns come first.
    pub(super) const fn nth(index: u8) -> Self {
        Self { quarter_turns: index % 4, is_mirrored: index >= 4 }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self::nth)
    }

    /// The first symmetry that takes one step to another.
    pub(super) const fn between(from: Step, to: Step) -> Option<Self> {
        let mut index = 0;
        while index < 8 {
            let image = Self::nth(index).apply(from);
            if image.dx == to.dx && image.dy == to.dy {
                return Some(Self::nth(index));
            }
            index += 1;
        }
        None
    }

    pub(super) const fn apply(self, Step { dx, dy }: Step) -> Step {
        let (dx, dy) = match self.quarter_turns {
            0 => (dx, dy),
            1 => (dy, -dx),
            2 => (-dx, -dy),
            _ => (-dy, dx),
        };
        Step { dx: if self.is_mirrored { -dx } else { dx }, dy }
    }
}

impl Neg for Step {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { dx: -self.dx, dy: -self.dy }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.dx, self.dy)
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Shape {
    /// The square one step on, across a joined edge if need be; `None` off the board.
    ///
    /// ```
    /// use geometry::{Shape, Square, Step, Wrap};
    ///
    /// let (a1, left) = (Square::new(0, 0), Step::new(-1, 0)?);
    /// assert_eq!(Shape::STANDARD.step(a1, left), None);
    /// assert_eq!(Shape::STANDARD.with_wrap(Wrap::Files).step(a1, left), Some(Square::new(7, 0)));
    /// # Ok::<(), geometry::Error>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn step(self, square: Square, step: Step) -> Option<Square> {
        let axis = |at: u32, by: i32, side: u32, is_joined: bool| match at.checked_add_signed(by) {
            Some(to) if to < side => Some(to),
            _ if is_joined => {
                (i64::from(at) + i64::from(by)).rem_euclid(side.into()).try_into().ok()
            }
            _ => None,
        };
        Some(Square::new(
            axis(square.file(), step.dx(), self.width(), self.wrap().joins_files())?,
            axis(square.rank(), step.dy(), self.height(), self.wrap().joins_ranks())?,
        ))
    }
}

/// The square one step on; `None` past the left or the bottom edge. A square knows no board, so
/// for the other two edges use [`Shape::step`].
impl Add<Step> for Square {
    type Output = Option<Square>;

    #[inline]
    fn add(self, step: Step) -> Option<Square> {
        Some(Self::new(
            self.file().checked_add_signed(step.dx())?,
            self.rank().checked_add_signed(step.dy())?,
        ))
    }
}
