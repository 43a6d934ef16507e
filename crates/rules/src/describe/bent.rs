//! Words for curves, and for moves of several legs.

use std::collections::{BTreeMap, BTreeSet};

use geometry::{Curve, Hand, Leg, Pivot, Range, Ray, Step};
use itertools::Itertools;

use super::straight::{self, family, manner};
use crate::betza::{compass, leap_of};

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

fn phrase(alike: &[&[Leg]]) -> String {
    let steps = alike.iter().map(|legs| legs[0].step()).unique().collect_vec();
    let (mut words, mut count) = (first_leg(alike[0][0], &steps), steps.len());
    for (index, &leg) in alike[0].iter().enumerate().skip(1) {
        let turns: BTreeSet<i32> =
            alike.iter().map(|legs| turn(legs[index - 1].step(), legs[index].step())).collect();
        let pivot = match leg.pivot() {
            Pivot::Occupied => " onto a piece that it jumps",
            Pivot::Any => " over whatever stands there",
            _ => "",
        };
        words = format!("{words}{pivot} and then {}", later_leg(leg, &turns));
        count = count.saturating_mul(turns.len());
    }
    let curves = alike[0].iter().filter(|leg| leg.curve() != Curve::Straight);
    // The phrase lists each leg's choices apart, and so allows every mixture of them.
    let is_exact = alike.len() >= curves.fold(count, |count, _| count.saturating_mul(2));
    if is_exact { words } else { words + " (some of these paths only)" }
}

fn first_leg(leg: Leg, steps: &[Step]) -> String {
    if leg.curve() == Curve::Straight {
        return straight::leg(steps, leg.range(), leg.path());
    }
    let step = if leap_of(steps[0]).1 == 1 {
        straight::leg(steps, Range::ONE, geometry::Path::Plain)
    } else {
        format!("a leap of {}", straight::leap(steps))
    };
    format!("{} that begins with {step}{}", curve(leg), manner(leg.path()))
}

fn curve(leg: Leg) -> String {
    let course =
        if matches!(leg.curve(), Curve::Circle(_)) { "round a circle" } else { "along a zigzag" };
    match leg.range() {
        Range::Steps(count) => format!("up to {count} steps {course}"),
        Range::Unlimited => format!("any distance {course}"),
    }
}

fn later_leg(leg: Leg, turns: &BTreeSet<i32>) -> String {
    let (short, long) = leap_of(leg.step());
    let size = match leg.range() {
        _ if leg.curve() != Curve::Straight => curve(leg),
        Range::ONE if long == 1 => "one square".to_owned(),
        Range::Steps(count) if long == 1 => format!("up to {count} squares"),
        Range::Unlimited if long == 1 => "any distance".to_owned(),
        Range::ONE => format!("a ({short},{long}) leap"),
        Range::Steps(count) => format!("up to {count} ({short},{long}) leaps"),
        Range::Unlimited => format!("any number of ({short},{long}) leaps"),
    };
    format!("{size} {}{}", turn_words(turns), manner(leg.path()))
}

/// The places clockwise from one step to the next, round their ring or else round the compass.
fn turn(from: Step, to: Step) -> i32 {
    let places = |from: Step, to| (0..8).find(|&places| from.turned(places) == to);
    places(from, to).or_else(|| places(compass(from), compass(to))).unwrap_or(0)
}

fn turn_words(turns: &BTreeSet<i32>) -> String {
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
