//! A distance map as a PNG, written row by row.

use std::io::{self, Write};

use geometry::{Cell, DistanceMap, Square};
use itertools::Itertools;

use super::Picture;
use super::palette::heat;

/// A small board is enlarged to about this many pixels.
const PIXELS: u32 = 1000;
/// The palette's first entries are the scale; the rest are these.
const FARTHEST: u8 = 250;
const ABSENT: u8 = 251;
const START: u8 = 252;
const WALL: u8 = 253;
const ENEMY: u8 = 254;
const UNREACHED: u8 = 255;
const OTHER_COLOURS: [[u8; 3]; 5] =
    [[225, 225, 225], [213, 0, 0], [0, 0, 0], [150, 150, 150], [255, 255, 255]];

pub(crate) fn png(picture: &Picture<'_>, map: &DistanceMap, file: impl Write) -> io::Result<()> {
    let shape = map.shape();
    let scale = (PIXELS / shape.width().max(shape.height())).max(1);
    let hexagons = shape.lattice().is_hexagonal().then(|| Hexagons::new(picture, scale.max(2)));
    let (width, height) = hexagons
        .as_ref()
        .map_or((shape.width() * scale, shape.height() * scale), |hexagons| hexagons.size);
    let mut encoder = png::Encoder::new(file, width, height);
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
        (None, Some(Cell::Absent) | None) => ABSENT,
        (None, _) => UNREACHED,
    };
    if let Some(hexagons) = hexagons {
        for y in 0..height {
            pixels.write_all(
                &(0..width).map(|x| hexagons.cell_at(x, y).map_or(ABSENT, entry)).collect_vec(),
            )?;
        }
    } else {
        for row in picture.rows() {
            let line: Vec<u8> =
                row.flat_map(|square| std::iter::repeat_n(entry(square), scale as usize)).collect();
            (0..scale).try_for_each(|_| pixels.write_all(&line))?;
        }
    }
    pixels.finish()?;
    Ok(image.finish()?)
}

/// The layout of an SVG, on which each pixel takes the colour of the cell under it.
struct Hexagons<'a> {
    picture: &'a Picture<'a>,
    /// The size of a pixel there.
    pixel: f64,
    size: (u32, u32),
}

impl<'a> Hexagons<'a> {
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "the medium has checked the size"
    )]
    fn new(picture: &'a Picture<'a>, pixels_a_cell: u32) -> Self {
        let pixel = picture.layout.pitch() / f64::from(pixels_a_cell);
        let size = <[f64; 2]>::from(picture.layout.extent)
            .map(|length| (length / pixel).ceil() as u32)
            .into();
        Self { picture, pixel, size }
    }

    fn cell_at(&self, x: u32, y: u32) -> Option<Square> {
        let cell = self
            .picture
            .layout
            .under([x, y].map(|place| (f64::from(place) + 0.5) * self.pixel).into());
        cell.filter(|&cell| self.picture.board.shape().contains(cell))
    }
}
