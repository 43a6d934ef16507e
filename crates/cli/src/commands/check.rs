use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use ask::Library;
use ask::answer::Streamed;
use game::Rules;
use geometry::{Lattice, Piece};
use itertools::Itertools;
use oracle::{
    LegalMismatch, LegalVector, Mismatch, PositionMismatch, PositionVector, Target, Vector,
};
use rules::Variant;
use serde::Serialize;
use serde_json::json;

use super::Format;
use crate::args;
use crate::input::{self, Lines};
use crate::output::{self, Out};
use crate::setup;

/// How many mismatches are drawn without `--all`.
const FIRST_FEW: u64 = 5;

#[derive(Serialize)]
struct Finding<Missing, Extra> {
    line: u64,
    missing: Missing,
    extra: Extra,
}

pub fn run(args: &args::Check, format: Format, out: &mut Out) -> Result<ExitCode> {
    let mut mismatches = 0;
    let outcome = match &args.file {
        Some(file) => judge_all(file, args, format, out, &mut mismatches),
        None => super::engine::check(args, format, out, &mut mismatches),
    };
    // A reader that leaves after the first mismatch must not turn it into a success.
    if !out.get_ref().is_closed() {
        outcome?;
    }
    Ok(if mismatches == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn judge_all(
    file: &Path,
    args: &args::Check,
    format: Format,
    out: &mut Out,
    mismatches: &mut u64,
) -> Result<()> {
    let most_shown = if args.all || format == Format::Json { u64::MAX } else { FIRST_FEW };
    let (mut lines, mut vectors) = (Lines::open(file)?, 0_u64);
    let mut judge = Judge::new(file, args)?;
    while let Some(line) = lines.next_line()? {
        vectors += 1;
        if let Some(fault) = judge.fault_in(&line).with_context(|| lines.place())? {
            *mismatches += 1;
            if *mismatches <= most_shown {
                report(lines.number(), &fault, format, out)?;
                out.flush()?;
            }
        }
    }
    ensure!(vectors > 0, "{} has no vectors: expected one JSON object a line", input::name(file));
    if *mismatches > most_shown {
        writeln!(out, "and {} more, which --all shows\n", *mismatches - most_shown)?;
    }
    match format {
        Format::Json => output::json(out, &json!({ "vectors": vectors, "mismatches": mismatches })),
        Format::Text => Ok(writeln!(out, "vectors: {vectors}, mismatches: {mismatches}")?),
    }
}

enum Fault {
    Piece(Box<Mismatch>),
    Position(Box<PositionMismatch>),
    Legal(Box<LegalMismatch>),
}

/// Judges lines of any kind, and remembers the pieces and the variants that they named.
struct Judge<'a> {
    library: Library,
    /// The file's name, if a command could read it again.
    ini: Option<&'a str>,
    piece: Option<((String, Lattice), Piece)>,
    variant: Option<Variant>,
    games: BTreeMap<String, Rules>,
    /// The variants whose notes have been given.
    noted: BTreeSet<String>,
}

impl<'a> Judge<'a> {
    fn new(file: &Path, args: &'a args::Check) -> Result<Self> {
        let ini = args.ini.as_deref();
        input::check_one_stdin(&[("--ini", ini), ("FILE", Some(file))])?;
        Ok(Self {
            library: setup::library(ini)?,
            ini: args.ini_name(),
            piece: None,
            variant: None,
            games: BTreeMap::new(),
            noted: BTreeSet::new(),
        })
    }

    fn fault_in(&mut self, line: &str) -> Result<Option<Fault>> {
        let vector = match line.parse::<Vector>() {
            Err(_) if LegalVector::is_meant(line) => return self.fault_in_game(&line.parse()?),
            Err(_) if PositionVector::is_meant(line) => {
                return self.fault_in_position(&line.parse()?);
            }
            vector => vector?,
        };
        let (name, lattice) = (vector.piece(), vector.fen().shape().lattice());
        let known = match self
            .piece
            .take()
            .filter(|((other, cells), _)| other == name && *cells == lattice)
        {
            Some(known) => known,
            None => ((name.to_owned(), lattice), rules::piece_on(name, lattice)?),
        };
        Ok(vector.try_judge(&self.piece.insert(known).1)?.map(Fault::Piece))
    }

    fn fault_in_game(&mut self, vector: &LegalVector) -> Result<Option<Fault>> {
        let name = vector.variant();
        if !self.games.contains_key(name) {
            let variant = setup::variant_to_play(&self.library, name)?;
            self.games.insert(name.to_owned(), oracle::reference::rules(&variant)?);
        }
        let with_ini = |mismatch| self.ini.into_iter().fold(mismatch, LegalMismatch::with_ini_file);
        Ok(vector
            .try_judge(&self.games[name])?
            .map(|mismatch| Fault::Legal(Box::new(with_ini(*mismatch)))))
    }

    fn fault_in_position(&mut self, vector: &PositionVector) -> Result<Option<Fault>> {
        let variant = match self.variant.take().filter(|variant| variant.name() == vector.variant())
        {
            Some(known) => known,
            None if self.noted.insert(vector.variant().to_owned()) => {
                setup::variant(&self.library, vector.variant())?
            }
            None => self.library.variants().get(vector.variant())?,
        };
        let Some(mismatch) = vector.try_judge(self.variant.insert(variant))? else {
            return Ok(None);
        };
        Ok(Some(Fault::Position(Box::new(
            self.ini.into_iter().fold(*mismatch, PositionMismatch::with_ini_file),
        ))))
    }
}

fn report(line: u64, fault: &Fault, format: Format, out: &mut Out) -> Result<()> {
    match (fault, format) {
        (Fault::Piece(mismatch), Format::Text) => Ok(writeln!(out, "line {line}: {mismatch}\n")?),
        (Fault::Position(mismatch), Format::Text) => {
            Ok(writeln!(out, "line {line}: {mismatch}\n")?)
        }
        (Fault::Legal(mismatch), Format::Text) => Ok(writeln!(out, "line {line}: {mismatch}\n")?),
        (Fault::Legal(mismatch), Format::Json) => finding(
            line,
            || mismatch.missing().iter().map(ToString::to_string).sorted(),
            || mismatch.extra().iter().cloned().sorted().dedup(),
            out,
        ),
        (Fault::Piece(mismatch), Format::Json) => {
            let (shape, missing, extra) =
                (mismatch.board().shape(), mismatch.missing(), mismatch.extra());
            let name = |target: Target| match target {
                Target::Square(square) => shape.name(square).to_string(),
                other => other.to_string(),
            };
            finding(
                line,
                || missing.iter().copied().map(Target::Square).map(name),
                || extra.iter().copied().map(name),
                out,
            )
        }
        (Fault::Position(mismatch), Format::Json) => {
            let name = |one: rules::Move| one.name(mismatch.position().shape());
            finding(
                line,
                || mismatch.missing().into_iter().map(name),
                || mismatch.extra().into_iter().map(name),
                out,
            )
        }
    }
}

fn finding<Missing: Iterator<Item = String>, Extra: Iterator<Item = String>>(
    line: u64,
    missing: impl Fn() -> Missing,
    extra: impl Fn() -> Extra,
    out: &mut Out,
) -> Result<()> {
    output::json(out, &Finding { line, missing: Streamed(missing), extra: Streamed(extra) })
}
