//! The squares of a board, and all that stands or is marked on them.

use geometry::{Bitboard, Cell, Side, Square};
use itertools::Itertools;
use rules::Style;
use svg::Node;
use svg::node::element::{Group, Path};

use super::symbols::{self, BLUE, INK, SQUARE, Sign, disc, label, square_at};
use super::{DARK, LIGHT, arrows, centre, corner, extent, pieces};
use crate::markings::Region;
use crate::palette::{heat, is_light};
use crate::{Overlay, Picture};

const PLAIN: &str = "#f0dfb6";

/// The board, with coordinates in the colour `ink` if there is one.
pub(crate) fn draw(picture: &Picture<'_>, ink: Option<&str>) -> Group {
    let mut board =
        Group::new().add(ground(picture)).add(markings(picture)).add(frame(picture, ink));
    if let Some(zone) = picture.board.zone() {
        board.append(symbols::zone_edge(&outline(picture, zone, Border::Drawn)));
    }
    if let Overlay::Diagram(diagram) = picture.overlay {
        board.append(arrows::lines(picture, diagram));
    }
    for square in picture.board.shape().squares() {
        for sign in signs_on(picture, square) {
            let at = centre(picture, square);
            if let Sign::Figure(figure) = sign {
                let drawn = pieces::draw(
                    figure,
                    at,
                    if picture.is_flipped { Side::Black } else { Side::White },
                );
                board.append(
                    drawn.set("data-square", square.to_string()).set("pointer-events", "all"),
                );
            } else {
                board.append(sign.draw(at));
            }
        }
        add_distance(&mut board, picture, square);
    }
    if let Overlay::Route(_, ways) = picture.overlay {
        board.append(arrows::route(picture, ways));
    }
    for &arrow in &picture.arrows {
        board.append(arrows::straight(picture, arrow));
    }
    // Only the squares and the pieces take clicks.
    board.set("pointer-events", "none")
}

fn ground(picture: &Picture<'_>) -> Group {
    let mut ground = Group::new().set("shape-rendering", "crispEdges").set("pointer-events", "all");
    let mut overlaid = Group::new();
    for square in picture.board.shape().squares() {
        let at = centre(picture, square);
        let (class, own_fill) = match square.is_dark() {
            _ if picture.markings.style != Style::Chess => ("square plain", PLAIN),
            true => ("square dark", DARK),
            false => ("square light", LIGHT),
        };
        let fill = match picture.overlay {
            Overlay::Map(map) => map
                .get(square)
                .map(|distance| format!("#{:x}", heat(distance, map.greatest().unwrap_or(0)))),
            _ => None,
        };
        let drawn = square_at(at, SQUARE).set("fill", fill.as_deref().unwrap_or(own_fill));
        ground.append(drawn.set("class", class).set("data-square", square.to_string()));
        if picture.cell(square) == Cell::Hole {
            overlaid.append(Sign::Hole.draw(at));
        }
        if picture.is_framed(square) {
            overlaid.append(Sign::Chosen.draw(at));
        }
    }
    Group::new().add(ground).add(overlaid)
}

/// The lines of a board that is not chequered, and the edges of its regions.
fn markings(picture: &Picture<'_>) -> Group {
    let (shape, mut lines) = (picture.board.shape(), Group::new());
    if picture.markings.style != Style::Chess {
        let (width, height) = extent(shape);
        let files =
            (1..shape.width()).map(|file| format!("M{} 0V{height}", f64::from(file) * SQUARE));
        let ranks =
            (1..shape.height()).map(|rank| format!("M0 {}H{width}", f64::from(rank) * SQUARE));
        lines.append(Path::new().set("d", files.chain(ranks).join("")).set("stroke", "#b39b68"));
    }
    for (region, squares) in &picture.markings.regions {
        let mut path = outline(
            picture,
            squares,
            if *region == Region::Goal { Border::Drawn } else { Border::Open },
        );
        if *region == Region::Palace {
            let points = squares.iter().map(|square| centre(picture, square)).collect_vec();
            path.extend([(0, 8), (2, 6)].map(|(from, to)| {
                format!("M{} {}L{} {}", points[from].0, points[from].1, points[to].0, points[to].1)
            }));
        }
        lines.append(symbols::region_edge(*region, &path));
    }
    lines
}

fn signs_on(picture: &Picture<'_>, square: Square) -> impl Iterator<Item = Sign> {
    let standing = match (picture.figures.get(square), picture.cell(square)) {
        (Some(figure), _) => Some(Sign::Figure(figure)),
        (None, Cell::Wall) => Some(Sign::Wall),
        (None, Cell::Enemy) => Some(Sign::Enemy),
        (None, _) => (picture.mover == Some(square)).then_some(Sign::of_mover(picture.overlay)),
    };
    let overlaid = match picture.overlay {
        _ if picture.is_ringed(square) => Some(Sign::Capture),
        Overlay::Moves { quiet, .. } if quiet.contains(square) => Some(Sign::Quiet),
        Overlay::Diagram(diagram) if diagram.is_on_line(square) => {
            diagram.mark(square).map(Sign::SmallMark)
        }
        Overlay::Diagram(diagram) => diagram.mark(square).map(Sign::Mark),
        Overlay::Unreached(target) if target.contains(square) => Some(Sign::Target),
        _ => None,
    };
    // A ring goes under a piece, so that it does not hide the sign of a promotion.
    let signs = if matches!(standing, Some(Sign::Figure(_))) {
        [overlaid, standing]
    } else {
        [standing, overlaid]
    };
    let is_leapt_to = matches!(picture.overlay, Overlay::Diagram(diagram) if diagram.leapt_to().contains(&square));
    signs.into_iter().chain([is_leapt_to.then_some(Sign::Leap)]).flatten()
}

fn add_distance(board: &mut Group, picture: &Picture<'_>, square: Square) {
    let Overlay::Map(map) = picture.overlay else { return };
    let Some(distance) = map.get(square) else { return };
    if picture.figures.get(square).is_some() {
        board.append(disc(corner(picture, square), 9.0, BLUE));
        board.append(symbols::number(corner(picture, square), distance, "white"));
        return;
    }
    let colour = heat(distance, map.greatest().unwrap_or(0));
    let is_on_light = is_light(colour) && distance > 0 && picture.cell(square) != Cell::Enemy;
    board.append(symbols::number(
        centre(picture, square),
        distance,
        if is_on_light { "black" } else { "white" },
    ));
}

/// Whether an outline goes along the board's edge too.
#[derive(Clone, Copy, PartialEq)]
enum Border {
    Drawn,
    Open,
}

/// The sides of a zone's squares that face outward.
fn outline(picture: &Picture<'_>, zone: &Bitboard, border: Border) -> String {
    let half = SQUARE / 2.0;
    let sides = zone.iter().cartesian_product([(-1, 0), (1, 0), (0, -1), (0, 1)]).filter_map(
        |(square, (dx, dy))| {
            let beside = Square::new(
                square.file().wrapping_add_signed(dx),
                square.rank().wrapping_add_signed(dy),
            );
            let ((x, y), turn) =
                (centre(picture, square), if picture.is_flipped { -half } else { half });
            let (x, y) = (x + f64::from(dx) * turn, y - f64::from(dy) * turn);
            let side = if dx == 0 {
                format!("M{} {y}h{SQUARE}", x - half)
            } else {
                format!("M{x} {}v{SQUARE}", y - half)
            };
            let is_drawn = border == Border::Drawn || zone.shape().contains(beside);
            (is_drawn && !zone.contains(beside)).then_some(side)
        },
    );
    sides.collect()
}

/// The edges, dashed where they are joined, and the coordinates.
fn frame(picture: &Picture<'_>, ink: Option<&str>) -> Group {
    let shape = picture.board.shape();
    let ((width, height), mut frame) = (extent(shape), Group::new());
    for (path, is_joined) in [
        (format!("M0 0V{height}M{width} 0V{height}"), shape.wrap().joins_files()),
        (format!("M0 0H{width}M0 {height}H{width}"), shape.wrap().joins_ranks()),
    ] {
        frame.append(
            symbols::edge(&path, is_joined).set("stroke", ink.filter(|_| is_joined).unwrap_or(INK)),
        );
    }
    let Some(ink) = ink else { return frame };
    for square in (0..shape.width()).map(|file| Square::new(file, 0)) {
        let (x, _) = centre(picture, square);
        frame.append(label((x, height + 16.0), 14.0, ink, &picture.coordinates.file_label(square)));
    }
    for square in (0..shape.height()).map(|rank| Square::new(0, rank)) {
        let (_, y) = centre(picture, square);
        frame.append(
            label((-8.0, y), 14.0, ink, &picture.coordinates.rank_label(square))
                .set("text-anchor", "end"),
        );
    }
    frame
}
