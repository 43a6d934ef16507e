use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use anyhow::{Context, Result, ensure};
use ask::{Archive, Library, Playtests, answer};
use draw::{Medium, PlaytestReport};
use geometry::Numbering;
use itertools::Itertools;
use review::{SavedGame, Settings};

use super::Format;
use crate::games::{self, Games};
use crate::input::{self, Flagged, is_dash};
use crate::output::{self, Out};
use crate::progress::{with_messages, with_progress};
use crate::{args, destination, messages, setup, signals};

pub fn run(args: &args::Playtest, format: Format, out: &mut Out) -> Result<()> {
    let (html, pgn) = (args.html.as_deref(), args.pgn.as_deref());
    let takes_stdout = [html, pgn].into_iter().flatten().any(is_dash);
    ensure!(
        !(takes_stdout && format == Format::Json),
        "--json and a file both go to standard output: expected a name for the file"
    );
    check_files(args)?;
    let library = setup::library(args.position(None).variant.ini.as_deref())?;
    let mut playtests =
        if args.from.is_empty() { to_play(args, &library)? } else { saved(args, &library)? };
    if args.values {
        playtests = playtests.with_values();
    }
    if let Some(path) = html {
        destination::check_folder(path)?;
        playtests.starts().try_for_each(|start| Medium::Shapes.check(start.variant().shape()))?;
    }
    let stop = signals::stop_flag()?;
    let report = match pgn {
        Some(path) => destination::write_in_place(path, out, |file| play(playtests, &stop, file))?,
        None => play(playtests, &stop, &mut io::sink())?,
    };
    if stop.load(Ordering::Relaxed) {
        messages::tell("note", "stopped early, so the report is on the games that had finished");
    }
    // The report comes first, so that it is not lost if the page cannot be written.
    let printed = if takes_stdout { Ok(()) } else { print(&report, format, out) };
    if let Some(path) = html {
        destination::stage(path, out, |file| Ok(write!(file, "{}", report.page()?)?))?.commit()?;
    }
    printed
}

fn print(report: &PlaytestReport, format: Format, out: &mut Out) -> Result<()> {
    match format {
        Format::Json => {
            answer::Playtest::each(report).try_for_each(|answer| output::json(out, &answer))
        }
        Format::Text => Ok(writeln!(out, "{report}")?),
    }
}

fn check_files(args: &args::Playtest) -> Result<()> {
    let position = args.position(None);
    let [diagram, ini] = position.files();
    let of_start = [diagram, games::file_in(&args.moves)];
    for (flag, path) in of_start {
        ensure!(
            args.variants.len() < 2
                || path.is_none_or(|path| path.is_file() || !is_dash(path) && !path.exists()),
            "{flag} is read once for each --variant: expected a plain file"
        );
    }
    let saved = args.from.iter().map(|path| ("--from", Some(path.as_path())));
    let inputs: Vec<Flagged<'_>> = of_start.into_iter().chain([ini]).chain(saved).collect();
    input::check_one_stdin(&inputs)?;
    destination::check_apart(
        &inputs,
        &[("--pgn", args.pgn.as_deref()), ("--html", args.html.as_deref())],
    )
}

fn to_play(args: &args::Playtest, library: &Library) -> Result<Playtests> {
    let start = |variant| -> Result<_> {
        let games = Games::in_library(
            library.clone(),
            &args.position(variant),
            &args.surface,
            Numbering::FromOne,
        )?;
        Ok(games.with_moves(&args.moves)?.one(None)?.1)
    };
    let variants = args.variants.iter().map(Some).pad_using(1, |_| None);
    let starts: Vec<_> = variants.map(start).try_collect()?;
    Ok(messages::noting(|notes| {
        Playtests::new(&starts, args.self_play.or(Settings::PLAYTEST), notes)
    })?)
}

fn saved(args: &args::Playtest, library: &Library) -> Result<Playtests> {
    // Among several variants, each game's own tag says which it is.
    let position = args.position(args.variants.iter().exactly_one().ok());
    let (mut archive, mut notes) = (Archive::default(), Vec::new());
    let mut read = |path: &Path, on_game: &dyn Fn(usize)| -> Result<()> {
        let mut games =
            Games::in_library(library.clone(), &position, &args.surface, Numbering::FromOne)?
                .with_file(path)?;
        for number in 1.. {
            let mut own_notes = Vec::new();
            let Some(outcome) = games.next(&mut own_notes) else { break };
            // A note that one game earns, the others are likely to earn too.
            if notes.is_empty() {
                notes = own_notes;
            }
            let added = outcome.and_then(|(record, game)| Ok(archive.add(&record, game)?));
            added.with_context(|| format!("{}: game {number}", input::name(path)))?;
            on_game(number);
        }
        Ok(())
    };
    let outcome = with_messages(|bar| {
        args.from.iter().try_for_each(|path| {
            read(path, &|number| bar.set_message(format!("{number} games read")))
        })
    });
    messages::tell_notes(notes);
    outcome?;
    Ok(messages::noting(|notes| archive.playtests(args.self_play.or(Settings::PLAYTEST), notes))?)
}

/// Each game is written whole before the next, so that the file is sound whenever the program ends.
fn play(playtests: Playtests, stop: &AtomicBool, pgn: &mut dyn Write) -> Result<PlaytestReport> {
    with_progress(playtests.task_count(), "games and searches", |bar| {
        let (finished, games) = mpsc::sync_channel(0);
        std::thread::scope(|scope| {
            let player = scope.spawn(move || {
                playtests.run(stop, move |played| {
                    bar.inc(1);
                    _ = finished.send(played.game.clone());
                })
            });
            let write = |game: SavedGame| {
                pgn.write_all((game.pgn() + "\n").as_bytes()).and_then(|()| pgn.flush())
            };
            games
                .into_iter()
                .flatten()
                .try_for_each(write)
                .inspect_err(|_| stop.store(true, Ordering::Relaxed))?;
            Ok(player.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}
