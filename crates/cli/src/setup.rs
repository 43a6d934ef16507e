//! Turns the arguments into the settings that the libraries take.

use std::path::Path;

use anyhow::{Result, bail};
use ask::{Library, Note, Query, Setting, Setup, Source};
use geometry::{History, Lattice, Numbering, Side};
use rules::{MAX_INI_BYTES, Variant};

use crate::args::{
    BareBoard, BoardArgs, Check, Counting, Frame, Outline, PositionArgs, Surface, Tops, VariantArgs,
};
use crate::input::{self, Flagged};
use crate::messages::{self, noting};

pub fn library(ini: Option<&Path>) -> Result<Library> {
    let Some(path) = ini else { return Ok(Library::default()) };
    Ok(Library::with_ini(&input::name(path), &input::text(path, MAX_INI_BYTES)?)?)
}

/// A variant for a command that applies its game's rules.
pub fn variant_to_play(library: &Library, name: &str) -> Result<Variant> {
    Ok(noting(|notes| library.get(name, notes))?)
}

/// A variant for a command that does not play it.
pub fn variant(library: &Library, name: &str) -> Result<Variant> {
    let variant = variant_to_play(library, name)?;
    messages::tell_notes(Note::unapplied_rules(&variant));
    Ok(variant)
}

impl VariantArgs {
    pub fn load(&self) -> Result<Option<Variant>> {
        match (&self.variant, &self.ini) {
            (Some(name), ini) => Ok(Some(variant(&library(ini.as_deref())?, name)?)),
            (None, Some(_)) => {
                bail!("--ini has variants to choose from: expected --variant <NAME> too")
            }
            (None, None) => Ok(None),
        }
    }
}

impl Check {
    /// The name of the `--ini` file, if another program could read it again.
    pub fn ini_name(&self) -> Option<&str> {
        self.ini.as_deref().filter(|path| path.is_file()).and_then(Path::to_str)
    }
}

impl Counting {
    pub fn numbering(&self) -> Numbering {
        if self.zero_based { Numbering::FromZero } else { Numbering::FromOne }
    }
}

impl Surface {
    pub fn setting(&self, variant: Option<Variant>) -> Setting {
        let mut setting = Setting::default();
        (setting.variant, setting.wrap, setting.holes) = (variant, self.wrap, self.hole.clone());
        setting
    }
}

impl Outline {
    pub fn lattice(&self) -> Lattice {
        match self.hex {
            None => Lattice::Square,
            Some(Tops::Flat) => Lattice::HexFlat,
            Some(Tops::Pointy) => Lattice::HexPointy,
        }
    }

    fn setting(&self, surface: &Surface) -> Setting {
        let mut setting = surface.setting(None);
        (setting.source, setting.lattice) = (self.size.clone().unwrap_or_default(), self.lattice());
        setting
    }
}

impl BareBoard {
    pub fn setup(&self) -> Result<Setup> {
        let mut setting = self.outline.setting(&self.surface);
        setting.walls.clone_from(&self.wall);
        Ok(Setup::new(setting)?)
    }
}

impl Frame {
    /// The empty board, with its holes and its zone.
    pub fn setup(&self) -> Result<Setup> {
        let mut setting = self.outline.setting(&self.surface);
        setting.zone.clone_from(&self.zone);
        Ok(Setup::new(setting)?)
    }

    pub fn side(&self) -> Side {
        if self.black { Side::Black } else { Side::White }
    }
}

impl PositionArgs {
    pub fn files(&self) -> [Flagged<'_>; 2] {
        [("--diagram", self.diagram.as_deref()), ("--ini", self.variant.ini.as_deref())]
    }

    pub fn is_given(&self) -> bool {
        self.variant.variant.is_some()
            || !self.fairies.is_empty()
            || self.fen.is_some()
            || self.diagram.is_some()
    }

    pub fn source(&self, variant: Option<&Variant>, lattice: Lattice) -> Result<Source> {
        Ok(match (&self.fen, &self.diagram) {
            (Some(text), _) if lattice.is_hexagonal() => {
                noting(|notes| Source::fen_on(text, lattice, notes))?
            }
            (Some(text), _) => noting(|notes| Source::fen(text, variant, notes))?,
            (_, Some(path)) => Source::Position(input::diagram(path)?),
            (None, None) => Source::Usual,
        })
    }

    pub fn setting(
        &self,
        surface: &Surface,
        counting: &Counting,
        lattice: Lattice,
    ) -> Result<Setting> {
        input::check_one_stdin(&self.files())?;
        let mut setting = surface.setting(self.variant.load()?);
        (setting.source, setting.lattice) =
            (self.source(setting.variant.as_ref(), lattice)?, lattice);
        (setting.numbering, setting.pieces) = (counting.numbering(), self.fairies.clone());
        Ok(setting)
    }
}

impl BoardArgs {
    /// The files that the board is read from.
    pub fn files(&self) -> Vec<Flagged<'_>> {
        [("--grid", self.grid.as_deref())].into_iter().chain(self.position.files()).collect()
    }

    /// `squares` are FROM and TO, where the arguments have them.
    pub fn setting(&self, squares: &[&str]) -> Result<Setting> {
        input::check_one_stdin(&self.files())?;
        let mut setting = self.position.setting(
            &self.frame.surface,
            &self.counting,
            self.frame.outline.lattice(),
        )?;
        if let Some(path) = &self.grid {
            let [walls, free] =
                [&self.wall_chars, &self.free_chars].map(|chars| chars.as_deref().unwrap_or(""));
            setting.source =
                Source::Grid(Box::new(input::grid(path, &ask::legend(walls, free, squares)?)?));
        } else if let Some(size) = &self.frame.outline.size {
            setting.source = size.clone();
        }
        [setting.walls, setting.enemies, setting.zone] =
            [&self.wall, &self.enemy, &self.frame.zone].map(Vec::clone);
        setting.side = self.frame.side();
        setting.history = if self.frame.unmoved { History::Unmoved } else { History::Moved };
        Ok(setting)
    }

    pub fn setup(&self, squares: &[&str]) -> Result<Setup> {
        let setup = Setup::new(self.setting(squares)?)?;
        messages::tell_notes(setup.note_on_marks(squares));
        Ok(setup)
    }

    /// `words` are PIECE, unless a position gives it, and then the squares that `names` call for.
    pub fn query(&self, words: &[String], names: &[&str]) -> Result<Query> {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (piece, squares) = match words.len().checked_sub(names.len()) {
            Some(1) => (Some(words[0]), &words[1..]),
            Some(0) if self.position.is_given() => (None, &words[..]),
            _ => bail!(
                "expected <PIECE> <{}>, and found {} of them; only with a position can PIECE be left out",
                names.join("> <"),
                words.len()
            ),
        };
        // A faulty piece is refused before a large file is read.
        piece.map(rules::piece).transpose()?;
        let (setup, from) = (self.setup(squares)?, squares[0]);
        if piece.is_none() && setup.square(from).is_err() && rules::piece(from).is_ok() {
            bail!("{from:?} is a piece, and no square: expected <{}> after it", names.join("> <"));
        }
        Ok(noting(|notes| Query::new(setup, piece, from, notes))?)
    }

    /// The same for a question of routes.
    pub fn search(&self, words: &[String], names: &[&str]) -> Result<Query> {
        let query = self.query(words, names)?;
        crate::messages::tell_notes(ask::Note::captures_left_out(query.piece()));
        Ok(query)
    }
}
