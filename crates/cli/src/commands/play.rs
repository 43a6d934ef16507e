use std::collections::BTreeSet;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use ask::Note;
use ask::answer::Play;
use draw::text::printable;
use geometry::Numbering;
use itertools::Itertools;
use serde::Serialize;

use super::Format;
use crate::games::{self, Games};
use crate::output::{self, Out};
use crate::pictures::Files;
use crate::{args, destination, input, messages};

pub fn run(args: &args::Play, format: Format, out: &mut Out) -> Result<()> {
    let inputs = [&args.position.files()[..], &[games::file_in(&args.moves)]].concat();
    let (pgn, is_json) = (args.pgn.as_deref(), format == Format::Json);
    let prints_pgn = pgn.is_some_and(input::is_dash);
    ensure!(
        !(prints_pgn && is_json),
        "--json and the PGN both go to standard output: expected a file for the PGN"
    );
    destination::check_apart(&inputs, &[("--pgn", pgn), ("--svg", args.drawing.svg.as_deref())])?;
    let files = Files::new(&args.drawing, None, &inputs, &[("--json", is_json)])?;
    let numbering = if args.zero_based { Numbering::FromZero } else { Numbering::FromOne };
    let games = Games::new(&args.position, &args.surface, &args.moves, numbering)?;
    if args.all {
        return answer_for_each(games, pgn, out);
    }
    let (record, game) = games.one(args.game)?;
    messages::tell_notes(Note::unapplied_claims(game.variant()));
    let answer = Play::new(game);
    let game = answer.game();
    files.check_limits(game.variant().shape())?;
    let write_pgn = |file: &mut dyn Write| Ok(write!(file, "{}", record.pgn_of(game))?);
    let staged = pgn.map(|path| destination::stage(path, out, write_pgn)).transpose()?;
    files.save(|| answer.picture(), out)?;
    staged.map(destination::Staged::commit).transpose()?;
    if files.take_stdout() || prints_pgn {
        return Ok(());
    }
    if is_json {
        return output::json(out, &answer);
    }
    let legal = game.legal_moves();
    writeln!(out, "{}\nfen: {game}", printable(&answer.title()))?;
    if let Some(claim) = answer.claim() {
        writeln!(out, "claim: {claim}")?;
    }
    writeln!(out, "{}", format!("legal ({}): {}", legal.len(), legal.iter().join(" ")).trim_end())?;
    files.show(answer.picture(), &[], out)
}

#[derive(Serialize)]
struct Line {
    game: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<usize>,
    #[serde(flatten)]
    answer: Option<Play>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// A faulty game is named, and does not stop the others.
fn answer_for_each(mut games: Games, pgn: Option<&Path>, out: &mut Out) -> Result<()> {
    // The PGN waits in a file of its own, so that memory does not grow with it.
    let mut spool = pgn.map(|_| tempfile::tempfile().map(BufWriter::new)).transpose()?;
    let (mut count, mut faulty, mut seen, mut notes) = (0, 0, BTreeSet::new(), Vec::new());
    while let Some(outcome) = games.next(&mut notes) {
        count += 1;
        for note in notes.drain(..) {
            messages::tell("note", format_args!("game {count}: {}", note.worded(messages::flag)));
        }
        let mut line = Line { game: count, plies: None, answer: None, error: None };
        match outcome {
            Ok((record, game)) => {
                if seen.insert(game.variant().name().to_owned()) {
                    messages::tell_notes(Note::unapplied_claims(game.variant()));
                }
                spool.iter_mut().try_for_each(|file| writeln!(file, "{}", record.pgn_of(&game)))?;
                line.plies = Some(game.history().len());
                line.answer = Some(Play::new(game));
            }
            Err(error) => {
                let error = messages::of_error(&error);
                messages::tell("error", format_args!("game {count}: {error}"));
                (line.error, faulty) = (Some(error), faulty + 1);
            }
        }
        if !pgn.is_some_and(input::is_dash) {
            output::json(out, &line)?;
        }
    }
    if let Some((path, spool)) = pgn.zip(spool) {
        let mut games = spool.into_inner()?;
        games.rewind()?;
        destination::stage(path, out, |file| Ok(io::copy(&mut games, file).map(drop)?))?
            .commit()?;
    }
    ensure!(faulty == 0, "{faulty} of {count} games cannot be played");
    Ok(())
}
