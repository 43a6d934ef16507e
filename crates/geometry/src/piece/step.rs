use std::fmt;
use std::ops::Neg;

use crate::error::Error;
use crate::limits::MAX_STEP;

/// One leap: `dx` files to the right and `dy` ranks forward. Never (0,0).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    dx: i32,
    dy: i32,
}

impl Step {
    /// The step of `dx` files and `dy` ranks.
    ///
    /// # Errors
    ///
    /// If both are 0, or one is past [`MAX_STEP`].
    pub const fn new(dx: i32, dy: i32) -> Result<Self, Error> {
        if dx == 0 && dy == 0 {
            Err(Error::NullStep)
        } else if dx.unsigned_abs() > MAX_STEP || dy.unsigned_abs() > MAX_STEP {
            Err(Error::StepTooLong { dx, dy })
        } else {
            Ok(Self { dx, dy })
        }
    }

    /// The files to the right; negative to the left.
    #[must_use]
    #[inline]
    pub const fn dx(self) -> i32 {
        self.dx
    }

    /// The ranks forward; negative backward.
    #[must_use]
    #[inline]
    pub const fn dy(self) -> i32 {
        self.dy
    }

    /// The step in each of its four or eight directions, itself among them.
    ///
    /// ```
    /// assert_eq!(geometry::Step::new(1, 2)?.reflections().count(), 8);
    /// assert_eq!(geometry::Step::new(0, 3)?.reflections().count(), 4);
    /// # Ok::<(), geometry::Error>(())
    /// ```
    pub fn reflections(self) -> impl Iterator<Item = Self> + Clone {
        let Self { dx, dy } = self;
        let turns = [(dx, dy), (dy, -dx), (-dx, -dy), (-dy, dx)];
        let mirrored = turns.map(|(dx, dy)| (-dx, dy));
        let is_oblique = dx != 0 && dy != 0 && dx.abs() != dy.abs();
        let count = if is_oblique { 8 } else { 4 };
        turns.into_iter().chain(mirrored).take(count).map(|(dx, dy)| Self { dx, dy })
    }

    /// Whether the step ends on a neighbouring square.
    pub(crate) const fn is_unit(self) -> bool {
        self.dx.abs() <= 1 && self.dy.abs() <= 1
    }

    /// The path of a lame leap, as unit steps with their counts: straight, then diagonal.
    pub(crate) fn lame_path(self) -> [(Self, u32); 2] {
        let (files, ranks) = (self.dx.unsigned_abs(), self.dy.unsigned_abs());
        let diagonal = Self { dx: self.dx.signum(), dy: self.dy.signum() };
        let straight =
            if files > ranks { Self { dy: 0, ..diagonal } } else { Self { dx: 0, ..diagonal } };
        [(straight, files.abs_diff(ranks)), (diagonal, files.min(ranks))]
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
