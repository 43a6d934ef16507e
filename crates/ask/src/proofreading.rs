//! All that is amiss in a variants file, line by line.

use game::{Game, SetupError};
use itertools::Itertools;
use rules::{IniError, RuleError, Variant, VariantError};

use crate::draft::FILE_NAME;
use crate::{Error, Library, Note};

/// How much a [`Finding`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// A variant cannot be used, or cannot be played.
    Error,
    /// A line does not do what it seems to.
    Note,
}

/// Something that is amiss in a variants file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Finding {
    /// Its line, from 1; `None` if it is about the whole file.
    pub line: Option<usize>,
    /// How much it matters.
    pub severity: Severity,
    /// What it is.
    pub text: String,
}

/// The findings in every section of a variants file, in the order of their lines. Each variant's game is set up too.
///
/// ```
/// let findings = ask::proofread("[mine:chess]\nstartFen = kk6/8/8/8/8/8/8/7K w");
/// assert_eq!((findings[0].line, findings[0].severity), (Some(2), ask::Severity::Error));
/// ```
#[must_use]
pub fn proofread(text: &str) -> Vec<Finding> {
    let library = match Library::with_ini(FILE_NAME, text) {
        Ok(library) => library,
        Err(fault) => return vec![error(None, &fault)],
    };
    let taken = library.variants().skipped().map(|(line, name)| {
        let name = name.escape_debug();
        let fault = format!("line {line}: the name {name} is taken by a built-in variant or an earlier section: expected a new one, as in [my-{name}:{name}]");
        error(Some(line), &fault)
    });
    let in_sections = library.own_names().flat_map(|name| in_section(&library, name));
    taken.chain(in_sections).sorted().dedup().collect()
}

fn in_section(library: &Library, name: &str) -> Vec<Finding> {
    let mut notes = Vec::new();
    let mut findings = match library.get(name, &mut notes) {
        Ok(variant) => in_game(library, &variant),
        Err(fault) => vec![on_its_line(&fault)],
    };
    let skipped = library.variants().skipped().map(|(line, _)| Some(line)).collect_vec();
    let notes = notes.iter().filter(|one| !skipped.contains(&one.ini_line()));
    findings.extend(notes.map(|one| note(one.ini_line(), one)));
    findings
}

fn in_game(library: &Library, variant: &Variant) -> Vec<Finding> {
    let line_of = |key| library.variants().line_of(variant.name(), key);
    match Game::new(variant) {
        Ok(game) => {
            Note::unusual_castling(&game).map(|one| note(line_of("startFen"), &one)).collect()
        }
        Err(SetupError::Rules { cause: RuleError::BadValue(fault), .. }) => vec![in_ini(&fault)],
        // All but play still works, so this is no fault of the file's.
        Err(ref fault @ SetupError::Rules { cause: RuleError::Unsupported(ref keys), .. }) => {
            vec![note(line_of(keys[0]), fault)]
        }
        Err(fault @ (SetupError::Rules { .. } | SetupError::Clash { .. })) => {
            vec![error(line_of(""), &fault)]
        }
        Err(fault) => {
            let fault = format!(
                "{} cannot be played from its start: {fault}",
                variant.name().escape_debug()
            );
            vec![error(line_of("startFen"), &fault)]
        }
    }
}

fn on_its_line(fault: &Error) -> Finding {
    match fault.as_variant_error() {
        Some(VariantError::Ini(fault)) => in_ini(fault),
        _ => error(None, fault),
    }
}

fn in_ini(fault: &IniError) -> Finding {
    error(Some(fault.line()), fault)
}

fn error(line: Option<usize>, text: &impl ToString) -> Finding {
    Finding { line, severity: Severity::Error, text: text.to_string() }
}

fn note(line: Option<usize>, text: &impl ToString) -> Finding {
    Finding { severity: Severity::Note, ..error(line, text) }
}
