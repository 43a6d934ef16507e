//! Words for curves, and for moves of several legs.

use std::collections::{BTreeMap, BTreeSet};

use geometry::{Curve, Hand, Leg, Path, Pivot, Range, Ray, Step};
use itertools::Itertools;

use super::straight::{self, family, manner};
use super::unknown;
use crate::betza::{leap_of, nearest};

/// What follows a leg that captures.
pub(super) const TAKES: &str = " onto an enemy, which it takes,";

/// Rays whose legs are alike but for their directions share a phrase.
pub(super) fn phrases(rays: &[Ray]) -> Vec<String> {
    let form = |leg: &Leg| {
        (
            family(leap_of(leg.step())),
            leg.range(),
            leg.path(),
            leg.pivot(),
            either_hand(leg.curve()),
        )
    };
    let mut groups = BTreeMap::<_, Vec<&[Leg]>>::new();
    for ray in rays {
        groups
            .entry((ray.legs().len(), ray.legs().iter().map(form).collect_vec()))
            .or_default()
            .push(ray.legs());
    }
    groups.values().map(|alike| phrase(alike)).collect()
}

fn either_hand(curve: Curve) -> Curve {
    match curve {
        Curve::Zigzag(_) => Curve::Zigzag(Hand::Left),
        Curve::Circle(_) => Curve::Circle(Hand::Left),
        other => other,
    }
}

/// Says what is true of all the paths, or else that only the diagram can show them.
fn phrase(alike: &[&[Leg]]) -> String {
    let steps = alike.iter().map(|legs| legs[0].step()).unique().collect_vec();
    let first = first_leg(alike[0][0], &steps);
    let curves = alike[0].iter().filter(|leg| leg.curve() != Curve::Straight).count();
    let mut words = first.clone();
    for (index, &leg) in alike[0].iter().enumerate().skip(1) {
        let Some(turn) = turn_words(alike, index) else { return unspeakable(&first, alike[0]) };
        let pivot = pivot_words(leg.pivot());
        words = format!("{words}{pivot} and then {} {turn}{}", size(leg), manner(leg.path()));
    }
    // The words let each curve go to either hand.
    let courses = alike.iter().map(|legs| legs.iter().map(|leg| leg.step()).collect_vec());
    let has_both_hands = alike.len() == courses.unique().count() << curves;
    if has_both_hands { words } else { unspeakable(&first, alike[0]) }
}

/// What follows a leg, by where the next must begin.
pub(super) fn pivot_words(pivot: Pivot) -> &'static str {
    match pivot {
        Pivot::Empty => "",
        Pivot::Occupied => " onto a piece that it jumps",
        Pivot::Any => " over whatever stands there",
        Pivot::Victim => TAKES,
        other => unknown(other),
    }
}

fn unspeakable(first: &str, legs: &[Leg]) -> String {
    let takes = |legs: &[Leg]| legs.iter().any(|leg| leg.pivot() == Pivot::Victim);
    match (legs.len(), takes(legs)) {
        (1, _) => format!("{first}, as the diagram shows"),
        (2, false) => format!("{first} and then on along the paths that the diagram shows"),
        (2, true) => format!("{first}{TAKES} and then on along the paths that the diagram shows"),
        (count, false) => format!("in {count} legs, along the paths that the diagram shows"),
        (count, true) => {
            format!("in {count} legs, capturing on the way, along the paths that the diagram shows")
        }
    }
}

fn first_leg(leg: Leg, steps: &[Step]) -> String {
    if leg.curve() == Curve::Straight {
        return straight::leg(steps, leg.range(), leg.path());
    }
    let step = if leap_of(steps[0]).1 == 1 {
        straight::leg(steps, Range::ONE, Path::Plain)
    } else {
        format!("a leap of {}", straight::leap(steps))
    };
    format!("{} that begins with {step}{}", curve(leg), manner(leg.path()))
}

fn curve(leg: Leg) -> String {
    let course = match leg.curve() {
        Curve::Circle(_) => "round a circle",
        Curve::Zigzag(_) => "along a right-angled zigzag",
        other => unknown(other),
    };
    match leg.range() {
        Range::Steps(count) => format!("up to {count} steps {course}"),
        Range::Unlimited => format!("any distance {course}"),
    }
}

fn size(leg: Leg) -> String {
    let (short, long) = leap_of(leg.step());
    match leg.range() {
        _ if leg.curve() != Curve::Straight => curve(leg),
        _ if leg.path() == Path::SameLength => "just as far".to_owned(),
        Range::ONE if long == 1 => "one square".to_owned(),
        Range::Steps(count) if long == 1 => format!("up to {count} squares"),
        Range::Unlimited if long == 1 => "any distance".to_owned(),
        Range::ONE => format!("a ({short},{long}) leap"),
        Range::Steps(count) => format!("up to {count} ({short},{long}) leaps"),
        Range::Unlimited => format!("any number of ({short},{long}) leaps"),
    }
}

/// Which way a later leg goes; `None` unless the same words are true after every path before it.
fn turn_words(alike: &[&[Leg]], index: usize) -> Option<String> {
    let by_path = alike.iter().into_group_map_by(|legs| &legs[..index]);
    let choices = by_path.into_iter().map(|(before, paths)| {
        (before[index - 1].step(), paths.iter().map(|legs| legs[index].step()).collect())
    });
    let choices: Vec<(Step, BTreeSet<Step>)> = choices.collect();
    // After a curve the piece's heading is not that of the curve's first step.
    if alike[0][index - 1].curve() != Curve::Straight {
        return None;
    }
    let mut angles = choices.iter().map(|(from, steps)| {
        steps.iter().map(|&step| eighths_between(*from, step)).collect::<Option<BTreeSet<_>>>()
    });
    if let Ok(Some(turns)) = angles.all_equal_value() {
        return Some(angle_words(&turns));
    }
    let leap = alike[0][index].step();
    let goes_outward = |is_allowed: fn(&Step) -> bool| {
        choices.iter().all(|(from, steps)| {
            let outward = nearest(leap.reflections(), *from).into_iter().filter(is_allowed);
            outward.collect::<BTreeSet<_>>() == *steps
        })
    };
    let words = match leap_of(leap) {
        (0, _) if goes_outward(|_| true) => "straight on, along the longer side of that leap",
        (0, _) if goes_outward(|step| step.dx() == 0) && !is_oblique(choices[0].0) => {
            "outward along the file"
        }
        (0, _) if goes_outward(|step| step.dy() == 0) && !is_oblique(choices[0].0) => {
            "outward along the rank"
        }
        (short, long) if short == long && goes_outward(|_| true) => "diagonally outward",
        _ if goes_outward(|_| true) => "outward, with the least turn",
        _ => return None,
    };
    Some(words.to_owned())
}

fn is_oblique(step: Step) -> bool {
    let (short, long) = leap_of(step);
    short != 0 && short != long
}

/// The angle clockwise from one step to another, if it is a whole number of eighths of a turn.
fn eighths_between(from: Step, to: Step) -> Option<i32> {
    let ahead = from.dx() * to.dx() + from.dy() * to.dy();
    let right = from.dy() * to.dx() - from.dx() * to.dy();
    let is_whole = ahead == 0 || right == 0 || ahead.abs() == right.abs();
    let clockwise = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
    let place = (0..).zip(clockwise).find(|&(_, way)| way == (right.signum(), ahead.signum()));
    place.filter(|_| is_whole).map(|(eighths, _)| eighths)
}

fn angle_words(turns: &BTreeSet<i32>) -> String {
    if turns.len() == 8 {
        return "in any direction".to_owned();
    }
    if turns.len() == 7 && !turns.contains(&4) {
        return "in any direction but back".to_owned();
    }
    let mut words = (0..=4).filter_map(|places| {
        let hand = match [turns.contains(&places), turns.contains(&((8 - places) % 8))] {
            [false, false] => return None,
            [true, true] => "to either side",
            [true, false] => "to the right",
            [false, true] => "to the left",
        };
        Some(match places {
            0 => "in the same direction".to_owned(),
            4 => "back".to_owned(),
            _ => format!("at {}° {hand}", 45 * places),
        })
    });
    words.join(" or ")
}
