//! Brings rays to one form, so that a piece equals its other spellings.

use std::num::NonZeroU32;

use itertools::Itertools;
use smallvec::SmallVec;

use super::{Curve, Leg, Mode, Path, Pivot, Range, Ray, RayList, Step};
use crate::error::Error;
use crate::limits::MAX_LEGS;

/// An eighth step would end a circle where it began.
const MOST_ON_A_CIRCLE: Range = Range::Steps(NonZeroU32::new(7).unwrap());

pub(super) fn simplified(ray: Ray) -> Result<Ray, Error> {
    let mut legs: SmallVec<[Leg; MAX_LEGS]> =
        ray.legs().iter().map(|&leg| simplified_leg(leg)).try_collect()?;
    for index in 0..legs.len() {
        if legs[index].path() == Path::SameLength {
            legs[index] = as_long_as(legs[index], legs[..index].last())?;
        }
    }
    while let [first, second, ..] = legs[..]
        && let Some(leap) = as_one_leap(first, second)
    {
        legs.remove(0);
        legs[0] = Leg::new(leap, Range::ONE);
    }
    if let [first, second] = legs[..]
        && let Some(path) = as_one_hop(first, second)
    {
        return Ok(ray.with_legs([first.with_path(path)]));
    }
    Ok(ray.with_legs(legs))
}

fn simplified_leg(leg: Leg) -> Result<Leg, Error> {
    let leg = match leg.path() {
        Path::Bent => return Err(Error::BentWithoutLegs),
        Path::HopAndRide | Path::HopAndLand if leg.range() == Range::ONE => {
            return Err(Error::HopperWithoutRoom { step: leg.step() });
        }
        Path::Lame if leg.step().is_unit() => leg.with_path(Path::Plain),
        Path::Plain | Path::Lame | Path::HopAndRide | Path::HopAndLand | Path::SameLength => leg,
    };
    Ok(match leg.curve() {
        _ if leg.range() == Range::ONE => leg.with_curve(Curve::Straight),
        Curve::Circle(_) => leg.with_range(leg.range().min(MOST_ON_A_CIRCLE)),
        Curve::Straight | Curve::Zigzag(_) => leg,
    })
}

/// A leg of the same length has the range of the one before it.
fn as_long_as(leg: Leg, before: Option<&Leg>) -> Result<Leg, Error> {
    let before = before.filter(|before| {
        matches!(before.path(), Path::Plain | Path::SameLength)
            && [before.curve(), leg.curve()] == [Curve::Straight; 2]
            && leg.pivot() == Pivot::Victim
    });
    Ok(match before.ok_or(Error::SameLengthWithoutCapture)?.range() {
        Range::ONE => leg.with_range(Range::ONE).with_path(Path::Plain),
        range => leg.with_range(range),
    })
}

/// A leap that is spelled in steps over anything. It must not turn back, or it could need a
/// square beyond the board that the leap does not.
fn as_one_leap(first: Leg, second: Leg) -> Option<Step> {
    let (a, b) = (first.step(), second.step());
    let are_steps = first == Leg::new(a, Range::ONE)
        && second == Leg::new(b, Range::ONE).with_pivot(Pivot::Any)
        && b.is_unit();
    let goes_on = a.dx() * b.dx() >= 0 && a.dy() * b.dy() >= 0;
    Step::new(a.dx() + b.dx(), a.dy() + b.dy()).ok().filter(|_| are_steps && goes_on)
}

/// A cannon or a grasshopper that is spelled as a ride to the hurdle, and a leg beyond it.
fn as_one_hop(first: Leg, second: Leg) -> Option<Path> {
    let ride = Leg::new(first.step(), Range::Unlimited);
    let beyond = ride.with_pivot(Pivot::Occupied);
    let hops = [(beyond, Path::HopAndRide), (beyond.with_range(Range::ONE), Path::HopAndLand)];
    hops.into_iter().find(|&(leg, _)| first == ride && second == leg).map(|(_, path)| path)
}

/// For each line, one ray if it moves as far as it captures, else one for each.
pub(super) fn merged(mut rays: RayList) -> RayList {
    let line = |ray: &Ray| ray.with_mode(Mode::MoveOrCapture).with_last_range(Range::ONE);
    rays.sort_unstable_by_key(line);
    let mut merged = RayList::new();
    for alike in rays.chunk_by(|a, b| line(a) == line(b)) {
        let longest = |can: fn(Mode) -> bool| {
            alike.iter().filter(|ray| can(ray.mode())).map(Ray::last_range).max()
        };
        let ray = |mode, range: Option<_>| Some(alike[0].with_mode(mode).with_last_range(range?));
        let (moving, capturing) = (longest(Mode::moves), longest(Mode::captures));
        if moving == capturing {
            merged.extend(ray(Mode::MoveOrCapture, moving));
        } else {
            merged.extend(ray(Mode::MoveOnly, moving));
            merged.extend(ray(Mode::CaptureOnly, capturing));
        }
    }
    merged
}
