use std::collections::BTreeSet;
use std::fmt;

use geometry::{Bitboard, Board, Piece, Square, Start};

use crate::reference::{self, Question};

/// One member of an engine's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Target {
    /// A square, which may be off the board.
    Square(Square),
    /// The index of a bit that stands for no square.
    StrayBit(u32),
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(square) => square.fmt(f),
            Self::StrayBit(index) => write!(f, "bit {index}"),
        }
    }
}

impl Question {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Attacks => "attacks",
            Self::Moves => "moves",
            Self::QuietMoves => "quiet moves",
            Self::Captures => "captures",
        }
    }

    /// The engine's answer beside the reference's.
    pub(crate) fn compare(
        self,
        piece: &Piece,
        board: &Board,
        from: Start<'_>,
        given: BTreeSet<Target>,
    ) -> Comparison {
        let expected = BTreeSet::from_iter(reference::targets(piece, board, from, self));
        Comparison { question: self, expected, given }
    }

    /// The comparison, unless it agrees. A right answer, as nearly all are, needs no sorting.
    pub(crate) fn fault(
        self,
        piece: &Piece,
        board: &Board,
        from: Start<'_>,
        given: &[Target],
    ) -> Option<Comparison> {
        let (mut expected, mut found) =
            (Bitboard::new(board.shape()), Bitboard::new(board.shape()));
        expected.extend(reference::targets(piece, board, from, self));
        let mut is_right = true;
        for &target in given {
            match target {
                Target::Square(square) if board.shape().contains(square) => {
                    found.insert(square);
                }
                Target::Square(_) | Target::StrayBit(_) => is_right = false,
            }
        }
        (!is_right || found != expected)
            .then(|| self.compare(piece, board, from, given.iter().copied().collect()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Comparison {
    pub(crate) question: Question,
    pub(crate) expected: BTreeSet<Square>,
    given: BTreeSet<Target>,
}

impl Comparison {
    pub(crate) fn agrees(&self) -> bool {
        self.expected.iter().copied().map(Target::Square).eq(self.given.iter().copied())
    }

    pub(crate) fn missing(&self) -> impl Iterator<Item = Square> {
        self.expected
            .iter()
            .copied()
            .filter(|&square| !self.given.contains(&Target::Square(square)))
    }

    pub(crate) fn extra(&self) -> impl Iterator<Item = Target> {
        let is_expected = |target: &Target| matches!(target, Target::Square(square) if self.expected.contains(square));
        self.given.iter().copied().filter(move |target| !is_expected(target))
    }
}
