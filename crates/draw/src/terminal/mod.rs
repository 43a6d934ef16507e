//! A board in characters. Colour only repeats what they say.

mod glyphs;
mod lines;

use anstyle::Style;
use geometry::Square;
use itertools::Itertools;

use self::glyphs::{FAINT, Glyph, Glyphs};
use self::lines::Lines;
use crate::{Colours, Medium, Overlay, Picture};

const MOST_RANKS: u32 = 100;
/// Lines double a picture's height, so a taller board goes without.
const MOST_RANKS_WITH_LINES: u32 = 26;

/// `None` if the board is too large.
pub(crate) fn draw(picture: &Picture<'_>, room: usize, colours: Colours) -> Option<String> {
    let shape = picture.board.shape();
    if shape.height() > MOST_RANKS
        || shape.width() as usize > room
        || Medium::Shapes.check(shape).is_err()
    {
        return None;
    }
    let glyphs = Glyphs::new(picture);
    let lines = match picture.overlay {
        _ if shape.lattice().is_hexagonal() => None,
        Overlay::Diagram(diagram) if shape.height() <= MOST_RANKS_WITH_LINES => {
            Lines::new(picture, diagram)
        }
        _ => None,
    };
    let with_lines = lines.and_then(|lines| board(picture, &glyphs, Some(&lines), room, colours));
    let board = if shape.lattice().is_hexagonal() {
        hexagons(picture, &glyphs, room, colours)
    } else {
        with_lines.or_else(|| board(picture, &glyphs, None, room, colours))
    }?;
    Some(if picture.has_legend {
        format!("{board}\n\n{}\n", glyphs.legend())
    } else {
        format!("{board}\n")
    })
}

/// `None` if it is wider than `room`.
fn board(
    picture: &Picture<'_>,
    glyphs: &Glyphs<'_>,
    lines: Option<&Lines>,
    room: usize,
    colours: Colours,
) -> Option<String> {
    let rows = picture.rows().map(Iterator::collect::<Vec<_>>).collect_vec();
    let cells = rows
        .iter()
        .map(|row| row.iter().map(|&square| glyphs.at(square)).collect_vec())
        .collect_vec();
    let files = rows[0].iter().map(|&square| picture.coordinates.file_label(square)).collect_vec();
    let ranks = rows.iter().map(|row| picture.coordinates.rank_label(row[0])).collect_vec();
    let texts = cells.iter().flatten().map(|glyph| &glyph.text).chain(&files);
    let has_brackets = cells.iter().flatten().any(|glyph| glyph.brackets.is_some());
    let layout = Layout {
        text: texts.map(|text| text.chars().count()).max()?,
        sides: usize::from(has_brackets || lines.is_some()),
        colours,
        gap: usize::from(!has_brackets || lines.is_some()),
    };
    let margin = ranks.iter().map(String::len).max()?;
    if margin + 1 + layout.pitch() * files.len() > room {
        return None;
    }
    let (mut text, faint) = (Vec::new(), layout.shown(FAINT));
    for (row, (label, cells)) in (0..).zip(ranks.iter().zip(&cells)) {
        if let Some(lines) = lines.filter(|_| row > 0) {
            text.push(
                format!("{:margin$} {}", "", lines.above(row, &layout)).trim_end().to_owned(),
            );
        }
        let joins = |column| lines.is_some_and(|lines| lines.joins_to_left(column, row));
        let cells = (0..)
            .zip(cells)
            .map(|(column, glyph)| layout.cell(glyph, [joins(column), joins(column + 1)]));
        text.push(
            format!("{faint}{label:>margin$}{faint:#} {}", cells.format("")).trim_end().to_owned(),
        );
    }
    let plain = |label: &String| Glyph { text: label.clone(), brackets: None, style: Style::new() };
    let files = files.iter().map(|label| layout.cell(&plain(label), [false; 2])).join("");
    text.push(format!("{:margin$} {faint}{}{faint:#}", "", files.trim_end()));
    Some(text.join("\n"))
}

/// Every second file is half a cell higher, or every second rank half a cell to the right.
fn hexagons(
    picture: &Picture<'_>,
    glyphs: &Glyphs<'_>,
    room: usize,
    colours: Colours,
) -> Option<String> {
    let cells = picture.board.cells();
    let all = || cells.iter().map(|cell| glyphs.at(cell));
    let (text, sides) = (
        all().map(|glyph| glyph.text.chars().count()).max()?,
        all().any(|glyph| glyph.brackets.is_some()).into(),
    );
    let [plain, shown] = [Colours::None, colours].map(|colours| {
        let layout = Layout { gap: 0, sides, text, colours };
        let cell = |square| layout.cell(&glyphs.at(square), [false; 2]);
        picture.coordinates.lines_of_hexagons(&cells, picture.viewer(), layout.pitch(), cell)
    });
    plain.iter().all(|line| line.chars().count() <= room).then(|| shown.join("\n"))
}

/// The columns of one square: a gap, room for a bracket, its text, and room for another.
struct Layout {
    gap: usize,
    sides: usize,
    text: usize,
    colours: Colours,
}

impl Layout {
    fn shown(&self, style: Style) -> Style {
        match self.colours {
            Colours::None => Style::new(),
            Colours::Ansi => style,
        }
    }

    fn pitch(&self) -> usize {
        self.gap + 2 * self.sides + self.text
    }

    /// The spare columns on each side are a line if the square is joined to that neighbour.
    fn cell(&self, glyph: &Glyph, joins: [bool; 2]) -> String {
        let (Glyph { text, brackets, .. }, style) = (glyph, self.shown(glyph.style));
        let [left, right] = joins.map(|is_joined| if is_joined { "-" } else { " " });
        let (text, sides) = brackets.map_or((text.clone(), self.sides), |[open, close]| {
            (format!("{open}{text}{close}"), 0)
        });
        let before = self.pitch() - sides - text.chars().count();
        format!("{}{style}{text}{style:#}{}", left.repeat(before), right.repeat(sides))
    }
}

/// A column and a row of the picture, from its top left.
fn place(picture: &Picture<'_>, square: Square) -> (u32, u32) {
    let drawn = picture.flipped(square);
    (drawn.file(), picture.board.shape().height() - 1 - drawn.rank())
}
