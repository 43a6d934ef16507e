use crate::board::{Bitboard, Shape, Square, Wrap};
use crate::error::Error;

/// What stands on a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    #[default]
    Empty,
    /// A brick or a friendly piece: never entered.
    Wall,
    /// An enemy: entered only by a capture, which ends a route.
    Enemy,
}

/// A [`Shape`], with a [`Cell`] on each square.
///
/// [`Grid`](crate::Grid) and [`Fen`](crate::Fen) read boards from text.
///
/// ```
/// use geometry::{Board, Shape};
///
/// let board = Board::new(Shape::new(4, 2)?)
///     .with_walls(["b1".parse()?])?
///     .with_enemies(["d2".parse()?])?;
/// assert_eq!(board.to_string(), ". . . e\n. # . .\n");
/// # Ok::<(), geometry::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    empty: Bitboard,
    enemies: Bitboard,
    /// Lets a search skip captures without a scan of the board.
    enemy_count: usize,
}

impl Board {
    /// An empty board.
    #[must_use]
    pub fn new(shape: Shape) -> Self {
        Self::from_walls(Bitboard::new(shape))
    }

    /// A board of the set's shape, with a wall on each of its squares.
    #[must_use]
    pub fn from_walls(walls: Bitboard) -> Self {
        Self { enemies: Bitboard::new(walls.shape()), empty: !walls, enemy_count: 0 }
    }

    /// The board with more walls.
    ///
    /// # Errors
    ///
    /// If a square is off the board.
    pub fn with_walls(self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        self.with(squares, Cell::Wall)
    }

    /// The board with more enemies.
    ///
    /// # Errors
    ///
    /// If a square is off the board.
    pub fn with_enemies(self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        self.with(squares, Cell::Enemy)
    }

    fn with(
        mut self,
        squares: impl IntoIterator<Item = Square>,
        cell: Cell,
    ) -> Result<Self, Error> {
        squares.into_iter().try_for_each(|square| self.set(square, cell))?;
        Ok(self)
    }

    /// The board with other edges joined, which gives it another [`Shape`].
    #[must_use]
    pub fn with_wrap(mut self, wrap: Wrap) -> Self {
        self.empty.set_wrap(wrap);
        self.enemies.set_wrap(wrap);
        self
    }

    /// The board's size and wrap.
    #[must_use]
    #[inline]
    pub fn shape(&self) -> Shape {
        self.empty.shape()
    }

    /// What stands on a square; `None` off the board.
    #[must_use]
    #[inline]
    pub fn get(&self, square: Square) -> Option<Cell> {
        if self.empty.contains(square) {
            Some(Cell::Empty)
        } else if self.enemies.contains(square) {
            Some(Cell::Enemy)
        } else {
            self.shape().contains(square).then_some(Cell::Wall)
        }
    }

    /// Replaces what stands on a square.
    ///
    /// # Errors
    ///
    /// If the square is off the board.
    #[inline]
    pub fn set(&mut self, square: Square, cell: Cell) -> Result<(), Error> {
        self.shape().check_square(square)?;
        self.empty.remove(square);
        self.enemy_count -= usize::from(self.enemies.remove(square));
        match cell {
            Cell::Empty => _ = self.empty.insert(square),
            Cell::Enemy => self.enemy_count += usize::from(self.enemies.insert(square)),
            Cell::Wall => {}
        }
        Ok(())
    }

    /// The squares with nothing on them.
    #[must_use]
    #[inline]
    pub fn empty_squares(&self) -> &Bitboard {
        &self.empty
    }

    /// The squares with an enemy on them.
    #[must_use]
    #[inline]
    pub fn enemies(&self) -> &Bitboard {
        &self.enemies
    }

    /// The squares with a wall on them.
    #[must_use]
    pub fn walls(&self) -> Bitboard {
        !(&self.empty | &self.enemies)
    }

    #[inline]
    pub(crate) fn has_enemies(&self) -> bool {
        self.enemy_count > 0
    }
}

/// The empty 8 x 8 board.
impl Default for Board {
    fn default() -> Self {
        Self::new(Shape::STANDARD)
    }
}
