//! The picture files that a command is asked for.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use geometry::Shape;

use super::{Overlay, Scene, raster, svg};
use crate::args::Drawing;
use crate::destination::{self, Staged};
use crate::input::{Flagged, is_dash};
use crate::output::Out;

pub struct Files<'a> {
    drawing: &'a Drawing,
    png: Option<&'a Path>,
}

impl<'a> Files<'a> {
    /// Refuses files that would replace the board's own or each other. `other_outputs` are the
    /// flags that ask for something on standard output, with whether each is given.
    pub fn new(
        drawing: &'a Drawing,
        png: Option<&'a Path>,
        inputs: &[Flagged<'_>],
        other_outputs: &[(&str, bool)],
    ) -> Result<Self> {
        destination::check_apart(inputs, &[("--svg", drawing.svg.as_deref()), ("--png", png)])?;
        let files = Self { drawing, png };
        match other_outputs.iter().find(|&&(_, is_given)| is_given) {
            Some((flag, _)) if files.take_stdout() => {
                bail!(
                    "{flag} and the picture both go to standard output: expected a file for the picture"
                )
            }
            _ => Ok(files),
        }
    }

    /// Whether a picture goes to standard output, so that nothing else may.
    pub fn take_stdout(&self) -> bool {
        self.drawing.svg.as_deref().into_iter().chain(self.png).any(is_dash)
    }

    /// Refuses a board that is too large to draw, before it is searched.
    pub fn check_limits(&self, shape: Shape) -> Result<()> {
        ensure!(
            self.drawing.svg.is_none() || svg::fits(shape),
            "a {shape} board is past the limit of {} squares for --svg: try `map --png`",
            svg::MOST_SQUARES
        );
        ensure!(
            self.png.is_none() || shape.width().max(shape.height()) <= raster::LONGEST_SIDE,
            "a {shape} board is past the limit of {} pixels a side for --png: try --csv",
            raster::LONGEST_SIDE
        );
        Ok(())
    }

    /// No file changes until all are written.
    pub fn save(&self, scene: &Scene<'_>, out: &mut Out) -> Result<()> {
        let mut staged = Vec::new();
        if let Some(path) = &self.drawing.svg {
            let document = svg::draw(scene);
            staged.push(destination::stage(path, out, |file| Ok(writeln!(file, "{document}")?))?);
        }
        if let (Some(path), Overlay::Map(map)) = (self.png, scene.overlay) {
            staged.push(destination::stage(path, out, |file| raster::png(scene, map, file))?);
        }
        staged.into_iter().try_for_each(Staged::commit)
    }
}
