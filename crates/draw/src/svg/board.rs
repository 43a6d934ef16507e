//! All that stands or is marked on a board.

use geometry::{Cell, Square};
use svg::Node;
use svg::node::element::Group;

use super::symbols::{self, BLUE, Sign, disc};
use super::{arrows, centre, corner, ground, pieces};
use crate::palette::{heat, is_light};
use crate::{Overlay, Picture};

/// The board, with coordinates in the colour `ink` if there is one.
pub(crate) fn draw(picture: &Picture<'_>, ink: Option<&str>) -> Group {
    let mut board = Group::new()
        .add(ground::cells(picture))
        .add(ground::markings(picture))
        .add(ground::frame(picture, ink));
    if let Some(ink) = ink {
        board.append(ground::labels(picture, ink));
    }
    if let Some(zone) = picture.board.zone() {
        board.append(symbols::zone_edge(&ground::outline(picture, zone, |_| true)));
    }
    if let Overlay::Diagram(diagram) = picture.overlay {
        board.append(arrows::lines(picture, diagram));
    }
    for square in picture.board.cells() {
        for sign in signs_on(picture, square) {
            let at = centre(picture, square);
            if let Sign::Figure(figure) = sign {
                let drawn = pieces::draw(figure, at, picture.viewer());
                board.append(
                    drawn
                        .set("data-square", picture.board.shape().name(square).to_string())
                        .set("pointer-events", "all"),
                );
            } else {
                board.append(sign.draw_on(picture.layout.lattice, at));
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
