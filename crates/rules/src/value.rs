//! What a piece is worth, estimated from its mobility.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, RangeInclusive, Sub};

use geometry::{Board, Density, Error, Lattice, Path, Piece, Pivot, Ray, Shape, Side};

/// The unit: a queen is worth this many pawns on any board.
const QUEEN: f64 = 9.5;
/// The share of the other squares that is occupied, as in a middle game.
const DENSITY: f64 = 0.25;
/// What a square counts for if the piece attacks it, and if the piece can move to it.
const ATTACK: f64 = 2.0 / 3.0;
const QUIET: f64 = 1.0 - ATTACK;
/// A move that goes forward counts for so much more.
const FORWARD_BONUS: f64 = 2.0 / 3.0;
/// The fewest and the most files, and ranks, of the boards that values were measured on.
pub(crate) const MEASURED_SIDES: RangeInclusive<u32> = 6..=12;

/// A value in pawns. Unless told otherwise it prints with one decimal, which is all that an estimate
/// deserves.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Pawns(pub f64);

impl fmt::Display for Pawns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.precision() {
            Some(_) => self.0.fmt(f),
            None => f.pad(&format!("{:.1}", self.0)),
        }
    }
}

impl Add for Pawns {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Pawns {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Pawns {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::default(), Self::add)
    }
}

/// Estimates what a piece is worth on a board, by the [fitted model](ValueModel::FITTED).
///
/// ```
/// let board = geometry::Board::default();
/// let [better, worse] = ["mNcQ", "mQcN"].map(|name| rules::value(&rules::piece(name).unwrap(), &board));
/// assert!(better?.0 > worse?.0 + 1.5);
/// # Ok::<(), geometry::Error>(())
/// ```
///
/// # Errors
///
/// As [`ValueModel::estimate`].
pub fn value(piece: &Piece, board: &Board) -> Result<Pawns, Error> {
    ValueModel::FITTED.estimate(piece, board)
}

/// The constants of the estimate that are fitted to games. A piece's value is 9.5 pawns, times a power
/// of its mobility over the queen's. Attacks count for more than quiet moves, and so do moves that go
/// forward, that jump or that hop.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ValueModel {
    /// The power on 64 squares. It is above 1, since a compound is worth more than its parts.
    pub exponent: f64,
    /// How much more a move counts for if it jumps over squares.
    pub jump_bonus: f64,
    /// How much more it counts for if it hops over a piece.
    pub hop_bonus: f64,
    /// How the power grows with the natural logarithm of the board's area, from 6 x 6 to 12 x 12.
    pub exponent_growth: f64,
}

impl ValueModel {
    /// The constants that the example `fit_values` finds.
    pub const FITTED: Self =
        Self { exponent: 1.32, jump_bonus: 0.12, hop_bonus: 1.12, exponent_growth: 0.25 };

    /// The mean error of an estimate, as a share of the value, for a piece that was left out of the
    /// fit. It says nothing of an estimate that is [untested](crate::Untested).
    pub const MEAN_ERROR: f64 = 0.08;

    /// Estimates what White's piece is worth. First moves and promotion do not count. A zone confines
    /// the piece, and not the queen that it is compared with.
    ///
    /// # Errors
    ///
    /// As [`PreparedPiece::quick_mobility`](geometry::PreparedPiece::quick_mobility).
    pub fn estimate(&self, piece: &Piece, board: &Board) -> Result<Pawns, Error> {
        self.estimate_for(Side::White, piece, board)
    }

    /// The same for a piece that is turned for its side.
    pub(crate) fn estimate_for(
        &self,
        side: Side,
        piece: &Piece,
        board: &Board,
    ) -> Result<Pawns, Error> {
        let queen =
            crate::piece_on("Q", board.shape().lattice()).expect("every lattice has a queen");
        let queen = self.weighted_mobility(side, &queen, &board.clone().without_zone())?;
        let ratio = self.weighted_mobility(side, &piece.for_side(side), board)?
            / if queen > 0.0 { queen } else { 1.0 };
        Ok(Pawns(QUEEN * ratio.powf(self.exponent_on(board.shape()))))
    }

    fn exponent_on(&self, shape: Shape) -> f64 {
        let [least, most] =
            [MEASURED_SIDES.start(), MEASURED_SIDES.end()].map(|side| f64::from(side * side));
        let area = (f64::from(shape.width()) * f64::from(shape.height())).clamp(least, most);
        self.exponent + self.exponent_growth * (area / 64.0).ln()
    }

    fn weighted_mobility(&self, side: Side, piece: &Piece, board: &Board) -> Result<f64, Error> {
        let mobility = |rays: Vec<Ray>| {
            let density = Density::new(DENSITY).unwrap_or(Density::ZERO);
            Piece::new(rays)?.for_side(side).prepare(board.shape()).quick_mobility(board, density)
        };
        let of_rays = |is_counted: fn(&Ray, Lattice) -> bool| {
            let rays =
                piece.rays().iter().copied().filter(|ray| is_counted(ray, board.shape().lattice()));
            let (taking, plain): (Vec<_>, _) = rays.partition(Ray::captures_on_the_way);
            // A square that it attacks in both ways counts twice, since it then has a choice of where to end.
            let on_the_way = if taking.is_empty() { 0.0 } else { mobility(taking)?.attacks() };
            let plain = mobility(plain)?;
            Ok(ATTACK * (plain.captures() / DENSITY + on_the_way)
                + QUIET * plain.quiet() / (1.0 - DENSITY))
        };
        Ok(of_rays(|_, _| true)?
            + FORWARD_BONUS * of_rays(goes_forward)?
            + self.jump_bonus * of_rays(jumps)?
            + self.hop_bonus * of_rays(hops)?)
    }
}

fn goes_forward(ray: &Ray, lattice: Lattice) -> bool {
    // What counts of a capture on the way is where its first victim stands.
    let to_victim = ray.legs().iter().take_while(|leg| leg.pivot() != Pivot::Victim);
    to_victim.map(|leg| lattice.on_page(leg.step().dx(), leg.step().dy()).1).sum::<f64>() > 0.25
}

fn jumps(ray: &Ray, lattice: Lattice) -> bool {
    let first = ray.legs()[0];
    first.path() == Path::Plain && lattice.leap_of(first.step()).1 > 1
}

fn hops(ray: &Ray, _: Lattice) -> bool {
    ray.legs().iter().any(|leg| leg.path().hops())
}
