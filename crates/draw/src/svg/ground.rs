//! The board itself: its cells, its lines, its edges and its labels.

use geometry::{Bitboard, Cell, Label, Naming, Shade, Square};
use itertools::Itertools;
use rules::Style;
use svg::Node;
use svg::node::element::{Group, Path};

use super::layout::{beside, cell_at, line};
use super::symbols::{self, INK, Sign, label};
use super::{DARK, LIGHT};
use crate::markings::Region;
use crate::palette::heat;
use crate::{Overlay, Picture};

const PLAIN: &str = "#f0dfb6";
const GRID: &str = "#b39b68";
/// The dark hexagons, and those of the third colour.
const DARKEST: &str = "#c6ad7c";
const MEDIUM: &str = "#dfd0ab";

pub(super) fn cells(picture: &Picture<'_>) -> Group {
    let (shape, lattice) = (picture.board.shape(), picture.layout.lattice);
    let (mut ground, mut overlaid) = (Group::new().set("pointer-events", "all"), Group::new());
    if !lattice.is_hexagonal() {
        ground.assign("shape-rendering", "crispEdges");
    } else if picture.markings.style != Style::Xiangqi {
        ground.assign("stroke", GRID);
        ground.assign("stroke-width", 0.5);
    }
    for square in picture.board.cells() {
        let at = picture.layout.centre(square);
        let (class, own_fill) = match shape.shade(square) {
            _ if picture.markings.style != Style::Chess => ("square plain", PLAIN),
            Shade::Dark => ("square dark", if lattice.is_hexagonal() { DARKEST } else { DARK }),
            Shade::Medium => ("square medium", MEDIUM),
            Shade::Light => ("square light", LIGHT),
        };
        let fill = match picture.overlay {
            Overlay::Map(map) => map
                .get(square)
                .map(|distance| format!("#{:x}", heat(distance, map.greatest().unwrap_or(0)))),
            _ => None,
        };
        let (fill, name) = (fill.as_deref().unwrap_or(own_fill), shape.name(square).to_string());
        ground.append(cell_at(
            lattice,
            at,
            0.0,
            &[("fill", fill), ("class", class), ("data-square", &name)],
        ));
        if picture.cell(square) == Cell::Hole {
            overlaid.append(Sign::Hole.draw_on(lattice, at));
        }
        if picture.is_framed(square) {
            overlaid.append(Sign::Chosen.draw_on(lattice, at));
        }
    }
    for &square in &picture.gaps {
        let name = shape.name(square).to_string();
        let dotted = [
            ("fill", "none"),
            ("stroke", "#888888"),
            ("stroke-width", "1"),
            ("stroke-dasharray", "2 3"),
            ("class", "square absent"),
            ("data-square", &name),
        ];
        ground.append(cell_at(lattice, picture.layout.centre(square), 0.0, &dotted));
    }
    Group::new().add(ground).add(overlaid)
}

/// The lines of a board that is not chequered, and the edges of its regions.
pub(super) fn markings(picture: &Picture<'_>) -> Group {
    let (cells, mut lines) = (picture.board.cells(), Group::new());
    for (region, squares) in &picture.markings.regions {
        let path = match region {
            Region::Palace => {
                let points =
                    squares.iter().map(|square| picture.layout.centre(square)).collect_vec();
                line(points[0], points[8]) + &line(points[2], points[6])
            }
            Region::River => river(picture, squares),
            Region::Goal => outline(picture, squares, |_| true),
            Region::Zone | Region::Promotion => {
                outline(picture, squares, |other| cells.contains(other))
            }
        };
        lines.append(symbols::region_edge(*region, &path));
    }
    match picture.markings.style {
        Style::Chess => lines,
        Style::Xiangqi => lines.add(
            symbols::region_edge(Region::Palace, &lines_of_points(picture)).set("class", "lines"),
        ),
        _ => {
            let grid: String =
                neighbours(&cells).map(|(cell, side)| picture.layout.edge(cell, side)).collect();
            Group::new().add(Path::new().set("d", grid).set("stroke", GRID)).add(lines)
        }
    }
}

/// Each two cells that share an edge, as the first and its side.
fn neighbours(cells: &Bitboard) -> impl Iterator<Item = (Square, (i32, i32))> {
    let sides = cells.shape().lattice().sides();
    let pairs = cells.iter().cartesian_product(sides[..sides.len() / 2].iter().copied());
    pairs.filter(|&(cell, side)| cells.contains(beside(cell, side)))
}

/// Xiangqi is played on the points. Only its outer lines cross the river.
fn lines_of_points(picture: &Picture<'_>) -> String {
    let (cells, last_file) = (picture.board.cells(), picture.board.shape().width() - 1);
    let banks = picture.markings.regions.iter().filter(|(region, _)| *region == Region::River);
    let ends = neighbours(&cells).map(|(cell, side)| (cell, beside(cell, side)));
    let is_drawn = |&(a, b): &(Square, Square)| {
        [0, last_file].contains(&a.file())
            || banks.clone().all(|(_, bank)| bank.contains(a) == bank.contains(b))
    };
    ends.filter(is_drawn)
        .map(|(a, b)| line(picture.layout.centre(a), picture.layout.centre(b)))
        .collect()
}

/// A path along a bank, from the first file's line to the last one's.
fn river(picture: &Picture<'_>, bank: &Bitboard) -> String {
    let cells = picture.board.cells();
    let crossings = neighbours(&cells)
        .filter(|&(cell, side)| bank.contains(cell) != bank.contains(beside(cell, side)));
    let middles = crossings.map(|(cell, side)| {
        let ((x, y), (dx, dy)) = (picture.layout.centre(cell), picture.layout.travel(side));
        (x + dx / 2.0, y + dy / 2.0)
    });
    middles
        .chunk_by(|&(_, y)| y)
        .into_iter()
        .filter_map(|(_, row)| row.minmax().into_option())
        .map(|(from, to)| line(from, to))
        .collect()
}

/// The sides of a zone's cells that face outward, toward the cells that pass a test.
pub(super) fn outline(
    picture: &Picture<'_>,
    zone: &Bitboard,
    is_drawn: impl Fn(Square) -> bool,
) -> String {
    let is_within = |square| zone.contains(square) && !picture.board.is_absent(square);
    let sides = zone
        .iter()
        .filter(|&cell| is_within(cell))
        .cartesian_product(picture.layout.lattice.sides().iter().copied());
    let outward = sides
        .filter(|&(cell, side)| !is_within(beside(cell, side)) && is_drawn(beside(cell, side)));
    outward.map(|(cell, side)| picture.layout.edge(cell, side)).collect()
}

/// The edges, dashed where they are joined.
pub(super) fn frame(picture: &Picture<'_>, ink: Option<&str>) -> Group {
    let (shape, (width, height)) = (picture.board.shape(), picture.layout.extent);
    let mut frame = Group::new();
    let is_rectangle = picture.board.absent().is_none() && !shape.lattice().is_hexagonal();
    for (path, is_joined) in [
        (format!("M0 0V{height}M{width} 0V{height}"), shape.wrap().joins_files()),
        (format!("M0 0H{width}M0 {height}H{width}"), shape.wrap().joins_ranks()),
    ] {
        if is_rectangle || is_joined {
            frame.append(
                symbols::edge(&path, is_joined)
                    .set("stroke", ink.filter(|_| is_joined).unwrap_or(INK)),
            );
        }
    }
    if !is_rectangle {
        let is_shut = |other: Square| {
            shape.contains(other)
                || !if other.file() < shape.width() {
                    shape.wrap().joins_ranks()
                } else {
                    shape.wrap().joins_files()
                }
        };
        let path = outline(picture, &picture.board.cells(), is_shut);
        frame.append(symbols::edge(&path, false).set("stroke-linecap", "round"));
    }
    frame
}

pub(super) fn labels(picture: &Picture<'_>, ink: &str) -> Group {
    let (shape, layout, mut labels) = (picture.board.shape(), picture.layout, Group::new());
    if shape.lattice().is_hexagonal() {
        let mut cells = picture.board.cells();
        cells.extend(picture.gaps.iter().copied());
        for Label { cell, side, text, .. } in picture.coordinates.labels(&cells) {
            let ((x, y), (dx, dy)) = (layout.centre(cell), layout.travel(side));
            // A maze's columns zigzag, and so have no line to prolong.
            let dx = if shape.naming() == Naming::OffsetRows && side.0 == 0 { 0.0 } else { dx };
            labels.append(label((x + 0.78 * dx, y + 0.78 * dy), 14.0, ink, &text));
        }
        return labels;
    }
    for square in (0..shape.width()).map(|file| Square::new(file, 0)) {
        let at = (layout.centre(square).0, layout.extent.1 + 16.0);
        labels.append(label(at, 14.0, ink, &picture.coordinates.file_label(square)));
    }
    for square in (0..shape.height()).map(|rank| Square::new(0, rank)) {
        let at = (-8.0, layout.centre(square).1);
        labels.append(
            label(at, 14.0, ink, &picture.coordinates.rank_label(square)).set("text-anchor", "end"),
        );
    }
    labels
}
