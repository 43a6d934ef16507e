use std::io::Write;

use anyhow::Result;
use ask::Note;
use ask::answer::Analysis;
use itertools::Itertools;

use super::Format;
use crate::args;
use crate::output::{self, Out};
use crate::progress::with_progress;

pub fn run(args: &args::Analyze, format: Format, out: &mut Out) -> Result<()> {
    // A faulty piece is refused before any is analysed.
    let pieces: Vec<_> = args.pieces.iter().map(|text| rules::piece(text)).try_collect()?;
    let setup = args.board.setup(&[])?;
    let mut taking = pieces.iter().filter(|piece| piece.has_captures_on_the_way());
    let shape = setup.board(args.board.frame.side()).shape();
    crate::messages::tell_notes(
        taking.find_map(|piece| Note::captures_left_out(&piece.prepare(shape))),
    );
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
