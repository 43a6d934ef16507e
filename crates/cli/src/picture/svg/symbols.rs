//! The shapes on a board. They differ in form, and their colours are of Okabe and Ito's palette.

use svg::Node;
use svg::node::element::{Circle, Path, Rectangle, Text};

pub type Point = (f64, f64);

/// The side of a square.
pub const SQUARE: f64 = 40.0;
pub const INK: &str = "#222222";
pub const BLUE: &str = "#0072b2";
pub const VERMILION: &str = "#d55e00";
const GREEN: &str = "#009e73";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Mover,
    Wall,
    Enemy,
    Quiet,
    Capture,
    Target,
    JoinedEdge,
    /// A bare square of the board, for a legend.
    Unreached,
}

impl Symbol {
    pub fn draw(self, at @ (x, y): Point) -> Box<dyn Node> {
        let outlined = |path: String| Path::new().set("d", path).set("stroke-linejoin", "round");
        match self {
            Self::Mover => {
                disc(at, 15.0, BLUE).set("stroke", "white").set("stroke-width", 2).into()
            }
            Self::Wall => square_at(at, SQUARE - 4.0).set("rx", 3).set("fill", "#3b3b3b").into(),
            Self::Enemy => outlined(format!("M{x} {y}m0 -15l15 15l-15 15l-15 -15z"))
                .set("fill", VERMILION)
                .set("stroke", "white")
                .into(),
            Self::Quiet => disc(at, 7.0, GREEN).into(),
            Self::Capture => {
                disc(at, 17.5, "none").set("stroke", INK).set("stroke-width", 3).into()
            }
            Self::Target => outlined(format!("M{x} {y}m-10 -10l20 20m0 -20l-20 20"))
                .set("stroke", BLUE)
                .set("stroke-width", 4)
                .into(),
            Self::Unreached => square_at(at, SQUARE - 4.0).set("fill", super::DARK).into(),
            Self::JoinedEdge => edge(&format!("M{x} {y}m-18 0h36"), true).into(),
        }
    }
}

pub fn edge(path: &str, is_joined: bool) -> Path {
    let line = Path::new().set("d", path).set("stroke", INK).set("stroke-width", 2);
    if is_joined {
        line.set("stroke-dasharray", "7 6")
    } else {
        line.set("stroke-linecap", "square")
    }
}

pub fn disc((x, y): Point, radius: f64, fill: &str) -> Circle {
    Circle::new().set("cx", x).set("cy", y).set("r", radius).set("fill", fill)
}

pub fn square_at((x, y): Point, side: f64) -> Rectangle {
    Rectangle::new()
        .set("x", x - side / 2.0)
        .set("y", y - side / 2.0)
        .set("width", side)
        .set("height", side)
}

/// Text that is centred on its height by hand, since viewers disagree on baselines.
pub fn label((x, y): Point, size: f64, fill: &str, text: &str) -> Text {
    let tenths = |length: f64| (length * 10.0).round() / 10.0;
    Text::new(text)
        .set("x", tenths(x))
        .set("y", tenths(y + 0.35 * size))
        .set("font-size", tenths(size))
        .set("fill", fill)
}

/// A number that fits a square.
pub fn number(at: Point, number: u32, fill: &str) -> Text {
    let digits = f64::from(number.max(1).ilog10() + 1);
    label(at, (36.0 / digits).min(15.0), fill, &number.to_string())
}
