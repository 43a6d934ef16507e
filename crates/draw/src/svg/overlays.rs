//! Boards for a playtest's report: one with a share on each square, and one that holds a whole game.

use std::ops::Range;

use geometry::{Side, Square};
use itertools::Itertools;
use maud::{Markup, PreEscaped};
use rules::Position;
use svg::Node;
use svg::node::element::Group;

use super::layout::cell_at;
use super::symbols::{Sign, label};
use super::{centre, inline_document, pieces};
use crate::Picture;
use crate::figures::Figure;
use crate::palette::is_light;

/// A board with each square's share of some counts, as a colour and in percent.
#[expect(clippy::cast_precision_loss, reason = "a share needs few digits")]
pub(crate) fn shares(picture: &Picture<'_>, count: impl Fn(Square) -> u64) -> Markup {
    let squares = picture.board.empty_squares();
    let counts = squares.iter().map(|square| (square, count(square) as f64)).collect_vec();
    let (total, most) = counts
        .iter()
        .fold((0.0, 1.0_f64), |(total, most), &(_, count)| (total + count, most.max(count)));
    let mut drawing = inline_document(picture, true);
    for (square, count) in counts {
        let (at, colour) =
            (centre(picture, square), colorous::ORANGES.eval_continuous(count / most));
        drawing.append(cell_at(
            picture.layout.lattice,
            at,
            1.0,
            &[("fill", &format!("#{colour:x}"))],
        ));
        if count > 0.0 {
            let ink = if is_light(colour) { "black" } else { "white" };
            drawing.append(label(at, 12.0, ink, &format!("{:.1}", 100.0 * count / total)));
        }
    }
    PreEscaped(drawing.to_string())
}

/// A game's position after some ply, with the squares of the last move.
pub(crate) struct Moment {
    pub(crate) position: Position,
    pub(crate) marked: Vec<Square>,
}

/// Each run of equal items, with its places.
pub(crate) fn spans<T: PartialEq>(
    items: impl Iterator<Item = T>,
) -> impl Iterator<Item = (Range<usize>, T)> {
    items.dedup_with_count().scan(0, |end, (count, item)| {
        *end += count;
        Some((*end - count..*end, item))
    })
}

/// An empty board with all that ever stands on it, each for its own plies. The start is what shows.
pub(crate) fn replay(ground: &Picture<'_>, moments: &[Moment]) -> Markup {
    let mut drawing = inline_document(ground, true);
    let mut add = |plies: Range<usize>, drawn: Box<dyn Node>| {
        let group =
            Group::new().add(drawn).set("data-plies", format!("{} {}", plies.start, plies.end));
        drawing.append(if plies.start == 0 { group } else { group.set("display", "none") });
    };
    for square in ground.board.cells() {
        let at = centre(ground, square);
        for (plies, _) in spans(moments.iter().map(|moment| moment.marked.contains(&square)))
            .filter(|&(_, is_marked)| is_marked)
        {
            add(
                plies,
                cell_at(ground.layout.lattice, at, 0.0, &[("fill", "#56b4e9"), ("opacity", "0.5")])
                    .into(),
            );
        }
        for (plies, symbol) in spans(moments.iter().map(|moment| moment.position.symbol_at(square)))
        {
            match moments[plies.start].position.piece_at(square) {
                Some(piece) => add(plies, pieces::draw(Figure::of(piece), at, Side::White).into()),
                None if symbol.is_some() => {
                    add(plies, Sign::Wall.draw_on(ground.layout.lattice, at));
                }
                None => {}
            }
        }
    }
    PreEscaped(drawing.to_string())
}
