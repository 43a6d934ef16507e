use std::io::Write;

use anyhow::Result;
use ask::answer::NamedPiece;
use itertools::Itertools;
use serde_json::json;

use super::Format;
use crate::output::{self, Out};

pub fn run(is_described: bool, format: Format, out: &mut Out) -> Result<()> {
    let pieces = rules::catalogue().iter().map(NamedPiece::from);
    if format == Format::Json {
        return output::json(out, &json!({ "pieces": pieces.collect_vec() }));
    }
    let row = |piece: NamedPiece| {
        let rest = if is_described {
            vec![piece.description]
        } else {
            vec![piece.game, piece.other_names.join(", ")]
        };
        [vec![piece.name.to_owned(), piece.betza.to_owned()], rest].concat()
    };
    let heading = (!is_described)
        .then(|| ["name", "betza", "game", "other names"].map(String::from).to_vec());
    Ok(write!(
        out,
        "{}",
        draw::text::table(&heading.into_iter().chain(pieces.map(row)).collect_vec())
    )?)
}
