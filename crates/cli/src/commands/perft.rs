use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use ask::answer::{Perft, SuiteCount, SuiteLine};
use game::Record;
use geometry::Numbering;
use serde::Serialize;
use serde_json::json;

use super::Format;
use crate::games::Games;
use crate::input::{self, Lines};
use crate::output::{self, Out};
use crate::progress::{with_messages, with_progress};
use crate::{args, messages};

pub fn run(args: &args::Perft, format: Format, out: &mut Out) -> Result<ExitCode> {
    let games = || Games::new(&args.position, &args.surface, &args.moves, Numbering::FromOne);
    let depth = args.depth.unwrap_or(u8::MAX);
    if let Some(path) = &args.suite {
        input::check_one_stdin(&[&args.position.files()[..], &[("--suite", Some(path))]].concat())?;
        return check_suite(path, games()?, depth, format, out);
    }
    let (_, game) = games()?.one(None)?;
    let answer = with_progress(game.legal_moves().len(), "moves", |bar| {
        Ok(Perft::new(&game, depth, || bar.inc(1)))
    })?;
    match format {
        Format::Json => output::json(out, &answer)?,
        Format::Text if args.divide => writeln!(out, "{answer}")?,
        Format::Text => writeln!(out, "{}", answer.nodes)?,
    }
    Ok(ExitCode::SUCCESS)
}

#[derive(Serialize)]
struct Finding<'a> {
    line: u64,
    fen: &'a str,
    #[serde(flatten)]
    count: SuiteCount,
}

fn check_suite(
    path: &Path,
    mut games: Games,
    deepest: u8,
    format: Format,
    out: &mut Out,
) -> Result<ExitCode> {
    let (mut lines, mut positions, mut counts, mut mismatches) = (Lines::open(path)?, 0, 0, 0);
    while let Some(text) = lines.next_line()? {
        if SuiteLine::is_comment(&text) {
            continue;
        }
        let line: SuiteLine = text.parse().with_context(|| lines.place())?;
        let mut record = Record::default();
        record.start = Some(line.fen().to_owned());
        let game =
            messages::noting(|notes| games.play(&record, notes)).with_context(|| lines.place())?;
        let counted = with_messages(|bar| {
            bar.set_message(lines.place());
            Ok(line.counted(&game, deepest).collect::<Vec<_>>())
        })?;
        (positions, counts) = (positions + 1, counts + counted.len());
        for count in counted.into_iter().filter(|count| !count.is_right()) {
            mismatches += 1;
            let finding = Finding { line: lines.number(), fen: &game.fen(), count };
            // A reader that has left must not turn a mismatch into a success.
            _ = match format {
                Format::Json => output::json(out, &finding),
                Format::Text => {
                    writeln!(out, "line {}: {count}: {game}", finding.line).map_err(Into::into)
                }
            };
            _ = out.flush();
        }
    }
    ensure!(
        counts > 0,
        "{} has no counts to check: expected lines of FEN ;D1 20 ;D2 400",
        input::name(path)
    );
    let written = match format {
        Format::Json => output::json(
            out,
            &json!({ "positions": positions, "counts": counts, "mismatches": mismatches }),
        ),
        Format::Text => {
            writeln!(out, "positions: {positions}, counts: {counts}, mismatches: {mismatches}")
                .map_err(Into::into)
        }
    };
    if mismatches == 0 { written.map(|()| ExitCode::SUCCESS) } else { Ok(ExitCode::FAILURE) }
}
