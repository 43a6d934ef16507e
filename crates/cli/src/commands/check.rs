use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use geometry::Piece;
use itertools::Itertools;
use oracle::{Mismatch, Vector};
use serde_json::json;

use super::Format;
use crate::input::{self, Lines};
use crate::output::{self, Out};
use crate::setup;

pub fn run(path: &Path, format: Format, out: &mut Out) -> Result<ExitCode> {
    let mut mismatches = 0;
    let outcome = judge_all(path, format, out, &mut mismatches);
    // A reader that leaves after the first mismatch must not turn it into a success.
    if !out.get_ref().is_closed() {
        outcome?;
    }
    Ok(if mismatches == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn judge_all(path: &Path, format: Format, out: &mut Out, mismatches: &mut u64) -> Result<()> {
    let (mut lines, mut vectors) = (Lines::open(path)?, 0_u64);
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
        if let Err(mismatch) = vector.judge(&piece) {
            *mismatches += 1;
            report(lines.number(), &mismatch, format, out)?;
            out.flush()?;
        }
        last_piece = Some((name, piece));
    }
    ensure!(vectors > 0, "{} has no vectors: expected one JSON object a line", input::name(path));
    match format {
        Format::Json => output::json(out, &json!({ "vectors": vectors, "mismatches": mismatches })),
        Format::Text => Ok(writeln!(out, "vectors: {vectors}, mismatches: {mismatches}")?),
    }
}

fn report(line: u64, mismatch: &Mismatch, format: Format, out: &mut Out) -> Result<()> {
    if format == Format::Text {
        return Ok(writeln!(out, "line {line}: {mismatch}\n")?);
    }
    let missing = mismatch.missing().iter().map(ToString::to_string).collect_vec();
    let extra = mismatch.extra().iter().map(ToString::to_string).collect_vec();
    output::json(out, &json!({ "line": line, "missing": missing, "extra": extra }))
}
