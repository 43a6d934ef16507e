use std::io::Write;

use anyhow::Result;
use ask::answer::Analysis;
use itertools::Itertools;

use super::Format;
use crate::args;
use crate::output::{self, Out};
use crate::progress::with_progress;

pub fn run(args: &args::Analyze, format: Format, out: &mut Out) -> Result<()> {
    // A faulty piece is refused before any is analysed.
    args.pieces.iter().try_for_each(|text| rules::piece(text).map(drop))?;
    let setup = args.board.setup(&[])?;
    let squares = setup.board(args.board.frame.side()).empty_squares().len();
    let answers: Vec<Analysis> = with_progress(squares * args.pieces.len(), "squares", |bar| {
        Ok(args
            .pieces
            .iter()
            .map(|name| setup.analyze(name, args.density, || bar.inc(1)))
            .try_collect()?)
    })?;
    if format == Format::Json {
        return answers.iter().try_for_each(|answer| output::json(out, answer));
    }
    let columns = answers.iter().map(Analysis::cells).collect_vec();
    let row = |(row, (label, _)): (usize, &(&str, String))| {
        std::iter::once((*label).to_owned())
            .chain(columns.iter().map(|cells| cells[row].1.clone()))
            .collect()
    };
    Ok(write!(out, "{}", draw::text::table(&columns[0].iter().enumerate().map(row).collect_vec()))?)
}
