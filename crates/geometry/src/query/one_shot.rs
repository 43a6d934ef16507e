//! Each query of [`PreparedPiece`](crate::PreparedPiece), for a piece that is asked just once.

use std::borrow::Cow;

use crate::board::{Bitboard, Board, Square};
use crate::error::Error;
use crate::piece::{Piece, Start};
use crate::query::{CaptureOnTheWay, DistanceMap, Layers, Moves, Route, ShortestRoutes, Way};

/// Queries. Each is that of [`PreparedPiece`](crate::PreparedPiece), and fails if a square is off
/// the board or a bitboard has another shape.
#[expect(clippy::missing_errors_doc, reason = "the block's docs give the errors of every query")]
impl Piece {
    /// Where the piece can go in one move. See [`Moves`] for an example.
    pub fn moves<'a>(&self, board: &Board, from: impl Into<Start<'a>>) -> Result<Moves, Error> {
        self.prepare(board.shape()).moves(board, from)
    }

    /// The squares where the piece could capture if an enemy stood there.
    ///
    /// ```
    /// # use geometry::{Board, Piece, Range, Ray, Shape, Square, Step};
    /// let rider = Piece::symmetric(Ray::new(Step::new(0, 1)?, Range::Unlimited))?;
    /// let row = Board::new(Shape::new(4, 1)?).with_walls([Square::new(2, 0)])?;
    /// assert_eq!(rider.attacks(&row, Square::new(0, 0))?.to_string(), ". x x .\n");
    /// # Ok::<(), geometry::Error>(())
    /// ```
    pub fn attacks<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<Bitboard, Error> {
        self.prepare(board.shape()).attacks(board, from)
    }

    /// The moves that capture on the way. See [`PreparedPiece::captures_on_the_way`](crate::PreparedPiece::captures_on_the_way).
    pub fn captures_on_the_way<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<Vec<CaptureOnTheWay>, Error> {
        self.prepare(board.shape()).captures_on_the_way(board, from)
    }

    /// Every square that some route ends on.
    ///
    /// ```
    /// # use geometry::{Board, Piece, Range, Ray, Shape, Square, Step};
    /// let rider = Piece::symmetric(Ray::new(Step::new(0, 1)?, Range::Unlimited))?;
    /// let row = Board::new(Shape::new(4, 1)?).with_walls([Square::new(2, 0)])?;
    /// assert_eq!(rider.reachable(&row, Square::new(0, 0))?.to_string(), "x x . .\n");
    /// # Ok::<(), geometry::Error>(())
    /// ```
    pub fn reachable<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<Bitboard, Error> {
        self.prepare(board.shape()).reachable(board, from)
    }

    /// The squares at 0, 1, 2 and more moves. See [`Layers`] for an example.
    pub fn layers<'a, 's>(
        &self,
        board: &'a Board,
        from: impl Into<Start<'s>>,
    ) -> Result<Layers<'a>, Error> {
        let prepared = self.prepare(board.shape());
        let start = prepared.check(board, from.into())?;
        Ok(Layers::new(Cow::Owned(prepared.plan), board, start))
    }

    /// The number of moves in a shortest route; `None` if there is no route.
    ///
    /// ```
    /// # use geometry::{Board, Piece, Range, Ray, Shape, Square, Step};
    /// let rider = Piece::symmetric(Ray::new(Step::new(0, 1)?, Range::Unlimited))?;
    /// let row = Board::new(Shape::new(4, 1)?).with_walls([Square::new(2, 0)])?;
    /// assert_eq!(rider.distance(&row, Square::new(0, 0), Square::new(1, 0))?, Some(1));
    /// assert_eq!(rider.distance(&row, Square::new(0, 0), Square::new(3, 0))?, None);
    /// # Ok::<(), geometry::Error>(())
    /// ```
    pub fn distance<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
        to: Square,
    ) -> Result<Option<u32>, Error> {
        self.prepare(board.shape()).distance(board, from, to)
    }

    /// The distance to every square. See [`DistanceMap`] for an example.
    pub fn distance_map<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<DistanceMap, Error> {
        self.prepare(board.shape()).distance_map(board, from)
    }

    /// One shortest route; `None` if there is no route.
    ///
    /// ```
    /// # use geometry::{Board, Piece, Range, Ray, Shape, Square, Step};
    /// let rider = Piece::symmetric(Ray::new(Step::new(0, 1)?, Range::Unlimited))?;
    /// let board = Board::new(Shape::square(8)?);
    /// let route = rider.route(&board, Square::new(0, 0), Square::new(7, 7))?;
    /// assert_eq!(route.unwrap().to_string(), "a1 h1 h8");
    /// # Ok::<(), geometry::Error>(())
    /// ```
    pub fn route<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
        to: Square,
    ) -> Result<Option<Route>, Error> {
        self.prepare(board.shape()).route(board, from, to)
    }

    /// All the shortest routes. See [`ShortestRoutes`] for an example.
    pub fn shortest_routes<'a, 's: 'a>(
        &self,
        board: &'a Board,
        from: impl Into<Start<'s>>,
        to: Square,
    ) -> Result<ShortestRoutes<'a>, Error> {
        self.prepare(board.shape()).shortest_routes(board, from, to)
    }

    /// The number of moves to the nearest of some squares; `None` if there is no route to any.
    ///
    /// ```
    /// # use geometry::{Board, Piece, Range, Ray, Step};
    /// let leaper = Piece::symmetric(Ray::new(Step::new(1, 2)?, Range::ONE))?;
    /// let board = Board::default();
    /// let last_rank = board.squares("*8")?;
    /// assert_eq!(leaper.distance_to_nearest(&board, board.square("b1")?, &last_rank)?, Some(4));
    /// # Ok::<(), geometry::ParseError>(())
    /// ```
    pub fn distance_to_nearest<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
        to: &Bitboard,
    ) -> Result<Option<u32>, Error> {
        self.prepare(board.shape()).distance_to_nearest(board, from, to)
    }

    /// One shortest route to the nearest of some squares; `None` if there is no route to any.
    pub fn route_to_nearest<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
        to: &Bitboard,
    ) -> Result<Option<Route>, Error> {
        self.prepare(board.shape()).route_to_nearest(board, from, to)
    }

    /// All the shortest routes to the nearest of some squares.
    pub fn shortest_routes_to_nearest<'a, 's: 'a>(
        &self,
        board: &'a Board,
        from: impl Into<Start<'s>>,
        to: &Bitboard,
    ) -> Result<ShortestRoutes<'a>, Error> {
        self.prepare(board.shape()).shortest_routes_to_nearest(board, from, to)
    }

    /// How one move gets to a square; `None` if no move does.
    pub fn way<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
        to: Square,
    ) -> Result<Option<Way>, Error> {
        self.prepare(board.shape()).way(board, from, to)
    }
}
