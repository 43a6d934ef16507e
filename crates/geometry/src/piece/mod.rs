//! Steps, rays and pieces.

mod ray;
mod start;
mod step;

use std::ops::BitOr;

use smallvec::SmallVec;

pub use self::ray::{Mode, Path, Range, Ray, Usage};
pub(crate) use self::start::Origin;
pub use self::start::{History, Start};
pub use self::step::Step;
use crate::error::Error;
use crate::limits::MAX_RAYS;

/// How many rays a piece, and its plan for a small board, keep without allocating.
pub(crate) const INLINE_RAYS: usize = 16;

type Rays = SmallVec<[Ray; INLINE_RAYS]>;

/// One of the two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// Moves forward towards higher ranks; upper case in a FEN.
    #[default]
    White,
    /// Moves forward towards lower ranks; lower case in a FEN.
    Black,
}

/// A set of [`Ray`]s.
///
/// Rays that differ only in mode and range are merged, so a piece equals any other spelling of
/// itself. Its queries [`prepare`](Piece::prepare) it on each call; to ask many, prepare it once.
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
    rays: Rays,
}

impl Piece {
    /// The piece that has these rays.
    ///
    /// # Errors
    ///
    /// If a hopper has a range of 1, or more than [`MAX_RAYS`] rays remain after merging.
    pub fn new(rays: impl IntoIterator<Item = Ray>) -> Result<Self, Error> {
        let mut kept = Rays::new();
        for ray in rays {
            if ray.path().hops() && ray.range() == Range::ONE {
                return Err(Error::HopperWithoutRoom { step: ray.step() });
            }
            let has_no_legs = ray.path() == Path::Lame && ray.step().is_unit();
            kept.push(if has_no_legs { ray.with_path(Path::Plain) } else { ray });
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

    /// The piece that has this ray in each of its [reflections](crate::Step::reflections).
    ///
    /// # Errors
    ///
    /// If the ray is a hopper with a range of 1.
    pub fn symmetric(ray: Ray) -> Result<Self, Error> {
        Self::new(ray.step().reflections().map(|step| ray.with_step(step)))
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
                let turned = self.rays.iter().map(|ray| ray.with_step(-ray.step()));
                Self { rays: merged(turned.collect()) }
            }
        }
    }

    /// The rays, merged and sorted.
    #[must_use]
    pub fn rays(&self) -> &[Ray] {
        &self.rays
    }
}

/// For each line, one ray if it moves as far as it captures, else one for each.
fn merged(mut rays: Rays) -> Rays {
    rays.sort_unstable();
    let line = |ray: &Ray| (ray.step(), ray.path(), ray.usage());
    let mut merged = Rays::new();
    for alike in rays.chunk_by(|a, b| line(a) == line(b)) {
        let longest = |can: fn(Mode) -> bool| {
            alike.iter().filter(|ray| can(ray.mode())).map(|ray| ray.range()).max()
        };
        let ray = |mode, range: Option<_>| Some(alike[0].with_mode(mode).with_range(range?));
        let (moving, capturing) = (longest(Mode::moves), longest(Mode::captures));
        if moving == capturing {
            merged.extend(ray(Mode::MoveOrCapture, moving));
        } else {
            merged.extend(ray(Mode::MoveOnly, moving));
            merged.extend(ray(Mode::CaptureOnly, capturing));
        }
    }
    merged
}

/// The [union](Piece::union) of two pieces. Panics past [`MAX_RAYS`] rays.
impl BitOr for &Piece {
    type Output = Piece;

    fn bitor(self, other: Self) -> Piece {
        self.union(other).unwrap_or_else(|error| panic!("{error}"))
    }
}

/// The [union](Piece::union) of two pieces. Panics past [`MAX_RAYS`] rays.
impl BitOr for Piece {
    type Output = Piece;

    fn bitor(self, other: Self) -> Piece {
        &self | &other
    }
}
