//! Where a route is to end.

use geometry::{Bitboard, Board, Error, PreparedPiece, ShortestRoutes, Square, Start};

/// Where a route is to end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// On one square.
    One(Square),
    /// On the nearest of some squares.
    Nearest(Bitboard),
}

impl Target {
    /// The number of moves to it; `None` if there is no route.
    ///
    /// # Errors
    ///
    /// As [`PreparedPiece::distance`].
    pub fn distance(
        &self,
        piece: &PreparedPiece,
        board: &Board,
        start: Start<'_>,
    ) -> Result<Option<u32>, Error> {
        match self {
            Self::One(to) => piece.distance(board, start, *to),
            Self::Nearest(to) => piece.distance_to_nearest(board, start, to),
        }
    }

    /// All the shortest routes to it.
    ///
    /// # Errors
    ///
    /// As [`PreparedPiece::shortest_routes`].
    pub fn routes<'a>(
        &self,
        piece: &PreparedPiece,
        board: &'a Board,
        start: Start<'a>,
    ) -> Result<ShortestRoutes<'a>, Error> {
        match self {
            Self::One(to) => piece.shortest_routes(board, start, *to),
            Self::Nearest(to) => piece.shortest_routes_to_nearest(board, start, to),
        }
    }
}
