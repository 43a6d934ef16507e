//! Words for straight rays, and for single legs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use geometry::{Path, Range, Ray, Step};
use itertools::Itertools;

use super::unknown;
use crate::betza::{Leap, leap_of};

const KNIGHT: Leap = (1, 2);
/// The orthodox pieces, each with its leaps and its range. The larger ones come first.
const MODELS: [(&str, &[Leap], Range); 5] = [
    ("queen", &[(0, 1), (1, 1)], Range::Unlimited),
    ("rook", &[(0, 1)], Range::Unlimited),
    ("bishop", &[(1, 1)], Range::Unlimited),
    ("king", &[(0, 1), (1, 1)], Range::ONE),
    ("knight", &[KNIGHT], Range::ONE),
];

/// A piece that has a model's name is described without the models.
pub(super) fn phrases(rays: &[Ray], own_name: &str) -> Vec<String> {
    let mut groups = BTreeMap::<Path, BTreeMap<(Reverse<Range>, Leap), Vec<Step>>>::new();
    for ray in rays {
        let key = (Reverse(ray.range()), leap_of(ray.step()));
        groups.entry(ray.path()).or_default().entry(key).or_default().push(ray.step());
    }
    let mut phrases = Vec::new();
    for (path, mut lines) in groups {
        let mut models = Vec::new();
        let is_model = MODELS.iter().any(|&(name, ..)| name == own_name);
        for (name, leaps, range) in MODELS.into_iter().filter(|_| !is_model) {
            let is_whole = |&leap: &Leap| {
                lines.get(&(Reverse(range), leap)).is_some_and(|steps| is_all(steps))
            };
            if leaps.iter().all(is_whole) {
                lines.retain(|&(other, leap), _| other.0 != range || !leaps.contains(&leap));
                models.push(format!("a {name}"));
            }
        }
        if !models.is_empty() {
            let suffix = if path == Path::Lame { " that cannot jump" } else { manner(path) };
            phrases.push(format!("like {}{suffix}", models.join(" or ")));
        }
        let by_range = lines.into_iter().chunk_by(|&((range, leap), _)| (range.0, family(leap)));
        for ((range, _), alike) in &by_range {
            let steps = alike.flat_map(|(_, steps)| steps).collect_vec();
            phrases.push(leg(&steps, range, path));
        }
    }
    phrases
}

/// A leg that takes one of some steps, which are all unit steps or all of one leap.
pub(super) fn leg(steps: &[Step], range: Range, path: Path) -> String {
    let (short, long) = leap_of(steps[0]);
    let words = match range {
        Range::ONE if long == 1 => format!("one square {}", directions(steps)),
        Range::Steps(count) if long == 1 => format!("up to {count} squares {}", directions(steps)),
        Range::Unlimited if long == 1 => format!("any distance {}", directions(steps)),
        Range::ONE if path == Path::Lame && (short == 0 || short == long) => {
            format!("exactly {long} squares {}", directions(steps))
        }
        Range::ONE => format!("by a leap of {}", leap(steps)),
        Range::Steps(count) => format!("by up to {count} leaps in a line, each of {}", leap(steps)),
        Range::Unlimited => format!("by any number of leaps in a line, each of {}", leap(steps)),
    };
    words + manner(path)
}

pub(super) fn manner(path: Path) -> &'static str {
    match path {
        Path::Plain | Path::SameLength => "",
        Path::Lame => " if the way is clear",
        Path::HopAndRide => " after jumping exactly one piece",
        Path::HopAndLand => " by jumping the first piece in its way and landing just beyond it",
        other => unknown(other),
    }
}

/// The size and the directions of a leap.
pub(super) fn leap(steps: &[Step]) -> String {
    let (short, long) = leap_of(steps[0]);
    if short == 0 || short == long {
        return format!("{long} squares {}", directions(steps));
    }
    if is_all(steps) {
        return format!("{long} squares one way and {short} the other");
    }
    let by_ranks =
        steps.iter().sorted_by_key(|step| (-step.dy(), step.dx())).chunk_by(|step| step.dy());
    let mut words = by_ranks.into_iter().map(|(dy, alike)| {
        let alike = alike.collect_vec();
        let side = if alike.len() > 1 { "sideways" } else { across(alike[0].dx()) };
        format!("{} {} and {} {side}", dy.abs(), along(dy), alike[0].dx().abs())
    });
    words.join(" or ")
}

/// The directions of straight and diagonal steps.
fn directions(steps: &[Step]) -> String {
    let has =
        |dx, dy| steps.iter().any(|step| (step.dx().signum(), step.dy().signum()) == (dx, dy));
    let mut straight = [1, -1].into_iter().filter(|&dy| has(0, dy)).map(along).collect_vec();
    match [has(-1, 0), has(1, 0)] {
        [true, true] if straight.len() == 2 => straight = vec!["orthogonally"],
        [true, true] => straight.push("sideways"),
        _ => straight.extend([-1, 1].into_iter().filter(|&dx| has(dx, 0)).map(across)),
    }
    let diagonal = [1, -1].into_iter().filter_map(|dy| match [has(-1, dy), has(1, dy)] {
        [false, false] => None,
        [true, true] => Some(format!("diagonally {}", along(dy))),
        [is_left, _] => {
            Some(format!("diagonally {} and {}", along(dy), across(if is_left { -1 } else { 1 })))
        }
    });
    let is_every_diagonal = itertools::iproduct!([-1, 1], [-1, 1]).all(|(dx, dy)| has(dx, dy));
    match (straight.as_slice(), is_every_diagonal) {
        (["orthogonally"], true) => "in any direction".to_owned(),
        // The other order could be read as "orthogonally forward or diagonally forward".
        (["orthogonally"], false) => diagonal.chain(["orthogonally".to_owned()]).join(" or "),
        (_, true) => straight.into_iter().chain(["diagonally"]).join(" or "),
        (_, false) => straight.into_iter().map(str::to_owned).chain(diagonal).join(" or "),
    }
}

fn along(dy: i32) -> &'static str {
    if dy > 0 { "forward" } else { "backward" }
}

fn across(dx: i32) -> &'static str {
    if dx > 0 { "right" } else { "left" }
}

/// The same for the leaps that one phrase can tell of: all unit steps, or one longer leap.
pub(super) fn family(leap: Leap) -> Leap {
    if leap.1 == 1 { (0, 1) } else { leap }
}

fn is_all(steps: &[Step]) -> bool {
    steps.len() == steps[0].reflections().count()
}
