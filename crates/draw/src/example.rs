//! A board that shows a piece at its best.

use geometry::{Board, Cell, Curve, Leg, Piece, Range, Ray, Shape, Square};

/// A longer range is drawn as if it had no limit.
const LONGEST_SHOWN: u32 = 12;
/// Three leaps of a circle take it as far as it goes.
const ACROSS_A_CIRCLE: u32 = 3;

/// The square board from whose middle every ray shows what it is.
#[must_use]
pub fn fitting_shape(piece: &Piece) -> Shape {
    let radius = piece.rays().iter().map(radius).max().unwrap_or(1);
    Shape::square((2 * radius + 1).min(16_383)).unwrap_or(Shape::STANDARD)
}

fn radius(ray: &Ray) -> u32 {
    let extent = |leg: &Leg| {
        let size = leg.step().dx().unsigned_abs().max(leg.step().dy().unsigned_abs());
        size * match leg.range() {
            _ if matches!(leg.curve(), Curve::Circle(_)) => ACROSS_A_CIRCLE,
            Range::Steps(count) => count.get().min(LONGEST_SHOWN),
            Range::Unlimited if size > 1 => 2 + u32::from(leg.path().hops()),
            Range::Unlimited => {
                if ray.legs().len() == 1 {
                    4
                } else {
                    3
                }
            }
        }
    };
    // A free square beyond a ray shows that it has ended.
    let is_endless = ray
        .legs()
        .iter()
        .any(|leg| leg.range() == Range::Unlimited || leg.curve() != Curve::Straight);
    ray.legs().iter().map(extent).sum::<u32>() + u32::from(!is_endless)
}

/// Empty squares where a piece should stand, so that the rays that need a hurdle have one.
#[must_use]
pub fn example_hurdles(piece: &Piece, board: &Board, from: Square) -> Vec<Square> {
    let shape = board.shape();
    let is_leap = |ray: &&Ray| ray.legs().len() == 1 && ray.range() == Range::ONE;
    let leaps: Vec<_> = piece
        .rays()
        .iter()
        .filter(is_leap)
        .filter_map(|ray| shape.step(from, ray.step()))
        .collect();
    let mut hurdles = Vec::new();
    for ray in piece.rays() {
        // Two steps out shows that the way to a hurdle must be clear, unless that hides a leap.
        let choices =
            [2, 1, 3].map(|run_up| hurdles_of(ray, shape, from, run_up)).into_iter().flatten();
        hurdles.extend(
            choices
                .min_by_key(|squares| squares.iter().any(|square| leaps.contains(square)))
                .into_iter()
                .flatten(),
        );
    }
    hurdles.retain(|&square| square != from && board.get(square) == Some(Cell::Empty));
    hurdles.sort_unstable();
    hurdles.dedup();
    hurdles
}

/// The pieces that a ray jumps if its first leg takes `run_up` steps; `None` if it then has no room.
fn hurdles_of(ray: &Ray, shape: Shape, from: Square, run_up: u32) -> Option<Vec<Square>> {
    let (mut hurdles, mut square) = (Vec::new(), from);
    for (index, leg) in ray.legs().iter().enumerate() {
        hurdles.extend((index > 0 && !leg.pivot().allows(false)).then_some(square));
        let steps = if index == 0 && leg.curve() == Curve::Straight { run_up } else { 1 };
        if Range::steps(steps + u32::from(leg.path().hops())).ok()? > leg.range() {
            return None;
        }
        square = (0..steps).try_fold(square, |square, _| shape.step(square, leg.step()))?;
        if leg.path().hops() {
            hurdles.push(square);
            square = shape.step(square, leg.step())?;
        }
    }
    Some(hurdles)
}
