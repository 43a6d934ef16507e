use geometry::{Cell, Wrap};
use svg::Node;
use svg::node::element::{Group, Rectangle};

use super::symbols::{INK, Symbol, label};
use crate::picture::palette::heat;
use crate::picture::{Overlay, Scene, moves_phrase};

const LINE: f64 = 26.0;
const TEXT: f64 = 13.0;
const SCALE_WIDTH: f64 = 200.0;
const MOST_SWATCHES: u32 = 50;

/// The legend, in lines no wider than `room`, and its height.
pub fn draw(scene: &Scene<'_>, room: f64) -> (Group, f64) {
    let (mut legend, mut x, mut y) = (Group::new(), 0.0, LINE / 2.0);
    for (symbols, text) in entries(scene) {
        let width = 44.0 + 7.5 * text.chars().map(|_| 1.0).sum::<f64>();
        if x + width > room {
            (x, y) = (0.0, y + LINE);
        }
        let icon =
            Group::new().set("transform", format!("translate({} {y}) scale(0.55)", x + 10.0));
        legend.append(symbols.iter().fold(icon, |icon, symbol| icon.add(symbol.draw((0.0, 0.0)))));
        legend.append(label((x + 26.0, y), TEXT, INK, text).set("text-anchor", "start"));
        x += width;
    }
    if let Overlay::Map(map) = scene.overlay {
        y += LINE;
        legend.append(scale(map.greatest().unwrap_or(0), y));
    }
    (legend, y + LINE)
}

fn entries(scene: &Scene<'_>) -> impl Iterator<Item = (&'static [Symbol], &'static str)> {
    let (has_quiet, has_captures) = match scene.overlay {
        Overlay::Moves(moves) => (!moves.quiet().is_empty(), !moves.captures().is_empty()),
        Overlay::Route(Some(route), _) => {
            (false, route.squares().iter().any(|&square| scene.cell(square) == Cell::Enemy))
        }
        _ => (false, false),
    };
    let has_unreached = matches!(scene.overlay, Overlay::Map(map) if !scene.query.board().empty_squares().is_subset(&map.reachable()));
    let entries: [(bool, &[Symbol], &str); 8] = [
        (true, &[Symbol::Mover], "mover"),
        (has_quiet, &[Symbol::Quiet], "move"),
        (has_captures, &[Symbol::Enemy, Symbol::Capture], "capture"),
        (scene.has(Cell::Enemy), &[Symbol::Enemy], "enemy"),
        (scene.has(Cell::Wall), &[Symbol::Wall], "wall"),
        (matches!(scene.overlay, Overlay::Route(None, _)), &[Symbol::Target], "target"),
        (has_unreached, &[Symbol::Unreached], "unreachable"),
        (scene.query.board().shape().wrap() != Wrap::None, &[Symbol::JoinedEdge], "joined edge"),
    ];
    entries.into_iter().filter_map(|(is_shown, symbols, text)| is_shown.then_some((symbols, text)))
}

fn scale(greatest: u32, y: f64) -> Group {
    let last = greatest.min(MOST_SWATCHES);
    let width = SCALE_WIDTH / f64::from(last + 1);
    let swatches = (0..=last).map(|swatch| {
        Rectangle::new()
            .set("x", 16.0 + f64::from(swatch) * width)
            .set("y", y - 7.0)
            .set("width", width)
            .set("height", 14)
            .set("fill", format!("#{:x}", heat(swatch, last)))
    });
    swatches
        .fold(Group::new().set("shape-rendering", "crispEdges"), Group::add)
        .add(label((5.0, y), TEXT, INK, "0"))
        .add(
            label((SCALE_WIDTH + 22.0, y), TEXT, INK, &moves_phrase(greatest))
                .set("text-anchor", "start"),
        )
}
