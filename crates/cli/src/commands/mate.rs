use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use itertools::Itertools;

use super::Format;
use crate::output::{self, Out};
use crate::pictures::Files;
use crate::progress::with_messages;
use crate::{args, messages};

/// So many moves of each side fit a line of text.
const MOVES_A_LINE: usize = 5;

pub fn run(args: &args::Mate, format: Format, out: &mut Out) -> Result<()> {
    let files = Files::new(&args.drawing, None, &[], &[("--json", format == Format::Json)])?;
    let setup = args.board.setup()?;
    let answer = with_messages(|bar| {
        bar.set_message("looking for checkmates");
        Ok(setup.mate(&args.pieces, args.king.as_deref(), |progress| {
            bar.set_message(progress.to_string());
            ControlFlow::Continue(())
        })?)
    })?;
    let picture = answer.picture(0);
    match &picture {
        Some(picture) => files.save(|| picture.clone(), out)?,
        None if args.drawing.svg.is_some() => messages::tell("note", "there is no mate to draw"),
        None => {}
    }
    if files.take_stdout() {
        return Ok(());
    }
    if format == Format::Json {
        return output::json(out, &answer);
    }
    writeln!(out, "{answer}")?;
    let Some(picture) = picture else { return Ok(()) };
    files.show(picture, &[], out)?;
    let line = answer.line();
    let moves =
        line.chunks(2).zip(1..).map(|(both, number)| format!("{number}. {}", both.join(" ")));
    Ok(writeln!(
        out,
        "\n{}#",
        moves.collect_vec().chunks(MOVES_A_LINE).map(|row| row.join("  ")).join("\n")
    )?)
}
