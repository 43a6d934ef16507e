//! A review as HTML.

use geometry::Side;
use maud::{Markup, html};

use crate::text::capitalised;
use crate::{Report, review};

const COLUMNS: [&str; 12] = [
    "Letter",
    "Piece",
    "Betza",
    "Count",
    "Moves",
    "Attacks",
    "Moves, crowded",
    "Attacks, crowded",
    "Reach",
    "Colourbound",
    "Value",
    "Mates alone",
];

impl Report<'_> {
    /// The review's tables and warnings, to stand in a web page under a heading of level 2.
    #[must_use]
    pub fn html(&self) -> String {
        let Self { variant, review, .. } = self;
        let figures = html! {
            @for side in Side::BOTH {
                (table(&format!("{side:?}'s pieces"), self.columns(&COLUMNS), self.rows(side)))
            }
            (table("The armies", &["Total", "White", "Black"], review::totals(review).into_iter().map(|[label, white, black]| vec![capitalised(&label), white, black])))
            p { (self.balance()) }
            p.faint {
                (review::method(self))
                @if let rules @ [_, ..] = variant.unapplied_rules() { " The figures do not apply " (rules.join(", ")) "." }
            }
            h3 { "Warnings" }
            @if review.warnings.is_empty() {
                p { "There are none." }
            } @else {
                ul { @for warning in &review.warnings { li { (review::warning_text(variant, warning)) } } }
            }
        };
        super::finished(figures)
    }
}

/// A wide table scrolls by itself, which a keyboard must be able to do too.
pub(crate) fn table(
    caption: &str,
    columns: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> Markup {
    html! {
        div.scrolls tabindex="0" role="group" aria-label=(caption) { table {
            caption { (caption) }
            thead { tr { @for column in columns { th scope="col" { (column) } } } }
            tbody { @for row in rows { tr { th scope="row" { (row[0]) } @for cell in &row[1..] { td { (cell.trim()) } } } } }
        } }
    }
}
