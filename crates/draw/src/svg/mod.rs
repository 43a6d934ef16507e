//! A board as an SVG. Pieces are shapes, so only labels need a font.

mod arrows;
mod board;
mod ground;
mod layout;
mod legend;
mod overlays;
mod pieces;
mod symbols;

use geometry::Square;
use maud::{Markup, PreEscaped, html};
use rules::ArmyPiece;
use svg::node::element::{Description, Rectangle, Title};
use svg::{Document, Node};

pub(crate) use self::layout::{Layout, beside};
pub(crate) use self::legend::entries as legend_entries;
pub(crate) use self::overlays::{Moment, replay, shares, spans};
pub(crate) use self::symbols::Sign;
use self::symbols::{INK, Point, SQUARE, label};
use super::Picture;
use crate::figures::Figure;
use crate::text::is_unprintable;

const MARGIN: f64 = 44.0;
/// The title and the legend need this much, however narrow the board is.
const LEAST_WIDTH: f64 = 8.0 * SQUARE;
/// A larger picture is shown scaled down, with its title and legend enlarged to match.
const MOST_PIXELS: f64 = 1200.0;
const LIGHT: &str = "#f4eedf";
const DARK: &str = "#d9cbaa";

pub(crate) fn draw(picture: &Picture<'_>) -> Document {
    let (width, height) = picture.layout.extent;
    let zoom = (width.max(height) / MOST_PIXELS).max(1.0);
    let title = writable(&picture.title);
    let room = (width / zoom).max(LEAST_WIDTH);
    let letters = f64::from(u32::try_from(title.chars().count()).unwrap_or(u32::MAX));
    let heading = label((MARGIN, MARGIN / 2.0), (1.6 * room / letters).min(17.0), INK, &title);
    let (legend, legend_height) = legend::draw(picture, room);
    let below = MARGIN + height / zoom + 34.0;
    let (page_width, page_height) =
        ((room + MARGIN + 20.0).round(), (below + legend_height).round());
    let board = board::draw(picture, Some(INK))
        .set("transform", format!("translate({MARGIN} {MARGIN}) scale({})", 1.0 / zoom));
    described(document((0.0, 0.0), (page_width, page_height)), picture)
        .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "white"))
        .add(heading.set("text-anchor", "start").set("font-weight", "bold"))
        .add(board)
        .add(legend.set("transform", format!("translate({MARGIN} {below})")))
}

/// The board alone, to stand in a web page and take its text's colour.
pub(crate) fn inline(picture: &Picture<'_>, has_coordinates: bool) -> Markup {
    PreEscaped(inline_document(picture, has_coordinates).to_string())
}

fn inline_document(picture: &Picture<'_>, has_coordinates: bool) -> Document {
    let (width, height) = picture.layout.extent;
    let (left, below) = if has_coordinates && !picture.layout.lattice.is_hexagonal() {
        (28.0, 26.0)
    } else {
        (2.0, 2.0)
    };
    let drawing = document((-left, -2.0), (width + left + 2.0, height + below + 2.0));
    let board = board::draw(picture, has_coordinates.then_some("currentColor"));
    without_namespace(described(drawing, picture)).add(board)
}

/// The board, with its legend as a list.
pub(crate) fn figure(picture: &Picture<'_>) -> Markup {
    let entries = if picture.has_legend { legend::entries(picture) } else { Vec::new() };
    html! { figure { (inline(picture, true)) (legend_list(&entries)) } }
}

pub(crate) fn legend_list(entries: &[(Vec<Sign>, &str)]) -> Markup {
    html! {
        @if !entries.is_empty() {
            ul.legend { @for (signs, text) in entries { li { (icon(signs)) (text) } } }
        }
    }
}

/// A piece on one square, as an SVG to stand in a web page beside its name.
#[must_use]
pub fn piece_icon(piece: &ArmyPiece) -> String {
    icon(&[Sign::Figure(Figure::of(piece))]).into_string()
}

/// Some signs on one square. It is mere decoration, beside their meaning.
fn icon(signs: &[Sign]) -> Markup {
    let icon =
        document((-SQUARE / 2.0, -SQUARE / 2.0), (SQUARE, SQUARE)).set("aria-hidden", "true");
    let icon = without_namespace(icon)
        .add(symbols::square_at((0.0, 0.0), SQUARE).set("rx", 6).set("fill", LIGHT));
    PreEscaped(signs.iter().fold(icon, |icon, sign| icon.add(sign.draw((0.0, 0.0)))).to_string())
}

fn document((x, y): Point, (width, height): Point) -> Document {
    Document::new()
        .set("viewBox", (x, y, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("text-anchor", "middle")
}

fn described(drawing: Document, picture: &Picture<'_>) -> Document {
    let title = if picture.title.is_empty() { "Board" } else { &picture.title };
    let description = svg::node::Text::new(writable(&picture.description()));
    drawing
        .set("role", "img")
        .add(Title::new(writable(title)))
        .add(Description::new().add(description))
}

fn without_namespace(mut drawing: Document) -> Document {
    drawing.get_attributes_mut().map(|attributes| attributes.remove("xmlns"));
    drawing
}

/// XML has no way to write some characters, escaped or not.
fn writable(text: &str) -> String {
    text.replace(|c: char| is_unprintable(c) || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}

fn centre(picture: &Picture<'_>, square: Square) -> Point {
    picture.layout.centre(square)
}

/// Where a number goes on a square that has a piece.
fn corner(picture: &Picture<'_>, square: Square) -> Point {
    let (x, y) = centre(picture, square);
    (x + 11.0, y + 11.0)
}
