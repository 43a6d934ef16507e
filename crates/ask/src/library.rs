//! Finds variants by name.

use rules::{Outline, Variant, VariantError, Variants};

use crate::error::Fault;
use crate::note::Remark;
use crate::{Error, Note};

/// A file with more slips than this has a habit, which the first few show.
const MOST_NOTES: usize = 20;

/// The built-in variants, and maybe those of a file.
#[derive(Clone, Debug, Default)]
pub struct Library {
    /// The file's name, and its variants.
    file: Option<(String, Variants)>,
}

impl Library {
    /// Adds the sections of a variants file. Messages call it by `name`.
    ///
    /// # Errors
    ///
    /// If the text has no section, or is past a limit.
    pub fn with_ini(name: &str, text: &str) -> Result<Self, Error> {
        let variants: Variants =
            text.parse().map_err(|error| Fault::Variant(error, Some(name.to_owned())))?;
        if variants.own_names().count() + variants.skipped().count() == 0 {
            return Err(Error::plain(format_args!(
                "{name} has no sections: expected [name] or [name:parent]"
            )));
        }
        Ok(Self { file: Some((name.to_owned(), variants)) })
    }

    /// All its variants.
    #[must_use]
    pub fn variants(&self) -> &Variants {
        self.file.as_ref().map_or(Variants::builtin(), |(_, variants)| variants)
    }

    /// The names of the file's own variants, in its order.
    pub fn own_names(&self) -> impl Iterator<Item = &str> {
        self.variants().own_names()
    }

    /// A variant, by [any name that it is known as](Variants::known_as), with notes on the slips in its sections.
    ///
    /// # Errors
    ///
    /// If there is none of this name, or its section or an ancestor's is faulty.
    pub fn get(&self, name: &str, notes: &mut Vec<Note>) -> Result<Variant, Error> {
        let variant = self.variants().known_as(name);
        let name = variant.as_ref().map_or(name, Variant::name);
        if let Some((file, variants)) = &self.file {
            let mut slips = variants.notes(name).into_iter();
            let first = slips.by_ref().take(MOST_NOTES);
            notes.extend(first.map(|note| Note(Remark::Ini { file: file.clone(), note })));
            let more = (slips.len() > 0)
                .then(|| Remark::MoreIniNotes { file: file.clone(), count: slips.len() });
            notes.extend(more.map(Note));
        }
        if variant.is_ok() {
            notes.extend(self.skipped(|skipped| skipped == name));
        }
        variant.map_err(|error| self.explained(error))
    }

    /// Each variant in outline, or the fault in its section. The sections that are passed over are noted.
    pub fn outlines(
        &self,
        notes: &mut Vec<Note>,
    ) -> impl Iterator<Item = Result<Outline, Error>> + use<'_> {
        notes.extend(self.skipped(|_| true));
        self.variants().outlines().map(|outline| outline.map_err(|error| self.explained(error)))
    }

    fn explained(&self, error: VariantError) -> Error {
        let file = self.file.as_ref().filter(|_| !matches!(error, VariantError::Unknown { .. }));
        Fault::Variant(error, file.map(|(name, _)| name.clone())).into()
    }

    fn skipped(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Note> {
        let Some((file, variants)) = &self.file else { return Vec::new() };
        let note = |(line, name): (usize, &str)| {
            Note(Remark::SkippedSection { file: file.clone(), line, name: name.to_owned() })
        };
        variants.skipped().filter(|&(_, name)| is_wanted(name)).map(note).collect()
    }
}

impl Note {
    /// Tells that a variant has rules that only a game applies; `None` if it has no such rule.
    #[must_use]
    pub fn unapplied_rules(variant: &Variant) -> Option<Self> {
        let (name, keys) = (variant.name().to_owned(), variant.unapplied_rules().to_vec());
        let is_playable = variant.game_rules().is_ok();
        (!keys.is_empty()).then_some(Self(Remark::UnappliedRules {
            variant: name,
            keys,
            is_playable,
        }))
    }
}
