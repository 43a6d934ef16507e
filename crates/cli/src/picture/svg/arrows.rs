//! A route as numbered arrows. One that crosses a joined edge leaves there, and enters opposite.

use geometry::{Cell, Route};
use itertools::{Itertools, iproduct};
use svg::Node;
use svg::node::element::{ClipPath, Group, Path, Rectangle};

use super::symbols::{BLUE, Point, SQUARE, VERMILION, disc, number};
use super::{centre, extent};
use crate::picture::Scene;

pub fn draw(scene: &Scene<'_>, route: &Route) -> Group {
    let shape = scene.query.board().shape();
    let (width, height) = extent(shape);
    let (mut arrows, mut stops) = (Group::new().set("clip-path", "url(#board)"), Group::new());
    let ways = route.ways(&scene.query.piece, scene.query.board(), scene.query.start());
    for (step, ((&from, &to), way)) in
        (1..).zip(route.squares().iter().tuple_windows().zip(ways.unwrap_or_default()))
    {
        let (dx, dy) =
            way.steps().iter().fold((0, 0), |(dx, dy), step| (dx + step.dx(), dy + step.dy()));
        let (x, y) = centre(shape, from);
        for (across, up) in
            iproduct!(laps(from.file(), dx, shape.width()), laps(from.rank(), dy, shape.height()))
        {
            let tail = (x - f64::from(across) * width, y + f64::from(up) * height);
            arrows.append(arrow(tail, (f64::from(dx) * SQUARE, f64::from(-dy) * SQUARE)));
        }
        let (fill, radius) =
            if scene.cell(to) == Cell::Enemy { (VERMILION, 10.0) } else { (BLUE, 11.0) };
        stops.append(disc(centre(shape, to), radius, fill));
        stops.append(number(centre(shape, to), step, "white"));
    }
    let clip = ClipPath::new()
        .set("id", "board")
        .add(Rectangle::new().set("width", width).set("height", height));
    Group::new().add(clip).add(arrows).add(stops)
}

/// The copies of the board, along one axis, that a move passes through.
fn laps(from: u32, by: i32, side: u32) -> std::ops::RangeInclusive<i32> {
    let last = (from.cast_signed() + by).div_euclid(side.cast_signed());
    last.min(0)..=last.max(0)
}

/// An arrow that stops short of the discs at its ends.
fn arrow((x, y): Point, (dx, dy): Point) -> Path {
    let (tip, angle) = (dx.hypot(dy) - 12.0, dy.atan2(dx).to_degrees());
    let neck = tip - 11.0;
    Path::new()
        .set("d", format!("M10 -2H{neck:.1}V-6.5L{tip:.1} 0L{neck:.1} 6.5V2H10z"))
        .set("transform", format!("translate({x} {y}) rotate({angle:.2})"))
        .set("fill", BLUE)
        .set("stroke", "white")
        .set("stroke-width", 0.8)
}
