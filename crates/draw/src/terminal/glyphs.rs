//! The characters for each square, and their legend.

use std::collections::HashMap;

use anstyle::{Ansi256Color, AnsiColor, Style};
use geometry::{Cell, Side, Square};
use itertools::Itertools;

use crate::diagram::{ALSO_BY_A_LEAP, Mark};
use crate::figures::Figure;
use crate::palette::{heat, is_light};
use crate::{Overlay, Picture};

const MOVER: Style = AnsiColor::Cyan.on_default().bold();
const QUIET: Style = AnsiColor::Green.on_default().bold();
const ENEMY: Style = AnsiColor::Red.on_default();
const BLACK: Style = AnsiColor::Magenta.on_default().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();

pub(crate) struct Glyph {
    pub(crate) text: String,
    pub(crate) brackets: Option<[char; 2]>,
    pub(crate) style: Style,
}

pub(crate) struct Glyphs<'a> {
    picture: &'a Picture<'a>,
    /// The number of the move that ends on each square of a route.
    stops: HashMap<Square, usize>,
    /// Whether a piece has the letter o or x, so that the marks need other signs.
    has_lookalike: bool,
}

impl<'a> Glyphs<'a> {
    pub(crate) fn new(picture: &'a Picture<'a>) -> Self {
        let stops = match picture.overlay {
            Overlay::Route(route, _) => route.squares().iter().copied().zip(0..).skip(1).collect(),
            _ => HashMap::new(),
        };
        Self {
            picture,
            stops,
            has_lookalike: picture.figures.symbols().any(|symbol| "ox".contains(symbol.letter())),
        }
    }

    pub(crate) fn at(&self, square: Square) -> Glyph {
        if let Some((number, style)) = self.number(square) {
            let capture = if self.picture.cell(square) == Cell::Enemy { "x" } else { "" };
            return Glyph { text: format!("{capture}{number}"), brackets: None, style };
        }
        let (picture, figure) = (self.picture, self.picture.figures.get(square));
        let (text, style) = match figure {
            Some(Figure::Piece(symbol, _)) if symbol.side() == Some(Side::Black) => {
                (symbol.to_string(), BLACK)
            }
            Some(Figure::Piece(symbol, _)) => (symbol.to_string(), Style::new().bold()),
            Some(Figure::Hurdle) => ("@".to_owned(), Style::new()),
            None => {
                let (sign, style) = self.sign(square);
                (sign.to_string(), style)
            }
        };
        let (brackets, style) = match picture.overlay {
            Overlay::Moves { .. } if !picture.marks.contains(&square) => (None, style),
            _ if picture.is_framed(square) => (Some(['[', ']']), MOVER),
            _ if picture.is_ringed(square) => (Some(['(', ')']), ENEMY.bold()),
            Overlay::Diagram(diagram) if diagram.leapt_to().contains(&square) => {
                (Some(['{', '}']), style)
            }
            _ => (None, style),
        };
        Glyph { text, brackets, style }
    }

    /// A square's distance on a map, or its place on a route.
    fn number(&self, square: Square) -> Option<(usize, Style)> {
        if let Overlay::Map(map) = self.picture.overlay {
            let distance = map.get(square)?;
            return Some((distance as usize, heat_style(distance, map.greatest()?)));
        }
        let style = if self.picture.is_captured(square) { ENEMY.bold() } else { QUIET };
        self.stops.get(&square).map(|&stop| (stop, style))
    }

    /// The character for a square with no number and no figure.
    fn sign(&self, square: Square) -> (char, Style) {
        let picture = self.picture;
        if let (Overlay::Diagram(diagram), Cell::Empty) = (picture.overlay, picture.cell(square))
            && let Some(mark) = diagram.mark(square).filter(|_| picture.mover != Some(square))
        {
            return self.of_mark(mark);
        }
        match (picture.overlay, picture.cell(square)) {
            _ if picture.mover == Some(square) => ('M', MOVER),
            (Overlay::Moves { quiet, .. }, _) if quiet.contains(square) => ('o', QUIET),
            (Overlay::Moves { captures, .. }, _) if captures.contains(square) => {
                ('x', ENEMY.bold())
            }
            (Overlay::Unreached(target), Cell::Empty) if target.contains(square) => {
                ('?', ENEMY.bold())
            }
            (_, Cell::Wall) => ('#', Style::new()),
            (_, Cell::Enemy) => ('e', ENEMY),
            (_, Cell::Absent) => (' ', Style::new()),
            (_, Cell::Hole) => ('_', FAINT),
            _ if picture.is_outside_zone(square) => (':', FAINT),
            _ => ('.', FAINT),
        }
    }

    fn of_mark(&self, mark: Mark) -> (char, Style) {
        match mark {
            Mark::MoveOrCapture => ('*', AnsiColor::Yellow.on_default().bold()),
            Mark::MoveOnly => (if self.has_lookalike { '°' } else { 'o' }, QUIET),
            Mark::CaptureOnly | Mark::Prey => {
                (if self.has_lookalike { '×' } else { 'x' }, ENEMY.bold())
            }
            Mark::Conditional => ('1', QUIET),
            Mark::Landing => ('>', QUIET),
            Mark::Blocker => ('+', Style::new()),
        }
    }

    pub(crate) fn legend(&self) -> String {
        let picture = self.picture;
        let has_figure = picture.mover.is_some_and(|mover| picture.figures.get(mover).is_some());
        let mover = if has_figure { "[ ] mover" } else { "M mover" };
        let is_taken = |square| picture.is_captured(square) || self.number(square).is_some();
        let capture = if picture.board.enemies().iter().any(is_taken) { ", x capture" } else { "" };
        let overlay = match picture.overlay {
            Overlay::Position(None) => String::new(),
            Overlay::Position(Some(_)) => {
                format!("[ ] the {}, ( ) attacks it", rules::cell_word(picture.layout.lattice))
            }
            Overlay::Moves { .. } => format!("{mover}, o quiet move{capture}"),
            Overlay::Diagram(diagram) => {
                let entry = |mark| match mark {
                    Mark::Prey => format!("( ) {}", mark.meaning()),
                    _ => format!("{} {}", self.of_mark(mark).0, mark.meaning()),
                };
                std::iter::once(mover.to_owned())
                    .chain(diagram.kinds().into_iter().map(entry))
                    .chain(
                        (!diagram.leapt_to().is_empty()).then(|| format!("{{ }} {ALSO_BY_A_LEAP}")),
                    )
                    .join(", ")
            }
            Overlay::Route(..) => format!("{mover}, 1 2 ... its moves{capture}"),
            Overlay::Unreached(_)
                if picture.board.shape().squares().any(|square| self.at(square).text == "?") =>
            {
                format!("{mover}, ? target")
            }
            Overlay::Unreached(_) => mover.to_owned(),
            Overlay::Map(_) => format!("0 mover, 1 2 ... moves away, . unreachable{capture}"),
        };
        let arrow = |&(from, to): &(Square, Square)| {
            [from, to].map(|end| picture.coordinates.format(end)).join(" > ")
        };
        let arrows = picture.arrows.iter().map(arrow).join(", ");
        let others = [
            (!arrows.is_empty(), arrows.as_str()),
            (!overlay.is_empty(), overlay.as_str()),
            (picture.figures.symbols().next().is_some(), "capitals are White's"),
            (picture.figures.has_hurdle(), "@ any piece"),
            (picture.has_bare(Cell::Enemy), "e enemy"),
            (picture.has_bare(Cell::Wall), "# wall"),
            (picture.has_bare(Cell::Hole), "_ hole"),
            (picture.board.zone().is_some(), ": outside the zone"),
        ];
        others.into_iter().filter_map(|(is_shown, text)| is_shown.then_some(text)).join(", ")
    }
}

/// The nearest of the 256 colours, which nearly every terminal has.
fn heat_style(distance: u32, greatest: u32) -> Style {
    let colour = heat(distance, greatest);
    let [red, green, blue] =
        colour.into_array().map(|level| if level < 48 { 0 } else { (level.max(75) - 35) / 40 });
    let text = Ansi256Color(if is_light(colour) { 16 } else { 231 });
    text.on(Ansi256Color(16 + 36 * red + 6 * green + blue))
}
