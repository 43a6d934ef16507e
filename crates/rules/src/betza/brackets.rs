//! `[X-Y]` and `[X?Y]`: one move and then another, each with its own atom and range.

use geometry::{Leg, Mode, Ray, Step};
use itertools::iproduct;

use super::direction::{Direction, compass, nearest};
use super::legs::{as_long_as_before, extended, pivots};
use super::modifiers::Modifiers;
use super::reader::{Body, Found, Reader};
use super::{Fault, hexagonal};

/// Reads from the opening bracket on. `before` is the letters before it.
pub(super) fn read(reader: &mut Reader, before: &Modifiers) -> Result<Vec<Ray>, Found> {
    match reader.characters[reader.at..] {
        ['[', 'c', 'l', ']', ..] => return Err((reader.at, Fault::CaptureOnTheWay)),
        ['[', 'c', 'w', ']', ..] => return Err((reader.at, Fault::Withdrawal)),
        _ => {}
    }
    before.refuse("enpgyzqj", |_| Fault::MalformedBrackets)?;
    let lies_along = axis(before)?;
    if let Some(&(index, _)) = before.directions.first().filter(|_| reader.lattice.is_hexagonal()) {
        return Err((index, Fault::NeedsSquares));
    }
    reader.at += 1;
    let (mut rays, mut paths, mut beginnings) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        let (index, part) = (reader.at, reader.modifiers());
        let body = reader.body()?;
        let joint = reader
            .peek()
            .filter(|&joint| "-?".contains(joint) || joint == ']' && !paths.is_empty());
        let joint = joint.ok_or((reader.at, Fault::MalformedBrackets))?;
        reader.at += 1;
        check_part(&part, joint == ']')?;
        let leg = Leg::new(body.leaps[0], body.range);
        let leg = leg.with_path(part.path(leg, &body)?);
        paths = if paths.is_empty() {
            let usage = before.usage().max(part.usage());
            let begin = |step| Ray::new(step, body.range).with_path(leg.path()).with_usage(usage);
            part.first_steps(&body)?.into_iter().map(begin).collect()
        } else {
            let (turns, leg) = (part.turns(&body)?, as_long_as_before(leg, &part, &beginnings)?);
            let next = |heading| {
                let steps =
                    steered(&body, &turns, heading).into_iter().filter(|&step| lies_along(step));
                iproduct!(steps, &beginnings)
                    .map(|(step, &pivot)| leg.with_step(step).with_pivot(pivot))
                    .collect()
            };
            extended(&paths, next).map_err(|error| (index, error.into()))?
        };
        if paths.is_empty() {
            return Err((index, Fault::NoSuchStep));
        }
        if joint != '-' {
            let mode = match (before.mode()?, part.mode()?) {
                (Mode::MoveOrCapture, mode) | (mode, Mode::MoveOrCapture) => mode,
                (outer, inner) if outer == inner => inner,
                _ => return Err((index, Fault::MalformedBrackets)),
            };
            rays.extend(paths.iter().map(|ray| ray.with_mode(mode)));
        }
        if joint == ']' {
            return Ok(rays);
        }
        beginnings = pivots(&part)?;
    }
}

fn check_part(part: &Modifiers, is_last: bool) -> Result<(), Found> {
    part.refuse("yjzq", Fault::NeedsOneLeg)?;
    if !is_last {
        part.refuse("epg", Fault::NeedsOneLeg)?;
    }
    Ok(())
}

/// `v` before the bracket keeps the later steps along a file, and `s` those along a rank.
fn axis(before: &Modifiers) -> Result<fn(Step) -> bool, Found> {
    match before.directions[..] {
        [] => Ok(|_| true),
        [(_, Direction::Single('v'))] => Ok(|step| step.dx() == 0),
        [(_, Direction::Single('s'))] => Ok(|step| step.dy() == 0),
        [.., (index, _)] => Err((index, Fault::MalformedBrackets)),
    }
}

/// A later part's steps: those that its words point at, or else those that turn the least.
fn steered(body: &Body, turns: &[i32], heading: Step) -> Vec<Step> {
    if body.lattice.is_hexagonal() {
        return steered_on_hexagons(body, turns, heading);
    }
    if turns.is_empty() {
        return nearest(body.steps(), heading);
    }
    let points_along = |step: Step, way: Step| {
        let length = step.dx().abs().max(step.dy().abs());
        (step.dx(), step.dy()) == (way.dx() * length, way.dy() * length)
    };
    let is_meant = |&step: &Step| {
        turns.iter().any(|&places| points_along(step, compass(heading).turned(places)))
    };
    body.steps().filter(is_meant).collect()
}

/// There the words can only say straight on, or back.
fn steered_on_hexagons(body: &Body, turns: &[i32], heading: Step) -> Vec<Step> {
    let steps: Vec<Step> = body.steps().collect();
    let nearest = |way: Step| {
        hexagonal::nearest(&steps, body.lattice.on_page(way.dx(), way.dy()), body.lattice)
    };
    let is_in_line = |step: &Step| step.dx() * heading.dy() == step.dy() * heading.dx();
    match turns {
        [] => nearest(heading),
        _ => turns
            .iter()
            .flat_map(|&places| nearest(heading.turned(places)))
            .filter(is_in_line)
            .collect(),
    }
}
