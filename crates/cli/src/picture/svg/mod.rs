//! A board as an SVG. Pieces are shapes, so only labels need a font.

mod arrows;
mod legend;
mod symbols;

use geometry::{Cell, Shape, Square};
use svg::node::element::{Group, Rectangle, Title};
use svg::{Document, Node};

use self::symbols::{INK, Point, SQUARE, Symbol, label, square_at};
use super::palette::{heat, is_light};
use super::{Overlay, Scene, moves_phrase};
use crate::setup::Target;

pub const MOST_SQUARES: usize = 1 << 14;
const MARGIN: f64 = 44.0;
/// The title and the legend need this much, however narrow the board is.
const LEAST_WIDTH: f64 = 8.0 * SQUARE;
/// A larger picture is shown scaled down, with its title and legend enlarged to match.
const MOST_PIXELS: f64 = 1200.0;
const LIGHT: &str = "#f4eedf";
const DARK: &str = "#d9cbaa";

pub fn fits(shape: Shape) -> bool {
    shape.area() <= MOST_SQUARES
}

pub fn draw(scene: &Scene<'_>, title: Option<&str>) -> Document {
    let shape = scene.query.board().shape();
    let (width, height) = extent(shape);
    let zoom = (width.max(height) / MOST_PIXELS).max(1.0);
    // XML has no way to write these characters, escaped or not.
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let title =
        title.map_or_else(|| default_title(scene), str::to_owned).replace(is_forbidden, " ");
    let room = (width / zoom).max(LEAST_WIDTH);
    let letters = f64::from(u32::try_from(title.chars().count()).unwrap_or(u32::MAX));
    let heading = label((MARGIN, MARGIN / 2.0), (1.6 * room / letters).min(17.0), INK, &title);
    let (legend, legend_height) = legend::draw(scene, room);
    let below = MARGIN + height / zoom + 34.0;
    let (page_width, page_height) =
        ((room + MARGIN + 20.0).round(), (below + legend_height).round());
    let board = board(scene)
        .set("transform", format!("translate({MARGIN} {MARGIN}) scale({})", 1.0 / zoom));
    Document::new()
        .set("viewBox", (0, 0, page_width, page_height))
        .set("width", page_width)
        .set("height", page_height)
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("text-anchor", "middle")
        .set("role", "img")
        .add(Title::new(title))
        .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "white"))
        .add(heading.set("text-anchor", "start").set("font-weight", "bold"))
        .add(board)
        .add(legend.set("transform", format!("translate({MARGIN} {below})")))
}

fn default_title(scene: &Scene<'_>) -> String {
    let (name, from) = (&scene.query.name, scene.query.write(scene.query.from));
    match scene.overlay {
        Overlay::Moves(_) => format!("{name} on {from}"),
        Overlay::Map(_) => format!("{name}: distances from {from}"),
        Overlay::Route(route, to) => {
            let outcome =
                route.map_or("unreachable".to_owned(), |route| moves_phrase(route.distance()));
            let to = match to {
                Target::One(square) => scene.query.write(*square),
                Target::Nearest(squares) => scene.query.coordinates.format_set(squares),
            };
            format!("{name}, {from} to {to}: {outcome}")
        }
    }
}

fn extent(shape: Shape) -> Point {
    (f64::from(shape.width()) * SQUARE, f64::from(shape.height()) * SQUARE)
}

fn centre(shape: Shape, square: Square) -> Point {
    (
        (f64::from(square.file()) + 0.5) * SQUARE,
        (f64::from(shape.height() - square.rank()) - 0.5) * SQUARE,
    )
}

fn board(scene: &Scene<'_>) -> Group {
    let shape = scene.query.board().shape();
    let (mut ground, mut pieces) =
        (Group::new().set("shape-rendering", "crispEdges"), Group::new());
    for square in shape.squares() {
        let at = centre(shape, square);
        let mut fill = if square.is_dark() { DARK } else { LIGHT }.to_owned();
        for symbol in symbols_on(scene, square) {
            pieces.append(symbol.draw(at));
        }
        if let Overlay::Map(map) = scene.overlay
            && let Some(distance) = map.get(square)
        {
            let colour = heat(distance, map.greatest().unwrap_or(0));
            fill = format!("#{colour:x}");
            let is_on_light = is_light(colour) && distance > 0 && scene.cell(square) != Cell::Enemy;
            pieces.append(symbols::number(
                at,
                distance,
                if is_on_light { "black" } else { "white" },
            ));
        }
        ground.append(square_at(at, SQUARE).set("fill", fill));
    }
    let board = Group::new().add(ground).add(frame(scene)).add(pieces);
    match scene.overlay {
        Overlay::Route(Some(route), _) => board.add(arrows::draw(scene, route)),
        _ => board,
    }
}

fn symbols_on(scene: &Scene<'_>, square: Square) -> impl Iterator<Item = Symbol> {
    let standing = match scene.cell(square) {
        Cell::Wall => Some(Symbol::Wall),
        Cell::Enemy => Some(Symbol::Enemy),
        _ => (square == scene.query.from).then_some(Symbol::Mover),
    };
    let overlaid = match scene.overlay {
        Overlay::Moves(moves) if moves.quiet().contains(square) => Some(Symbol::Quiet),
        Overlay::Moves(moves) if moves.captures().contains(square) => Some(Symbol::Capture),
        Overlay::Route(Some(route), _)
            if route.squares().last() == Some(&square) && standing == Some(Symbol::Enemy) =>
        {
            Some(Symbol::Capture)
        }
        Overlay::Route(None, target) if target.contains(square) => Some(Symbol::Target),
        _ => None,
    };
    standing.into_iter().chain(overlaid)
}

/// The edges, dashed where they are joined, and the coordinates.
fn frame(scene: &Scene<'_>) -> Group {
    let shape = scene.query.board().shape();
    let ((width, height), mut frame) = (extent(shape), Group::new());
    for (path, is_joined) in [
        (format!("M0 0V{height}M{width} 0V{height}"), shape.wrap().joins_files()),
        (format!("M0 0H{width}M0 {height}H{width}"), shape.wrap().joins_ranks()),
    ] {
        frame.append(symbols::edge(&path, is_joined));
    }
    for file in 0..shape.width() {
        let (x, _) = centre(shape, Square::new(file, 0));
        frame.append(label((x, height + 16.0), 14.0, INK, &scene.file_label(file)));
    }
    for rank in 0..shape.height() {
        let (_, y) = centre(shape, Square::new(0, rank));
        frame
            .append(label((-8.0, y), 14.0, INK, &scene.rank_label(rank)).set("text-anchor", "end"));
    }
    frame
}
