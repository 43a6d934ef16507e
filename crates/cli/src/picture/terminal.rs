//! A board in characters. Colour only repeats what they say.

use std::collections::HashMap;

use anstyle::{Ansi256Color, AnsiColor, Style};
use geometry::{Cell, Square};
use itertools::Itertools;

use super::palette::{heat, is_light};
use super::{Overlay, Scene};

const MOST_COLUMNS_IN_A_PIPE: usize = 200;
const MOST_RANKS: u32 = 100;

const MOVER: Style = AnsiColor::Cyan.on_default().bold();
const QUIET: Style = AnsiColor::Green.on_default().bold();
const ENEMY: Style = AnsiColor::Red.on_default();
const FAINT: Style = Style::new().dimmed();

/// `None` if the board is too large.
pub fn draw(scene: &Scene<'_>) -> Option<String> {
    let shape = scene.query.board().shape();
    let room = terminal_size::terminal_size_of(std::io::stdout())
        .map_or(MOST_COLUMNS_IN_A_PIPE, |(width, _)| width.0.into());
    if shape.height() > MOST_RANKS || shape.width() as usize > room {
        return None;
    }
    let steps: HashMap<Square, usize> = match scene.overlay {
        Overlay::Route(Some(route), _) => route.squares().iter().copied().zip(0..).collect(),
        _ => HashMap::new(),
    };
    let rows = shape
        .rows()
        .map(|row| row.map(|square| glyph(scene, &steps, square)).collect_vec())
        .collect_vec();
    let files = (0..shape.width()).map(|file| scene.file_label(file)).collect_vec();
    let width =
        1 + rows.iter().flatten().map(|(text, _)| text).chain(&files).map(String::len).max()?;
    let margin = shape.height().to_string().len();
    if margin + 1 + width * files.len() > room {
        return None;
    }
    let mut lines = vec![String::new()];
    for (rank, row) in (0..shape.height()).rev().zip(rows) {
        let cells =
            row.iter().map(|(text, style)| format!("{style}{text:>width$}{style:#}")).join("");
        lines.push(format!("{FAINT}{:>margin$}{FAINT:#} {cells}", scene.rank_label(rank)));
    }
    let files = files.iter().map(|label| format!("{label:>width$}")).join("");
    lines.push(format!("{:margin$} {FAINT}{files}{FAINT:#}\n\n{}\n", "", legend(scene)));
    Some(lines.join("\n"))
}

fn glyph(scene: &Scene<'_>, steps: &HashMap<Square, usize>, square: Square) -> (String, Style) {
    let cell = scene.cell(square);
    let numbered = |number: &dyn ToString| {
        format!("{}{}", if cell == Cell::Enemy { "x" } else { "" }, number.to_string())
    };
    let (text, style) = match (scene.overlay, steps.get(&square)) {
        (Overlay::Map(map), _) if let Some(distance) = map.get(square) => {
            return (numbered(&distance), heat_style(distance, map.greatest().unwrap_or(0)));
        }
        _ if square == scene.query.from => ("M", MOVER),
        (_, Some(step)) => {
            return (numbered(step), if cell == Cell::Enemy { ENEMY.bold() } else { QUIET });
        }
        (Overlay::Moves(moves), _) if moves.quiet().contains(square) => ("o", QUIET),
        (Overlay::Moves(moves), _) if moves.captures().contains(square) => ("x", ENEMY.bold()),
        (Overlay::Route(None, target), _) if target.contains(square) && cell == Cell::Empty => {
            ("?", ENEMY.bold())
        }
        _ if cell == Cell::Wall => ("#", Style::new()),
        _ if cell == Cell::Enemy => ("e", ENEMY),
        _ => (".", FAINT),
    };
    (text.to_owned(), style)
}

/// The nearest of the 256 colours, which nearly every terminal has.
fn heat_style(distance: u32, greatest: u32) -> Style {
    let colour = heat(distance, greatest);
    let [red, green, blue] =
        colour.into_array().map(|level| if level < 48 { 0 } else { (level.max(75) - 35) / 40 });
    let text = Ansi256Color(if is_light(colour) { 16 } else { 231 });
    text.on(Ansi256Color(16 + 36 * red + 6 * green + blue))
}

fn legend(scene: &Scene<'_>) -> String {
    let has_enemies = scene.has(Cell::Enemy);
    let overlay = match scene.overlay {
        Overlay::Moves(_) => "M mover, o quiet move",
        Overlay::Route(Some(_), _) => "M mover, 1 2 ... its moves",
        Overlay::Route(None, target)
            if scene.query.board().empty_squares().iter().any(|square| target.contains(square)) =>
        {
            "M mover, ? target"
        }
        Overlay::Route(None, _) => "M mover",
        Overlay::Map(_) => "0 mover, 1 2 ... moves away, . unreachable",
    };
    let others = [(has_enemies, "x capture, e enemy"), (scene.has(Cell::Wall), "# wall")];
    let others = others.into_iter().filter_map(|(is_shown, text)| is_shown.then_some(text));
    std::iter::once(overlay).chain(others).join(", ")
}
