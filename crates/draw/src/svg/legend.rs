use geometry::{Cell, Wrap};
use itertools::Itertools;
use svg::Node;
use svg::node::element::{Group, Rectangle};

use super::symbols::{INK, Sign, label};
use crate::diagram::{ALSO_BY_A_LEAP, Mark};
use crate::figures::Figure;
use crate::palette::heat;
use crate::text::moves_phrase;
use crate::{Overlay, Picture};

const LINE: f64 = 26.0;
const TEXT: f64 = 13.0;
const SCALE_WIDTH: f64 = 200.0;
const MOST_SWATCHES: u32 = 50;

/// The pockets and the legend, in lines no wider than `room`, and their height.
pub(crate) fn draw(picture: &Picture<'_>, room: f64) -> (Group, f64) {
    let pockets = picture.pockets.iter();
    let pockets =
        pockets.map(|&(figure, count)| (vec![Sign::Figure(figure)], format!("{count} in hand")));
    let meanings = entries(picture).into_iter().filter(|_| picture.has_legend);
    let entries: Vec<_> =
        pockets.chain(meanings.map(|(signs, text)| (signs, text.to_owned()))).collect();
    if entries.is_empty() {
        return (Group::new(), 0.0);
    }
    let (mut legend, mut x, mut y) = (Group::new(), 0.0, LINE / 2.0);
    for (signs, text) in entries {
        let width = 44.0 + 6.5 * text.chars().map(|_| 1.0).sum::<f64>();
        if x + width > room {
            (x, y) = (0.0, y + LINE);
        }
        let icon =
            Group::new().set("transform", format!("translate({} {y}) scale(0.55)", x + 10.0));
        legend.append(
            signs.iter().fold(icon, |icon, sign| {
                icon.add(sign.draw_on(picture.layout.lattice, (0.0, 0.0)))
            }),
        );
        legend.append(label((x + 26.0, y), TEXT, INK, &text).set("text-anchor", "start"));
        x += width;
    }
    if let Overlay::Map(map) = picture.overlay {
        y += LINE;
        legend.append(scale(map.greatest().unwrap_or(0), y));
    }
    (legend, y + LINE)
}

/// The signs that a picture uses, each with its meaning.
pub(crate) fn entries(picture: &Picture<'_>) -> Vec<(Vec<Sign>, &'static str)> {
    let (board, overlay) = (picture.board, picture.overlay);
    let is_figure = picture.mover.is_some_and(|mover| picture.figures.get(mover).is_some());
    let mut entries = Vec::new();
    let mut add = |is_shown: bool, signs: &[Sign], text| {
        entries.extend(is_shown.then(|| (signs.to_vec(), text)));
    };
    add(
        picture.mover.is_some(),
        &[if is_figure { Sign::Chosen } else { Sign::of_mover(overlay) }],
        "mover",
    );
    match overlay {
        Overlay::Position(attacked) => {
            add(
                attacked.is_some(),
                &[Sign::Chosen],
                if picture.layout.lattice.is_hexagonal() { "the cell" } else { "the square" },
            );
            add(attacked.is_some(), &[Sign::Capture], "attacks it");
        }
        Overlay::Moves { quiet, .. } => add(!quiet.is_empty(), &[Sign::Quiet], "move"),
        Overlay::Diagram(diagram) => {
            for mark in diagram.kinds() {
                add(mark != Mark::Prey, &[Sign::Mark(mark)], mark.meaning());
            }
            add(!diagram.lines.is_empty(), &[Sign::Slide], "its path");
            add(!diagram.open_ends.is_empty(), &[Sign::Arrowhead], "and so on");
            add(!diagram.leapt_to().is_empty(), &[Sign::Leap], ALSO_BY_A_LEAP);
        }
        Overlay::Route(..) => {}
        Overlay::Unreached(_) => add(true, &[Sign::Target], "target"),
        Overlay::Map(map) => add(
            !board.empty_squares().is_subset(&map.reachable()),
            &[Sign::Unreached],
            "unreachable",
        ),
    }
    let has_capture = board.enemies().iter().any(|square| picture.is_captured(square));
    let capture = if picture.has_bare(Cell::Enemy) {
        &[Sign::Enemy, Sign::Capture][..]
    } else {
        &[Sign::Capture]
    };
    add(has_capture, capture, "capture");
    add(picture.figures.has_hurdle(), &[Sign::Figure(Figure::Hurdle)], "any piece");
    add(picture.has_bare(Cell::Enemy), &[Sign::Enemy], "enemy");
    add(picture.has_bare(Cell::Wall), &[Sign::Wall], "wall");
    add(picture.has_bare(Cell::Hole), &[Sign::Hole], "hole");
    add(board.zone().is_some(), &[Sign::ZoneEdge], "edge of its zone");
    add(board.shape().wrap() != Wrap::None, &[Sign::JoinedEdge], "joined edge");
    for region in picture.markings.regions.iter().map(|&(region, _)| region).unique() {
        add(true, &[Sign::Region(region)], region.meaning());
    }
    entries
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
