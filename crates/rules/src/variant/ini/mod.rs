//! Fairy-Stockfish's `variants.ini`.

mod build;
mod edit;
mod keys;
mod notes;
mod opening;
mod outline;
mod replace;
mod rule_keys;
mod rule_settings;
mod settings;
mod syntax;
mod types;
mod values;

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;

pub use self::edit::with_ini_key;
pub use self::notes::IniNote;
pub use self::outline::Outline;
pub use self::replace::{ReplaceError, with_type_replaced};
use self::settings::Settings;
use self::syntax::Section;
use super::{IniError, Variant, VariantError};
use crate::lookup::nearest;

/// The largest variants file, in bytes.
pub const MAX_INI_BYTES: usize = 4 << 20;
/// The most sections in a variants file.
pub const MAX_SECTIONS: usize = 1 << 12;

/// The built-in variants that Fairy-Stockfish lacks. A file may have a section of such a name, which then comes first.
const NOT_RESERVED: [&str; 3] = ["chu", "glinski", "mccooey"];

static BUILTIN: LazyLock<Variants> = LazyLock::new(|| {
    let sections = syntax::sections(include_str!("builtin.ini"));
    Variants { sections: Vec::new(), builtin_count: sections.len(), by_name: HashMap::new() }
        .with(sections)
});

/// The built-in variants, and maybe those of a file. A section is read in full only when its
/// variant is asked for, so one bad section does not stop the use of another.
///
/// ```
/// let variants: rules::Variants = "[wide:chess]
///     maxFile = 9
///     customPiece1 = g:FyafsF
///     startFen = rnbqkgbnr/ppppppppp/9/9/9/9/PPPPPPPPP/RNBQKGBNR".parse()?;
/// assert_eq!(variants.get("wide")?.piece('G').unwrap().name(), "gryphon");
/// # Ok::<(), rules::VariantError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Variants {
    /// The built-in ones come first. Each has its parent's index, if that is a usable section.
    sections: Vec<(Arc<Section>, Option<usize>)>,
    builtin_count: usize,
    /// The section that each name means.
    by_name: HashMap<String, usize>,
}

impl Variants {
    /// The built-in variants.
    #[must_use]
    pub fn builtin() -> &'static Self {
        &BUILTIN
    }

    /// With the sections of some text that is known to be within the limits.
    pub(super) fn with_text(self, text: &str) -> Self {
        self.with(syntax::sections(text))
    }

    fn with(mut self, sections: Vec<Section>) -> Self {
        for section in sections {
            let parent = section.parent.as_ref().and_then(|name| self.usable(name));
            let yields =
                |index| index < self.builtin_count && NOT_RESERVED.contains(&&*section.name);
            if self.usable(&section.name).is_none_or(yields) {
                self.by_name.insert(section.name.clone(), self.sections.len());
            }
            self.sections.push((Arc::new(section), parent));
        }
        self
    }

    /// The section of this name. One with an unknown parent does not count, so a later section may
    /// use the name again.
    fn usable(&self, name: &str) -> Option<usize> {
        let &index = self.by_name.get(name)?;
        let (section, parent) = &self.sections[index];
        (section.parent.is_none() || parent.is_some()).then_some(index)
    }

    /// The names: the built-in ones, and then the file's.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names_from(0)
    }

    /// The file's names alone.
    pub fn own_names(&self) -> impl Iterator<Item = &str> {
        self.names_from(self.builtin_count)
    }

    fn names_from(&self, first: usize) -> impl Iterator<Item = &str> {
        let named = self.sections.iter().enumerate().skip(first);
        let meant =
            named.filter(|(index, (section, _))| self.by_name.get(&section.name) == Some(index));
        meant.map(|(_, (section, _))| section.name.as_str())
    }

    /// The sections that are passed over because their name is taken: each one's line, and its name.
    pub fn skipped(&self) -> impl Iterator<Item = (usize, &str)> {
        let named = self.sections.iter().enumerate().skip(self.builtin_count);
        let skipped =
            named.filter(|(index, (section, _))| self.by_name.get(&section.name) != Some(index));
        skipped.map(|(_, (section, _))| (section.line, section.name.as_str()))
    }

    /// The lines of a variant's section and its ancestors' that are ignored only for the letter case
    /// of their key: each one's number, and the key as it must be written.
    pub fn miscased_keys(&self, name: &str) -> impl Iterator<Item = (usize, &'static str)> {
        let lineage = self.by_name.get(name).into_iter().flat_map(|&index| self.lineage(index));
        let entries = lineage.flat_map(|index| self.sections[index].0.entries());
        entries.filter_map(|(line, key, _)| Some((line, notes::in_right_case(key)?))).sorted()
    }

    /// The lines of a variant's section and its ancestors' that do not do what they seem to, in order.
    ///
    /// ```
    /// let variants: rules::Variants = "[mine:chess]\nmustcapture = true".parse()?;
    /// assert_eq!(variants.notes("mine")[0].to_string(), "line 2 is ignored: write its key as mustCapture");
    /// # Ok::<(), rules::VariantError>(())
    /// ```
    #[must_use]
    pub fn notes(&self, name: &str) -> Vec<IniNote> {
        let Some(&index) = self.by_name.get(name) else { return Vec::new() };
        let lineage = self.lineage(index).map(|index| &self.sections[index].0);
        let mut notes = lineage.flat_map(|section| IniNote::all_in(section)).collect_vec();
        if self.settings(index).is_ok_and(|settings| settings.army().next().is_none()) {
            notes.push(IniNote::no_pieces(&self.sections[index].0));
        }
        notes.sort_by_key(IniNote::line);
        notes
    }

    /// A key's value as it is written in a variant's section, or else in its nearest ancestor's that has it.
    #[must_use]
    pub fn value(&self, name: &str, key: &str) -> Option<&str> {
        self.lineage(*self.by_name.get(name)?).find_map(|index| self.sections[index].0.value(key))
    }

    /// The line of the file that gives a variant a key, in its own section or an ancestor's; or else the line
    /// that begins its section. It is `None` for a variant that the file does not have.
    #[must_use]
    pub fn line_of(&self, name: &str, key: &str) -> Option<usize> {
        let lineage = self.lineage(*self.by_name.get(name)?);
        let own = lineage.filter(|&index| index >= self.builtin_count);
        let own = own.map(|index| &self.sections[index].0).collect_vec();
        let mut entries = own.iter().flat_map(|section| section.entries());
        let given = entries.find(|&(_, other, _)| other == key).map(|(line, ..)| line);
        given.or(own.first().map(|section| section.line))
    }

    /// A section, and then its ancestors.
    fn lineage(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.sections[index].1)
    }

    /// The variant of this name, whose letter case matters.
    ///
    /// # Errors
    ///
    /// If there is none, or its section or an ancestor's is faulty.
    pub fn get(&self, name: &str) -> Result<Variant, VariantError> {
        let Some(&index) = self.by_name.get(name) else {
            let suggestion = nearest(name, self.names()).map(str::to_owned);
            return Err(VariantError::Unknown { name: name.to_owned(), suggestion });
        };
        self.build(index).map_err(|error| VariantError::Ini(Box::new(error)))
    }

    fn build(&self, index: usize) -> Result<Variant, IniError> {
        build::variant(&self.settings(index)?, &self.sections[index].0, index < self.builtin_count)
    }

    fn settings(&self, index: usize) -> Result<Settings<'_>, IniError> {
        let mut oldest_first = self.lineage(index).collect_vec().into_iter().rev();
        oldest_first
            .try_fold(Settings::default(), |inherited, index| self.changed(inherited, index))
    }

    /// A parent's settings, as a section changes them.
    fn changed<'a>(
        &'a self,
        mut settings: Settings<'a>,
        index: usize,
    ) -> Result<Settings<'a>, IniError> {
        let (section, parent) = &self.sections[index];
        if let (Some(name), None) = (&section.parent, parent) {
            let cause = format!("the parent {name:?} is neither built in nor an earlier section");
            return Err(section.fault(cause));
        }
        settings.apply(section, index >= self.builtin_count)?;
        Ok(settings)
    }
}

/// Reads a variants file. Its sections may inherit from the built-in variants.
impl FromStr for Variants {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, VariantError> {
        let sections = Some(text).filter(|text| text.len() <= MAX_INI_BYTES).map(syntax::sections);
        let sections = sections.filter(|sections| sections.len() <= MAX_SECTIONS);
        Ok(Self::builtin().clone().with(sections.ok_or(VariantError::FileTooLarge)?))
    }
}
