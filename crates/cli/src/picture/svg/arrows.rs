//! A route as numbered arrows. One that crosses a joined edge leaves there, and enters opposite.

use geometry::{Board, Cell, History, Piece, Route, Square, Start, Wrap};
use itertools::{Itertools, iproduct};
use svg::Node;
use svg::node::element::{ClipPath, Group, Path, Rectangle};

use super::symbols::{BLUE, Point, SQUARE, VERMILION, disc, number};
use super::{centre, extent};
use crate::picture::Scene;

/// A move that goes round the board more often than this is drawn straight across it.
const MOST_LAPS: i32 = 4;

/// Files to the right, and ranks up.
type Travel = (i32, i32);

pub fn draw(scene: &Scene<'_>, route: &Route) -> Group {
    let shape = scene.query.board().shape();
    let (width, height) = extent(shape);
    let mut lifted = scene.query.board().clone();
    _ = lifted.set(scene.query.from, Cell::Empty);
    let (mut arrows, mut stops) = (Group::new().set("clip-path", "url(#board)"), Group::new());
    for (step, (&from, &to)) in (1..).zip(route.squares().iter().tuple_windows()) {
        let history = if step == 1 { scene.query.start().history() } else { History::Moved };
        let (dx, dy) = travel(&scene.query.piece, &lifted, history, from, to);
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

/// How far the move really goes: along the shortest ray that makes it, which on a wrapped board
/// need not be the straight way between its squares.
fn travel(piece: &Piece, board: &Board, history: History, from: Square, to: Square) -> Travel {
    let shape = board.shape();
    let (width, height) = (shape.width().cast_signed(), shape.height().cast_signed());
    let gap = |from: u32, to: u32| to.cast_signed() - from.cast_signed();
    let straight = (gap(from.file(), to.file()), gap(from.rank(), to.rank()));
    if shape.wrap() == Wrap::None {
        return straight;
    }
    let makes_the_move = |&&ray: &&geometry::Ray| {
        let moves = Piece::new([ray])
            .and_then(|alone| alone.moves(board, Start::from(from).with_history(history)));
        moves.is_ok_and(|moves| moves.all().contains(to))
    };
    let travels = piece.rays().iter().filter(makes_the_move).filter_map(|ray| {
        (1..=MOST_LAPS * width.max(height))
            .map(|steps| (steps * ray.step().dx(), steps * ray.step().dy()))
            .take_while(|(dx, dy)| dx.abs() <= MOST_LAPS * width && dy.abs() <= MOST_LAPS * height)
            .find(|(dx, dy)| (dx - straight.0) % width == 0 && (dy - straight.1) % height == 0)
    });
    travels.min_by_key(|(dx, dy)| dx.abs() + dy.abs()).unwrap_or(straight)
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
