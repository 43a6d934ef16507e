//! A grid as JSON: a list of rows, each a string or a list of cells.

use std::fmt;

use serde::de::{Deserializer, Error, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// The rows as lines of text, or what is wrong with them.
pub(super) fn to_lines(json: &str) -> Result<String, String> {
    let mut lines = String::new();
    let mut count = 0;
    let add_row = |row: &str| {
        count += 1;
        let added = if row.starts_with('[') {
            for_each_item(row, |cell| add_cell(cell, &mut lines))
        } else {
            text(row).map(|row| lines.push_str(&row))
        };
        lines.push('\n');
        added.map_err(|fault| format!("in row {count}, {fault}"))
    };
    for_each_item(json, add_row)?;
    Ok(lines)
}

fn add_cell(cell: &str, lines: &mut String) -> Result<(), String> {
    let cell = if cell.starts_with('"') { text(cell)? } else { cell.to_owned() };
    match cell.chars().count() {
        0 => lines.push(' '),
        1 => lines.push_str(&cell),
        _ => return Err(format!("{:?} is not one character", crate::error::excerpt(&cell))),
    }
    Ok(())
}

fn text(string: &str) -> Result<String, String> {
    let text = serde_json::from_str::<String>(string).ok();
    let text = text.filter(|text| !text.contains(['\n', '\r']));
    text.ok_or_else(|| "expected a string of one line, or a list of cells".to_owned())
}

/// Shows each item of a list as it is written, so that a huge list is never held in memory.
fn for_each_item(list: &str, visit: impl FnMut(&str) -> Result<(), String>) -> Result<(), String> {
    let mut items = Items { visit, fault: None };
    let mut reader = serde_json::Deserializer::from_str(list);
    let outcome = reader.deserialize_seq(&mut items).and_then(|()| reader.end());
    outcome.map_err(|error| items.fault.unwrap_or_else(|| error.to_string()))
}

struct Items<F> {
    visit: F,
    fault: Option<String>,
}

impl<'de, F: FnMut(&str) -> Result<(), String>> Visitor<'de> for &mut Items<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(item) = list.next_element::<&RawValue>()? {
            (self.visit)(item.get()).map_err(|fault| A::Error::custom(self.fault.insert(fault)))?;
        }
        Ok(())
    }
}
