//! Where the estimate of a value has never been compared with games.

use std::fmt;

use geometry::{Board, Curve, Leg, Path, Piece, Ray, Step, Wrap};

use crate::value::MEASURED_SIDES;

/// Why an [estimated value](crate::value()) has no known error. It prints as words that can follow "untested".
///
/// ```
/// use rules::Untested;
///
/// let large = geometry::Board::new("16x16".parse()?);
/// assert_eq!(Untested::of(&rules::piece("rose")?, &large), [Untested::Board, Untested::Moves]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Untested {
    /// The board is not a plain one from 6 x 6 to 12 x 12.
    Board,
    /// The game has drops.
    Drops,
    /// The piece's forward and backward moves differ.
    Asymmetry,
    /// It curves, hops as a grasshopper, or leaps more than three squares.
    Moves,
    /// It captures on the way.
    CapturesOnTheWay,
    /// The board is of hexagons.
    Hexagons,
}

impl Untested {
    /// All the reasons that hold for a piece on a board.
    #[must_use]
    pub fn of(piece: &Piece, board: &Board) -> Vec<Self> {
        let shape = board.shape();
        if shape.lattice().is_hexagonal() {
            return vec![Self::Hexagons];
        }
        let sides = [shape.width(), shape.height()];
        let is_plain = sides.iter().all(|side| MEASURED_SIDES.contains(side))
            && shape.wrap() == Wrap::None
            && board.empty_squares().len() == shape.area()
            && board.zone().is_none();
        let mut reasons = Vec::new();
        if !is_plain {
            reasons.push(Self::Board);
        }
        if !piece.rays().iter().all(|ray| has_backward_twin(piece, ray)) {
            reasons.push(Self::Asymmetry);
        }
        if !piece.rays().iter().flat_map(Ray::legs).all(is_like_a_fitted_one) {
            reasons.push(Self::Moves);
        }
        if piece.has_captures_on_the_way() {
            reasons.push(Self::CapturesOnTheWay);
        }
        reasons
    }
}

fn has_backward_twin(piece: &Piece, ray: &Ray) -> bool {
    let is_mirrored = |(a, b): (&Leg, &Leg)| {
        let (there, back): (Step, Step) = (a.step(), b.step());
        (there.dx(), there.dy(), a.range(), a.path())
            == (back.dx(), -back.dy(), b.range(), b.path())
    };
    piece.rays().iter().any(|other| {
        (other.mode(), other.legs().len()) == (ray.mode(), ray.legs().len())
            && ray.legs().iter().zip(other.legs()).all(is_mirrored)
    })
}

fn is_like_a_fitted_one(leg: &Leg) -> bool {
    let length = leg.step().dx().abs().max(leg.step().dy().abs());
    leg.curve() == Curve::Straight && leg.path() != Path::HopAndLand && length <= 3
}

impl fmt::Display for Untested {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Board => "beyond the plain boards from 6x6 to 12x12",
            Self::Drops => "with drops",
            Self::Asymmetry => "where forward and backward moves differ",
            Self::Moves => "for curved moves, grasshopper hops, and long leaps",
            Self::CapturesOnTheWay => "for captures on the way",
            Self::Hexagons => "on hexagons",
        })
    }
}
