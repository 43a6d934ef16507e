//! Words for moves on hexagons, whose cells meet at edges and point at each other through corners.

use std::collections::BTreeMap;

use geometry::{Lattice, Leg, Path, Range, Ray, Step};
use itertools::Itertools;

use super::bent;
use super::straight::manner;

/// Rays whose legs are alike but for their directions share a phrase.
pub(super) fn phrases(rays: &[Ray], lattice: Lattice) -> Vec<String> {
    let form = |leg: &Leg| {
        (lattice.leap_of(leg.step()), std::cmp::Reverse(leg.range()), leg.path(), leg.pivot())
    };
    let mut groups = BTreeMap::<_, Vec<&[Leg]>>::new();
    for ray in rays {
        groups
            .entry((ray.legs().len(), ray.legs().iter().map(form).collect_vec()))
            .or_default()
            .push(ray.legs());
    }
    groups.values().map(|alike| phrase(alike, lattice)).collect()
}

fn phrase(alike: &[&[Leg]], lattice: Lattice) -> String {
    let (legs, steps) = (alike[0], alike.iter().map(|legs| legs[0].step()).unique().collect_vec());
    let (short, long) = lattice.leap_of(steps[0]);
    let is_all = lattice.leaps(long, short).is_ok_and(|all| all.len() == steps.len());
    let ways = if is_all { String::new() } else { format!(", {}", bearings(&steps, lattice)) };
    let mut words = format!("{}{ways}{}", size(legs[0], lattice), manner(legs[0].path()));
    for (index, &leg) in legs.iter().enumerate().skip(1) {
        let turns =
            alike.iter().map(|legs| turn(legs[index - 1].step(), legs[index].step(), lattice));
        let (turns, pivot) =
            (turns.unique().sorted().rev().join(" or "), bent::pivot_words(leg.pivot()));
        words = format!(
            "{words}{pivot} and then {}, {turns}{}",
            size(leg, lattice),
            manner(leg.path())
        );
    }
    words
}

fn size(leg: Leg, lattice: Lattice) -> String {
    let (short, long) = lattice.leap_of(leg.step());
    let (one, several) = if short == 0 { ("an edge", "edges") } else { ("a corner", "corners") };
    let leap = if short == 0 || short == long {
        format!("{long} steps through {several}")
    } else {
        format!("{long} cells in a line and {short} more at 60°")
    };
    match (leg.range(), long) {
        _ if leg.path() == Path::SameLength => "just as far".to_owned(),
        (Range::ONE, 1) => format!("one step through {one}"),
        (Range::Steps(count), 1) => format!("up to {count} steps through {several}"),
        (Range::Unlimited, 1) => format!("any distance through {several}"),
        (Range::ONE, _) => format!("by a leap of {leap}"),
        (Range::Steps(count), _) => format!("by up to {count} leaps in a line, each of {leap}"),
        (Range::Unlimited, _) => format!("by any number of leaps in a line, each of {leap}"),
    }
}

/// The angle clockwise from forward, from -180° to 180°.
#[expect(clippy::cast_possible_truncation, reason = "an angle is small")]
fn degrees(step: Step, lattice: Lattice) -> i32 {
    let (right, up) = lattice.on_page(step.dx(), step.dy());
    right.atan2(up).to_degrees().round() as i32
}

fn bearings(steps: &[Step], lattice: Lattice) -> String {
    let angles = steps.iter().map(|&step| degrees(step, lattice)).collect_vec();
    let words = |angle: i32| {
        let hand = match [angles.contains(&-angle), angles.contains(&angle)] {
            [true, true] => "either side",
            [true, false] => "the left",
            [false, _] => "the right",
        };
        match angle {
            0 => "straight forward".to_owned(),
            1..90 => format!("{angle}° to {hand} of forward"),
            90 => format!("straight to {hand}"),
            91..180 => format!("{}° to {hand} of backward", 180 - angle),
            _ => "straight backward".to_owned(),
        }
    };
    angles.iter().map(|angle| angle.abs()).sorted().dedup().map(words).join(" or ")
}

fn turn(from: Step, to: Step, lattice: Lattice) -> String {
    match (degrees(to, lattice) - degrees(from, lattice)).rem_euclid(360) {
        0 => "straight on".to_owned(),
        180 => "back".to_owned(),
        angle @ 1..180 => format!("{angle}° to the right"),
        angle => format!("{}° to the left", 360 - angle),
    }
}
