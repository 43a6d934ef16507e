//! Reads the files of grids and diagrams.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use geometry::limits::{MAX_DIAGRAM_BYTES, MAX_GRID_BYTES};
use geometry::{Fen, Grid, Legend};

use super::{bytes, name};
use crate::messages;

pub fn grid(path: &Path, legend: &Legend) -> Result<Grid> {
    let (bytes, name, mut notes) = (bytes(path, MAX_GRID_BYTES)?, name(path), Vec::new());
    let grid = ask::read_grid(&bytes, legend, &mut notes);
    if grid.is_err() && is_image(&bytes) {
        bail!("{name} is an image: expected rows of characters");
    }
    for note in notes {
        messages::tell("note", format_args!("{name}: {}", note.worded(messages::flag)));
    }
    grid.context(name)
}

pub fn diagram(path: &Path) -> Result<Fen> {
    let bytes = bytes(path, MAX_DIAGRAM_BYTES)?;
    Fen::from_diagram_with_fields(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|error| {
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
