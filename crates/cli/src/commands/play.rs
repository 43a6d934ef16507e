use std::io::Write;

use anyhow::Result;
use ask::answer::{Perft, Play};
use draw::text::printable;
use itertools::Itertools;

use super::Format;
use crate::args;
use crate::output::{self, Out};
use crate::pictures::Files;
use crate::progress::with_progress;

pub fn run(args: &args::Play, format: Format, out: &mut Out) -> Result<()> {
    let files = Files::new(
        &args.drawing,
        None,
        &args.position.files(),
        &[("--json", format == Format::Json)],
    )?;
    let answer = Play::new(args.position.game(&args.surface, &args.moves)?);
    let game = answer.game();
    files.check_limits(game.variant().shape())?;
    files.save(|| answer.picture(), out)?;
    if files.take_stdout() {
        return Ok(());
    }
    if format == Format::Json {
        return output::json(out, &answer);
    }
    let legal = game.legal_moves();
    writeln!(out, "{}\nfen: {game}", printable(&answer.title()))?;
    writeln!(out, "{}", format!("legal ({}): {}", legal.len(), legal.iter().join(" ")).trim_end())?;
    files.show(answer.picture(), &[], out)
}

pub fn perft(args: &args::Perft, format: Format, out: &mut Out) -> Result<()> {
    let game = args.position.game(&args.surface, &args.moves)?;
    let answer = with_progress(game.legal_moves().len(), "moves", |bar| {
        Ok(Perft::new(&game, args.depth, || bar.inc(1)))
    })?;
    match format {
        Format::Json => output::json(out, &answer),
        Format::Text if args.divide => Ok(writeln!(out, "{answer}")?),
        Format::Text => Ok(writeln!(out, "{}", answer.nodes)?),
    }
}
