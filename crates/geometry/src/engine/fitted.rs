//! A ray fitted to a board's shape: all that the kernels need to know of either.

use smallvec::SmallVec;

use crate::board::Shape;
use crate::piece::{History, INLINE_RAYS, Mode, Path, Piece, Range, Ray, Step, Usage};

/// What a move is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Purpose {
    Quiet,
    Capture,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct FittedRay {
    pub(crate) step: Step,
    pub(crate) path: Path,
    pub(crate) mode: Mode,
    pub(crate) usage: Usage,
    /// The most steps that it can take on this shape. On a cycle that stops short of its start.
    pub(crate) reach: u32,
    /// Whether it is the board that limits `reach`, and not the ray's range.
    pub(crate) is_unlimited: bool,
    /// Whether it would come back to its start on an empty board.
    pub(crate) is_cyclic: bool,
}

impl FittedRay {
    /// `None` if the ray has no room on this shape.
    fn new(ray: Ray, shape: Shape) -> Option<Self> {
        let step = ray.step();
        let axes = [
            (step.dx().unsigned_abs(), shape.width(), shape.wrap().joins_files()),
            (step.dy().unsigned_abs(), shape.height(), shape.wrap().joins_ranks()),
        ];
        let to_the_edge = axes
            .iter()
            .filter(|&&(_, _, is_joined)| !is_joined)
            .filter_map(|&(length, side, _)| (side - 1).checked_div(length))
            .min();
        let room = to_the_edge.unwrap_or_else(|| {
            let [files, ranks] = axes.map(|(length, side, _)| side / gcd(length, side));
            files / gcd(files, ranks) * ranks - 1
        });
        let reach = match ray.range() {
            Range::Steps(count) => room.min(count.get()),
            Range::Unlimited => room,
        };
        (reach > u32::from(ray.path().hops())).then_some(Self {
            step,
            path: ray.path(),
            mode: ray.mode(),
            usage: ray.usage(),
            reach,
            is_unlimited: reach == room,
            is_cyclic: to_the_edge.is_none(),
        })
    }

    #[inline]
    pub(crate) fn serves(&self, purpose: Purpose, history: History) -> bool {
        let has_mode = match purpose {
            Purpose::Quiet => self.mode.moves(),
            Purpose::Capture => self.mode.captures(),
        };
        has_mode && (self.usage == Usage::Always || history == History::Unmoved)
    }
}

/// The rays of a piece that have room on a shape.
#[derive(Clone, Debug)]
pub(crate) struct Rays(SmallVec<[FittedRay; INLINE_RAYS]>);

impl Rays {
    pub(crate) fn new(piece: &Piece, shape: Shape) -> Self {
        Self(piece.rays().iter().filter_map(|&ray| FittedRay::new(ray, shape)).collect())
    }

    pub(crate) fn all(&self) -> &[FittedRay] {
        &self.0
    }

    pub(crate) fn serving(
        &self,
        purpose: Purpose,
        history: History,
    ) -> impl Iterator<Item = &FittedRay> + Clone {
        self.0.iter().filter(move |ray| ray.serves(purpose, history))
    }
}

/// A step as one, two or four steps on a flat board of the same size.
///
/// Across joined edges a square has two candidates on that axis, a side's length apart. Exactly
/// one is on the board, so the kernels need know nothing of wrapping but to drop the other.
pub(crate) fn flat_steps(step: Step, shape: Shape) -> impl Iterator<Item = (i32, i32)> {
    let axis = |length: i32, side: u32, is_joined: bool| {
        let side = side.cast_signed();
        let near = if is_joined { length % side } else { length };
        let around = (is_joined && near != 0).then(|| near - side * near.signum());
        std::iter::once(near).chain(around).filter(move |length| length.abs() < side)
    };
    let ranks = axis(step.dy(), shape.height(), shape.wrap().joins_ranks());
    axis(step.dx(), shape.width(), shape.wrap().joins_files())
        .flat_map(move |dx| ranks.clone().map(move |dy| (dx, dy)))
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
