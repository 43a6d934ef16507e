use std::io::Write;

use anyhow::Result;
use ask::answer::Value;
use itertools::Itertools;

use super::Format;
use crate::output::{self, Out};
use crate::{args, messages};

pub fn run(args: &args::Value, format: Format, out: &mut Out) -> Result<()> {
    let setup = args.board.setup()?;
    let values: Vec<_> = args.pieces.iter().map(|name| setup.value(name)).try_collect()?;
    for reading in values.iter().filter_map(Value::reading) {
        messages::tell("note", reading);
    }
    if format == Format::Json {
        return values.iter().try_for_each(|value| output::json(out, value));
    }
    let rows = values.iter().map(|one| vec![one.piece.clone(), one.marked()]).collect_vec();
    let caveat = draw::values_caveat(values.iter().map(|one| &one.untested[..]));
    Ok(writeln!(out, "{}\n{}", draw::text::table(&rows), caveat.replace(". ", ".\n"))?)
}
