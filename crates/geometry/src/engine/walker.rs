//! The moves to and from one square, for the questions that need them one by one.

use super::{FittedRay, Purpose, Rays};
use crate::board::{Board, Square};
use crate::piece::{History, Path, Start, Step};

/// A board with the mover lifted from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walker<'a> {
    board: &'a Board,
    lifted: Start<'a>,
}

impl<'a> Walker<'a> {
    pub(crate) fn new(board: &'a Board, lifted: Start<'a>) -> Self {
        Self { board, lifted }
    }

    #[inline]
    pub(crate) fn is_empty(&self, square: Square) -> bool {
        self.board.empty_squares().contains(square) || self.lifted.contains(square)
    }

    /// The kind of move that ends on a square; `None` for a wall.
    pub(crate) fn purpose_at(&self, square: Square) -> Option<Purpose> {
        if self.is_empty(square) {
            Some(Purpose::Quiet)
        } else {
            self.board.enemies().contains(square).then_some(Purpose::Capture)
        }
    }

    /// The stops of a ray from `from`: past any hurdle, up to and including an occupied one.
    #[inline]
    pub(crate) fn stops(&self, ray: &FittedRay, from: Square, mut visit: impl FnMut(Square)) {
        let mut needs_hurdle = ray.path.hops();
        for stop in self.line(ray, from) {
            if needs_hurdle {
                needs_hurdle = self.is_empty(stop);
                continue;
            }
            visit(stop);
            if ray.path == Path::HopAndLand || !self.is_empty(stop) {
                return;
            }
        }
    }

    /// Visits the squares from which one move reaches `to`, once for each ray that does.
    pub(crate) fn origins(
        &self,
        rays: &Rays,
        to: Square,
        history: History,
        mut visit: impl FnMut(Square),
    ) {
        if let Some(purpose) = self.purpose_at(to) {
            rays.serving(purpose, history).for_each(|ray| self.trace_back(ray, to, &mut visit));
        }
    }

    fn trace_back(&self, ray: &FittedRay, to: Square, visit: impl FnMut(Square)) {
        let back = |square: &Square| {
            self.shifted(*square, -ray.step).filter(|&origin| self.can_leap(ray, origin))
        };
        let mut line = std::iter::successors(back(&to), back).take(ray.reach as usize);
        let is_hurdle = |square: Square| !self.is_empty(square);
        let has_its_hurdle = match ray.path {
            Path::Plain | Path::Lame => true,
            Path::HopAndRide => line.any(is_hurdle),
            Path::HopAndLand => line.next().is_some_and(is_hurdle),
        };
        if has_its_hurdle {
            line.take_while(|&square| self.is_empty(square)).for_each(visit);
        }
    }

    /// The squares along a ray, whatever stands on them, until its reach ends or a leg is blocked.
    #[inline]
    pub(crate) fn line(&self, ray: &FittedRay, from: Square) -> impl Iterator<Item = Square> {
        (0..ray.reach).scan(from, move |square, _| {
            *square = self.shifted(*square, ray.step).filter(|_| self.can_leap(ray, *square))?;
            Some(*square)
        })
    }

    #[inline]
    fn can_leap(&self, ray: &FittedRay, from: Square) -> bool {
        ray.path != Path::Lame || self.legs(ray.step, from).all(|leg| self.is_empty(leg))
    }

    /// The squares that a lame leap passes.
    pub(crate) fn legs(&self, step: Step, from: Square) -> impl Iterator<Item = Square> {
        let units =
            step.lame_path().into_iter().flat_map(|(unit, count)| (0..count).map(move |_| unit));
        let leg_count = step.dx().unsigned_abs().max(step.dy().unsigned_abs()) - 1;
        units.take(leg_count as usize).scan(from, move |square, unit| {
            *square = self.shifted(*square, unit)?;
            Some(*square)
        })
    }

    #[inline]
    fn shifted(&self, square: Square, step: Step) -> Option<Square> {
        let shape = self.board.shape();
        let axis = |at: u32, by: i32, side: u32, is_joined: bool| {
            let to = at.cast_signed() + by;
            if to.cast_unsigned() < side {
                Some(to.cast_unsigned())
            } else {
                is_joined.then(|| to.rem_euclid(side.cast_signed()).cast_unsigned())
            }
        };
        Some(Square::new(
            axis(square.file(), step.dx(), shape.width(), shape.wrap().joins_files())?,
            axis(square.rank(), step.dy(), shape.height(), shape.wrap().joins_ranks())?,
        ))
    }
}
