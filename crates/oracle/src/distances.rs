use std::fmt;

use geometry::{Board, Piece, Square};

use crate::reproduce::{Reproduction, spelling};
use crate::{Coverage, Report, picture, reference};

/// Checks a distance function, `None` for unreachable, from every empty square to every square
/// that is no wall.
///
/// ```
/// use geometry::{Board, Piece, Range, Ray, Square, Step};
///
/// let wazir = Piece::symmetric(Ray::new(Step::new(0, 1)?, Range::ONE))?;
/// let taxicab = |a: Square, b: Square| Some(a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()));
/// assert_eq!(oracle::check_distances(&wazir, &Board::default(), taxicab)?.cases(), 4096);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If any pair is wrong: the one with the shortest true distance is shown.
pub fn check_distances(
    piece: &Piece,
    board: &Board,
    mut distance: impl FnMut(Square, Square) -> Option<u32>,
) -> Result<Report, DistanceMismatch> {
    let targets = board.empty_squares() | board.enemies();
    let (mut pairs, mut wrong_pairs, mut simplest) = (0, 0, None::<WrongPair>);
    for from in board.empty_squares() {
        let distances = reference::distances(piece, board, from);
        for to in &targets {
            let pair = WrongPair {
                from,
                to,
                expected: distances.get(&to).copied(),
                given: distance(from, to),
            };
            pairs += 1;
            if pair.given != pair.expected {
                wrong_pairs += 1;
                simplest = simplest
                    .into_iter()
                    .chain([pair])
                    .min_by_key(|pair| pair.expected.unwrap_or(u32::MAX));
            }
        }
    }
    match simplest {
        None => Ok(Report { coverage: Coverage::Exhaustive, listed: pairs, random: 0, seed: 0 }),
        Some(pair) => Err(DistanceMismatch {
            piece: spelling(piece, board.shape().lattice()),
            board: Box::new(board.clone()),
            pair,
            wrong_pairs,
            pairs,
        }),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct WrongPair {
    from: Square,
    to: Square,
    expected: Option<u32>,
    given: Option<u32>,
}

/// A pair of squares whose distance a function gets wrong. It prints, by `Debug` too, as a picture.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
pub struct DistanceMismatch {
    piece: Option<String>,
    board: Box<Board>,
    pair: WrongPair,
    wrong_pairs: u64,
    pairs: u64,
}

impl DistanceMismatch {
    /// The start and the target.
    #[must_use]
    pub fn squares(&self) -> (Square, Square) {
        (self.pair.from, self.pair.to)
    }

    /// The reference's distance.
    #[must_use]
    pub fn expected(&self) -> Option<u32> {
        self.pair.expected
    }

    /// The function's distance.
    #[must_use]
    pub fn given(&self) -> Option<u32> {
        self.pair.given
    }
}

impl fmt::Display for DistanceMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            piece,
            board,
            pair: WrongPair { from, to, expected, given },
            wrong_pairs,
            pairs,
        } = self;
        let [expected, given] = [expected, given]
            .map(|distance| distance.map_or("unreachable".to_owned(), |moves| moves.to_string()));
        let name = piece.as_deref().unwrap_or("the piece");
        let [start, end] = [from, to].map(|&square| board.shape().name(square));
        writeln!(f, "mismatch for {name} from {start} to {end}: expected {expected}, got {given}")?;
        writeln!(f, "{wrong_pairs} of {pairs} pairs are wrong\n")?;
        picture::draw(f, board, *from, |square| if square == *to { '*' } else { ' ' })?;
        writeln!(f, "\n{}; * target", picture::legend(board))?;
        let reproduction = Reproduction {
            command: "route",
            piece: piece.as_deref(),
            target: Some(*to),
            flags: String::new(),
            board,
            mover: *from,
            fen: None,
        };
        reproduction.fmt(f)
    }
}

impl fmt::Debug for DistanceMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
