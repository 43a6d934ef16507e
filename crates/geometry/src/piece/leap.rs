//! A leap's size, and the steps that it becomes on each lattice.

use itertools::Itertools;

use super::Step;
use crate::board::Lattice;
use crate::error::Error;

impl Lattice {
    /// The steps of a leap that goes so many cells through edges, turns, and goes so many more. It turns by 90° on
    /// squares, and by 60° on hexagons.
    ///
    /// ```
    /// use geometry::{Lattice, Step};
    ///
    /// assert_eq!(Lattice::Square.leaps(2, 1)?.len(), 8);
    /// assert!(Lattice::HexFlat.leaps(2, 1)?.contains(&Step::new(3, 1)?));
    /// # Ok::<(), geometry::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If both are 0, or the leap is past [`MAX_STEP`](crate::limits::MAX_STEP).
    pub fn leaps(self, first: i32, second: i32) -> Result<Vec<Step>, Error> {
        Step::new(first, second)?;
        let corners = self.sides().iter().circular_tuple_windows();
        let ends = corners.flat_map(|(a, b)| {
            [(first, second), (second, first)].map(|(m, n)| (m * a.0 + n * b.0, m * a.1 + n * b.1))
        });
        ends.unique().map(|(dx, dy)| Step::new(dx, dy)).collect()
    }

    /// The shorter and the longer part of the leap that a step is.
    #[must_use]
    pub fn leap_of(self, step: Step) -> (i32, i32) {
        let [(short, _), (long, _)] = self.parts(step);
        (short, long)
    }

    /// The cells that a lame leap walks: through edges first, and then through corners.
    pub(crate) fn walk(self, leap: Step) -> impl Iterator<Item = Step> {
        let [(short, turn), (long, ahead)] = self.parts(leap);
        (0..long).filter_map(move |count| {
            let is_diagonal = i32::from(count >= long - short);
            Step::new(ahead.0 + is_diagonal * turn.0, ahead.1 + is_diagonal * turn.1).ok()
        })
    }

    /// A step as so many steps through one edge and so many through the next, the fewer first.
    fn parts(self, step: Step) -> [(i32, (i32, i32)); 2] {
        let mut corners = self.sides().iter().copied().circular_tuple_windows();
        let parts = corners.find_map(|(a, b)| {
            let (m, n) = (step.dx() * b.1 - step.dy() * b.0, a.0 * step.dy() - a.1 * step.dx());
            (m >= 0 && n >= 0).then_some(if m < n { [(m, a), (n, b)] } else { [(n, b), (m, a)] })
        });
        parts.expect("every step lies between two edges")
    }
}
