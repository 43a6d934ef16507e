//! A playtest's report, as text and as a page.

mod answers;
mod charts;
mod numbers;
mod page;
mod replay;
mod tables;

use std::fmt;

use itertools::Itertools;
use review::Findings;

use crate::text::{self, grouped, printable};

/// The report on a playtest, or on those of several versions side by side. It prints as plain sentences and then tables.
#[derive(Clone, Debug)]
pub struct PlaytestReport {
    versions: Vec<Findings>,
    /// The games of chess at the same effort, unless a version is chess.
    chess: Option<Findings>,
}

/// A version, or chess, with what the report calls it.
#[derive(Clone)]
struct Column<'a> {
    name: String,
    findings: &'a Findings,
}

impl PlaytestReport {
    /// The report on some versions. One set of chess games serves them all, if they were played with the same nodes.
    #[must_use]
    pub fn new(versions: Vec<Findings>) -> Self {
        let mut report = Self { versions, chess: None };
        if report.has_one_effort() && !report.versions.iter().any(Findings::is_chess) {
            report.chess = report.versions.iter().find_map(Findings::chess);
        }
        report
    }

    /// Its versions.
    #[must_use]
    pub fn versions(&self) -> &[Findings] {
        &self.versions
    }

    /// What stands beside them: chess at the same effort, which may be one of them.
    #[must_use]
    pub fn chess(&self) -> Option<&Findings> {
        let among_versions = self.versions.iter().find(|version| version.is_chess());
        if self.has_one_effort() { among_versions.or(self.chess.as_ref()) } else { None }
    }

    fn nodes(&self) -> Vec<u64> {
        self.versions.iter().flat_map(|version| version.tally().nodes()).sorted().dedup().collect()
    }

    fn foreign_games(&self) -> u64 {
        self.versions.iter().map(|version| version.tally().foreign_games()).sum()
    }

    fn has_one_effort(&self) -> bool {
        self.nodes().len() == 1 && self.foreign_games() == 0
    }

    /// The versions. Those of one variant are told apart by their starts.
    fn named(&self) -> Vec<Column<'_>> {
        let name = |findings: &Findings| printable(findings.start().variant().name());
        let column = |(place, findings): (usize, _)| {
            let is_shared =
                self.versions.iter().filter(|other| name(other) == name(findings)).count() > 1;
            let name = if is_shared {
                format!("{} {}", name(findings), place + 1)
            } else {
                name(findings)
            };
            Column { name, findings }
        };
        self.versions.iter().enumerate().map(column).collect()
    }

    /// The versions, and then chess.
    fn columns(&self) -> Vec<Column<'_>> {
        let mut columns = self.named();
        columns.extend(self.chess_column());
        columns
    }

    fn chess_column(&self) -> Option<Column<'_>> {
        self.chess.as_ref().map(|findings| Column { name: "usual chess".to_owned(), findings })
    }

    /// What a reader must know of where the figures come from.
    fn caveats(&self) -> Vec<String> {
        let (nodes, foreign, mut caveats) = (self.nodes(), self.foreign_games(), Vec::new());
        if !nodes.is_empty() {
            let nodes = text::all_of(nodes.into_iter().map(grouped));
            caveats.push(format!("These are one engine's games, at {nodes} nodes a move."));
            caveats.push(
                "People or other engines may find otherwise, and stronger players draw more."
                    .to_owned(),
            );
        }
        if foreign > 0 {
            caveats.push(format!(
                "No playtest made {} of the games, so their players are unknown.",
                grouped(foreign)
            ));
        }
        caveats.push("Brackets give the 95% interval. A ply is one side's move.".to_owned());
        caveats
    }
}

impl Column<'_> {
    fn heading(&self) -> String {
        let start = self.findings.start();
        let is_usual = start.rules().start().is_ok_and(|usual| usual == *start);
        let from = if is_usual { String::new() } else { format!(" from {start}") };
        format!("{}: {}{from}", self.name, numbers::games(self.findings.sample().results().games()))
    }
}

impl fmt::Display for PlaytestReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write_answers = |f: &mut fmt::Formatter<'_>, answers: Vec<answers::Answer>| {
            for answer in answers {
                let mut sentences = answer.sentences.iter().map(|sentence| printable(sentence));
                writeln!(f, "{} {}", answer.question, sentences.join("\n  "))?;
            }
            writeln!(f)
        };
        if self.versions.len() > 1 {
            write_answers(f, answers::differences(&self.named()))?;
        }
        for version in self.named() {
            writeln!(f, "{}\n", version.heading())?;
            write_answers(f, answers::of(version.findings, self.chess()))?;
        }
        writeln!(f, "{}", text::table(&tables::figures(&self.columns())))?;
        let mut tables = Vec::new();
        for version in self.named() {
            let own = [tables::first_moves, tables::pieces, tables::values]
                .map(|table| table(version.findings));
            tables.extend(own.map(|table| (version.name.clone(), table)));
        }
        tables
            .extend(self.chess_column().map(|chess| (chess.name, tables::pieces(chess.findings))));
        for (name, mut table) in tables.into_iter().filter(|(_, table)| table.len() > 1) {
            table[0][0] = format!("{} in {name}", table[0][0]);
            writeln!(f, "{}", text::table(&table))?;
        }
        write!(f, "{}", self.caveats().join("\n"))
    }
}
