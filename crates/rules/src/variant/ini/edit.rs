//! Changes one line of a variants file.

use itertools::Itertools;

use super::syntax::{lines, sections, without_comment};

/// A variants file with one key of a section set. Its other lines and all its comments stay as they are.
/// It is `None` if the file has no such section, or the key or the value has a line break.
///
/// ```
/// let text = rules::with_ini_key("[mine:chess]\ncastling = true ; for now", "mine", "castling", "false");
/// assert_eq!(text.unwrap(), "[mine:chess]\ncastling = false ; for now\n");
/// ```
#[must_use]
pub fn with_ini_key(text: &str, section: &str, key: &str, value: &str) -> Option<String> {
    let section = sections(text).into_iter().find(|other| other.name == section)?;
    let entry = Some(format!("{key} = {value}")).filter(|entry| !entry.contains(['\n', '\r']))?;
    let mut lines = lines(text).map(str::to_owned).collect_vec();
    if let Some((number, ..)) = section.entries().find(|&(_, other, _)| other == key) {
        let line = &mut lines[number - 1];
        let (indent, end) = (line.len() - line.trim_start().len(), without_comment(line).len());
        line.replace_range(indent..end, &entry);
    } else {
        lines.insert(
            section.entries().map(|(number, ..)| number).max().unwrap_or(section.line),
            entry,
        );
    }
    Some(lines.join("\n") + "\n")
}
