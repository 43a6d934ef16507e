use anyhow::Result;
use itertools::Itertools;
use rules::Entry;
use serde_json::json;

use super::{Format, write_columns};
use crate::output::{self, Out};

pub fn run(is_described: bool, format: Format, out: &mut Out) -> Result<()> {
    let entries = rules::catalogue().iter();
    if format == Format::Json {
        let object = |entry: &Entry| {
            json!({
                "name": entry.name(),
                "betza": entry.betza(),
                "game": entry.game().to_string(),
                "other_names": entry.other_names(),
                "description": rules::describe(&entry.piece()),
            })
        };
        return output::json(out, &json!({ "pieces": entries.map(object).collect_vec() }));
    }
    if is_described {
        let row = |entry: &Entry| {
            vec![entry.name().into(), entry.betza().into(), rules::describe(&entry.piece())]
        };
        return write_columns(out, &entries.map(row).collect_vec());
    }
    let row = |entry: &Entry| {
        vec![
            entry.name().into(),
            entry.betza().into(),
            entry.game().to_string(),
            entry.other_names().join(", "),
        ]
    };
    let heading = ["name", "betza", "game", "other names"].map(String::from).to_vec();
    write_columns(out, &std::iter::once(heading).chain(entries.map(row)).collect_vec())
}
