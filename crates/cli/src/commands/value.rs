use std::io::Write;

use anyhow::Result;
use itertools::Itertools;
use rules::Pawns;

use super::Format;
use crate::args;
use crate::output::{self, Out};

pub fn run(args: &args::Value, format: Format, out: &mut Out) -> Result<()> {
    let setup = args.board.setup()?;
    let values: Vec<_> = args.pieces.iter().map(|name| setup.value(name)).try_collect()?;
    if format == Format::Json {
        return values.iter().try_for_each(|value| output::json(out, value));
    }
    let rows = values.into_iter().map(|one| vec![one.piece, format!("{:>4}", Pawns(one.value))]);
    Ok(writeln!(out, "{}\n{}", draw::text::table(&rows.collect_vec()), draw::value_caveat())?)
}
