//! One route.

use std::iter::Copied;
use std::{fmt, slice, vec};

use itertools::Itertools;

use super::{PreparedPiece, Way};
use crate::board::{Board, Square};
use crate::engine::Walker;
use crate::piece::{History, Start};

/// The squares that a piece stands on in turn, from its start to its target.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Route {
    pub(super) squares: Vec<Square>,
}

impl Route {
    /// The squares, both ends included.
    #[must_use]
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The squares, one at a time.
    pub fn iter(&self) -> Copied<slice::Iter<'_, Square>> {
        self.squares.iter().copied()
    }

    /// The number of moves.
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a board has at most 2^28 squares")]
    pub fn distance(&self) -> u32 {
        self.squares.len() as u32 - 1
    }

    /// How each move gets from its square to the next. The arguments are those of the query that
    /// gave the route; `None` if with others some move cannot be made.
    ///
    /// ```
    /// use geometry::{Board, Leg, Piece, Range, Ray, Square, Step};
    ///
    /// let step = Ray::new(Step::new(1, 1)?, Range::ONE);
    /// let bent = Piece::new([step.then(Leg::new(Step::new(0, 1)?, Range::Unlimited))?])?;
    /// let (board, a1) = (Board::default(), Square::new(0, 0));
    /// let bent = bent.prepare(board.shape());
    /// let route = bent.route(&board, a1, board.square("b4")?)?.unwrap();
    /// let ways = route.ways(&bent, &board, a1).unwrap();
    /// assert_eq!(ways[0].to_string(), "a1 b2 b3 b4");
    /// # Ok::<(), geometry::ParseError>(())
    /// ```
    pub fn ways<'a>(
        &self,
        piece: &PreparedPiece,
        board: &Board,
        from: impl Into<Start<'a>>,
    ) -> Option<Vec<Way>> {
        let start = piece.check(board, from.into()).ok()?;
        let walker = Walker::new(board, start);
        let histories = std::iter::once(start.history()).chain(std::iter::repeat(History::Moved));
        let moves = self.squares().windows(2).zip(histories);
        moves
            .map(|(ends, history)| {
                Way::find(&piece.plan.description, walker, history, ends[0], ends[1])
            })
            .collect()
    }
}

/// The squares, with spaces between them.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.squares.iter().format(" "))
    }
}

impl<'a> IntoIterator for &'a Route {
    type Item = Square;
    type IntoIter = Copied<slice::Iter<'a, Square>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for Route {
    type Item = Square;
    type IntoIter = vec::IntoIter<Square>;

    fn into_iter(self) -> Self::IntoIter {
        self.squares.into_iter()
    }
}
