//! The direction letters on hexagons, which are read on the board as it is drawn.

use geometry::{Lattice, Step};
use itertools::Itertools;

use super::Fault;
use super::direction::Direction;

/// Cosines that differ by less are those of mirror images.
const TOLERANCE: f64 = 1e-12;

/// Those of one leap's steps that a word picks.
pub(super) fn picked(
    word: Direction,
    steps: &[Step],
    lattice: Lattice,
) -> Result<Vec<Step>, Fault> {
    let towards = |letter: char, among: &[Step]| {
        ways(letter).iter().flat_map(|&way| nearest(among, way, lattice)).collect_vec()
    };
    let half = |letter: char| {
        let points = |step: &&Step| cosine(**step, ways(letter)[0], lattice) > TOLERANCE;
        steps.iter().filter(points).copied().collect_vec()
    };
    Ok(match word {
        Direction::Single('h') => return Err(Fault::LoneHalf),
        Direction::Single(letter) => towards(letter, steps),
        Direction::Pair('h', _) if steps.len() == lattice.sides().len() => {
            return Err(Fault::NotOblique);
        }
        Direction::Pair('h', hand) => {
            let (short, long) = lattice.leap_of(steps[0]);
            let corners = lattice.sides().iter().circular_tuple_windows();
            let to_the_left = corners
                .map(|(a, b)| (long * a.0 + short * b.0, long * a.1 + short * b.1))
                .collect_vec();
            steps
                .iter()
                .copied()
                .filter(|step| to_the_left.contains(&(step.dx(), step.dy())) == (hand == 'l'))
                .collect()
        }
        Direction::Pair(letter, 'h') => half(letter),
        Direction::Pair(first, second) => towards(second, &half(first)),
    })
}

/// To the right and up the page.
fn ways(letter: char) -> &'static [(f64, f64)] {
    match letter {
        'f' => &[(0.0, 1.0)],
        'b' => &[(0.0, -1.0)],
        'r' => &[(1.0, 0.0)],
        'l' => &[(-1.0, 0.0)],
        'v' => &[(0.0, 1.0), (0.0, -1.0)],
        _ => &[(1.0, 0.0), (-1.0, 0.0)],
    }
}

/// Those of some steps that make the least angle with a way on the page.
pub(super) fn nearest(steps: &[Step], way: (f64, f64), lattice: Lattice) -> Vec<Step> {
    let best = steps.iter().map(|&step| cosine(step, way, lattice)).fold(-1.0, f64::max);
    steps.iter().copied().filter(|&step| cosine(step, way, lattice) > best - TOLERANCE).collect()
}

fn cosine(step: Step, (right, up): (f64, f64), lattice: Lattice) -> f64 {
    let (x, y) = lattice.on_page(step.dx(), step.dy());
    (x * right + y * up) / (x.hypot(y) * right.hypot(up))
}
