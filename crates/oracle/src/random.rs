use geometry::{Bitboard, Board, Cell, Shape, Square};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The shares of occupied squares that random boards take in turn, in percent.
pub(crate) const DENSITIES: [u32; 6] = [10, 50, 25, 90, 3, 70];

/// Draws from a generator whose stream is fixed, so that a seed means the same in every release.
#[derive(Clone, Debug)]
pub(crate) struct Random(Pcg64Mcg);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub(crate) fn choice<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len().try_into().ok()?) as usize).copied()
    }

    /// Removes any one of some items.
    pub(crate) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let place = self.below(items.len().try_into().ok()?) as usize;
        (!items.is_empty()).then(|| items.swap_remove(place))
    }

    pub(crate) fn square(&mut self, shape: Shape) -> Square {
        Square::new(self.below(shape.width()), self.below(shape.height()))
    }

    /// One of `kinds` with a chance of `percent`, and else an empty square.
    pub(crate) fn cell(&mut self, percent: u32, kinds: [Cell; 2]) -> Cell {
        let draw = self.below(200);
        if draw < 2 * percent { kinds[draw as usize % 2] } else { Cell::Empty }
    }

    /// A board that is empty on `mover`.
    pub(crate) fn board(
        &mut self,
        shape: Shape,
        mover: Square,
        percent: u32,
        kinds: [Cell; 2],
    ) -> Board {
        let (mut walls, mut enemies) = (Bitboard::new(shape), Vec::new());
        shape.squares().filter(|&square| square != mover).for_each(|square| {
            match self.cell(percent, kinds) {
                Cell::Wall => _ = walls.insert(square),
                Cell::Enemy => enemies.push(square),
                _ => {}
            }
        });
        Board::from_walls(walls).with_enemies(enemies).expect("the squares are the shape's own")
    }
}

pub(crate) fn put(board: &mut Board, square: Square, cell: Cell) {
    board.set(square, cell).expect("the square comes from the board's own shape");
}
