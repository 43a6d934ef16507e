//! The rays of a term: one leg, or several that `a` joins.

use geometry::limits::MAX_RAYS;
use geometry::{Curve, Error, Hand, Leg, Path, Pivot, Range, Ray, Step};
use itertools::iproduct;

use super::Fault;
use super::modifiers::Modifiers;
use super::reader::{Body, Found};

/// A later leg with no directions goes every way but straight back.
const SEVEN_WAYS: [i32; 7] = [0, 1, 2, 3, 5, 6, 7];

pub(super) fn one_leg(modifiers: &Modifiers, body: &Body) -> Result<Vec<Ray>, Found> {
    modifiers.refuse("y", Fault::Unsupported)?;
    let (curves, range) = curves(modifiers, body)?;
    let (mode, mut rays) = (modifiers.mode()?, Vec::new());
    for &leap in &body.leaps {
        modifiers.path(Leg::new(leap, range), body)?;
    }
    for step in modifiers.first_steps(body)? {
        let ray = match modifiers.find('j') {
            Some(index) => ski(modifiers, step, range)
                .filter(|_| body.is_unit(step))
                .ok_or((index, Fault::Unsupported('j')))?,
            None => Ray::new(step, range).with_path(modifiers.path(Leg::new(step, range), body)?),
        };
        let ray = ray.with_mode(mode).with_usage(modifiers.usage());
        rays.extend(curves.iter().map(|&curve| ray.with_curve(curve)));
    }
    Ok(rays)
}

/// The curves of a term, and its range: on a curve a leaper repeats with no doubling.
fn curves(modifiers: &Modifiers, body: &Body) -> Result<(Vec<Curve>, Range), Found> {
    let (index, letter, curve): (_, _, fn(Hand) -> Curve) =
        match (modifiers.find('z'), modifiers.find('q')) {
            (None, None) => return Ok((vec![Curve::Straight], body.range)),
            (Some(_), Some(index)) => return Err((index, Fault::Unsupported('q'))),
            (Some(index), None) => (index, 'z', Curve::Zigzag),
            (None, Some(index)) => (index, 'q', Curve::Circle),
        };
    if body.lattice.is_hexagonal() {
        return Err((index, Fault::NeedsSquares));
    }
    let range = match (body.range, body.range_index) {
        (Range::ONE, Some(_)) => return Err((index, Fault::Unsupported(letter))),
        (Range::ONE, None) => Range::Unlimited,
        (range, _) => range,
    };
    Ok((vec![curve(Hand::Left), curve(Hand::Right)], range))
}

/// A slide that skips its first square, which counts towards its range.
fn ski(modifiers: &Modifiers, step: Step, range: Range) -> Option<Ray> {
    let count = modifiers.others.iter().filter(|(_, letter)| "jpgzq".contains(*letter)).count();
    let rest = match range {
        Range::Steps(count) => Range::steps(count.get() - 1).ok()?,
        Range::Unlimited => range,
    };
    let ray = Ray::new(step, Range::ONE).then(Leg::new(step, rest).with_pivot(Pivot::Any));
    ray.ok().filter(|_| count == 1)
}

/// `legs` has two or more, and the term begins at `index`.
pub(super) fn several_legs(
    legs: &[Modifiers],
    body: &Body,
    index: usize,
) -> Result<Vec<Ray>, Found> {
    let (first, last) = (&legs[0], &legs[legs.len() - 1]);
    for leg in legs {
        leg.refuse("njzq", Fault::NeedsOneLeg)?;
    }
    last.refuse("y", Fault::Unsupported)?;
    if let Some(index) = body.range_index {
        return Err((index, Fault::RangeOnLegs));
    }
    let (mode, mut range) = (last.mode()?, body.range);
    let begin = |step| Ray::new(step, range).with_mode(mode).with_usage(first.usage());
    let mut rays: Vec<Ray> = first.first_steps(body)?.into_iter().map(begin).collect();
    for (number, pair) in (2..).zip(legs.windows(2)) {
        let pivots = pivots(&pair[0])?;
        if pair[0].has('y') || pair[0].has('g') {
            range = if range == Range::ONE { Range::Unlimited } else { Range::ONE };
        }
        let mut leg = Leg::new(body.leaps[0], range);
        if number == legs.len() {
            leg = leg.with_path(last.path(leg, body)?);
        }
        leg = as_long_as_before(leg, &pair[1], &pivots)?;
        let turns = Some(pair[1].turns(body)?).filter(|turns| !turns.is_empty());
        if turns.is_none() && body.lattice.is_hexagonal() {
            return Err((index, Fault::NeedsSquares));
        }
        let turns = turns.as_deref().unwrap_or(&SEVEN_WAYS);
        let next = |heading: Step| {
            let ways = iproduct!(&pivots, turns);
            ways.map(|(&pivot, &places)| leg.with_pivot(pivot).with_step(heading.turned(places)))
                .collect()
        };
        rays = extended(&rays, next).map_err(|error| (index, error.into()))?;
    }
    Ok(rays)
}

/// Where a leg that is not the last may end. A capture there makes rays of its own.
pub(super) fn pivots(leg: &Modifiers) -> Result<Vec<Pivot>, Found> {
    leg.refuse("e", Fault::NeedsOneLeg)?;
    if leg.has('p') {
        leg.refuse("y", |_| Fault::PivotUnclear)?;
    }
    let captures = leg.has('c');
    let spared = match (leg.has('m') || leg.has('y') && !captures, leg.has('p') || leg.has('g')) {
        (true, true) => Some(Pivot::Any),
        (false, true) => Some(Pivot::Occupied),
        (false, false) if captures => None,
        (_, false) => Some(Pivot::Empty),
    };
    Ok(spared.into_iter().chain(captures.then_some(Pivot::Victim)).collect())
}

/// A later leg, with the same length as the one before it if it has an `i`.
pub(super) fn as_long_as_before(
    leg: Leg,
    modifiers: &Modifiers,
    pivots: &[Pivot],
) -> Result<Leg, Found> {
    match modifiers.find('i') {
        None => Ok(leg),
        Some(_) if pivots == [Pivot::Victim] && leg.path() == Path::Plain => {
            Ok(leg.with_path(Path::SameLength))
        }
        Some(index) => Err((index, Fault::NeedsOneLeg('i'))),
    }
}

/// Each ray with each leg that may follow its last step. The limit is held leg by leg, so that a
/// term with millions of paths is refused at once.
pub(super) fn extended(rays: &[Ray], next: impl Fn(Step) -> Vec<Leg>) -> Result<Vec<Ray>, Error> {
    let mut longer = Vec::new();
    for ray in rays {
        for leg in next(ray.legs()[ray.legs().len() - 1].step()) {
            longer.push(ray.then(leg)?);
        }
        if longer.len() > MAX_RAYS {
            return Err(Error::TooManyRays);
        }
    }
    Ok(longer)
}
