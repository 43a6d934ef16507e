//! Spells bent rays. It tries terms from the widest to the narrowest, and takes the first that
//! parses to this ray and to nothing that the piece lacks, so what it prints always parses back.

use geometry::{Curve, Leg, Path, Piece, Pivot, Range, Ray, Step};
use itertools::{Itertools, iproduct};

use super::atom::{DIAGONAL, Leap, STRAIGHT};
use super::direction::{TURNS, compass};
use super::print::{Manner, body, directions, leap_of};
use super::{Inexpressible, parse};

/// How much of the ring a later leg's word takes in.
#[derive(Clone, Copy)]
enum Width {
    Unmarked,
    BothHands,
    OneWay,
}

/// Writes a term that might have these legs.
type Spelling = fn(&Opening, &[Leg], Width) -> Option<String>;

pub(super) fn terms(piece: &Piece) -> Result<Vec<String>, Inexpressible> {
    let mut left = piece.rays().iter().filter(|ray| ray.path() == Path::Bent).collect_vec();
    left.sort_by_key(|ray| std::cmp::Reverse(ray.legs().len()));
    let mut terms = Vec::new();
    while let Some(&ray) = left.pop() {
        let fits = |term: String| {
            let part = parse(&term).ok().filter(|part| part.rays().contains(&ray))?;
            (piece.union(&part).as_ref() == Ok(piece)).then_some((term, part))
        };
        let (term, part) = candidates(ray).find_map(fits).ok_or(Inexpressible::Ray(ray))?;
        left.retain(|ray| !part.rays().contains(ray));
        terms.push(term);
    }
    Ok(terms)
}

fn candidates(ray: Ray) -> impl Iterator<Item = String> {
    let spellings: [Spelling; 4] = [curve, ski, chain, brackets];
    // `None` is every direction of `K` or `Q`.
    let firsts = [None, Some(""), Some("v"), Some("s"), Some("f"), Some("b")]
        .map(|word| word.map(str::to_owned));
    let widths = [Width::Unmarked, Width::BothHands, Width::OneWay];
    let in_steps = spelled_in_steps(ray.legs());
    let paths = [Some(ray.legs().to_vec()), in_steps].into_iter().flatten();
    paths.flat_map(move |legs| {
        let own = directions(vec![legs[0].step()]).first().map(|&word| word.to_owned());
        let firsts = firsts.clone().into_iter().chain([own]).collect_vec();
        iproduct!(spellings, firsts, widths).filter_map(move |(spell, first, width)| {
            let manner = manner(ray, legs[0])?;
            let leaps = if first.is_none() {
                vec![STRAIGHT, DIAGONAL]
            } else {
                vec![leap_of(legs[0].step())]
            };
            let opening =
                Opening { direction: first.unwrap_or_default(), leaps, mode: manner.mode };
            Some(format!("{}{}", manner.usage, spell(&opening, &legs, width)?))
        })
    })
}

/// How a term begins, and its mode.
struct Opening {
    direction: String,
    leaps: Vec<Leap>,
    mode: &'static str,
}

/// The letters for a ray's usage and mode, and for one leg's path.
fn manner(ray: Ray, leg: Leg) -> Option<Manner> {
    let straight = Ray::new(leg.step(), leg.range()).with_path(leg.path());
    Manner::of(straight.with_mode(ray.mode()).with_usage(ray.usage()))
}

fn path_letter(leg: Leg) -> Option<&'static str> {
    manner(Ray::new(leg.step(), leg.range()), leg).map(|manner| manner.path)
}

fn curve(Opening { direction, leaps, mode }: &Opening, legs: &[Leg], _: Width) -> Option<String> {
    let &[leg] = legs else { return None };
    let (letter, is_full) = match leg.curve() {
        Curve::Zigzag(_) => ('z', leg.range() == Range::Unlimited),
        Curve::Circle(_) => ('q', Ok(leg.range()) == Range::steps(7)),
        _ => return None,
    };
    let is_slider = letter == 'z' && leaps[0].1 == 1;
    let range = if is_full && !is_slider { Range::ONE } else { leg.range() };
    Some(format!("{direction}{mode}{}{letter}{}", path_letter(leg)?, body(leaps, range)))
}

fn ski(Opening { direction, leaps, mode }: &Opening, legs: &[Leg], _: Width) -> Option<String> {
    let &[_, slide] = legs else { return None };
    let range = match slide.range() {
        Range::Steps(count) => Range::Steps(count.checked_add(1)?),
        Range::Unlimited => Range::Unlimited,
    };
    (slide.pivot() == Pivot::Any).then(|| format!("{direction}{mode}j{}", body(leaps, range)))
}

fn chain(
    Opening { direction, leaps, mode }: &Opening,
    legs: &[Leg],
    width: Width,
) -> Option<String> {
    let mut term = direction.clone();
    for (before, leg) in legs.iter().tuple_windows() {
        term += match (leg.pivot(), leg.range() == before.range()) {
            (Pivot::Empty, true) => "a",
            (Pivot::Empty, false) => "ya",
            (Pivot::Occupied, true) => "pa",
            (Pivot::Occupied, false) => "ga",
            (Pivot::Any, true) => "mpa",
            (Pivot::Any, false) => "mga",
            (Pivot::Victim, true) => "ca",
            (Pivot::Victim, false) => "cya",
            _ => return None,
        };
        term += if leg.path() == Path::SameLength { "i" } else { "" };
        term += turn_word(before.step(), leg.step(), width)?;
    }
    let hop = path_letter(*legs.last()?)?.trim_start_matches('i');
    Some(format!("{term}{mode}{hop}{}", body(leaps, legs[0].range())))
}

fn brackets(
    Opening { direction, leaps, mode }: &Opening,
    legs: &[Leg],
    width: Width,
) -> Option<String> {
    // Parts that are steered from all eight directions would hide that four of them go nowhere.
    if leaps.len() > 1 {
        return None;
    }
    let capture = |index: usize| {
        if legs.get(index + 1).is_some_and(|next| next.pivot() == Pivot::Victim) { "c" } else { "" }
    };
    let first = body(leaps, legs[0].range());
    let mut term = format!("{mode}[{direction}{}{}{first}", capture(0), path_letter(legs[0])?);
    for (index, (before, &leg)) in (1..).zip(legs.iter().tuple_windows()) {
        let (short, long) = leap_of(leg.step());
        let width = if short == 0 || short == long { width } else { Width::Unmarked };
        let word = turn_word(compass(before.step()), compass(leg.step()), width)?;
        let part = body(&[(short, long)], leg.range());
        term = format!("{term}-{word}{}{}{part}", capture(index), path_letter(leg)?);
    }
    Some(term + "]")
}

fn turn_word(from: Step, to: Step, width: Width) -> Option<&'static str> {
    let places = (0..8).find(|&places| from.turned(places) == to)?;
    let both = [places, (8 - places) % 8].into_iter().sorted().dedup().collect_vec();
    let word =
        |wanted: &[i32]| TURNS.iter().find(|(_, known)| *known == wanted).map(|&(word, _)| word);
    match width {
        Width::Unmarked => Some(""),
        Width::BothHands => word(&both),
        Width::OneWay => word(&[places]),
    }
}

/// The legs with a first leap spelled in unit steps over anything, as a chain needs it.
fn spelled_in_steps(legs: &[Leg]) -> Option<Vec<Leg>> {
    let (leap, (_, length)) = (legs[0].step(), leap_of(legs[0].step()));
    let along = |whole: i32, left: i32| if whole.abs() > left { whole.signum() } else { 0 };
    let steps = (0..length)
        .rev()
        .filter_map(|left| Step::new(along(leap.dx(), left), along(leap.dy(), left)).ok());
    let steps = steps.map(|step| Leg::new(step, Range::ONE).with_pivot(Pivot::Any));
    (2..8).contains(&length).then(|| steps.chain(legs[1..].iter().copied()).collect())
}
