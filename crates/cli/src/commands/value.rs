use std::io::Write;

use anyhow::Result;
use ask::Setup;
use ask::answer::{Measurement, Trial, Value};
use itertools::Itertools;
use review::Settings;

use super::Format;
use crate::output::{self, Out};
use crate::progress::with_progress;
use crate::{args, messages, signals};

pub fn run(args: &args::Value, format: Format, out: &mut Out) -> Result<()> {
    let setup = args.board.setup()?;
    if args.play {
        return by_play(args, &setup, format, out);
    }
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

fn by_play(args: &args::Value, setup: &Setup, format: Format, out: &mut Out) -> Result<()> {
    let settings = args.self_play.or(Settings::VALUE);
    let trials: Vec<_> = messages::noting(|notes| {
        args.pieces.iter().map(|name| setup.trial(name, settings, notes)).try_collect()
    })?;
    for reading in trials.iter().filter_map(Trial::reading) {
        messages::tell("note", reading);
    }
    let (stop, games) =
        (signals::stop_flag()?, trials.len().saturating_mul(settings.games.get() as usize));
    let measured = with_progress(games, "games", |bar| {
        Ok(trials.iter().map(|trial| trial.play(&stop, || bar.inc(1))).collect_vec())
    })?;
    match format {
        Format::Json => measured.iter().try_for_each(|one| output::json(out, one)),
        Format::Text => Ok(writeln!(out, "{}", Measurement::table(&measured))?),
    }
}
