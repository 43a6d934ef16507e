use geometry::{Board, Cell, Shape, Square};

use crate::random::{DENSITIES, Random};

/// An endless, seeded stream of boards, each with the square of a mover on it.
///
/// It begins with the corners of the empty board. Then the mover stands in a corner, on an edge
/// or anywhere, on boards from empty to full.
///
/// ```
/// let positions = || oracle::Positions::new(geometry::Shape::STANDARD, 7).take(20);
/// assert!(positions().eq(positions()));
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Positions {
    shape: Shape,
    random: Random,
    count: usize,
}

impl Positions {
    /// The stream that a seed gives on a shape.
    pub fn new(shape: Shape, seed: u64) -> Self {
        Self { shape, random: Random::new(seed), count: 0 }
    }

    fn corner(&self, which: usize) -> Square {
        let end = |side: u32, is_far: bool| if is_far { side - 1 } else { 0 };
        Square::new(
            end(self.shape.width(), which % 2 == 1),
            end(self.shape.height(), which % 4 >= 2),
        )
    }
}

impl Iterator for Positions {
    type Item = (Board, Square);

    fn next(&mut self) -> Option<(Board, Square)> {
        let index = self.count;
        self.count += 1;
        if index < 4 {
            return Some((Board::new(self.shape), self.corner(index)));
        }
        let which = self.random.below(4) as usize;
        let (corner, anywhere) = (self.corner(which), self.random.square(self.shape));
        let mover = match index % 7 {
            0 => corner,
            1 => Square::new(corner.file(), anywhere.rank()),
            2 => Square::new(anywhere.file(), corner.rank()),
            _ => anywhere,
        };
        let percent = match index % 8 {
            6 => 0,
            7 => 100,
            turn => DENSITIES[turn],
        };
        Some((self.random.board(self.shape, mover, percent, [Cell::Wall, Cell::Enemy]), mover))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}
