use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use geometry::{Side, Start};
use serde_json::json;

use super::Format;
use crate::args::{self, Mover};
use crate::input::{self, Pairs};
use crate::output::{self, Out};
use crate::setup::{self, Query, Setup};

pub fn run(args: args::Distance, format: Format, out: &mut Out) -> Result<()> {
    if let Some(path) = &args.pairs {
        return pairs(&args, path, format, out);
    }
    let (from, to) = args.from.zip(args.to).context("expected FROM and TO, or --pairs")?;
    let query = Query::new(&Mover { piece: args.piece, from }, Some(&to), &args.board)?;
    write(query.target(&to)?.distance(&query.piece, query.board(), query.start())?, format, out)
}

fn write(distance: Option<u32>, format: Format, out: &mut Out) -> Result<()> {
    match (format, distance) {
        (Format::Json, _) => output::json(out, &json!({ "distance": distance })),
        (Format::Text, Some(distance)) => Ok(writeln!(out, "{distance}")?),
        (Format::Text, None) => Ok(writeln!(out, "unreachable")?),
    }
}

fn pairs(args: &args::Distance, path: &Path, format: Format, out: &mut Out) -> Result<()> {
    for (flag, file) in args.board.files() {
        let both_on_stdin = input::is_dash(path) && file.is_some_and(input::is_dash);
        ensure!(!both_on_stdin, "{flag} and --pairs are both -: expected a file for one of them");
    }
    let (piece, setup) = (setup::piece(&args.piece)?, Setup::new(&args.board, &[])?);
    let [white, black] = [Side::White, Side::Black]
        .map(|side| piece.for_side(side).prepare(setup.board(side).shape()));
    let mut has_mentioned_start = false;
    let mut answer = |[from, to]: [String; 2]| {
        let (square, side) = setup.start(&from)?;
        has_mentioned_start = has_mentioned_start || setup.mention_empty_start(&from, square);
        let piece = if side == Side::White { &white } else { &black };
        let start = Start::from(square).with_history(setup.history);
        setup.target(&to)?.distance(piece, setup.board(side), start)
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
