//! A board that shows a piece at its best.

use std::cmp::Reverse;

use geometry::{Board, Cell, Curve, Lattice, Leg, Path, Piece, Pivot, Range, Ray, Shape, Square};
use itertools::Itertools;

use crate::diagram::length;

/// A longer range is drawn as if it had no limit.
const LONGEST_SHOWN: u32 = 12;
/// Three leaps of a circle take it as far as it goes.
const ACROSS_A_CIRCLE: u32 = 3;
/// Its absent corners are set one by one, and nobody could draw it anyway.
const LARGEST_HEXAGON: u32 = 1024;

/// The square board from whose middle every ray shows what it is.
#[must_use]
pub fn fitting_shape(piece: &Piece) -> Shape {
    Shape::square(2 * fitting_side(piece, Lattice::Square) - 1).unwrap_or(Shape::STANDARD)
}

/// The same on any lattice. On hexagons it is a regular one.
#[must_use]
pub fn fitting_board(piece: &Piece, lattice: Lattice) -> Board {
    if lattice.is_hexagonal() {
        Board::hexagon(fitting_side(piece, lattice).min(LARGEST_HEXAGON), lattice)
            .unwrap_or_default()
    } else {
        Board::new(fitting_shape(piece))
    }
}

/// How many cells lead from the middle to an edge, both included.
fn fitting_side(piece: &Piece, lattice: Lattice) -> u32 {
    let radius = piece.rays().iter().map(|ray| radius(ray, lattice)).max().unwrap_or(1);
    (radius + 1).min(8192)
}

fn radius(ray: &Ray, lattice: Lattice) -> u32 {
    let extent = |leg: &Leg| {
        let size = length(leg.step(), lattice);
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
    // A leg that comes back needs no more room.
    let is_outward = |leg: &&Leg| {
        !ray.captures_on_the_way() || leg.step() != -ray.step() || leg.range() > ray.range()
    };
    ray.legs().iter().filter(is_outward).map(extent).sum::<u32>() + u32::from(!is_endless)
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
    for ray in piece.rays().iter().filter(|ray| !ray.captures_on_the_way()) {
        // Two steps out shows that the way to a hurdle must be clear, unless that hides a leap.
        let choices = [2, 1, 3]
            .map(|run_up| pieces_for(ray, shape, from, run_up))
            .into_iter()
            .flatten()
            .map(|pieces| pieces.hurdles);
        hurdles.extend(
            choices
                .min_by_key(|squares| squares.iter().any(|square| leaps.contains(square)))
                .into_iter()
                .flatten(),
        );
    }
    hurdles.extend(for_captures(piece, shape, from).flat_map(|pieces| pieces.hurdles));
    free_among(hurdles, board, from)
}

/// Empty squares where an enemy should stand, so that each kind of capture on the way can be made once.
#[must_use]
pub fn example_victims(piece: &Piece, board: &Board, from: Square) -> Vec<Square> {
    free_among(
        for_captures(piece, board.shape(), from).flat_map(|pieces| pieces.victims).collect(),
        board,
        from,
    )
}

fn free_among(squares: Vec<Square>, board: &Board, from: Square) -> Vec<Square> {
    let is_free = |&square: &Square| square != from && board.get(square) == Some(Cell::Empty);
    squares.into_iter().filter(is_free).sorted().dedup().collect()
}

/// The pieces for one of each set of rays that differ only in their directions. More would hide the other moves.
fn for_captures(piece: &Piece, shape: Shape, from: Square) -> impl Iterator<Item = Pieces> {
    let rays = piece.rays().iter().filter(|ray| ray.captures_on_the_way());
    let upward_first = rays.sorted_by_key(|ray| {
        (Reverse(ray.step().dy()), ray.step().dx().abs(), Reverse(ray.step().dx()))
    });
    let form = move |leg: &Leg| {
        (length(leg.step(), shape.lattice()), leg.range(), leg.path(), leg.pivot())
    };
    let possible = upward_first.filter_map(move |ray| {
        let pieces = [2, 1].into_iter().find_map(|run_up| pieces_for(ray, shape, from, run_up))?;
        Some((ray.legs().iter().map(form).collect_vec(), pieces))
    });
    possible.unique_by(|(form, _)| form.clone()).map(|(_, pieces)| pieces)
}

#[derive(Default)]
struct Pieces {
    hurdles: Vec<Square>,
    victims: Vec<Square>,
}

/// The pieces that a ray jumps and takes if its first leg takes `run_up` steps; `None` if it then has no room.
fn pieces_for(ray: &Ray, shape: Shape, from: Square, run_up: u32) -> Option<Pieces> {
    let (mut pieces, mut square, mut steps) = (Pieces::default(), from, 1);
    for (index, leg) in ray.legs().iter().enumerate() {
        match leg.pivot() {
            Pivot::Victim => pieces.victims.push(square),
            pivot => pieces.hurdles.extend((!pivot.allows(false)).then_some(square)),
        }
        if leg.path() != Path::SameLength {
            steps = if index == 0 && leg.curve() == Curve::Straight { run_up } else { 1 };
        }
        if Range::steps(steps + u32::from(leg.path().hops())).ok()? > leg.range() {
            return None;
        }
        square = (0..steps).try_fold(square, |square, _| shape.step(square, leg.step()))?;
        if leg.path().hops() {
            pieces.hurdles.push(square);
            square = shape.step(square, leg.step())?;
        }
    }
    Some(pieces)
}
