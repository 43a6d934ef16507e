use std::borrow::Cow;
use std::fmt;

use crate::board::{Bitboard, Board, Shape, Square};
use crate::engine::{Plan, Purpose, Rays};
use crate::error::Error;
use crate::piece::{Piece, Start};
use crate::query::{DistanceMap, Layers, Moves, Route, ShortestRoutes};

/// A [`Piece`] compiled for one [`Shape`], to answer queries on any board of that shape.
///
/// Threads can share it. On up to 128 squares only routes allocate, and the preparation of a piece
/// with very many rays. On a large board it keeps the working memory of its searches until it
/// is dropped, so that later queries cost only what they visit.
///
/// A query begins at a [`Start`], which is a square or a set of them. It fails if its board, or a
/// bitboard, has another shape, or if a square is off the board. A map or a route also fails if
/// there is not enough memory for it.
///
/// ```
/// use geometry::{Board, Piece, Range, Ray, Shape, Square, Step};
///
/// let rider = Piece::symmetric(Ray::new(Step::new(0, 1)?, Range::Unlimited))?;
/// let rider = rider.prepare(Shape::STANDARD);
/// let (a1, a8) = (Square::new(0, 0), Square::new(0, 7));
///
/// let open = Board::default();
/// assert_eq!(rider.distance(&open, a1, a8)?, Some(1));
/// let blocked = open.with_walls([Square::new(0, 4)])?;
/// assert_eq!(rider.distance(&blocked, a1, a8)?, Some(3));
/// assert_eq!(rider.route(&blocked, a1, a8)?.unwrap().to_string(), "a1 b1 b8 a8");
/// # Ok::<(), geometry::Error>(())
/// ```
#[derive(Clone)]
pub struct PreparedPiece {
    shape: Shape,
    pub(crate) plan: Plan,
}

impl Piece {
    /// Compiles the piece for boards of one shape.
    #[must_use]
    pub fn prepare(&self, shape: Shape) -> PreparedPiece {
        PreparedPiece { shape, plan: Plan::new(Rays::new(self, shape), shape) }
    }
}

#[expect(clippy::missing_errors_doc, reason = "the type's docs give the errors of every query")]
#[expect(clippy::inline_always, reason = "on 8 x 8 a call costs as much as the answer")]
impl PreparedPiece {
    /// The shape that the piece was prepared for.
    #[must_use]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Where the piece can go in one move.
    pub fn moves<'a>(&self, board: &Board, from: impl Into<Start<'a>>) -> Result<Moves, Error> {
        let start = self.check(board, from.into())?;
        let stops = |purpose| self.plan.stops(board, start, purpose);
        let (stops, mut captures) =
            (stops(Purpose::Quiet), stops(Purpose::Capture) & board.enemies());
        let mut quiet = &stops & board.empty_squares();
        for lifted in start.squares() {
            captures.remove(lifted);
            quiet.extend(stops.contains(lifted).then_some(lifted));
        }
        Ok(Moves { quiet, captures })
    }

    /// The stops of the capturing rays, up to and including the first occupied one, be it a wall
    /// or an enemy.
    #[inline(always)]
    pub fn attacks<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<Bitboard, Error> {
        Ok(self.plan.attacks(board, self.check(board, from.into())?))
    }

    /// Every square that some route ends on: the starts, and enemies that can be captured, too.
    pub fn reachable<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<Bitboard, Error> {
        Ok(self.plan.reachable(board, self.check(board, from.into())?))
    }

    /// The squares at 0, 1, 2 and more moves. Each layer is found when it is asked for.
    pub fn layers<'a, 's>(
        &'a self,
        board: &'a Board,
        from: impl Into<Start<'s>>,
    ) -> Result<Layers<'a>, Error> {
        Layers::new(Cow::Borrowed(self), board, from.into())
    }

    /// The number of moves in a shortest route; `None` if there is no route.
    #[inline(always)]
    pub fn distance<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
        to: Square,
    ) -> Result<Option<u32>, Error> {
        let start = self.check(board, from.into())?;
        self.shape.check_square(to)?;
        Ok(self.plan.distance(board, start, to))
    }

    /// The distance to every square.
    pub fn distance_map<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<DistanceMap, Error> {
        DistanceMap::new(&self.plan, board, self.check(board, from.into())?)
    }

    /// One shortest route, the same one each time; `None` if there is no route.
    pub fn route<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
        to: Square,
    ) -> Result<Option<Route>, Error> {
        Ok(self.shortest_routes(board, from.into(), to)?.iter().next())
    }

    /// All the shortest routes, to count or to list.
    pub fn shortest_routes<'a, 's: 'a>(
        &self,
        board: &'a Board,
        from: impl Into<Start<'s>>,
        to: Square,
    ) -> Result<ShortestRoutes<'a>, Error> {
        let start = self.check(board, from.into())?;
        self.shape.check_square(to)?;
        ShortestRoutes::new(&self.plan, board, start, to)
    }

    #[inline]
    pub(crate) fn check<'a>(&self, board: &Board, start: Start<'a>) -> Result<Start<'a>, Error> {
        self.shape.check_same(board.shape())?;
        start.check(self.shape)?;
        Ok(start)
    }

    /// The piece once for each vector path that this processor has, with the path's name.
    #[cfg(feature = "_vector-paths")]
    #[doc(hidden)]
    #[must_use]
    pub fn on_each_vector_path(&self) -> Vec<(String, Self)> {
        use crate::engine::VectorPath;

        let on = |path| {
            let mut piece = self.clone();
            piece.plan.path = path;
            (format!("{path:?}"), piece)
        };
        let mut paths = vec![on(VectorPath::Portable), on(VectorPath::best())];
        paths.dedup_by(|a, b| a.0 == b.0);
        paths
    }
}

impl fmt::Debug for PreparedPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedPiece").field("shape", &self.shape).finish_non_exhaustive()
    }
}
