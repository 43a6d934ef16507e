//! Steps, rays and pieces.

mod leap;
mod leg;
mod local;
mod ray;
mod side;
mod simplify;
mod start;
mod step;

use std::ops::{BitOr, BitOrAssign};

use smallvec::SmallVec;

pub use self::leg::{Curve, Hand, Leg, Path, Pivot, Range};
pub use self::local::LocalMoves;
pub use self::ray::{Mode, Ray, Usage};
pub use self::side::Side;
use self::simplify::{merged, simplified};
pub(crate) use self::start::Origin;
pub use self::start::{History, Start};
pub use self::step::Step;
use self::step::Symmetry;
use crate::error::Error;
use crate::limits::MAX_RAYS;

/// How many rays a piece, and its plan for a small board, keep without allocating.
pub(crate) const INLINE_RAYS: usize = 16;

type RayList = SmallVec<[Ray; INLINE_RAYS]>;

/// A set of [`Ray`]s.
///
/// Rays that differ only in mode and range are merged, and legs that just spell out a leap or a
/// hop become that ray. Its queries [`prepare`](Piece::prepare) it on each call; to ask many, prepare it once.
///
/// ```
/// use geometry::{Board, Piece, Range, Ray, Step};
///
/// let leaper = Piece::symmetric(Ray::new(Step::new(1, 2)?, Range::ONE))?;
/// let rider = Piece::symmetric(Ray::new(Step::new(0, 1)?, Range::Unlimited))?;
/// let board = Board::default();
/// let (a1, h8) = (board.square("a1")?, board.square("h8")?);
/// assert_eq!((leaper | rider).distance(&board, a1, h8)?, Some(2));
/// # Ok::<(), geometry::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Piece {
    rays: RayList,
}

impl Piece {
    /// The piece that has these rays.
    ///
    /// # Errors
    ///
    /// If a hopper has a range of 1, a bent ray has lost its legs, a leg of the [same length](Path::SameLength)
    /// follows no capture, or more than [`MAX_RAYS`] rays remain after merging.
    pub fn new(rays: impl IntoIterator<Item = Ray>) -> Result<Self, Error> {
        let mut kept = RayList::new();
        for ray in rays {
            kept.push(simplified(ray)?);
            // Merging on the way keeps a flood of rays from filling memory.
            if kept.len() == 4 * MAX_RAYS {
                kept = merged(kept);
                if kept.len() > 2 * MAX_RAYS {
                    return Err(Error::TooManyRays);
                }
            }
        }
        let rays = merged(kept);
        if rays.len() > MAX_RAYS { Err(Error::TooManyRays) } else { Ok(Self { rays }) }
    }

    /// The piece that has this ray in each of its [reflections](Ray::reflections).
    ///
    /// # Errors
    ///
    /// If the ray is a hopper with a range of 1.
    pub fn symmetric(ray: Ray) -> Result<Self, Error> {
        Self::new(ray.reflections())
    }

    /// The piece with the rays of both; `|` without its panic.
    ///
    /// # Errors
    ///
    /// If it would have more than [`MAX_RAYS`] rays.
    pub fn union(&self, other: &Self) -> Result<Self, Error> {
        Self::new(self.rays.iter().chain(&other.rays).copied())
    }

    /// The piece as a side plays it: Black's is turned 180°.
    #[must_use]
    pub fn for_side(&self, side: Side) -> Self {
        match side {
            Side::White => self.clone(),
            Side::Black => {
                let turned = self.rays.iter().map(|ray| ray.transformed(Symmetry::HALF_TURN));
                Self { rays: merged(turned.collect()) }
            }
        }
    }

    /// The rays, merged and sorted. Each has all its legs, so [`Piece::new`] rebuilds the piece.
    #[must_use]
    pub fn rays(&self) -> &[Ray] {
        &self.rays
    }

    /// Whether some ray [captures on the way](Ray::captures_on_the_way).
    #[must_use]
    pub fn has_captures_on_the_way(&self) -> bool {
        self.rays.iter().any(Ray::captures_on_the_way)
    }
}

/// The [union](Piece::union) of two pieces. Panics past [`MAX_RAYS`] rays.
impl BitOr for &Piece {
    type Output = Piece;

    fn bitor(self, other: Self) -> Piece {
        self.union(other).unwrap_or_else(|error| panic!("{error}"))
    }
}

impl BitOr for Piece {
    type Output = Piece;

    fn bitor(self, other: Self) -> Piece {
        &self | &other
    }
}

impl BitOr<&Piece> for Piece {
    type Output = Piece;

    fn bitor(self, other: &Piece) -> Piece {
        &self | other
    }
}

impl BitOr<Piece> for &Piece {
    type Output = Piece;

    fn bitor(self, other: Piece) -> Piece {
        self | &other
    }
}

impl BitOrAssign<&Piece> for Piece {
    fn bitor_assign(&mut self, other: &Piece) {
        *self = &*self | other;
    }
}

impl BitOrAssign for Piece {
    fn bitor_assign(&mut self, other: Piece) {
        *self |= &other;
    }
}
