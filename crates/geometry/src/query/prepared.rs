use std::borrow::Cow;
use std::convert::Infallible;
use std::fmt;

use super::{DistanceMap, Distances, Layers, Moves, Route, ShortestRoutes, Way};
use crate::board::{Bitboard, Board, Shape, Square};
use crate::compile::{Description, Purpose};
use crate::engine::{Plan, Walker};
use crate::error::Error;
use crate::piece::{History, LocalMoves, Piece, Start};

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
        PreparedPiece { shape, plan: Plan::new(Description::new(self, &[], shape)) }
    }

    /// Compiles the piece together with moves that it has only on some squares.
    ///
    /// ```
    /// use geometry::{Board, LocalMoves, Piece, Range, Ray, Step};
    ///
    /// // A soldier steps forward, and past the river sideways too.
    /// let step = |dx, dy| Step::new(dx, dy).map(|step| Ray::new(step, Range::ONE));
    /// let board = Board::new("9x10".parse()?);
    /// let sideways = LocalMoves::new(Piece::new([step(1, 0)?, step(-1, 0)?])?);
    /// let soldier = Piece::new([step(0, 1)?])?
    ///     .prepare_with(board.shape(), &[sideways.only_from(board.squares("a6-i10")?)])?;
    /// assert_eq!(soldier.reachable(&board, board.square("e4")?)?.len(), 47);
    /// # Ok::<(), geometry::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a set of squares has another shape.
    pub fn prepare_with(&self, shape: Shape, local: &[LocalMoves]) -> Result<PreparedPiece, Error> {
        let mut sets =
            local.iter().flat_map(|moves| moves.starts().into_iter().chain(moves.ends()));
        sets.try_for_each(|set| shape.check_same(set.shape()))?;
        Ok(PreparedPiece { shape, plan: Plan::new(Description::new(self, local, shape)) })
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

    /// Where the piece can go in one move, unless that [captures on the way](Self::captures_on_the_way).
    #[inline(always)]
    pub fn moves<'a>(&self, board: &Board, from: impl Into<Start<'a>>) -> Result<Moves, Error> {
        let start = from.into();
        let Some([quiet, captures]) = self.plan.stops_by_table(board, start) else {
            return self.moves_by_interpreter(board, start);
        };
        let among =
            |bits, set: &Bitboard| Bitboard::from_word(self.shape, bits & set.row_words()[0]);
        Ok(Moves {
            quiet: among(quiet, board.empty_squares()),
            captures: among(captures, board.enemies()),
        })
    }

    fn moves_by_interpreter(&self, board: &Board, start: Start<'_>) -> Result<Moves, Error> {
        let [quiet, captures] = self.plan.moves(board, self.check(board, start)?);
        Ok(Moves { quiet, captures })
    }

    /// The squares where the piece could capture if an enemy stood there, whatever does: at the end of a move, or
    /// on its way. Holes are not attacked, and no move ends outside the zone.
    #[inline(always)]
    pub fn attacks<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Result<Bitboard, Error> {
        let start = from.into();
        match self.plan.stops_by_table(board, start) {
            Some([_, attacks]) => Ok(Bitboard::from_word(self.shape, attacks)),
            None => self.attacks_by_interpreter(board, start),
        }
    }

    fn attacks_by_interpreter(&self, board: &Board, start: Start<'_>) -> Result<Bitboard, Error> {
        let mut attacks = self.plan.attacks(board, self.check(board, start)?);
        self.add_attacks_on_the_way(board, start, &mut attacks)?;
        Ok(attacks)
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
        Ok(Layers::new(Cow::Borrowed(&self.plan), board, self.check(board, from.into())?))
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

    /// For the distances of many pairs, of which some share a start or a target.
    pub fn distances<'a>(&'a self, board: &'a Board) -> Result<Distances<'a>, Error> {
        self.shape.check_same(board.shape())?;
        Ok(Distances::new(self, board))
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

    /// The number of moves to the nearest of some squares; `None` if there is no route to any.
    pub fn distance_to_nearest<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
        to: &Bitboard,
    ) -> Result<Option<u32>, Error> {
        let start = self.check(board, from.into())?;
        self.shape.check_same(to.shape())?;
        let Ok(nearest) = self.plan.nearest(board, start, to, |_| Ok::<_, Infallible>(()));
        Ok(nearest.map(|(distance, _)| distance))
    }

    /// One shortest route to the nearest of some squares; `None` if there is no route to any.
    pub fn route_to_nearest<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
        to: &Bitboard,
    ) -> Result<Option<Route>, Error> {
        Ok(self.shortest_routes_to_nearest(board, from.into(), to)?.iter().next())
    }

    /// All the shortest routes to the nearest of some squares, to each of them if several are.
    pub fn shortest_routes_to_nearest<'a, 's: 'a>(
        &self,
        board: &'a Board,
        from: impl Into<Start<'s>>,
        to: &Bitboard,
    ) -> Result<ShortestRoutes<'a>, Error> {
        let start = self.check(board, from.into())?;
        self.shape.check_same(to.shape())?;
        ShortestRoutes::to_nearest(&self.plan, board, start, to)
    }

    /// How one move gets to a square, by the shortest way that is free; `None` if no move does.
    pub fn way<'a>(
        &self,
        board: &Board,
        from: impl Into<Start<'a>>,
        to: Square,
    ) -> Result<Option<Way>, Error> {
        let start = self.check(board, from.into())?;
        self.shape.check_square(to)?;
        let walker = Walker::new(board, start);
        let find = |from| Way::find(&self.plan.description, walker, start.history(), from, to);
        Ok(start.squares().find_map(find))
    }

    /// Every way to a square that the piece moves to or attacks, for a diagram of its moves. A
    /// square comes once for each ray that gets there.
    pub fn ways<'a, 's: 'a>(
        &'a self,
        board: &'a Board,
        from: impl Into<Start<'s>>,
    ) -> Result<impl Iterator<Item = Way>, Error> {
        let start: Start<'a> = self.check(board, from.into())?;
        let walker = Walker::new(board, start);
        Ok(start
            .squares()
            .flat_map(move |from| Way::all(&self.plan.description, walker, start.history(), from)))
    }

    /// The piece's graph: each move and each capture from each empty square of the zone, once and
    /// in order. First moves are left out. It costs what it lists, however large the board.
    pub fn edges<'a>(
        &'a self,
        board: &'a Board,
    ) -> Result<impl Iterator<Item = (Square, Square)>, Error> {
        self.shape.check_same(board.shape())?;
        Ok(board.landable().iter().flat_map(move |from| {
            let (walker, mut targets) = (Walker::new(board, from.into()), Vec::new());
            for purpose in [Purpose::Quiet, Purpose::Capture] {
                for track in self.plan.description.serving(purpose, History::Moved) {
                    walker.stops(track, from, |to| {
                        targets.extend((walker.purpose_at(to) == Some(purpose)).then_some(to));
                    });
                }
            }
            targets.sort_unstable();
            targets.dedup();
            targets.into_iter().filter(move |&to| to != from).map(move |to| (from, to))
        }))
    }

    #[inline]
    pub(crate) fn check<'a>(&self, board: &Board, start: Start<'a>) -> Result<Start<'a>, Error> {
        self.shape.check_same(board.shape())?;
        start.check(self.shape)?;
        Ok(start)
    }
}

impl fmt::Debug for PreparedPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedPiece").field("shape", &self.shape).finish_non_exhaustive()
    }
}
