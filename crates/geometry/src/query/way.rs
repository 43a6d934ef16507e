//! The path of one move.

use std::fmt;

use itertools::Itertools;

use crate::board::{Shape, Square};
use crate::compile::Description;
use crate::engine::Walker;
use crate::piece::{History, Step};

/// How one move gets from its start to its end: a leap in one step, a slide in several alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Way {
    shape: Shape,
    from: Square,
    steps: Vec<Step>,
}

impl Way {
    /// The shortest way that is free.
    pub(super) fn find(
        description: &Description,
        walker: Walker<'_>,
        history: History,
        from: Square,
        to: Square,
    ) -> Option<Self> {
        let tracks = description.serving(walker.purpose_at(to)?, history);
        let ways = tracks.filter_map(|track| {
            let (_, lengths) = walker.find(track, from, |stop| stop == to)?;
            let legs = track.stages.iter().zip(lengths);
            let steps = legs.flat_map(|(stage, length)| stage.course().zip(0..length));
            Some(steps.map(|(step, _)| step).collect_vec())
        });
        let length = |step: &Step| u64::from(step.dx().unsigned_abs() + step.dy().unsigned_abs());
        let steps =
            ways.min_by_key(|steps| (steps.iter().map(length).sum::<u64>(), steps.len()))?;
        Some(Self { shape: description.shape, from, steps })
    }

    /// The steps, in order. On a wrapped board they tell which edges the move crosses.
    #[must_use]
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The start, the squares that the move passes, and its end. A leap passes none, and a lame
    /// leap those that could block it.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let mut steps = self.steps.iter();
        std::iter::successors(Some(self.from), move |&square| {
            self.shape.step(square, *steps.next()?)
        })
    }
}

/// The squares, with spaces between them.
impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.squares().format(" "))
    }
}
