//! The report as one HTML file, with nothing to fetch.

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};
use review::{Estimate, Findings, Playtest, Sample};

use super::answers::{self, Answer};
use super::charts::{self, Row};
use super::numbers::{decimal, percent};
use super::tables::{self, MOST_FIRST_MOVES, Table};
use super::{Column, PlaytestReport, replay};
use crate::page::{document, table};
use crate::text::{all_of, capitalised};
use crate::{Error, Medium, Picture, svg};

impl PlaytestReport {
    /// The report as one HTML file, with charts, a map of the captures, and a few games to step through.
    ///
    /// # Errors
    ///
    /// If a board is [too large](Medium::check).
    pub fn page(&self) -> Result<String, Error> {
        self.versions
            .iter()
            .try_for_each(|version| Medium::Shapes.check(version.start().variant().shape()))?;
        let (versions, columns) = (self.named(), self.columns());
        let title =
            format!("Playtest of {}", all_of(versions.iter().map(|version| version.name.clone())));
        let body = html! {
            p.faint { (self.caveats().join(" ")) }
            @if versions.len() > 1 {
                h2 { "How they differ" }
                (answer_list(answers::differences(&versions)))
            }
            @for version in &versions {
                h2 { (capitalised(&version.heading())) }
                div.summary {
                    div.start { (svg::figure(&Picture::of(&version.findings.start().position()).with_title("The start"))) }
                    (answer_list(answers::of(version.findings, self.chess())))
                }
            }
            h2 { "The figures" }
            (overview(&columns))
            (html_table("All the figures", tables::figures(&columns)))
            @for version in &versions { (self.details(version)) }
            script type="module" { (PreEscaped(include_str!("replay.js"))) "enableReplays(document);" }
        };
        Ok(document(&title, include_str!("style.css"), &body))
    }

    fn details(&self, Column { name, findings }: &Column<'_>) -> Markup {
        let heading = |words: &str| {
            if self.versions.len() > 1 { format!("{words} in {name}") } else { words.to_owned() }
        };
        html! {
            h2 { (heading("First moves")) }
            (first_moves(findings))
            (html_table("The best, with the mover's lead in pawns", tables::first_moves(findings)))
            @if findings.sample().results().finished() > 0 {
                h2 { (heading("The pieces")) }
                (activity(findings))
                (html_table("What both sides' men do together", tables::pieces(findings)))
                @if let Some(chess) = self.chess_column() { (html_table("The same in chess", tables::pieces(chess.findings))) }
                (values(findings))
                h2 { (heading("Where the fighting is")) }
                p { "Each " (rules::cell_word(findings.start().variant().shape().lattice())) " shows its share of all the captures, in percent. White starts at the bottom." }
                div.start { figure { (captures(findings)) } }
            }
            h2 { (heading("Some games")) }
            (replay::games(findings))
        }
    }
}

fn answer_list(answers: Vec<Answer>) -> Markup {
    html! { dl { @for answer in answers { dt { (answer.question) } dd { (answer.sentences.join(" ")) } } } }
}

fn html_table(caption: &str, rows: Table) -> Markup {
    let mut rows = rows.into_iter();
    let headings =
        rows.next().unwrap_or_default().iter().map(|heading| capitalised(heading)).collect_vec();
    // On a narrow screen an interval goes below its figure, in one piece.
    let unbroken = |cell: String| match cell.split_once(" (") {
        Some((figure, interval)) => format!("{figure} ({}", interval.replace(' ', "\u{a0}")),
        None => cell,
    };
    let rows = rows.map(|row| row.into_iter().map(unbroken).collect_vec());
    table(caption, &headings.iter().map(String::as_str).collect_vec(), rows)
}

fn overview(columns: &[Column<'_>]) -> Markup {
    let chart = |caption: &str, mark, figure: fn(&Sample) -> Option<Estimate>| {
        let rows = columns.iter().map(|Column { name, findings }| {
            let estimate = figure(findings.sample());
            Row { label: name.clone(), estimate, text: percent(estimate), mark }
        });
        charts::intervals(caption, 1.0, rows)
    };
    let skill = format!("The score of a player with {} times the nodes", Playtest::SKILL_TIMES);
    html! {
        (charts::results(columns))
        (chart("White's score, with a line at 50%", Some(0.5), |sample| sample.results().score()))
        (chart("Draws", None, |sample| sample.results().draw_rate()))
        @if columns.iter().any(|column| column.findings.sample().skill().finished() > 0) {
            (chart(&skill, Some(0.5), |sample| sample.skill().score()))
        }
        (charts::lengths(columns))
    }
}

fn first_moves(findings: &Findings) -> Markup {
    let played = findings.first_moves().into_iter().filter(|first| first.results.finished() > 0);
    let rows = played.take(MOST_FIRST_MOVES).map(|first| Row {
        label: findings.start().san(first.played).unwrap_or_default(),
        estimate: first.results.score(),
        text: percent(first.results.score()),
        mark: Some(0.5),
    });
    charts::intervals("The mover's score, with a line at 50%", 1.0, rows)
}

/// A chart that is as long as its figures need.
fn fitted_chart(caption: &str, rows: Vec<Row>) -> Markup {
    let ends = rows
        .iter()
        .flat_map(|row| row.estimate.map(|estimate| estimate.value).into_iter().chain(row.mark));
    charts::intervals(caption, 1.15 * ends.fold(1.0, f64::max), rows.into_iter())
}

fn activity(findings: &Findings) -> Markup {
    let rows = findings.pieces().into_iter().filter(|one| one.count > 0).map(|one| {
        let estimate = Some(one.moves.map(|moves| moves / f64::from(one.count)));
        Row {
            label: tables::piece_name(one.piece),
            estimate,
            text: decimal(estimate, 1),
            mark: None,
        }
    });
    fitted_chart("Moves of one man in a game", rows.collect())
}

fn values(findings: &Findings) -> Markup {
    let Some((values, _)) = findings.values() else { return html! {} };
    let rows = values.iter().filter_map(|one| {
        Some(Row {
            label: tables::piece_name(findings.start().variant().piece(one.symbol)?),
            estimate: one.value,
            text: decimal(one.value, 1),
            mark: one.formula.map(|formula| formula.0),
        })
    });
    html! {
        (fitted_chart("Values by play, with a line at the formula's", rows.collect()))
        (html_table("Values in pawns", tables::values(findings)))
    }
}

fn captures(findings: &Findings) -> Markup {
    let variant = findings.start().variant();
    let board = variant.open_board();
    let picture = Picture::new(&board)
        .with_variant(variant)
        .with_title("The share of the captures on each square");
    svg::shares(&picture, |square| findings.sample().captures_on(square))
}
