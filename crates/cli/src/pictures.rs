//! Shows a picture on standard output, and saves it in the files that are asked for.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use draw::{Colours, Medium, Picture};
use geometry::{Shape, Side};

use crate::args::Drawing;
use crate::destination::{self, Staged};
use crate::input::{Flagged, is_dash};
use crate::messages;
use crate::output::Out;

const MOST_COLUMNS_IN_A_PIPE: usize = 200;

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
        let files = [
            (self.drawing.svg.as_deref(), Medium::Shapes, "--svg: try `map --png`"),
            (self.png, Medium::Pixels, "--png: try --csv"),
        ];
        let mut wanted = files.into_iter().filter(|(path, ..)| path.is_some());
        wanted.try_for_each(|(_, medium, flag)| {
            medium.check(shape).map_err(|error| anyhow!("{error} for {flag}"))
        })
    }

    fn styled<'p>(&self, picture: Picture<'p>) -> Picture<'p> {
        let Drawing { title, flip, no_legend, .. } = self.drawing;
        let picture = title.iter().fold(picture, |picture, title| picture.with_title(title));
        let picture = if *no_legend { picture.without_legend() } else { picture };
        picture.seen_from(if *flip { Side::Black } else { Side::White })
    }

    /// No file changes until all are written. The picture is made only if a file wants it.
    pub fn save<'p>(&self, picture: impl Fn() -> Picture<'p>, out: &mut Out) -> Result<()> {
        let mut staged = Vec::new();
        if let Some(path) = &self.drawing.svg {
            let document = self.styled(picture()).svg()?;
            staged.push(destination::stage(path, out, |file| Ok(writeln!(file, "{document}")?))?);
        }
        if let Some(path) = self.png {
            staged.push(destination::stage(path, out, |file| {
                Ok(self.styled(picture()).write_png(file)?)
            })?);
        }
        staged.into_iter().try_for_each(Staged::commit)
    }

    /// Draws the board on standard output. If it is too large, a note suggests `other_flags` too.
    pub fn show(&self, picture: Picture<'_>, other_flags: &[&str], out: &mut Out) -> Result<()> {
        out.flush()?;
        let size = terminal_size::terminal_size_of(std::io::stdout());
        let columns = size.map_or(MOST_COLUMNS_IN_A_PIPE, |(width, _)| width.0.into());
        let shape = picture.board().shape();
        if let Some(text) = self.styled(picture).text(columns, Colours::Ansi) {
            return Ok(out.get_mut().write_styled(&format!("\n{text}"))?);
        }
        let svg = Medium::Shapes.check(shape).ok().map(|()| &"--svg FILE");
        let flags = itertools::join(svg.into_iter().chain(other_flags).chain(&["--json"]), " or ");
        messages::tell(
            "note",
            format_args!("the {shape} board is too large to draw here: try {flags}"),
        );
        Ok(())
    }
}
