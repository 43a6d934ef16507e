//! One module for each command.

mod analyze;
mod best;
mod check;
mod distance;
mod engine;
mod map;
mod mate;
mod moves;
mod perft;
mod pieces;
mod play;
mod playtest;
mod position;
mod problems;
mod route;
mod value;
mod variant;
mod vectors;

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use ask::Query;
use clap::CommandFactory;
use geometry::Square;
use serde::Serialize;

use crate::args::{Arguments, Command};
use crate::output::{self, Out};
use crate::uci;

/// The most squares that a line of text lists.
const MOST_LISTED: usize = 500;

/// How an answer is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Text,
    Json,
}

pub fn run(Arguments { command, json }: Arguments, out: &mut Out) -> Result<ExitCode> {
    let format = if json { Format::Json } else { Format::Text };
    match command {
        Command::Queen(args) => problems::queen(&args, format, out),
        Command::Bishop(args) => problems::bishop(&args, format, out),
        Command::Moves(args) => moves::run(&args, format, out),
        Command::Distance(args) => distance::run(&args, format, out),
        Command::Route(args) => route::run(&args, format, out),
        Command::Map(args) => map::run(&args, format, out),
        Command::Analyze(args) => analyze::run(&args, format, out),
        Command::Mate(args) => mate::run(&args, format, out),
        Command::Value(args) => value::run(&args, format, out),
        Command::Position(args) => position::run(&args, format, out),
        Command::Play(args) => play::run(&args, format, out),
        Command::Perft(args) => return perft::run(&args, format, out),
        Command::Best(args) => best::best(&args, format, out),
        Command::Solve(args) => best::solve(&args, format, out),
        Command::Playtest(args) => playtest::run(&args, format, out),
        Command::Engine(args) => uci::run(&args, out),
        Command::Variant(args) => variant::run(&args, format, out),
        Command::Pieces { describe } => pieces::run(describe, format, out),
        Command::Vectors(args) => vectors::run(&args, out),
        Command::Check(args) => return check::run(&args, format, out),
        Command::Completions { shell } => {
            // The generator panics on a failed write, so it is given memory to write to.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "rayboard", &mut script);
            Ok(out.write_all(&script)?)
        }
    }?;
    Ok(ExitCode::SUCCESS)
}

fn print(answer: &(impl Display + Serialize), format: Format, out: &mut Out) -> Result<()> {
    match format {
        Format::Json => output::json(out, answer),
        Format::Text => Ok(writeln!(out, "{answer}")?),
    }
}

/// Squares with a space before each, cut short if there are very many.
fn list(query: &Query, squares: impl ExactSizeIterator<Item = Square>) -> String {
    let more = squares.len().saturating_sub(MOST_LISTED);
    let listed: String = squares
        .take(MOST_LISTED)
        .flat_map(|square| [" ".to_owned(), query.write(square)])
        .collect();
    if more == 0 { listed } else { format!("{listed} and {more} more, which --json lists") }
}
