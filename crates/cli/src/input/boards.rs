//! Reads grids and diagrams, and says what to try when a file is neither.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use geometry::limits::{MAX_DIAGRAM_BYTES, MAX_GRID_BYTES};
use geometry::{Fen, Grid, GridError, GridNote, Legend};

use super::{bytes, name};
use crate::output;

pub fn grid(path: &Path, legend: &Legend) -> Result<Grid> {
    let (bytes, name) = (bytes(path, MAX_GRID_BYTES)?, name(path));
    let grid = match Grid::from_bytes(&bytes, legend) {
        Ok(grid) => grid,
        Err(_) if is_image(&bytes) => bail!("{name} is an image: expected rows of characters"),
        Err(error) => bail!("{name}: {error}{}", hint(&error, &bytes)),
    };
    for (number, text) in grid.ignored_lines() {
        output::tell("note", format_args!("{name}: passed over line {number}: {text:?}"));
    }
    for note in grid.notes() {
        let is_about_cells = matches!(note, GridNote::EmptyRow(_) | GridNote::EmptyColumn(_));
        let hint =
            if is_about_cells { "; with --free-chars ' ' an empty cell is free" } else { "" };
        output::tell("note", format_args!("{name}: {note}{hint}"));
    }
    Ok(grid)
}

pub fn diagram(path: &Path) -> Result<Fen> {
    let bytes = bytes(path, MAX_DIAGRAM_BYTES)?;
    Fen::from_diagram(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|error| {
        if is_image(&bytes) {
            anyhow!("{} is an image: expected a position in characters", name(path))
        } else {
            anyhow!("{}: {error}", name(path))
        }
    })
}

fn is_image(bytes: &[u8]) -> bool {
    imagesize::image_type(bytes).is_ok() || bytes.trim_ascii_start().starts_with(b"<svg")
}

fn hint(error: &GridError, bytes: &[u8]) -> &'static str {
    let text = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MAX_DIAGRAM_BYTES)]).0;
    let is_position = Fen::from_diagram(&text).is_ok_and(|fen| {
        let letters = fen.board_field().replace(|c: char| !c.is_alphabetic(), "");
        // The letters of a maze or of a terrain map are seldom of both cases.
        let has_both_sides =
            letters.contains(char::is_lowercase) && letters.contains(char::is_uppercase);
        has_both_sides || !letters.is_empty() && letters.chars().all(|c| "pnbrqkPNBRQK".contains(c))
    });
    let is_spaced = |line: &str| line.contains(['#', '+', '|', '█']) && line.trim().contains(' ');
    let has_spaces = !text.contains("..") && !text.contains(". ") && text.lines().any(is_spaced);
    match error {
        GridError::InJson(inner) => hint(inner, &[]),
        GridError::TooLarge | GridError::Limit(_) | GridError::Json(_) => "",
        _ if is_position => "; it looks like a position, which --diagram reads",
        GridError::ZerosAndOnes { .. } => ": give --wall-chars 1 or --wall-chars 0",
        _ if has_spaces => "; if a space is a free square, give --free-chars ' '",
        GridError::BadCell { .. } => "; with --free-chars ' ' an empty cell is free",
        GridError::UnknownCharacter { .. } | GridError::Doubtful { .. } => {
            "; --wall-chars and --free-chars add characters"
        }
        _ => "",
    }
}
