//! Where a leg goes on an empty board.

use std::fmt::Debug;

use geometry::{Curve, Hand, History, Lattice, Leg, Path, Piece, Range, Ray, Shape, Square, Usage};

/// Refuses a kind that is newer than the reference, which must never pass for an old one.
pub(crate) fn unknown(kind: impl Debug) -> ! {
    panic!("the reference does not know {kind:?}")
}

/// The rays that a piece may use.
pub(crate) fn rays(piece: &Piece, history: History) -> impl Iterator<Item = Ray> {
    let is_usable = move |ray: &&Ray| match ray.usage() {
        Usage::Always => true,
        Usage::FirstMove => history == History::Unmoved,
        other => unknown(other),
    };
    piece.rays().iter().filter(is_usable).copied()
}

/// What ends a leg that goes round a wrapped board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    /// A straight ray ends before its own start.
    BeforeStart,
    /// A bent one goes on, but meets nothing new after one lap to find a hurdle and one beyond it.
    AfterTwoLaps,
}

impl Ending {
    pub(crate) fn of(ray: Ray) -> Self {
        if ray.path() == Path::Bent { Self::AfterTwoLaps } else { Self::BeforeStart }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Leap {
    pub(crate) from: Square,
    pub(crate) to: Square,
    by: (i32, i32),
}

/// A leg's leaps, up to the end of its range, an edge, or its ending.
pub(crate) fn leaps(
    shape: Shape,
    leg: Leg,
    start: Square,
    ending: Ending,
) -> impl Iterator<Item = Leap> {
    let most = match leg.range() {
        Range::Steps(count) => count.get() as usize,
        Range::Unlimited => usize::MAX,
    };
    let (mut from, mut laps) = (start, 0);
    (0..most).map_while(move |count| {
        let by = step(leg, count);
        let leap = Leap { from, to: shifted(shape, from, by)?, by };
        let is_over = match ending {
            Ending::BeforeStart => leap.to == start,
            Ending::AfterTwoLaps => laps == 2,
        };
        from = leap.to;
        laps += u32::from(from == start && step(leg, count + 1) == step(leg, 0));
        (!is_over).then_some(leap)
    })
}

/// The step that a leg takes after `count` others.
fn step(leg: Leg, count: usize) -> (i32, i32) {
    let first = (leg.step().dx(), leg.step().dy());
    let (places, hand) = match leg.curve() {
        Curve::Straight => return first,
        Curve::Zigzag(hand) => (2 * (count % 2), hand),
        Curve::Circle(hand) => (count % 8, hand),
        other => unknown(other),
    };
    let (short, long) = (first.0.abs().min(first.1.abs()), first.0.abs().max(first.1.abs()));
    let right_half = if short == 0 || short == long {
        [(0, long), (long, long), (long, 0), (long, -long)]
    } else {
        [(short, long), (long, short), (long, -short), (short, -long)]
    };
    let clockwise = [right_half, right_half.map(|(dx, dy)| (-dx, -dy))];
    let clockwise = clockwise.as_flattened();
    let place =
        clockwise.iter().position(|&step| step == first).expect("a step is on its own ring");
    match hand {
        Hand::Right => clockwise[(place + places) % 8],
        Hand::Left => clockwise[(place + 8 - places) % 8],
    }
}

/// The squares that a lame leap passes: first those through edges, and then those through corners.
pub(crate) fn passed(shape: Shape, leap: Leap) -> impl Iterator<Item = Square> {
    // They are counted back from the leap's end.
    let before = move |&(dx, dy): &(i32, i32)| {
        let (last_x, last_y) = match shape.lattice() {
            Lattice::Square => (dx.signum(), dy.signum()),
            Lattice::HexFlat | Lattice::HexPointy => last_step_on_hexagons(dx, dy),
            other => unknown(other),
        };
        Some((dx - last_x, dy - last_y)).filter(|&rest| rest != (0, 0))
    };
    std::iter::successors(before(&leap.by), before)
        .filter_map(move |by| shifted(shape, leap.from, by))
}

/// A hexagon has three axes. A step through an edge changes two of them by 1, and one through a corner also the third by 2.
fn last_step_on_hexagons(dx: i32, dy: i32) -> (i32, i32) {
    let lengths = [dx, dy, dx - dy].map(i32::abs);
    let is_doubled =
        |length: i32| !lengths.contains(&0) && lengths.iter().all(|&other| other <= length.abs());
    [dx, dy].map(|length| length.signum() * if is_doubled(length) { 2 } else { 1 }).into()
}

fn shifted(shape: Shape, square: Square, (dx, dy): (i32, i32)) -> Option<Square> {
    let wrap = shape.wrap();
    let file = along(square.file(), dx, shape.width(), wrap.joins_files())?;
    Some(Square::new(file, along(square.rank(), dy, shape.height(), wrap.joins_ranks())?))
}

/// A step along one axis of the board.
fn along(from: u32, by: i32, length: u32, is_joined: bool) -> Option<u32> {
    match from.checked_add_signed(by) {
        Some(to) if to < length => Some(to),
        _ if is_joined => {
            (i64::from(from) + i64::from(by)).rem_euclid(length.into()).try_into().ok()
        }
        _ => None,
    }
}
