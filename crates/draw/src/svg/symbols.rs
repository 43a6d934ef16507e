//! The shapes on a board. They differ in form, and their colours follow Okabe and Ito's palette.

use geometry::{Lattice, Side};
use svg::Node;
use svg::node::element::{Circle, Group, Path, Rectangle, Text};

use super::layout::cell_at;
use crate::Overlay;
use crate::diagram::Mark;
use crate::figures::Figure;
use crate::markings::Region;

pub(crate) type Point = (f64, f64);

/// The side of a square.
pub(crate) const SQUARE: f64 = 40.0;
pub(crate) const INK: &str = "#222222";
pub(crate) const BLUE: &str = "#0072b2";
pub(crate) const VERMILION: &str = "#d55e00";
const GREEN: &str = "#009e73";
const GREY: &str = "#4d4d4d";
const PURPLE: &str = "#a2457a";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Mover,
    /// A mover with a star, which tells it from the dots of a move diagram.
    StarredMover,
    Wall,
    Enemy,
    Quiet,
    Capture,
    Target,
    JoinedEdge,
    /// A bare square of the board, for a legend.
    Unreached,
    Hole,
    /// A frame on the square of a position's mover.
    Chosen,
    /// A piece of a zone's edge, and of a slide's line, for a legend.
    ZoneEdge,
    Slide,
    Arrowhead,
    Region(Region),
    /// Goes round a mark on a line, where a leap lands too.
    Leap,
    Mark(Mark),
    /// A mark on a line, which is smaller.
    SmallMark(Mark),
    Figure(Figure),
}

impl Sign {
    /// The sign of a mover that is no piece of a position.
    pub(crate) fn of_mover(overlay: Overlay<'_>) -> Self {
        if matches!(overlay, Overlay::Diagram(_)) { Self::StarredMover } else { Self::Mover }
    }

    /// It is drawn for a square.
    pub(crate) fn draw(self, at: Point) -> Box<dyn Node> {
        self.draw_on(Lattice::Square, at)
    }

    pub(crate) fn draw_on(self, lattice: Lattice, at @ (x, y): Point) -> Box<dyn Node> {
        let outlined = |path: String| Path::new().set("d", path).set("stroke-linejoin", "round");
        match self {
            Self::Mover => {
                disc(at, 15.0, BLUE).set("stroke", "white").set("stroke-width", 2).into()
            }
            Self::StarredMover => {
                let star = format!(
                    "M{x} {y}m0 -11l2.7 7.3l7.8 0.3l-6.2 4.8l2.2 7.5l-6.5 -4.4l-6.5 4.4l2.2 -7.5l-6.2 -4.8l7.8 -0.3z"
                );
                Group::new()
                    .add(disc(at, 15.0, INK))
                    .add(outlined(star).set("fill", "white"))
                    .into()
            }
            Self::Wall if lattice.is_hexagonal() => {
                cell_at(lattice, at, 4.0, &[("fill", "#3b3b3b")]).into()
            }
            Self::Wall => square_at(at, SQUARE - 4.0).set("rx", 3).set("fill", "#3b3b3b").into(),
            Self::Enemy => outlined(format!("M{x} {y}m0 -15l15 15l-15 15l-15 -15z"))
                .set("fill", VERMILION)
                .set("stroke", "white")
                .into(),
            Self::Quiet => disc(at, 7.0, GREEN).into(),
            Self::Capture => {
                disc(at, 18.3, "none").set("stroke", VERMILION).set("stroke-width", 3).into()
            }
            Self::Target => outlined(format!("M{x} {y}m-10 -10l20 20m0 -20l-20 20"))
                .set("stroke", BLUE)
                .set("stroke-width", 4)
                .into(),
            Self::Unreached => cell_at(lattice, at, 4.0, &[("fill", super::DARK)]).into(),
            Self::JoinedEdge => edge(&format!("M{x} {y}m-18 0h36"), true).into(),
            Self::Hole if lattice.is_hexagonal() => {
                let hatching =
                    outlined(format!("M{x} {y}m-15 15l30 -30m-35 20l25 -25m-10 40l25 -25"))
                        .set("stroke", "#9a9a9a");
                Group::new()
                    .add(cell_at(lattice, at, 0.0, &[("fill", "white"), ("stroke", "#9a9a9a")]))
                    .add(hatching)
                    .into()
            }
            Self::Hole => {
                let hatching =
                    format!("M{x} {y}m-20 -20h40v40h-40zm0 20l20 -20m20 0l-40 40m20 0l20 -20");
                outlined(hatching)
                    .set("fill", "white")
                    .set("stroke", "#9a9a9a")
                    .set("stroke-linejoin", "bevel")
                    .into()
            }
            Self::Chosen => {
                let frame = [
                    ("fill", "#f0e442"),
                    ("fill-opacity", "0.55"),
                    ("stroke", BLUE),
                    ("stroke-width", "3"),
                ];
                cell_at(lattice, at, 3.0, &frame).into()
            }
            Self::ZoneEdge => zone_edge(&format!("M{x} {y}m-14 14v-28h28")).into(),
            Self::Slide => slide(&format!("M{x} {y}m-16 0h32")).into(),
            Self::Arrowhead => Group::new()
                .add(slide(&format!("M{x} {y}m-16 0h16")))
                .add(arrowhead(at, (1.0, 0.0)))
                .into(),
            Self::Region(Region::Palace) => region_edge(
                Region::Palace,
                &format!("M{x} {y}m-14 -14h28v28h-28zl28 28m0 -28l-28 28"),
            )
            .into(),
            Self::Region(Region::Goal) => {
                region_edge(Region::Goal, &format!("M{x} {y}m-14 -14h28v28h-28z")).into()
            }
            Self::Region(region) => region_edge(region, &format!("M{x} {y}m-18 0h36")).into(),
            Self::Leap => outlined(format!("M{x} {y}m0 -16l16 16l-16 16l-16 -16z"))
                .set("fill", "none")
                .set("stroke", BLUE)
                .set("stroke-width", 2.4)
                .into(),
            Self::Mark(mark) => draw_mark(mark, at, 9.0),
            Self::SmallMark(mark) => draw_mark(mark, at, 6.0),
            Self::Figure(figure) => super::pieces::draw(figure, at, Side::White).into(),
        }
    }
}

fn draw_mark(mark: Mark, at @ (x, y): Point, radius: f64) -> Box<dyn Node> {
    let ring = || disc(at, radius - 1.0, "white").set("stroke", GREEN).set("stroke-width", 2.6);
    match mark {
        Mark::MoveOrCapture => disc(at, radius, BLUE).into(),
        Mark::MoveOnly => ring().into(),
        Mark::Conditional => disc(at, 8.0, "white")
            .set("stroke", GREEN)
            .set("stroke-width", 2.6)
            .set("stroke-dasharray", "3.5 2.8")
            .into(),
        Mark::CaptureOnly => {
            let (arm, side) = (radius - 1.0, 2.0 * radius - 2.0);
            let cross = Path::new()
                .set("d", format!("M{x} {y}m-{arm} -{arm}l{side} {side}m0 -{side}l-{side} {side}"));
            cross
                .set("stroke", VERMILION)
                .set("stroke-width", 3.6)
                .set("stroke-linecap", "round")
                .into()
        }
        Mark::Landing => {
            disc(at, radius - 1.0, "white").set("stroke", VERMILION).set("stroke-width", 2.6).into()
        }
        Mark::Prey => Sign::Capture.draw(at),
        Mark::Blocker => square_at(at, 10.0)
            .set("fill", "white")
            .set("stroke", INK)
            .set("stroke-width", 1.6)
            .into(),
    }
}

pub(crate) fn slide(path: &str) -> Path {
    let line = Path::new().set("d", path).set("fill", "none").set("stroke", GREY);
    line.set("stroke-width", 2).set("stroke-linecap", "round")
}

/// The end of a line that goes on, from the middle of its last square.
pub(crate) fn arrowhead((x, y): Point, (dx, dy): Point) -> Path {
    Path::new()
        .set("class", "arrowhead")
        .set("d", "M0 -1H9V-5.5L19 0L9 5.5V1H0z")
        .set("transform", format!("translate({x} {y}) rotate({:.1})", dy.atan2(dx).to_degrees()))
        .set("fill", GREY)
}

pub(crate) fn region_edge(region: Region, path: &str) -> Path {
    let (colour, width, dashes) = match region {
        Region::Zone => ("#7a4a1e", 2.0, "none"),
        Region::Palace => ("#7a4a1e", 1.3, "none"),
        Region::River => ("#c3e0ee", SQUARE, "none"),
        Region::Promotion => (PURPLE, 2.5, "7 4"),
        Region::Goal => (GREEN, 4.0, "none"),
    };
    let line = Path::new()
        .set("class", format!("{region:?}").to_lowercase())
        .set("d", path)
        .set("fill", "none");
    line.set("stroke", colour).set("stroke-width", width).set("stroke-dasharray", dashes)
}

pub(crate) fn zone_edge(path: &str) -> Path {
    let line = Path::new().set("d", path).set("fill", "none").set("stroke", PURPLE);
    line.set("stroke-width", 3.5).set("stroke-linecap", "square")
}

pub(crate) fn edge(path: &str, is_joined: bool) -> Path {
    let line = Path::new().set("d", path).set("stroke", INK).set("stroke-width", 2);
    if is_joined {
        line.set("stroke-dasharray", "7 6")
    } else {
        line.set("stroke-linecap", "square")
    }
}

pub(crate) fn disc((x, y): Point, radius: f64, fill: &str) -> Circle {
    Circle::new().set("cx", x).set("cy", y).set("r", radius).set("fill", fill)
}

pub(crate) fn square_at((x, y): Point, side: f64) -> Rectangle {
    Rectangle::new()
        .set("x", x - side / 2.0)
        .set("y", y - side / 2.0)
        .set("width", side)
        .set("height", side)
}

/// Text that is centred on its height by hand, since viewers disagree on baselines.
pub(crate) fn label((x, y): Point, size: f64, fill: &str, text: &str) -> Text {
    let tenths = |length: f64| (length * 10.0).round() / 10.0;
    Text::new(text)
        .set("x", tenths(x))
        .set("y", tenths(y + 0.35 * size))
        .set("font-size", tenths(size))
        .set("fill", fill)
}

/// A number that fits a square.
pub(crate) fn number(at: Point, number: u32, fill: &str) -> Text {
    let digits = f64::from(number.max(1).ilog10() + 1);
    label(at, (36.0 / digits).min(15.0), fill, &number.to_string())
}
