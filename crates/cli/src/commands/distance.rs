use std::io::Write;
use std::iter::zip;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ask::Target;
use ask::answer::Distance;
use geometry::{Side, Start};
use itertools::Itertools;

use super::Format;
use crate::input::{self, Pairs};
use crate::output::{self, Out};
use crate::{args, messages};

pub fn run(args: &args::Distance, format: Format, out: &mut Out) -> Result<()> {
    if let Some(path) = &args.pairs {
        return pairs(args, path, format, out);
    }
    let query = args.board.search(&args.words, &["FROM", "TO"])?;
    write(query.distance(&args.words[args.words.len() - 1])?.distance, format, out)
}

fn write(distance: Option<u32>, format: Format, out: &mut Out) -> Result<()> {
    match (format, distance) {
        (Format::Json, _) => output::json(out, &Distance::from(distance)),
        (Format::Text, Some(distance)) => Ok(writeln!(out, "{distance}")?),
        (Format::Text, None) => Ok(writeln!(out, "unreachable")?),
    }
}

fn pairs(args: &args::Distance, path: &Path, format: Format, out: &mut Out) -> Result<()> {
    input::check_one_stdin(&[args.board.files(), vec![("--pairs", Some(path))]].concat())?;
    ensure!(
        args.words.len() <= 1,
        "FROM and TO cannot be used with --pairs: expected just a PIECE"
    );
    // A faulty piece is refused before a large file is read.
    args.words.first().map(|name| rules::piece(name)).transpose()?;
    let setup = args.board.setup(&[])?;
    let piece = args.words.first().map(|name| setup.piece(name)).transpose()?;
    let position = piece.is_none().then(|| setup.position()).transpose()?;
    let sides = Side::BOTH.map(|side| {
        piece.clone().unwrap_or_default().for_side(side).prepare(setup.board(side).shape())
    });
    messages::tell_notes(ask::Note::captures_left_out(&sides[0]));
    let mut distances: Vec<_> = zip(&sides, Side::BOTH)
        .map(|(piece, side)| piece.distances(setup.board(side)))
        .try_collect()?;
    let mut has_mentioned_start = false;
    let mut answer = |[from, to]: [String; 2]| {
        let (square, side) = setup.start(&from)?;
        let (start, to) = (Start::from(square).with_history(setup.history()), setup.target(&to)?);
        if let Some(position) = &position {
            let mover = setup.mover(position, &from)?;
            return anyhow::Ok(to.distance(&mover.piece, &mover.board, start)?);
        }
        if let Some(note) = setup.note_on_start(&from).filter(|_| !has_mentioned_start) {
            messages::tell_notes([note]);
            has_mentioned_start = true;
        }
        Ok(match to {
            Target::One(to) => distances[side as usize].between(start, to),
            Target::Nearest(_) => to.distance(&sides[side as usize], setup.board(side), start),
        }?)
    };
    let mut pairs = Pairs::open(path)?;
    while let Some(pair) = pairs.next_pair(|word| setup.square(word).is_ok())? {
        write(answer(pair).with_context(|| pairs.place())?, format, out)?;
        // A program that feeds the pairs may wait for each answer.
        if pairs.is_drained() {
            out.flush()?;
        }
    }
    Ok(())
}
