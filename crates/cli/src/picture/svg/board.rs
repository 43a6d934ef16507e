//! The squares of a board, and all that stands or is marked on them.

use geometry::{Bitboard, Cell, Square};
use itertools::Itertools;
use svg::Node;
use svg::node::element::Group;

use super::symbols::{self, BLUE, INK, SQUARE, Sign, disc, label, square_at};
use super::{DARK, LIGHT, arrows, centre, corner, extent};
use crate::picture::palette::{heat, is_light};
use crate::picture::{Overlay, Scene};

/// The board, with coordinates in the colour `ink` if there is one.
pub fn draw(scene: &Scene<'_>, ink: Option<&str>) -> Group {
    let mut board = Group::new().add(ground(scene)).add(frame(scene, ink));
    if let Some(zone) = scene.board.zone() {
        board.append(symbols::zone_edge(&outline(scene, zone)));
    }
    if let Overlay::Diagram(diagram) = scene.overlay {
        board.append(arrows::lines(scene, diagram));
    }
    for square in scene.board.shape().squares() {
        for sign in signs_on(scene, square) {
            board.append(sign.draw(centre(scene, square)));
        }
        add_distance(&mut board, scene, square);
    }
    match scene.overlay {
        Overlay::Route(Some((_, ways)), _) => board.add(arrows::route(scene, ways)),
        _ => board,
    }
}

fn ground(scene: &Scene<'_>) -> Group {
    let mut ground = Group::new().set("shape-rendering", "crispEdges");
    let mut overlaid = Group::new();
    for square in scene.board.shape().squares() {
        let at = centre(scene, square);
        let fill = match scene.overlay {
            Overlay::Map(map) if let Some(distance) = map.get(square) => {
                format!("#{:x}", heat(distance, map.greatest().unwrap_or(0)))
            }
            _ => if square.is_dark() { DARK } else { LIGHT }.to_owned(),
        };
        ground.append(square_at(at, SQUARE).set("fill", fill));
        if scene.cell(square) == Cell::Hole {
            overlaid.append(Sign::Hole.draw(at));
        }
        if scene.is_chosen(square) && (scene.figures.get(square).is_some() || scene.mover.is_none())
        {
            overlaid.append(Sign::Chosen.draw(at));
        }
    }
    Group::new().add(ground).add(overlaid)
}

fn signs_on(scene: &Scene<'_>, square: Square) -> impl Iterator<Item = Sign> {
    let standing = match (scene.figures.get(square), scene.cell(square)) {
        (Some(figure), _) => Some(Sign::Figure(figure)),
        (None, Cell::Wall) => Some(Sign::Wall),
        (None, Cell::Enemy) => Some(Sign::Enemy),
        (None, _) => (scene.mover == Some(square)).then_some(Sign::of_mover(scene.overlay)),
    };
    let overlaid = match scene.overlay {
        _ if scene.is_ringed(square) => Some(Sign::Capture),
        Overlay::Moves(moves) if moves.quiet().contains(square) => Some(Sign::Quiet),
        Overlay::Diagram(diagram) if diagram.is_on_line(square) => {
            diagram.mark(square).map(Sign::SmallMark)
        }
        Overlay::Diagram(diagram) => diagram.mark(square).map(Sign::Mark),
        Overlay::Route(None, target) if target.contains(square) => Some(Sign::Target),
        _ => None,
    };
    // A ring goes under a piece, so that it does not hide the sign of a promotion.
    let signs = if matches!(standing, Some(Sign::Figure(_))) {
        [overlaid, standing]
    } else {
        [standing, overlaid]
    };
    let is_leapt_to =
        matches!(scene.overlay, Overlay::Diagram(diagram) if diagram.leapt_to().contains(&square));
    signs.into_iter().chain([is_leapt_to.then_some(Sign::Leap)]).flatten()
}

fn add_distance(board: &mut Group, scene: &Scene<'_>, square: Square) {
    let Overlay::Map(map) = scene.overlay else { return };
    let Some(distance) = map.get(square) else { return };
    if scene.figures.get(square).is_some() {
        board.append(disc(corner(scene, square), 9.0, BLUE));
        board.append(symbols::number(corner(scene, square), distance, "white"));
        return;
    }
    let colour = heat(distance, map.greatest().unwrap_or(0));
    let is_on_light = is_light(colour) && distance > 0 && scene.cell(square) != Cell::Enemy;
    board.append(symbols::number(
        centre(scene, square),
        distance,
        if is_on_light { "black" } else { "white" },
    ));
}

/// The sides of a zone's squares that face a square outside it, or the board's edge.
fn outline(scene: &Scene<'_>, zone: &Bitboard) -> String {
    let half = SQUARE / 2.0;
    let sides = zone.iter().cartesian_product([(-1, 0), (1, 0), (0, -1), (0, 1)]).filter_map(
        |(square, (dx, dy))| {
            let beside = Square::new(
                square.file().wrapping_add_signed(dx),
                square.rank().wrapping_add_signed(dy),
            );
            let ((x, y), turn) =
                (centre(scene, square), if scene.is_flipped { -half } else { half });
            let (x, y) = (x + f64::from(dx) * turn, y - f64::from(dy) * turn);
            let side = if dx == 0 {
                format!("M{} {y}h{SQUARE}", x - half)
            } else {
                format!("M{x} {}v{SQUARE}", y - half)
            };
            (!zone.contains(beside)).then_some(side)
        },
    );
    sides.collect()
}

/// The edges, dashed where they are joined, and the coordinates.
fn frame(scene: &Scene<'_>, ink: Option<&str>) -> Group {
    let shape = scene.board.shape();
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
        let (x, _) = centre(scene, square);
        frame.append(label((x, height + 16.0), 14.0, ink, &scene.coordinates.file_label(square)));
    }
    for square in (0..shape.height()).map(|rank| Square::new(0, rank)) {
        let (_, y) = centre(scene, square);
        frame.append(
            label((-8.0, y), 14.0, ink, &scene.coordinates.rank_label(square))
                .set("text-anchor", "end"),
        );
    }
    frame
}
