//! Chooses the boards that an engine is tried on.

use std::collections::BTreeSet;

use geometry::{Board, Cell, History, Path, Piece, Square};

use crate::random::{DENSITIES, Random, put};
use crate::reference::Question;
use crate::reference::lines::{Ending, leaps, passed, rays};
use crate::setting::Setting;
use crate::{Coverage, Positions, Report};

/// The subsets of more squares than this cannot even be counted.
const MOST_THAT_MATTER: usize = 64;

pub(crate) struct Cases<'a> {
    pub(crate) piece: &'a Piece,
    pub(crate) setting: &'a Setting,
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
        let passes =
            (self.budget / count).min((256 * self.setting.shape.area() as u64).div_ceil(count));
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

    /// The squares whose contents can change the right answer; `None` if they are very many.
    fn squares_that_matter(&self, from: Square) -> Option<BTreeSet<Square>> {
        let mut squares = BTreeSet::new();
        let (shape, is_attacks) = (self.setting.shape, self.question == Question::Attacks);
        for ray in rays(self.piece, self.history)
            .filter(|ray| !is_attacks || ray.mode().captures() || ray.captures_on_the_way())
        {
            let mut ends = BTreeSet::from([from]);
            for &leg in ray.legs() {
                let beginnings = std::mem::take(&mut ends).into_iter();
                for leap in beginnings.flat_map(|square| leaps(shape, leg, square, Ending::of(ray)))
                {
                    squares.insert(leap.from);
                    if leg.path() == Path::Lame {
                        squares.extend(passed(shape, leap));
                    }
                    ends.insert(leap.to);
                    if squares.len()
                        > MOST_THAT_MATTER + self.setting.holes.len() + self.setting.absent.len()
                    {
                        return None;
                    }
                }
            }
            // A ray's last stop is attacked whatever stands on it.
            squares.extend(ends.into_iter().filter(|_| !is_attacks || ray.captures_on_the_way()));
        }
        squares.retain(|square| {
            *square != from
                && !self.setting.holes.contains(square)
                && !self.setting.absent.contains(square)
        });
        Some(squares)
    }

    /// `None` if it is past the budget.
    fn exhaustive_count(&self) -> Option<u64> {
        self.setting.movers().iter().try_fold(0_u64, |count, from| {
            let subsets =
                1_u64.checked_shl(self.squares_that_matter(from)?.len().try_into().ok()?)?;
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
        for from in self.setting.movers() {
            let squares = self.squares_that_matter(from).unwrap_or_default();
            for (&kind, subset) in itertools::iproduct!(self.kinds(), 0..1_u64 << squares.len()) {
                let mut board = match &mut noise {
                    Some(random) => {
                        let percent = DENSITIES[random.below(6) as usize];
                        random.board(self.setting.shape, from, percent, self.mixed_kinds())
                    }
                    None => Board::new(self.setting.shape),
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
                try_case(&self.setting.applied_to(board), from)?;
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
        let movers = self.setting.movers();
        if self.budget / (movers.len() as u64) <= DENSITIES.len() as u64 {
            let positions = Positions::in_setting(self.setting.clone(), self.seed);
            return (0..self.budget)
                .zip(positions)
                .try_for_each(|(_, (board, from))| try_case(&board, from));
        }
        let cases = densities.flat_map(|percent| movers.iter().map(move |from| (percent, from)));
        (0..self.budget).zip(cases).try_for_each(|(_, (percent, from))| {
            let board = random.board(self.setting.shape, from, percent, self.mixed_kinds());
            try_case(&self.setting.applied_to(board), from)
        })
    }
}
