//! Chooses the boards that an engine is tried on.

use std::collections::BTreeSet;

use geometry::{Board, Cell, History, Piece, Shape, Square};

use crate::answer::Question;
use crate::random::{DENSITIES, Random, put};
use crate::{Coverage, Report, reference};

pub(crate) struct Cases<'a> {
    pub(crate) piece: &'a Piece,
    pub(crate) shape: Shape,
    pub(crate) history: History,
    pub(crate) question: Question,
    pub(crate) budget: u64,
    pub(crate) seed: u64,
}

impl Cases<'_> {
    /// Shows `try_case` each board with its mover's square, which is empty, until one fails.
    pub(crate) fn run<E>(
        &self,
        mut try_case: impl FnMut(&Board, Square) -> Result<(), E>,
    ) -> Result<Report, E> {
        let mut random = Random::new(self.seed);
        let Some(count) = self.exhaustive_count() else {
            self.sample(&mut random, &mut try_case)?;
            return Ok(Report {
                coverage: Coverage::Sampled,
                listed: 0,
                random: self.budget,
                seed: self.seed,
            });
        };
        self.exhaust(None, &mut try_case)?;
        // With few subsets, as a leaper has, one filling of the other squares would show little.
        let passes = (self.budget / count).min((256 * self.shape.area() as u64).div_ceil(count));
        for _ in 0..passes {
            self.exhaust(Some(&mut random), &mut try_case)?;
        }
        Ok(Report {
            coverage: Coverage::Exhaustive,
            listed: count,
            random: passes * count,
            seed: self.seed,
        })
    }

    /// What may stand on a square. To attacks, a wall and an enemy are alike.
    fn kinds(&self) -> &'static [Cell] {
        if self.question == Question::Attacks { &[Cell::Wall] } else { &[Cell::Wall, Cell::Enemy] }
    }

    fn mixed_kinds(&self) -> [Cell; 2] {
        [self.kinds()[0], self.kinds()[self.kinds().len() - 1]]
    }

    /// The squares whose contents can change the right answer.
    fn squares_that_matter(&self, from: Square) -> BTreeSet<Square> {
        let mut squares = BTreeSet::new();
        let rays = reference::rays(self.piece, self.history);
        for ray in rays.filter(|ray| self.question != Question::Attacks || ray.mode().captures()) {
            for (before, stop) in reference::leaps(self.shape, ray, from) {
                // A ray's last stop is attacked whatever stands on it.
                squares.insert(if self.question == Question::Attacks { before } else { stop });
                squares.extend(reference::legs(self.shape, ray, before));
            }
        }
        squares.remove(&from);
        squares
    }

    /// `None` if it is past the budget.
    fn exhaustive_count(&self) -> Option<u64> {
        self.shape.squares().try_fold(0_u64, |count, from| {
            let subsets =
                1_u64.checked_shl(self.squares_that_matter(from).len().try_into().ok()?)?;
            let cases = subsets.checked_mul(self.kinds().len() as u64)?;
            count.checked_add(cases).filter(|&count| count <= self.budget)
        })
    }

    /// Every subset of the squares that matter; with `noise`, on a board that is otherwise random.
    fn exhaust<E>(
        &self,
        mut noise: Option<&mut Random>,
        try_case: &mut impl FnMut(&Board, Square) -> Result<(), E>,
    ) -> Result<(), E> {
        for from in self.shape.squares() {
            let squares = self.squares_that_matter(from);
            for (&kind, subset) in itertools::iproduct!(self.kinds(), 0..1_u64 << squares.len()) {
                let mut board = match &mut noise {
                    Some(random) => {
                        let percent = DENSITIES[random.below(6) as usize];
                        random.board(self.shape, from, percent, self.mixed_kinds())
                    }
                    None => Board::new(self.shape),
                };
                for (bit, &square) in squares.iter().enumerate() {
                    let kind =
                        noise.as_mut().map_or(kind, |random| random.cell(100, self.mixed_kinds()));
                    put(
                        &mut board,
                        square,
                        if subset >> bit & 1 == 1 { kind } else { Cell::Empty },
                    );
                }
                try_case(&board, from)?;
            }
        }
        Ok(())
    }

    /// The squares in turn if the budget covers each at each density; else corners, edges and others.
    fn sample<E>(
        &self,
        random: &mut Random,
        try_case: &mut impl FnMut(&Board, Square) -> Result<(), E>,
    ) -> Result<(), E> {
        let densities = std::iter::once(0).chain(DENSITIES.into_iter().cycle());
        if self.budget / (self.shape.area() as u64) <= DENSITIES.len() as u64 {
            let positions = crate::Positions::new(self.shape, self.seed);
            return (0..self.budget)
                .zip(positions)
                .try_for_each(|(_, (board, from))| try_case(&board, from));
        }
        let cases =
            densities.flat_map(|percent| self.shape.squares().map(move |from| (percent, from)));
        (0..self.budget).zip(cases).try_for_each(|(_, (percent, from))| {
            try_case(&random.board(self.shape, from, percent, self.mixed_kinds()), from)
        })
    }
}
