//! A picture in words, for those who cannot see it.

use std::collections::BTreeMap;

use geometry::{Cell, Square};
use itertools::Itertools;

use crate::text::{capitalised, listed, moves_phrase};
use crate::{Overlay, Picture};

const MOST_SQUARES: usize = 100;
const MOST_DISTANCES: u32 = 30;

/// What stands where, and what is marked.
pub(crate) fn describe(picture: &Picture<'_>) -> String {
    let (shape, write) = (picture.board.shape(), |square| picture.coordinates.format(square));
    let mut groups = BTreeMap::<(Order, String), Vec<Square>>::new();
    for square in shape.squares() {
        for label in [standing(picture, square), marked(picture, square)].into_iter().flatten() {
            groups.entry(label).or_default().push(square);
        }
    }
    let (count, size) = (
        picture.board.cells().len(),
        format!("{} files and {} ranks", shape.width(), shape.height()),
    );
    let mut sentences = vec![match picture.board.absent() {
        _ if shape.lattice().is_hexagonal() => format!("a board of {count} hexagons in {size}"),
        Some(_) => format!("a board of {count} squares within {size}"),
        None => format!("a board of {size}"),
    }];
    sentences.extend(groups.into_iter().map(|((_, label), squares)| {
        format!("{label}: {}", listed(squares.into_iter().map(write), MOST_SQUARES))
    }));
    sentences.extend(picture.markings.regions.iter().map(|(region, squares)| {
        format!("{}: {}", region.meaning(), rules::describe_region(squares, squares))
    }));
    sentences.extend(
        picture
            .pockets
            .iter()
            .map(|&(figure, count)| format!("{}: {count} in hand", picture.figures.name(figure))),
    );
    if let Overlay::Route(route, _) = picture.overlay {
        sentences.push(format!(
            "route: {}",
            listed(route.squares().iter().copied().map(write), MOST_SQUARES)
        ));
    }
    sentences.extend(
        picture
            .arrows
            .iter()
            .map(|&(from, to)| format!("an arrow from {} to {}", write(from), write(to))),
    );
    sentences.iter().map(|sentence| capitalised(sentence) + ".").join(" ")
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Mover,
    Piece(Option<geometry::Side>),
    Terrain,
    Mark,
    Distance(u32),
}

fn standing(picture: &Picture<'_>, square: Square) -> Option<(Order, String)> {
    if let Some(figure) = picture.figures.get(square) {
        return Some((Order::Piece(figure.side()), picture.figures.name(figure)));
    }
    let (order, label) = match picture.cell(square) {
        _ if picture.mover == Some(square) => (Order::Mover, "the mover"),
        Cell::Wall => (Order::Terrain, "walls"),
        Cell::Enemy => (Order::Terrain, "enemies"),
        Cell::Hole => (Order::Terrain, "holes"),
        _ => return None,
    };
    Some((order, label.to_owned()))
}

fn marked(picture: &Picture<'_>, square: Square) -> Option<(Order, String)> {
    let label = match picture.overlay {
        Overlay::Map(map) => {
            let distance =
                map.get(square).filter(|distance| (1..=MOST_DISTANCES).contains(distance))?;
            return Some((Order::Distance(distance), format!("{} away", moves_phrase(distance))));
        }
        Overlay::Position(_) if picture.is_ringed(square) => "attackers",
        Overlay::Moves { .. } if picture.is_captured(square) => "captures",
        Overlay::Moves { quiet, .. } if quiet.contains(square) => "moves",
        Overlay::Diagram(diagram) => diagram.mark(square)?.meaning(),
        Overlay::Unreached(targets) if targets.contains(square) => "out of reach",
        Overlay::Position(_)
        | Overlay::Moves { .. }
        | Overlay::Route(..)
        | Overlay::Unreached(_) => picture.is_framed(square).then_some("marked")?,
    };
    Some((Order::Mark, label.to_owned()))
}
