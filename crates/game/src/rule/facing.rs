//! Kings that face each other, as in xiangqi and janggi.

use geometry::{Side, Square, Step};
use itertools::iproduct;

use super::check::Squares;
use crate::board::Index;
use crate::node::Node;

impl Node<'_> {
    pub(crate) fn kings_face(&self) -> bool {
        let mut are_facing = false;
        self.for_each_line_between_kings(|between| are_facing |= between.is_empty());
        are_facing
    }

    /// Visits what stands between the kings, along each file or rank that they share. On a wrapped
    /// board there is a line each way round.
    #[inline]
    pub(crate) fn for_each_line_between_kings(&self, mut visit: impl FnMut(&[Index])) {
        let rules = self.rules;
        for white in self.kings(Side::White).map(|king| rules.square(king)) {
            for black in self.kings(Side::Black).map(|king| rules.square(king)) {
                let axes = [
                    ((0, 1), white.file() == black.file()),
                    ((1, 0), white.rank() == black.rank()),
                ];
                for ((dx, dy), sign) in iproduct!(
                    axes.into_iter().filter_map(|(axis, is_shared)| is_shared.then_some(axis)),
                    [1, -1]
                ) {
                    let step = Step::new(dx * sign, dy * sign).expect("the step is a unit one");
                    if let Some(between) = self.occupied_between(white, step, black) {
                        visit(&between);
                    }
                }
            }
        }
    }

    /// `None` if the line does not lead there, or has more than two squares occupied.
    fn occupied_between(&self, from: Square, step: Step, to: Square) -> Option<Squares> {
        let (mut square, mut between) = (self.rules.shape.step(from, step)?, Squares::new());
        while square != to && between.len() <= 2 {
            between.extend(
                Some(self.rules.index(square)).filter(|&index| !self.board.is_empty(index)),
            );
            square = self.rules.shape.step(square, step)?;
        }
        (square == to).then_some(between)
    }
}
