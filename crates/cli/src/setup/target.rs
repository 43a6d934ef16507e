use anyhow::Result;
use geometry::{Bitboard, Board, PreparedPiece, ShortestRoutes, Square, Start};

/// Where a route is to end.
pub enum Target {
    One(Square),
    Nearest(Bitboard),
}

impl Target {
    pub fn contains(&self, square: Square) -> bool {
        match self {
            Self::One(target) => *target == square,
            Self::Nearest(targets) => targets.contains(square),
        }
    }

    pub fn distance(
        &self,
        piece: &PreparedPiece,
        board: &Board,
        start: Start<'_>,
    ) -> Result<Option<u32>> {
        Ok(match self {
            Self::One(to) => piece.distance(board, start, *to),
            Self::Nearest(to) => piece.distance_to_nearest(board, start, to),
        }?)
    }

    pub fn routes<'a>(
        &self,
        piece: &PreparedPiece,
        board: &'a Board,
        start: Start<'a>,
    ) -> Result<ShortestRoutes<'a>> {
        Ok(match self {
            Self::One(to) => piece.shortest_routes(board, start, *to),
            Self::Nearest(to) => piece.shortest_routes_to_nearest(board, start, to),
        }?)
    }
}
