//! Paths over the board. One that crosses a joined edge leaves there, and enters opposite.

use geometry::{Square, Way};
use itertools::{Itertools, iproduct};
use svg::Node;
use svg::node::element::{Group, Path, SVG};

use super::layout::rounded;
use super::symbols::{BLUE, Point, VERMILION, arrowhead, disc, number, slide};
use super::{centre, corner, without_namespace};
use crate::{Diagram, Picture};

/// A line that goes round the board more often than this is drawn for only so many laps.
const MOST_LAPS: usize = 8;

/// Files to the right, and ranks up.
type Travel = (i32, i32);

/// A route as numbered arrows, each along the way that its move takes.
pub(crate) fn route(picture: &Picture<'_>, ways: &[Way]) -> Group {
    let (mut arrows, mut stops) = (clipped(picture), Group::new());
    for (count, way) in (1..).zip(ways) {
        let runs = straight_runs(way);
        for (index, &(from, travel)) in runs.iter().enumerate() {
            let tail = if index == 0 { 10.0 } else { -2.0 };
            for (start, by) in copies(picture, from, travel) {
                arrows.append(shaft(start, by, tail, index + 1 == runs.len()));
            }
        }
        let to = way.end();
        let (fill, radius) = if picture.is_captured(to) { (VERMILION, 10.0) } else { (BLUE, 11.0) };
        // On a piece the number moves aside, so that the piece still shows.
        let is_aside = picture.figures.get(to).is_some();
        let at = if is_aside { corner(picture, to) } else { centre(picture, to) };
        stops.append(disc(at, if is_aside { 9.0 } else { radius }, fill));
        stops.append(number(at, count, "white"));
    }
    Group::new().add(arrows).add(stops)
}

/// An arrow from one square to another, whatever lies between them.
pub(crate) fn straight(picture: &Picture<'_>, (from, to): (Square, Square)) -> Path {
    let ((x, y), (to_x, to_y)) = (centre(picture, from), centre(picture, to));
    shaft((x, y), (to_x - x, to_y - y), 6.0, true).set("class", "arrow").set("opacity", 0.85)
}

/// The lines of a move diagram.
pub(crate) fn lines(picture: &Picture<'_>, diagram: &Diagram) -> SVG {
    let copies = diagram
        .lines
        .iter()
        .flat_map(|&(from, step)| copies(picture, from, (step.dx(), step.dy())));
    let lines = slide(&copies.map(|((x, y), (dx, dy))| format!("M{x} {y}l{dx} {dy}")).join(""));
    diagram.open_ends.iter().fold(clipped(picture).add(lines), |lines, &(end, step)| {
        lines.add(arrowhead(centre(picture, end), picture.layout.travel((step.dx(), step.dy()))))
    })
}

/// An inner picture shows nothing beyond the board's edges.
fn clipped(picture: &Picture<'_>) -> SVG {
    let (width, height) = picture.layout.extent;
    without_namespace(SVG::new().set("width", width).set("height", height))
}

fn straight_runs(way: &Way) -> Vec<(Square, Travel)> {
    let runs = way.squares().zip(way.steps()).dedup_by_with_count(|(_, a), (_, b)| a == b);
    let travel =
        |count: usize, length: i32| length.saturating_mul(count.try_into().unwrap_or(i32::MAX));
    runs.map(|(count, (from, step))| (from, (travel(count, step.dx()), travel(count, step.dy()))))
        .collect()
}

/// A line's start and extent on the page, once for each copy of the board that it passes through.
fn copies(
    picture: &Picture<'_>,
    from: Square,
    (dx, dy): Travel,
) -> impl Iterator<Item = (Point, Point)> + use<> {
    let (shape, by) = (picture.board.shape(), rounded(picture.layout.travel((dx, dy))));
    let (dx, dy) = if picture.layout.is_flipped { (-dx, -dy) } else { (dx, dy) };
    let laps = |from: u32, by: i32, side: u32| {
        let last = from.cast_signed().saturating_add(by).div_euclid(side.cast_signed());
        (0..=last.abs()).take(MOST_LAPS).map(move |lap| f64::from(lap * last.signum()))
    };
    let ((x, y), (width, height), drawn) =
        (centre(picture, from), picture.layout.extent, picture.flipped(from));
    iproduct!(laps(drawn.file(), dx, shape.width()), laps(drawn.rank(), dy, shape.height()))
        .map(move |(across, up)| ((x - across * width, y + up * height), by))
}

/// A straight stretch of an arrow. The last one has a head, which stops short of the disc there.
fn shaft((x, y): Point, (dx, dy): Point, tail: f64, has_head: bool) -> Path {
    let (length, angle) = (dx.hypot(dy), dy.atan2(dx).to_degrees());
    let (tip, neck) = (length - 12.0, length - 23.0);
    let outline = if has_head {
        format!("M{tail} -2H{neck:.1}V-6.5L{tip:.1} 0L{neck:.1} 6.5V2H{tail}z")
    } else {
        format!("M{tail} -2H{length:.1}v4H{tail}z")
    };
    Path::new()
        .set("d", outline)
        .set("transform", format!("translate({x} {y}) rotate({angle:.2})"))
        .set("fill", BLUE)
}
