//! A distance map as a PNG, written row by row.

use std::io::{self, Write};

use geometry::{Cell, DistanceMap};

use super::Picture;
use super::palette::heat;

/// A small board is enlarged to about this many pixels.
const PIXELS: u32 = 1000;
/// The palette's first entries are the scale; the rest are these.
const FARTHEST: u8 = 251;
const START: u8 = 252;
const WALL: u8 = 253;
const ENEMY: u8 = 254;
const UNREACHED: u8 = 255;
const OTHER_COLOURS: [[u8; 3]; 4] = [[213, 0, 0], [0, 0, 0], [150, 150, 150], [255, 255, 255]];

pub(crate) fn png(picture: &Picture<'_>, map: &DistanceMap, file: impl Write) -> io::Result<()> {
    let shape = map.shape();
    let scale = (PIXELS / shape.width().max(shape.height())).max(1);
    let mut encoder = png::Encoder::new(file, shape.width() * scale, shape.height() * scale);
    let shades = (0..=FARTHEST).map(|shade| heat(shade.into(), FARTHEST.into()).into_array());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(shades.chain(OTHER_COLOURS).flatten().collect::<Vec<u8>>());
    encoder.set_filter(png::Filter::NoFilter);
    let mut image = encoder.write_header()?;
    let mut pixels = image.stream_writer()?;
    let greatest = u64::from(map.greatest().unwrap_or(0).max(1));
    let entry = |square| match (map.get(square), picture.board.get(square)) {
        (Some(0), _) => START,
        (Some(distance), _) => {
            u8::try_from(u64::from(distance) * u64::from(FARTHEST) / greatest).unwrap_or(FARTHEST)
        }
        (None, Some(Cell::Wall)) => WALL,
        (None, Some(Cell::Enemy | Cell::Hole)) => ENEMY,
        (None, _) => UNREACHED,
    };
    for row in picture.rows() {
        let line: Vec<u8> =
            row.flat_map(|square| std::iter::repeat_n(entry(square), scale as usize)).collect();
        (0..scale).try_for_each(|_| pixels.write_all(&line))?;
    }
    pixels.finish()?;
    Ok(image.finish()?)
}
