//! Pieces as outlines, so that they look the same with any fonts.

use geometry::{Side, Symbol};
use rules::{Chessman, Glyph, Turn};
use svg::node::element::{Group, Path, Title};

use super::symbols::{INK, Point, SQUARE, VERMILION, disc, label};
use crate::figures::Figure;

const BLACK: &str = "#2b2b2b";
const GREY: &str = "#8c8c8c";

/// A glyph in a square of side 40.
struct Outline {
    /// White's character, and Black's.
    characters: [char; 2],
    body: &'static str,
    /// The lines within the body, and those outside it.
    details: &'static str,
    strokes: &'static str,
}

fn outline(glyph: Chessman) -> Outline {
    let (characters, body, details, strokes) = match glyph {
        Chessman::King => (
            ['♔', '♚'],
            "M11.5 34v-7.5C7 22.5 5.5 19 7.5 16.2c2-2.6 6.5-2.2 9.5.8-.8-3.5 1-5.5 3-5.5\
             s3.8 2 3 5.5c3-3 7.5-3.4 9.5-.8 2 2.8.5 6.3-4 10.3V34z",
            "M20 25v-2c-.5-2.5-1.6-4.3-2.7-5.6M20 23c.5-2.5 1.6-4.3 2.7-5.6M12.5 26.5\
             q7.5-2.3 15 0M12.5 30.3q7.5-2.3 15 0",
            "M20 4.5v7M17.2 7.3h5.6",
        ),
        Chessman::Queen => (
            ['♕', '♛'],
            "M10.5 34l1.5-3.5-.7-4L7.5 13l6 9.5.3-12.3L18 21.5 20 9\
             l2 12.5 4.2-11.3.3 12.3 6-9.5-3.8 13.5-.7 4 1.5 3.5zM5.5 11.4\
             a1.7 1.7 0 1 0 3.4 0 1.7 1.7 0 1 0-3.4 0zM12 8.6\
             a1.7 1.7 0 1 0 3.4 0 1.7 1.7 0 1 0-3.4 0zM18.3 7.3\
             a1.7 1.7 0 1 0 3.4 0 1.7 1.7 0 1 0-3.4 0zM24.6 8.6\
             a1.7 1.7 0 1 0 3.4 0 1.7 1.7 0 1 0-3.4 0zM31.1 11.4\
             a1.7 1.7 0 1 0 3.4 0 1.7 1.7 0 1 0-3.4 0z",
            "M12.5 26.7q7.5-2.2 15 0M13 30.4q7-1.8 14 0",
            "",
        ),
        Chessman::Rook => (
            ['♖', '♜'],
            "M9.5 34v-3l3-1.5L14 27V16.5L11 14V7.5h4v2.7h3V7.5h4v2.7h3V7.5h4V14l-3 2.5V27\
             l1.5 2.5 3 1.5v3z",
            "M12.5 13.7h15M14.8 16.7h10.4M14.8 26.8h10.4M12 30.7h16",
            "",
        ),
        Chessman::Bishop => (
            ['♗', '♝'],
            "M20 9c4 3 7 6.5 7 10.5 0 2.6-1.5 4-3 5l1.2 3.3\
             c-1 .7-2.2 1-3.2 1.2 2 1.8 6.5.3 9.5 2.7V34h-23v-2.3\
             c3-2.4 7.5-.9 9.5-2.7-1-.2-2.2-.5-3.2-1.2l1.2-3.3c-1.5-1-3-2.4-3-5\
             C13 15.5 16 12 20 9zM18 6.9a2 2 0 1 0 4 0 2 2 0 1 0-4 0z",
            "M20 15v5.5M17.3 17.7h5.4M16.8 24.5h6.4",
            "",
        ),
        Chessman::Knight => (
            ['♘', '♞'],
            "M13 34\
             c0-6 6.5-7.5 7-14-1.5 2-4 2.3-5.5 3.3-1 .8-1.5 2.5-3 2.7-2 .2-5-1.5-4.7-4 .2-2 2.7-5 4.2-8.5.7-1.6 2-2.3 2.7-3\
             L13.5 6l3.7 2.8 2.3-3.3L21 9c8 .8 11.5 9 11 25z",
            "M14.6 14.3l-.9 1.2M9.4 22.2v.3M23 12.2c4.5 2 6.2 9 6.2 19",
            "",
        ),
        Chessman::Pawn => (
            ['♙', '♟'],
            "M17.6 16.6a4.4 4.4 0 1 1 4.8 0c2 .6 3.3 1.7 3.3 3.1q-1.2 1-3.2 1.2\
             c.3 4.3 3 6.4 5.2 8.7 1 1.2 1.3 2.7 1.3 4.4H11\
             c0-1.7.3-3.2 1.3-4.4 2.2-2.3 4.9-4.4 5.2-8.7q-2-.2-3.2-1.2c0-1.4 1.3-2.5 3.3-3.1z",
            "",
            "",
        ),
    };
    Outline { characters, body, details, strokes }
}

const MIDDLE: Point = (SQUARE / 2.0, SQUARE / 2.0);

/// A figure, as the side at the bottom of the picture sees it.
pub(crate) fn draw(figure: Figure, (x, y): Point, viewer: Side) -> Group {
    let drawn = match figure {
        Figure::Piece(symbol, glyph) => {
            let side = symbol.side().unwrap_or_default();
            let name = match glyph {
                Glyph::Disc => "lettered".to_owned(),
                Glyph::Compound(back, front) => format!("{back}-{front}"),
                _ => glyph.to_string(),
            };
            piece(symbol, glyph, viewer).set("class", format!("piece {side} {name}"))
        }
        Figure::Hurdle => {
            let hurdle = disc(MIDDLE, 12.0, GREY).set("stroke", INK).set("stroke-width", 1.3);
            Group::new().add(hurdle).set("class", "piece hurdle")
        }
    };
    drawn.set("transform", format!("translate({} {})", x - MIDDLE.0, y - MIDDLE.1))
}

fn piece(symbol: Symbol, glyph: Glyph, viewer: Side) -> Group {
    let side = symbol.side().unwrap_or_default();
    let (fill, contrast) = colours(side);
    let letter = |at, size| {
        label(at, size, contrast, &symbol.for_side(Side::White).letter().to_string())
            .set("font-weight", "bold")
    };
    let drawn = match glyph {
        Glyph::Single(man, Turn::Up) => chessman(man, side),
        Glyph::Single(man, turn) => Group::new().add(
            chessman(man, side).set("transform", format!("rotate({} 20 20)", 90 * turn as u16)),
        ),
        Glyph::Compound(back, front) => {
            // The pale edge parts two black glyphs.
            let edge = line(outline(front).body, "white")
                .set("stroke-width", 3.6)
                .set("stroke-linejoin", "round");
            let front = Group::new().add(edge).add(chessman(front, side));
            Group::new()
                .add(chessman(back, side).set("transform", "translate(7.5 1.5) scale(0.92)"))
                .add(front.set("transform", "translate(-3 9) scale(0.76)"))
        }
        Glyph::Wedge => {
            let (turn, middle) = if side == viewer { (0, 22.5) } else { (180, 17.5) };
            let wedge =
                line("M20 3l11 5 4 28.5H5L9 8z", INK).set("fill", fill).set("stroke-width", 1.3);
            Group::new()
                .add(wedge.set("transform", format!("rotate({turn} 20 20)")))
                .add(letter((MIDDLE.0, middle), 18.0))
        }
        _ => Group::new()
            .add(disc(MIDDLE, 16.0, fill).set("stroke", INK).set("stroke-width", 1.3))
            .add(disc(MIDDLE, 13.2, "none").set("stroke", contrast).set("stroke-width", 0.6))
            .add(letter(MIDDLE, 17.0)),
    };
    if !symbol.is_promoted() {
        return drawn;
    }
    let badge = disc((32.0, 8.0), 6.5, VERMILION).set("stroke", "white");
    drawn.add(badge).add(line("M28.5 8h7M32 4.5v7", "white").set("stroke-width", 2))
}

fn chessman(man: Chessman, side: Side) -> Group {
    let (Outline { characters, body, details, strokes }, (fill, contrast)) =
        (outline(man), colours(side));
    Group::new()
        .add(Title::new(characters[side as usize].to_string()))
        .add(line(&format!("{body}{strokes}"), INK).set("fill", fill))
        .add(line(details, contrast).set("stroke-width", 1.1))
        .set("stroke-width", 1.3)
        .set("stroke-linejoin", "round")
        .set("stroke-linecap", "round")
}

/// The colour of a side's pieces, and that of what is drawn on them.
fn colours(side: Side) -> (&'static str, &'static str) {
    if side == Side::White { ("white", INK) } else { (BLACK, "white") }
}

fn line(path: &str, colour: &str) -> Path {
    Path::new().set("d", path).set("fill", "none").set("stroke", colour)
}
