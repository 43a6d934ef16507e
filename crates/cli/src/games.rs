//! The games that a command's MOVE arguments give: those words, or a file of records.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ask::{Library, Note, Referee};
use game::{Game, Record, RecordError};
use geometry::{Numbering, Side};

use crate::args::{PositionArgs, Surface};
use crate::input::{self, Flagged};
use crate::{messages, setup};

pub struct Games {
    referee: Referee,
    records: Box<dyn Iterator<Item = Result<Record, RecordError>>>,
    /// Whether `--ini` is given with no `--variant`, so that a tag must name one.
    needs_tag: bool,
}

/// The file that the words name, if they are no moves.
pub fn file_in(moves: &[String]) -> Flagged<'_> {
    let is_file = |word: &str, path: &Path| {
        input::is_dash(path)
            || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"))
            || word.contains(['.', '/']) && path.exists()
    };
    match moves {
        [word] if is_file(word, Path::new(word)) => ("MOVE", Some(Path::new(word))),
        _ => ("MOVE", None),
    }
}

impl Games {
    pub fn new(
        position: &PositionArgs,
        surface: &Surface,
        moves: &[String],
        numbering: Numbering,
    ) -> Result<Self> {
        input::check_one_stdin(&[&position.files()[..], &[file_in(moves)]].concat())?;
        let library = setup::library(position.variant.ini.as_deref())?;
        Self::in_library(library, position, surface, numbering)?.with_moves(moves)
    }

    /// It has no records yet.
    pub fn in_library(
        library: Library,
        position: &PositionArgs,
        surface: &Surface,
        numbering: Numbering,
    ) -> Result<Self> {
        let variant =
            position.variant.variant.as_ref().map(|name| setup::variant_to_play(&library, name));
        let mut setting = surface.setting(variant.transpose()?);
        (setting.numbering, setting.pieces) = (numbering, position.fairies.clone());
        let needs_tag = position.variant.ini.is_some() && setting.variant.is_none();
        let referee = if let Some(text) = &position.fen {
            Referee::new(setting, library).with_position(text)
        } else {
            setting.source = position.source(None, geometry::Lattice::Square)?;
            Referee::new(setting, library)
        };
        Ok(Self { referee, records: Box::new(std::iter::empty()), needs_tag })
    }

    pub fn with_moves(self, moves: &[String]) -> Result<Self> {
        if let (_, Some(path)) = file_in(moves) {
            return self.with_file(path);
        }
        let records: Vec<_> = Record::all(&moves.join(" ")).map(Ok).collect();
        Ok(Self { records: Box::new(records.into_iter()), ..self })
    }

    pub fn with_file(self, path: &Path) -> Result<Self> {
        Ok(Self { records: Box::new(ask::records(input::stream(path)?)), ..self })
    }

    pub fn with_usual_side(self, side: Side) -> Self {
        Self { referee: self.referee.with_usual_side(side), ..self }
    }

    pub fn play(&mut self, record: &Record, notes: &mut Vec<Note>) -> Result<Game> {
        ensure!(
            !self.needs_tag || record.tag("Variant").is_some(),
            "--ini has variants to choose from: expected --variant <NAME> too, or a Variant tag"
        );
        Ok(self.referee.game(record, notes)?)
    }

    /// The game of this number, or else the first.
    pub fn one(mut self, number: Option<NonZeroUsize>) -> Result<(Record, Game)> {
        let Some(number) = number else {
            let record = self.records.next().transpose()?.unwrap_or_default();
            messages::tell_notes(Note::more_games(&mut self.records));
            let game = messages::noting(|notes| self.play(&record, notes))?;
            return Ok((record, game));
        };
        let skipped = self.records.by_ref().take(number.get() - 1).count();
        let Some(outcome) = messages::noting(|notes| self.next(notes)) else {
            bail!("there is no game {number}: the file has {skipped}")
        };
        outcome.with_context(|| format!("game {number}"))
    }

    /// The next game, or the fault in it.
    pub fn next(&mut self, notes: &mut Vec<Note>) -> Option<Result<(Record, Game)>> {
        let record = self.records.next()?.map_err(anyhow::Error::from);
        Some(record.and_then(|record| self.play(&record, notes).map(|game| (record, game))))
    }
}
