//! Charts made of HTML, so that they fit any width and their text stays text.

use itertools::Itertools;
use maud::{Markup, html};
use review::{Estimate, Sample};

use super::Column;
use super::numbers::{decimal, games};
use crate::text::grouped;

/// The most bars of a histogram.
const MOST_BARS: u32 = 24;

/// One figure of a chart of intervals.
pub(super) struct Row {
    pub(super) label: String,
    pub(super) estimate: Option<Estimate>,
    pub(super) text: String,
    /// Where a line is drawn to compare it with.
    pub(super) mark: Option<f64>,
}

fn share(part: f64) -> String {
    format!("{:.1}%", 100.0 * part.clamp(0.0, 1.0))
}

/// A dot for each figure and a bar for its interval, on a scale from 0 to `top`.
pub(super) fn intervals(caption: &str, top: f64, rows: impl Iterator<Item = Row>) -> Markup {
    html! {
        figure.chart {
            figcaption { (caption) }
            @for Row { label, estimate, text, mark } in rows {
                span.label { (label) }
                span.track aria-hidden="true" {
                    @if let Some(mark) = mark { i.mark style={ "left:" (share(mark / top)) } {} }
                    @if let Some(Estimate { value, low, high, .. }) = estimate {
                        i.range style={ "left:" (share(low / top)) ";right:" (share(1.0 - high / top)) } {}
                        i.dot style={ "left:" (share(value / top)) } {}
                    }
                }
                span.figure { (text) }
            }
        }
    }
}

pub(super) fn results(columns: &[Column<'_>]) -> Markup {
    let kinds = [
        ("white", "White wins"),
        ("draw", "Draws"),
        ("black", "Black wins"),
        ("cut", "Unfinished"),
    ];
    html! {
        figure.chart {
            figcaption { "Results" }
            @for Column { name, findings } in columns {
                @let results = findings.sample().results();
                @let counts = [results.wins, results.draws, results.losses, results.unfinished];
                span.label { (name) }
                span.stack {
                    @for ((class, words), count) in kinds.into_iter().zip(counts) {
                        @if count > 0 {
                            span class=(class) style={ "flex:" (count) } title={ (words) ": " (count) } {
                                @if 12 * count > results.games() { (grouped(count)) }
                            }
                        }
                    }
                }
                span.figure { (games(results.games())) }
            }
            ul.legend { @for (class, words) in kinds { li { span.swatch.(class) {} (words) } } }
        }
    }
}

/// A histogram for each column, all on one scale of plies.
pub(super) fn lengths(columns: &[Column<'_>]) -> Markup {
    let longest =
        columns.iter().filter_map(|column| column.findings.sample().lengths().keys().max()).max();
    let Some(longest) = longest else { return html! {} };
    let step = (longest / Sample::LENGTH_STEP + 1).div_ceil(MOST_BARS) * Sample::LENGTH_STEP;
    let starts = (0..=longest / step).map(|bar| bar * step).collect_vec();
    html! {
        figure.chart {
            figcaption { "Length in plies" }
            @for Column { name, findings } in columns {
                @let count = |&start: &u32| findings.sample().lengths().range(start..start + step).map(|(_, games)| games).sum::<u64>();
                @let most = starts.iter().map(count).max().unwrap_or(0).max(1);
                span.label { (name) }
                span.histogram aria-hidden="true" {
                    @for start in &starts {
                        i style={ "height:" (100 * count(start) / most) "%" }
                            title={ (start) " to " (start + step - 1) " plies: " (games(count(start))) } {}
                    }
                }
                span.figure { "mean " (decimal(findings.sample().plies(), 0)) }
            }
            @let end = (longest / step + 1) * step;
            span.axis aria-hidden="true" { span { "0" } span { (end / 2) } span { (end) } }
        }
    }
}
