//! A board in characters. Colour only repeats what they say.

mod glyphs;
mod lines;

use anstyle::Style;
use geometry::Square;
use itertools::Itertools;

use self::glyphs::{FAINT, Glyph, Glyphs};
use self::lines::Lines;
use super::{Overlay, Scene, is_drawable};

const MOST_COLUMNS_IN_A_PIPE: usize = 200;
const MOST_RANKS: u32 = 100;
/// Lines double a picture's height, so a taller board goes without.
const MOST_RANKS_WITH_LINES: u32 = 26;

/// `None` if the board is too large.
pub fn draw(scene: &Scene<'_>) -> Option<String> {
    let shape = scene.board.shape();
    let room = terminal_size::terminal_size_of(std::io::stdout())
        .map_or(MOST_COLUMNS_IN_A_PIPE, |(width, _)| width.0.into());
    if shape.height() > MOST_RANKS || shape.width() as usize > room || !is_drawable(scene.board) {
        return None;
    }
    let glyphs = Glyphs::new(scene);
    let lines = match scene.overlay {
        Overlay::Diagram(diagram) if shape.height() <= MOST_RANKS_WITH_LINES => {
            Lines::new(scene, diagram)
        }
        _ => None,
    };
    let with_lines = lines.and_then(|lines| board(scene, &glyphs, Some(&lines), room));
    let board = with_lines.or_else(|| board(scene, &glyphs, None, room))?;
    Some(if scene.has_legend {
        format!("\n{board}\n\n{}\n", glyphs.legend())
    } else {
        format!("\n{board}\n")
    })
}

/// `None` if it is wider than `room`.
fn board(
    scene: &Scene<'_>,
    glyphs: &Glyphs<'_>,
    lines: Option<&Lines>,
    room: usize,
) -> Option<String> {
    let rows = scene.rows().map(Iterator::collect::<Vec<_>>).collect_vec();
    let cells = rows
        .iter()
        .map(|row| row.iter().map(|&square| glyphs.at(square)).collect_vec())
        .collect_vec();
    let files = rows[0].iter().map(|&square| scene.coordinates.file_label(square)).collect_vec();
    let ranks = rows.iter().map(|row| scene.coordinates.rank_label(row[0])).collect_vec();
    let texts = cells.iter().flatten().map(|glyph| &glyph.text).chain(&files);
    let has_brackets = cells.iter().flatten().any(|glyph| glyph.brackets.is_some());
    let layout = Layout {
        text: texts.map(|text| text.chars().count()).max()?,
        sides: usize::from(has_brackets || lines.is_some()),
        gap: usize::from(!has_brackets || lines.is_some()),
    };
    let margin = ranks.iter().map(String::len).max()?;
    if margin + 1 + layout.pitch() * files.len() > room {
        return None;
    }
    let mut picture = Vec::new();
    for (row, (label, cells)) in (0..).zip(ranks.iter().zip(&cells)) {
        if let Some(lines) = lines.filter(|_| row > 0) {
            picture.push(
                format!("{:margin$} {}", "", lines.above(row, &layout)).trim_end().to_owned(),
            );
        }
        let joins = |column| lines.is_some_and(|lines| lines.joins_to_left(column, row));
        let cells = (0..)
            .zip(cells)
            .map(|(column, glyph)| layout.cell(glyph, [joins(column), joins(column + 1)]));
        picture.push(
            format!("{FAINT}{label:>margin$}{FAINT:#} {}", cells.format("")).trim_end().to_owned(),
        );
    }
    let plain = |label: &String| Glyph { text: label.clone(), brackets: None, style: Style::new() };
    let files = files.iter().map(|label| layout.cell(&plain(label), [false; 2])).join("");
    picture.push(format!("{:margin$} {FAINT}{}{FAINT:#}", "", files.trim_end()));
    Some(picture.join("\n"))
}

/// The columns of one square: a gap, room for a bracket, its text, and room for another.
struct Layout {
    gap: usize,
    sides: usize,
    text: usize,
}

impl Layout {
    fn pitch(&self) -> usize {
        self.gap + 2 * self.sides + self.text
    }

    /// The spare columns on each side are a line if the square is joined to that neighbour.
    fn cell(&self, glyph: &Glyph, joins: [bool; 2]) -> String {
        let Glyph { text, brackets, style } = glyph;
        let [left, right] = joins.map(|is_joined| if is_joined { "-" } else { " " });
        let (text, sides) = brackets.map_or((text.clone(), self.sides), |[open, close]| {
            (format!("{open}{text}{close}"), 0)
        });
        let before = self.pitch() - sides - text.chars().count();
        format!("{}{style}{text}{style:#}{}", left.repeat(before), right.repeat(sides))
    }
}

/// A column and a row of the picture, from its top left.
fn place(scene: &Scene<'_>, square: Square) -> (u32, u32) {
    let drawn = scene.flipped(square);
    (drawn.file(), scene.board.shape().height() - 1 - drawn.rank())
}
