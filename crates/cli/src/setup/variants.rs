//! Finds variants, and reads their positions.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use geometry::{Coordinates, Fen, Shape};
use rules::{MAX_INI_BYTES, Position, Variant, VariantError, Variants};

use crate::args::{Counting, PositionArgs, Surface, VariantArgs};
use crate::input::{self, Flagged};
use crate::output;

const MOST_NOTES: usize = 20;

/// The built-in variants, and those of an `--ini` file.
pub struct Library {
    /// The file's name, and its variants.
    file: Option<(String, Variants)>,
}

impl Library {
    pub fn open(ini: Option<&Path>) -> Result<Self> {
        let Some(path) = ini else { return Ok(Self { file: None }) };
        let name = input::name(path);
        let variants: Variants = input::text(path, MAX_INI_BYTES)?.parse().context(name.clone())?;
        let sections = variants.names().count() + variants.skipped().count();
        ensure!(
            sections > Variants::builtin().names().count(),
            "{name} has no sections: expected [name] or [name:parent]"
        );
        Ok(Self { file: Some((name, variants)) })
    }

    pub fn variants(&self) -> &Variants {
        self.file.as_ref().map_or(Variants::builtin(), |(_, variants)| variants)
    }

    /// A variant, with no notes.
    pub fn peek(&self, name: &str) -> Result<Variant> {
        self.variants().get(name).map_err(|error| self.explained(error))
    }

    pub fn explained(&self, error: VariantError) -> anyhow::Error {
        match (&error, &self.file) {
            (VariantError::Unknown { .. }, _) => {
                anyhow!("{error} (`rayboard variant` lists the names, and --ini adds a file's)")
            }
            (_, Some((file, _))) => anyhow!("{file}: {error}"),
            (_, None) => error.into(),
        }
    }

    /// Says which sections of the file are passed over, of those that `is_wanted` picks.
    pub fn mention_skipped(&self, is_wanted: impl Fn(&str) -> bool) {
        let Some((file, variants)) = &self.file else { return };
        for (line, name) in variants.skipped().filter(|&(_, name)| is_wanted(name)) {
            output::tell(
                "note",
                format_args!(
                    "{file}: line {line}: the section {name:?} is passed over, as its name is taken or its parent unknown"
                ),
            );
        }
    }

    fn mention_slips(&self, name: &str) {
        let Some((file, variants)) = &self.file else { return };
        let notes = variants.notes(name);
        for note in notes.iter().take(MOST_NOTES) {
            output::tell("note", format_args!("{file}: {note}"));
        }
        if let Some(more @ 1..) = notes.len().checked_sub(MOST_NOTES) {
            output::tell("note", format_args!("{file}: and {more} more such lines"));
        }
    }

    pub fn get(&self, name: &str) -> Result<Variant> {
        self.mention_slips(name);
        let variant = self.peek(name)?;
        self.mention_skipped(|skipped| skipped == name);
        if let rules @ [_, ..] = variant.unapplied_rules() {
            output::tell(
                "note",
                format_args!("{name} has game rules that are not applied: {}", rules.join(", ")),
            );
        }
        Ok(variant)
    }
}

impl VariantArgs {
    pub fn load(&self) -> Result<Option<Variant>> {
        self.variant
            .as_deref()
            .map(|name| Library::open(self.ini.as_deref())?.get(name))
            .transpose()
    }
}

impl Surface {
    /// The variant with the flags' wrap and holes.
    pub fn apply(&self, mut variant: Variant, coordinates: Coordinates) -> Result<Variant> {
        if let Some(wrap) = self.wrap {
            variant = variant.with_wrap(wrap);
        }
        for holes in &self.hole {
            let holes = coordinates.parse_set(holes).context("in --hole")?;
            variant = variant.with_holes(holes);
        }
        Ok(variant)
    }
}

impl PositionArgs {
    pub fn files(&self) -> [Flagged<'_>; 2] {
        [("--diagram", self.diagram.as_deref()), ("--ini", self.variant.ini.as_deref())]
    }

    pub fn is_given(&self) -> bool {
        self.variant.variant.is_some() || self.fen.is_some() || self.diagram.is_some()
    }

    /// The variant, and the position: the variant's start, unless another is given.
    pub(super) fn read(&self) -> Result<(Option<Variant>, Option<Fen>)> {
        let variant = self.variant.load()?;
        let opening = variant.as_ref().map(Variant::opening);
        let fen = match (&self.fen, &self.diagram) {
            (Some(text), _) => {
                let (fen, note) = Fen::parse_noting(text, opening)?;
                note.inspect(|note| output::tell("note", note));
                Some(fen)
            }
            (_, Some(path)) => Some(input::diagram(path)?),
            (None, None) => opening.cloned(),
        };
        if let Some((found, expected)) = fen.as_ref().map(Fen::shape).zip(opening.map(Fen::shape)) {
            ensure!(
                found == expected,
                "the position is {found}, and the variant's board is {expected}"
            );
        }
        Ok((variant, fen))
    }
}

/// The position for the `position` command: by default, the start of chess.
pub fn position(args: &PositionArgs, surface: &Surface, counting: &Counting) -> Result<Position> {
    input::check_one_stdin(&args.files())?;
    let (named, fen) = args.read()?;
    let (is_named, fen) = (named.is_some(), fen.map_or_else(|| "startpos".parse(), Ok)?);
    let variant = or_chess(named, &fen)?;
    let coordinates = counting.coordinates(variant.shape());
    position_of(&surface.apply(variant, coordinates)?, &fen, is_named)
}

pub(super) fn or_chess(variant: Option<Variant>, fen: &Fen) -> Result<Variant> {
    let shape = fen.shape();
    ensure!(
        variant.is_some() || shape == Shape::STANDARD,
        "a {shape} position is not chess: give --variant, so that its letters have a meaning"
    );
    Ok(variant.map_or_else(|| rules::variant("chess"), Ok)?)
}

pub(super) fn position_of(variant: &Variant, fen: &Fen, is_named: bool) -> Result<Position> {
    let hint = if is_named { "" } else { " (with no --variant, a position is chess)" };
    Position::from_fen(variant, fen).map_err(|error| anyhow!("{error}{hint}"))
}
