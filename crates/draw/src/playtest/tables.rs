//! The report's tables. The first row of each has its headings.

use itertools::Itertools;
use player::Score;
use review::{Estimate, Findings, Playtest, Sample};

use super::Column;
use super::numbers::{decimal, percent};
use crate::text::grouped;

/// The JSON has them all.
pub(super) const MOST_FIRST_MOVES: usize = 8;

pub(super) type Table = Vec<Vec<String>>;

fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Table {
    std::iter::once(headings.map(str::to_owned)).chain(rows).map(Vec::from).collect()
}

pub(super) fn reason_rate(sample: &Sample, reason: &str) -> Option<Estimate> {
    let games = sample
        .reasons()
        .into_iter()
        .find(|&(other, _)| other == reason)
        .map_or(0, |(_, games)| games);
    Estimate::rate(games, sample.results().finished())
}

pub(super) fn figures(columns: &[Column<'_>]) -> Table {
    let samples = columns.iter().map(|column| column.findings.sample());
    let row = |label: &str, cell: &dyn Fn(&Sample) -> String| {
        std::iter::once(label.to_owned()).chain(samples.clone().map(cell)).collect_vec()
    };
    let mut rows = vec![
        std::iter::once("figure".to_owned())
            .chain(columns.iter().map(|column| column.name.clone()))
            .collect(),
        row("White wins", &|sample| grouped(sample.results().wins)),
        row("draws", &|sample| grouped(sample.results().draws)),
        row("Black wins", &|sample| grouped(sample.results().losses)),
        row("unfinished", &|sample| grouped(sample.results().unfinished)),
        row("White's score", &|sample| percent(sample.results().score())),
        row("draw rate", &|sample| percent(sample.results().draw_rate())),
        row("plies", &|sample| decimal(sample.plies(), 0)),
        row("moves to choose from", &|sample| decimal(sample.choices(), 1)),
        row(&format!("score with {} times the nodes", Playtest::SKILL_TIMES), &|sample| {
            percent(sample.skill().score())
        }),
    ];
    for reason in samples.clone().flat_map(Sample::reasons).map(|(reason, _)| reason).unique() {
        rows.push(row(&format!("ends by {reason}"), &|sample| {
            percent(reason_rate(sample, reason))
        }));
    }
    rows
}

pub(super) fn first_moves(findings: &Findings) -> Table {
    let rows = findings.first_moves().into_iter().take(MOST_FIRST_MOVES).map(|first| {
        let search = match first.search {
            Some(Score::Pawns(lead)) => format!("{:+.2}", lead.0),
            Some(Score::Wins(moves)) => format!("wins in {moves}"),
            Some(Score::Loses(moves)) => format!("loses in {moves}"),
            None => "-".to_owned(),
        };
        let san = findings.start().san(first.played).unwrap_or_default();
        [san, search, grouped(first.results.games()), percent(first.results.score())]
    });
    table(["first move", "search", "games", "mover's score"], rows)
}

pub(super) fn pieces(findings: &Findings) -> Table {
    let rows = findings.pieces().into_iter().map(|one| {
        [
            piece_name(one.piece),
            one.count.to_string(),
            decimal(Some(one.moves), 1),
            decimal(Some(one.captures), 1),
            percent(one.mates),
            percent(one.survival),
        ]
    });
    table(["piece", "men", "moves a game", "captures a game", "mates", "survives"], rows)
}

pub(super) fn values(findings: &Findings) -> Table {
    let values = findings.values().map(|(values, _)| values).unwrap_or_default();
    let rows = values.iter().filter_map(|one| {
        let formula = one.formula.map_or("-".to_owned(), |formula| formula.to_string());
        Some([
            piece_name(findings.start().variant().piece(one.symbol)?),
            decimal(one.value, 1),
            formula,
        ])
    });
    table(["value", "by play", "by the formula"], rows)
}

pub(super) fn piece_name(piece: &rules::ArmyPiece) -> String {
    format!("{} {}", piece.symbol(), piece.title())
}
