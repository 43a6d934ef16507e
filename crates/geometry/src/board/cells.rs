use std::ops::Index;

use super::terrain::Terrain;
use crate::board::{Bitboard, Lattice, Naming, Shape, Square, Wrap};
use crate::error::Error;

/// What stands on a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Cell {
    /// Nothing.
    #[default]
    Empty,
    /// A brick or a friendly piece: never entered.
    Wall,
    /// An enemy: entered only by a capture, which ends a route.
    Enemy,
    /// A gap in the board: passed over like an empty square, no hurdle, and never stopped on.
    Hole,
    /// No part of the board. A leap passes over it, but no slide or leg enters it, and it is no hurdle.
    Absent,
}

/// A [`Shape`], with a [`Cell`] on each square: the board as one mover sees it.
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
    /// `None` unless there is a hole, an absent cell or a zone.
    terrain: Option<Box<Terrain>>,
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
        Self { enemies: Bitboard::new(walls.shape()), empty: !walls, enemy_count: 0, terrain: None }
    }

    /// An empty regular hexagon with so many cells on each side. One with flat tops has [Glinski's names](Naming::Glinski).
    ///
    /// ```
    /// let board = geometry::Board::hexagon(6, geometry::Lattice::HexFlat)?;
    /// assert_eq!((board.empty_squares().len(), board.square("l6")?), (91, geometry::Square::new(10, 10)));
    /// # Ok::<(), geometry::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the side is 0, or the board is past the [`limits`](crate::limits).
    pub fn hexagon(side: u32, lattice: Lattice) -> Result<Self, Error> {
        let length = (2 * u64::from(side)).saturating_sub(1);
        let shape = Shape::from_lengths(length, length)?;
        Ok(Self::new(shape).with_absent(shape.beyond_the_hexagon())?.with_lattice(lattice))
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

    /// The board with more holes.
    ///
    /// # Errors
    ///
    /// If a square is off the board.
    pub fn with_holes(self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        self.with(squares, Cell::Hole)
    }

    /// The board with more absent cells, which give it any outline.
    ///
    /// # Errors
    ///
    /// If a square is off the board.
    pub fn with_absent(self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        let squares = Bitboard::from_squares(self.shape(), squares)?;
        Ok(self.without_cells(&squares))
    }

    pub(crate) fn without_cells(mut self, squares: &Bitboard) -> Self {
        if !squares.is_empty() {
            self.empty -= squares;
            self.enemies -= squares;
            self.enemy_count = self.enemies.len();
            self.terrain
                .get_or_insert_with(|| Box::new(Terrain::new(&self.empty)))
                .remove_cells(squares);
        }
        self
    }

    /// The board with a zone: the only squares where a move may end. A move may start, and pass,
    /// outside it. It replaces any earlier zone.
    ///
    /// ```
    /// use geometry::{Board, Piece, Range, Ray, Step};
    ///
    /// let advisor = Piece::symmetric(Ray::new(Step::new(1, 1)?, Range::ONE))?;
    /// let board = Board::new("9x10".parse()?);
    /// let palace = board.squares("d1-f3")?;
    /// let board = board.with_zone(palace)?;
    /// assert_eq!(advisor.reachable(&board, board.square("d1")?)?.len(), 5);
    /// # Ok::<(), geometry::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a square is off the board.
    pub fn with_zone(self, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        let zone = Bitboard::from_squares(self.shape(), squares)?;
        Ok(self.with_optional_zone(Some(zone)))
    }

    /// The board with no zone, so that a move may end anywhere.
    #[must_use]
    pub fn without_zone(self) -> Self {
        self.with_optional_zone(None)
    }

    fn with_optional_zone(mut self, zone: Option<Bitboard>) -> Self {
        let mut terrain = self.terrain.unwrap_or_else(|| Box::new(Terrain::new(&self.empty)));
        terrain.set_zone(zone, &self.empty);
        self.terrain = Some(terrain).filter(|terrain| !terrain.is_plain());
        self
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
    pub fn with_wrap(self, wrap: Wrap) -> Self {
        let shape = self.shape().with_wrap(wrap);
        self.reshaped(shape)
    }

    /// The same files and ranks of other cells, which gives it another [`Shape`]. Cells with flat tops get
    /// [Glinski's names](Naming::Glinski) if they lie within a regular hexagon, and any others get plain ones.
    #[must_use]
    pub fn with_lattice(self, lattice: Lattice) -> Self {
        let shape = self.shape().with_usual_names(lattice, |square| self.is_absent(square));
        self.reshaped(shape)
    }

    /// The board with other names for its cells, which gives it another [`Shape`].
    #[must_use]
    pub fn with_naming(self, naming: Naming) -> Self {
        let shape = self.shape().with_naming(naming);
        self.reshaped(shape)
    }

    fn reshaped(mut self, shape: Shape) -> Self {
        self.empty.set_shape(shape);
        self.enemies.set_shape(shape);
        if let Some(terrain) = &mut self.terrain {
            terrain.set_shape(shape);
        }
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
        } else if self.passable().contains(square) {
            Some(Cell::Hole)
        } else if self.is_absent(square) {
            Some(Cell::Absent)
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
            Cell::Wall | Cell::Hole | Cell::Absent => {}
        }
        if matches!(cell, Cell::Hole | Cell::Absent) || self.terrain.is_some() {
            self.set_terrain(square, cell);
        }
        Ok(())
    }

    fn set_terrain(&mut self, square: Square, cell: Cell) {
        let terrain = self.terrain.get_or_insert_with(|| Box::new(Terrain::new(&self.empty)));
        terrain.clear(square);
        match cell {
            Cell::Empty => terrain.add_empty(square),
            Cell::Hole => terrain.add_hole(square),
            Cell::Absent => terrain.add_absent(square),
            Cell::Wall | Cell::Enemy => {}
        }
        self.terrain.take_if(|terrain| terrain.is_plain());
    }

    /// The squares with nothing on them. A hole is none of them.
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
        self.absent()
            .iter()
            .fold(!(self.passable() | &self.enemies), |walls, &absent| walls - absent)
    }

    /// The cells that are no part of it; `None` if it is a whole rectangle.
    #[must_use]
    #[inline]
    pub fn absent(&self) -> Option<&Bitboard> {
        self.terrain.as_ref()?.absent.as_ref()
    }

    /// Whether a square of its rectangle is no part of it.
    #[must_use]
    #[inline]
    pub fn is_absent(&self, square: Square) -> bool {
        self.absent().is_some_and(|absent| absent.contains(square))
    }

    /// The squares that are part of it, whatever stands there.
    #[must_use]
    pub fn cells(&self) -> Bitboard {
        self.absent().map_or_else(|| Bitboard::full(self.shape()), |absent| !absent)
    }

    /// The holes.
    #[must_use]
    pub fn holes(&self) -> Bitboard {
        self.terrain
            .as_ref()
            .map_or_else(|| Bitboard::new(self.shape()), |terrain| terrain.holes.clone())
    }

    /// The squares where a move may end; `None` if it may end anywhere.
    #[must_use]
    #[inline]
    pub fn zone(&self) -> Option<&Bitboard> {
        self.terrain.as_ref()?.zone.as_ref()
    }

    /// Whether there is neither a hole nor a zone, so that a mover can stop wherever it can pass.
    #[inline]
    pub(crate) fn lets_every_ride_stop(&self) -> bool {
        self.terrain.as_ref().is_none_or(|terrain| terrain.lets_every_ride_stop())
    }

    /// Whether there is no absent cell either.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.terrain.is_none()
    }

    /// The squares that a move can pass.
    #[inline]
    pub(crate) fn passable(&self) -> &Bitboard {
        self.terrain.as_ref().map_or(&self.empty, |terrain| &terrain.passable)
    }

    /// The squares where a quiet move can end.
    #[inline]
    pub(crate) fn landable(&self) -> &Bitboard {
        self.terrain.as_ref().map_or(&self.empty, |terrain| &terrain.landable)
    }

    #[inline]
    pub(crate) fn is_in_zone(&self, square: Square) -> bool {
        self.zone().is_none_or(|zone| zone.contains(square))
    }

    #[inline]
    pub(crate) fn has_enemies(&self) -> bool {
        self.enemy_count > 0
    }
}

/// What stands on a square. Panics off the board.
impl Index<Square> for Board {
    type Output = Cell;

    #[track_caller]
    fn index(&self, square: Square) -> &Cell {
        self.shape().assert_contains(square);
        match self.get(square) {
            Some(Cell::Empty) => &Cell::Empty,
            Some(Cell::Enemy) => &Cell::Enemy,
            Some(Cell::Hole) => &Cell::Hole,
            Some(Cell::Absent) => &Cell::Absent,
            Some(Cell::Wall) | None => &Cell::Wall,
        }
    }
}

/// The empty 8 x 8 board.
impl Default for Board {
    fn default() -> Self {
        Self::new(Shape::STANDARD)
    }
}
