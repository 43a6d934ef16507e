//! Cuts a variants file into sections and keys.

use std::collections::HashMap;
use std::fmt::Display;

use super::keys::{KNOWN_KEYS, MOVE_KEYS, as_listed};
use crate::variant::IniError;

#[derive(Clone, Debug)]
pub(super) struct Section {
    pub(super) name: String,
    pub(super) parent: Option<String>,
    pub(super) line: usize,
    /// The last value of each key, with its line.
    values: HashMap<String, (usize, String)>,
    /// The first line that is a broken header, or a key for moves with no `=` before its value.
    pub(super) stray_line: Option<usize>,
    /// The other lines that are neither a key nor a comment.
    pub(super) ignored_lines: Vec<usize>,
    /// Each line whose key is given again, with that later line.
    pub(super) overridden_lines: Vec<(usize, usize)>,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Nothing here fails: a section keeps its own faults until it is asked for.
pub(super) fn sections(text: &str) -> Vec<Section> {
    let mut sections = Vec::<Section>::new();
    for (number, line) in (1..).zip(lines(text)) {
        let line = line.trim_start_matches('\u{feff}').trim();
        if let Some(header) = line.strip_prefix('[') {
            let (header, is_closed) =
                header.split_once(']').map_or((header, false), |(header, _)| (header, true));
            let (name, parent) = header
                .split_once(':')
                .map_or((header, None), |(name, parent)| (name, Some(parent)));
            sections.push(Section {
                name: name.trim().to_owned(),
                parent: parent
                    .map(str::trim)
                    .filter(|parent| !parent.is_empty())
                    .map(str::to_owned),
                line: number,
                values: HashMap::new(),
                stray_line: (!is_closed).then_some(number),
                ignored_lines: Vec::new(),
                overridden_lines: Vec::new(),
            });
        } else if let Some(section) = sections.last_mut() {
            section.add(number, without_comment(line));
        }
    }
    sections
}

/// A comment begins with `#` or `;`, at the start of a line or after a space.
pub(super) fn without_comment(line: &str) -> &str {
    let mut before = line.match_indices(['#', ';']).map(|(index, _)| &line[..index]);
    before
        .find(|text| text.is_empty() || text.ends_with(char::is_whitespace))
        .unwrap_or(line)
        .trim_end()
}

impl Section {
    fn add(&mut self, number: usize, line: &str) {
        match line.split_once('=').map(|(key, value)| (key.trim(), value.trim())) {
            Some((_, "")) => {}
            Some((key, value)) => {
                let earlier = self.values.insert(key.to_owned(), (number, value.to_owned()));
                self.overridden_lines.extend(earlier.map(|(line, _)| (line, number)));
            }
            None if line.is_empty() => {}
            None => {
                // A key and its value with no = between them would otherwise be lost unseen.
                let key = line.split([' ', '\t', ':']).next().unwrap_or_default();
                if key != line && MOVE_KEYS.contains(&*as_listed(key)) {
                    self.stray_line.get_or_insert(number);
                } else {
                    self.ignored_lines.push(number);
                }
            }
        }
    }

    /// Each key with its line and its value, in no particular order.
    pub(super) fn entries(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        self.values.iter().map(|(key, (line, value))| (*line, key.as_str(), value.as_str()))
    }

    pub(super) fn value(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(|(_, value)| value.as_str())
    }

    /// A key's value as `read` takes it; `None` if the section does not give the key.
    pub(super) fn read<'a, T, E: Display>(
        &'a self,
        key: &str,
        read: impl FnOnce(&'a str) -> Result<T, E>,
    ) -> Result<Option<T>, IniError> {
        debug_assert!(
            KNOWN_KEYS.contains(&*as_listed(key)),
            "{key} is read, and so must be among the keys"
        );
        self.value(key).map(read).transpose().map_err(|cause| self.fault_in(key, cause))
    }

    /// A fault in a key, which is blamed on the section's own line if the key is not given.
    pub(super) fn fault_in(&self, key: &str, cause: impl Display) -> IniError {
        let line = self.values.get(key).map_or(self.line, |&(line, _)| line);
        IniError { line, key: Some(key.to_owned()), ..self.fault(cause) }
    }

    pub(super) fn fault(&self, cause: impl Display) -> IniError {
        IniError {
            section: self.name.clone(),
            line: self.line,
            key: None,
            cause: cause.to_string(),
        }
    }
}
