use std::collections::BTreeMap;

use geometry::{Mode, Path, Piece, Range, Ray, Step, Usage};

use super::atom::{self, DIAGONAL, Leap, STRAIGHT};
use super::direction::Direction;
use super::{Inexpressible, print_bent};

/// The words that may be printed. Of those that pick equally many leaps, the first is taken.
const DIRECTIONS: [&str; 24] = [
    "f", "b", "r", "l", "v", "s", "fh", "bh", "rh", "lh", "hr", "hl", "fs", "bs", "rv", "lv", "fr",
    "fl", "br", "bl", "rf", "lf", "rb", "lb",
];

/// All that a term says of its rays but their steps. The plainest sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Manner {
    pub(super) usage: &'static str,
    order: (Path, Mode),
    pub(super) mode: &'static str,
    pub(super) path: &'static str,
    range: std::cmp::Reverse<Range>,
}

/// Writes a piece in Betza notation, which [`parse`](super::parse) reads back as the same piece.
///
/// ```
/// assert_eq!(rules::betza::print(&(rules::rook() | rules::king()))?, "RF");
/// # Ok::<(), rules::betza::Inexpressible>(())
/// ```
///
/// # Errors
///
/// If the piece has no rays, or one that was built in Rust and has no spelling.
pub fn print(piece: &Piece) -> Result<String, Inexpressible> {
    let mut groups = BTreeMap::<Manner, BTreeMap<Leap, Vec<Step>>>::new();
    for &ray in piece.rays().iter().filter(|ray| ray.path() != Path::Bent) {
        let leaps = groups.entry(Manner::of(ray).ok_or(Inexpressible::Ray(ray))?).or_default();
        leaps.entry(leap_of(ray.step())).or_default().push(ray.step());
    }
    let mut terms = Vec::new();
    for (manner, mut leaps) in groups {
        if [STRAIGHT, DIAGONAL]
            .iter()
            .all(|leap| leaps.get(leap).is_some_and(|steps| steps.len() == 4))
        {
            leaps.retain(|leap, _| ![STRAIGHT, DIAGONAL].contains(leap));
            terms.push(manner.term("", &[STRAIGHT, DIAGONAL]));
        }
        for (leap, steps) in leaps {
            terms.extend(directions(steps).into_iter().map(|word| manner.term(word, &[leap])));
        }
    }
    terms.extend(print_bent::terms(piece)?);
    // A bare atom after a term with the same atom would read as its doubling, so bare ones lead.
    terms.sort_by_key(|term| term.starts_with(char::is_lowercase));
    if terms.is_empty() { Err(Inexpressible::NoRays) } else { Ok(terms.concat()) }
}

impl Manner {
    pub(super) fn of(ray: Ray) -> Option<Self> {
        let usage = [(Usage::Always, ""), (Usage::FirstMove, "i")];
        let mode = [(Mode::MoveOrCapture, ""), (Mode::MoveOnly, "m"), (Mode::CaptureOnly, "c")];
        let path = [
            (Path::Plain, ""),
            (Path::Lame, "n"),
            (Path::HopAndRide, "p"),
            (Path::HopAndLand, "g"),
            (Path::SameLength, "i"),
        ];
        Some(Self {
            usage: letter(usage, &ray.usage())?,
            order: (ray.path(), ray.mode()),
            mode: letter(mode, &ray.mode())?,
            path: letter(path, &ray.path())?,
            range: std::cmp::Reverse(ray.range()),
        })
    }

    fn term(self, direction: &str, leaps: &[Leap]) -> String {
        let Self { usage, mode, path, range: std::cmp::Reverse(range), .. } = self;
        format!("{usage}{direction}{mode}{path}{}", body(leaps, range))
    }
}

/// An atom with its range.
pub(super) fn body(leaps: &[Leap], range: Range) -> String {
    let fits = |&&(_, known, own): &&(char, &[Leap], Range)| {
        known == leaps && (own == Range::ONE || range != Range::ONE)
    };
    let (atom, own_range) = match atom::LETTERS.iter().find(fits) {
        Some(&(letter, _, own_range)) => (letter.to_string(), own_range),
        None => (format!("({},{})", leaps[0].0, leaps[0].1), Range::ONE),
    };
    match range {
        _ if range == own_range => atom,
        Range::Unlimited => atom.repeat(2),
        Range::Steps(count) => format!("{atom}{count}"),
    }
}

pub(crate) fn leap_of(step: Step) -> Leap {
    let (files, ranks) = (step.dx().abs(), step.dy().abs());
    (files.min(ranks), files.max(ranks))
}

fn letter<T: PartialEq, const N: usize>(
    table: [(T, &'static str); N],
    value: &T,
) -> Option<&'static str> {
    table.into_iter().find(|(known, _)| known == value).map(|(_, letter)| letter)
}

/// A few words that together pick just these leaps of one atom.
pub(super) fn directions(mut steps: Vec<Step>) -> Vec<&'static str> {
    let all: Vec<Step> = steps[0].reflections().collect();
    if steps.len() == all.len() {
        return vec![""];
    }
    let picked = |word: &'static str| {
        let mut letters = word.chars();
        let (direction, _) = Direction::read(letters.next()?, letters.next());
        let picked = all.iter().copied().filter(|&step| direction.picks(step) == Ok(true));
        Some((word, picked.collect::<Vec<_>>())).filter(|(_, picked)| !picked.is_empty())
    };
    let mut options: Vec<_> = DIRECTIONS.into_iter().filter_map(picked).collect();
    options.sort_by_key(|(_, picked)| std::cmp::Reverse(picked.len()));
    let mut words = Vec::new();
    for (word, picked) in options {
        if picked.iter().all(|step| steps.contains(step)) {
            steps.retain(|step| !picked.contains(step));
            words.push(word);
        }
    }
    words
}
