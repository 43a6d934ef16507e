use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use geometry::{Side, Start};
use serde_json::json;

use super::Format;
use crate::args::{self, Mover};
use crate::input::{self, Lines};
use crate::output::{self, Out};
use crate::setup::{self, Query, Setup};

/// What a table of pairs may call its columns. Any other word could be a mistyped square.
const HEADINGS: [&str; 7] = ["from", "to", "start", "end", "source", "target", "goal"];

pub fn run(args: args::Distance, format: Format, out: &mut Out) -> Result<()> {
    if let Some(path) = &args.pairs {
        return pairs(&args, path, format, out);
    }
    let (from, to) = args.from.zip(args.to).context("expected FROM and TO, or --pairs")?;
    let query = Query::new(&Mover { piece: args.piece, from }, Some(&to), &args.board)?;
    write(query.piece.distance(query.board(), query.start(), query.square(&to)?)?, format, out)
}

fn write(distance: Option<u32>, format: Format, out: &mut Out) -> Result<()> {
    match (format, distance) {
        (Format::Json, _) => output::json(out, &json!({ "distance": distance })),
        (Format::Text, Some(distance)) => Ok(writeln!(out, "{distance}")?),
        (Format::Text, None) => Ok(writeln!(out, "unreachable")?),
    }
}

fn pairs(args: &args::Distance, path: &Path, format: Format, out: &mut Out) -> Result<()> {
    let both_on_stdin =
        input::is_stdin(path) && args.board.grid.as_deref().is_some_and(input::is_stdin);
    ensure!(!both_on_stdin, "--grid and --pairs are both -: expected a file for one of them");
    let (piece, setup) = (setup::piece(&args.piece)?, Setup::new(&args.board)?);
    setup.mention_marks(&[]);
    let [white, black] = [Side::White, Side::Black]
        .map(|side| piece.for_side(side).prepare(setup.board(side).shape()));
    let answer = |squares: &[String]| {
        let [from, to] = squares else {
            bail!("expected two squares, FROM and TO, and found {}", squares.len());
        };
        let (from, side) = setup.start(from)?;
        let piece = if side == Side::White { &white } else { &black };
        Ok(piece.distance(
            setup.board(side),
            Start::from(from).with_history(setup.history),
            setup.square(to)?,
        )?)
    };
    let (mut lines, mut has_pair) = (Lines::open(path)?, false);
    while let Some(line) = lines.next_line()? {
        let squares = squares(&line);
        if squares.iter().all(|word| HEADINGS.contains(&word.to_lowercase().as_str())) {
            output::tell("note", format_args!("{}: passed over {line:?}", lines.place()));
            continue;
        }
        has_pair = true;
        write(answer(&squares).with_context(|| lines.place())?, format, out)?;
        // A program that feeds the pairs may wait for each answer.
        if lines.is_drained() {
            out.flush()?;
        }
    }
    ensure!(has_pair, "{} has no pairs: expected FROM TO on each line", input::name(path));
    Ok(())
}

/// The squares on a line, however they are separated. Two numbers in a row are one square.
fn squares(line: &str) -> Vec<String> {
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let words = line.split(|c: char| c.is_whitespace() || ",;\"[]()".contains(c));
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let mut squares = Vec::new();
    while let Some(word) = words.next() {
        let column = words.next_if(|next| is_number(&word) && is_number(next));
        squares.push(column.map_or_else(|| word.to_owned(), |column| format!("{word},{column}")));
    }
    squares
}
