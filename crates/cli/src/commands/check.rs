use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use geometry::Piece;
use oracle::{Mismatch, Vector};
use serde::Serialize;
use serde_json::json;

use super::Format;
use crate::input::{self, Lines};
use crate::output::{self, Out, Streamed};
use crate::{args, setup};

/// How many mismatches are drawn without `--all`.
const FIRST_FEW: u64 = 5;

#[derive(Serialize)]
struct Finding<Missing, Extra> {
    line: u64,
    missing: Missing,
    extra: Extra,
}

pub fn run(args: &args::Check, format: Format, out: &mut Out) -> Result<ExitCode> {
    let mut mismatches = 0;
    let outcome = judge_all(args, format, out, &mut mismatches);
    // A reader that leaves after the first mismatch must not turn it into a success.
    if !out.get_ref().is_closed() {
        outcome?;
    }
    Ok(if mismatches == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn judge_all(
    args: &args::Check,
    format: Format,
    out: &mut Out,
    mismatches: &mut u64,
) -> Result<()> {
    let most_shown = if args.all || format == Format::Json { u64::MAX } else { FIRST_FEW };
    let (mut lines, mut vectors) = (Lines::open(&args.file)?, 0_u64);
    let mut last_piece: Option<(String, Piece)> = None;
    while let Some(line) = lines.next_line()? {
        let vector: Vector = line.parse().with_context(|| lines.place())?;
        let (name, piece) = match last_piece.take().filter(|(name, _)| name == vector.piece()) {
            Some(known) => known,
            None => (
                vector.piece().to_owned(),
                setup::piece(vector.piece()).with_context(|| lines.place())?,
            ),
        };
        vectors += 1;
        if let Some(mismatch) = vector.try_judge(&piece).with_context(|| lines.place())? {
            *mismatches += 1;
            if *mismatches <= most_shown {
                report(lines.number(), &mismatch, format, out)?;
                out.flush()?;
            }
        }
        last_piece = Some((name, piece));
    }
    ensure!(
        vectors > 0,
        "{} has no vectors: expected one JSON object a line",
        input::name(&args.file)
    );
    if *mismatches > most_shown {
        writeln!(out, "and {} more, which --all shows\n", *mismatches - most_shown)?;
    }
    match format {
        Format::Json => output::json(out, &json!({ "vectors": vectors, "mismatches": mismatches })),
        Format::Text => Ok(writeln!(out, "vectors: {vectors}, mismatches: {mismatches}")?),
    }
}

fn report(line: u64, mismatch: &Mismatch, format: Format, out: &mut Out) -> Result<()> {
    if format == Format::Text {
        return Ok(writeln!(out, "line {line}: {mismatch}\n")?);
    }
    let (missing, extra) = (mismatch.missing(), mismatch.extra());
    let missing = Streamed(|| missing.iter().map(ToString::to_string));
    let extra = Streamed(|| extra.iter().map(ToString::to_string));
    output::json(out, &Finding { line, missing, extra })
}
