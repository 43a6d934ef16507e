//! One module for each command.

mod analyze;
mod check;
mod distance;
mod map;
mod moves;
mod pieces;
mod position;
mod problems;
mod route;
mod variant;
mod vectors;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use itertools::Itertools;

use crate::args::{Arguments, Command};
use crate::output::{Out, printable};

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
        Command::Position(args) => position::run(&args, format, out),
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

/// Writes rows of cells in columns, each as wide as its widest cell.
fn write_columns(out: &mut Out, rows: &[Vec<String>]) -> Result<()> {
    let rows =
        rows.iter().map(|row| row.iter().map(|cell| printable(cell)).collect_vec()).collect_vec();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths = (0..rows.first().map_or(0, Vec::len)).map(width).collect_vec();
    for row in &rows {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| cell.clone() + &" ".repeat(width - cell.chars().count()));
        writeln!(out, "{}", itertools::join(cells, "  ").trim_end())?;
    }
    Ok(())
}
