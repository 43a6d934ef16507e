//! A variant's rules page: one HTML file with no script, and nothing to fetch.

mod exhibit;

use geometry::{Side, Wrap};
use itertools::Itertools;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use rules::{ArmyPiece, PieceReview, Review, Variant};

use self::exhibit::Exhibit;
use super::diagram::Mark;
use super::figures::Figure;
use super::svg::{self, Sign};
use crate::review as wording;
use crate::text::{capitalised, printable};
use crate::{Error, Medium, Picture, Report};

/// The rows of one piece: for the sides that start with it, or for both if neither does.
type Rows<'a> = Vec<&'a PieceReview<'a>>;

impl Report<'_> {
    /// The variant's rules page: one HTML file with no script, and nothing to fetch.
    ///
    /// # Errors
    ///
    /// If the board is [too large](Medium::check).
    pub fn page(&self) -> Result<String, Error> {
        page(self)
    }
}

fn page(report @ Report { variant, review, .. }: &Report<'_>) -> Result<String, Error> {
    Medium::Shapes.check(variant.shape())?;
    let pieces = wording::by_piece(review);
    let exhibits: Vec<_> =
        pieces.iter().map(|rows| Exhibit::new(variant, rows[0].piece)).try_collect()?;
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (variant.name()) ": how the pieces move" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main {
                h1 { (variant.name()) }
                (start(variant))
                h2 { "The pieces" }
                (legend(exhibits.iter().flatten()))
                @for (rows, exhibit) in pieces.iter().zip(&exhibits) {
                    (piece(report, rows, exhibit.as_ref()))
                }
                h2 { "The armies" }
                (armies(review)) p { (report.balance()) }
                h2 { "Warnings" }
                @if review.warnings.is_empty() {
                    p { "There are none." }
                } @else {
                    ul { @for warning in &review.warnings { li { (wording::warning_text(variant, warning)) } } }
                }
                (scope(variant))
            } }
        }
    };
    Ok(page.into_string().split('\n').map(printable).join("\n") + "\n")
}

fn start(variant: &Variant) -> Markup {
    let (position, shape) = (variant.start(), variant.shape());
    let list = |side| {
        let pieces = position.pieces().filter(|(_, piece)| piece.side() == side);
        format!(
            "{}: {}.",
            capitalised(&side.to_string()),
            pieces.map(|(square, piece)| format!("{} {square}", piece.name())).join(", ")
        )
    };
    let title = format!("The start position. {}", Side::BOTH.map(list).join(" "));
    let picture = Picture::of(&position).with_title(&title);
    let joined = match shape.wrap() {
        Wrap::Files => " Its left and right edges are joined.",
        Wrap::Ranks => " Its top and bottom edges are joined.",
        Wrap::Both => " Its opposite edges are joined.",
        _ => "",
    };
    html! {
        p {
            "The board has " (shape.width()) " files and " (shape.height()) " ranks." (joined)
            @if !variant.empty_board().holes().is_empty() { " A hatched square is a hole: pieces pass over it, and never stop on it." }
            @if picture.has_bare(geometry::Cell::Wall) { " A black block is a wall, which no piece enters." }
            " " (capitalised(&position.side_to_move().to_string())) " moves first."
        }
        figure.start {
            (PreEscaped(svg::inline(&picture, true)))
            figcaption { code { (variant.opening()) } }
        }
    }
}

fn legend<'a>(exhibits: impl Iterator<Item = &'a Exhibit<'a>>) -> Markup {
    let entries = exhibits.flat_map(|exhibit| svg::legend_entries(&exhibit.picture()));
    let entries =
        entries.filter(|(signs, _)| signs != &[Sign::Chosen]).unique_by(|&(_, text)| text);
    let marks_first = entries.sorted_by_key(|(signs, _)| match signs[0] {
        Sign::Mark(mark) => Ok(mark),
        _ => Err(()),
    });
    html! {
        ul.legend {
            @for (signs, text) in marks_first {
                @let is_conditional = signs == [Sign::Mark(Mark::Conditional)];
                li { (PreEscaped(svg::icon(&signs))) (if is_conditional { "only from certain squares" } else { text }) }
            }
        }
    }
}

fn piece(report: &Report<'_>, rows: &Rows<'_>, exhibit: Option<&Exhibit<'_>>) -> Markup {
    let variant = report.variant;
    let first: &ArmyPiece = rows[0].piece;
    let sentences = wording::sentences(rows);
    let columns = if rows.iter().map(|row| figures(row, report)).all_equal() {
        &rows[..1]
    } else {
        &rows[..]
    };
    let heading = match (columns.len(), rows.len()) {
        (1, 2) => vec!["Each side".to_owned()],
        _ => columns.iter().map(|row| capitalised(&row.piece.side().to_string())).collect(),
    };
    let columns = columns.iter().map(|row| figures(row, report)).collect_vec();
    html! {
        section.piece {
            h3 { (PreEscaped(svg::icon(&[Sign::Figure(Figure::of(first))]))) span { (first.name()) } }
            @if let Some(exhibit) = exhibit {
                figure { (PreEscaped(svg::inline(&exhibit.picture(), exhibit.is_on_own_board))) }
            }
            div {
                @for sentence in sentences { p { (sentence) } }
                @if let Some(promoted) = variant.piece(first.symbol().promoted()).filter(|_| !first.symbol().is_promoted()) {
                    p { "Promoted, it is marked with a + and moves as the " (promoted.name()) "." }
                }
                p.faint {
                    "Letter " code { (rows.iter().map(|row| row.piece.symbol()).join(" ")) }
                    @if let Some(betza) = first.betza() { " · Betza " code { (betza) } }
                }
                table {
                    thead { tr { td {} @for side in heading { th scope="col" { (side) } } } }
                    @for (index, (label, _)) in columns[0].iter().enumerate() {
                        tr { th scope="row" { (label) } @for column in &columns { td { (column[index].1) } } }
                    }
                }
            }
        }
    }
}

fn figures(row: &PieceReview<'_>, report: &Report<'_>) -> [(&'static str, String); 7] {
    let pair = |mobility: rules::Mobility| {
        [mobility.quiet, mobility.capturing].map(wording::figure).join(" / ")
    };
    [
        ("At the start", row.count.to_string()),
        ("Moves / attacks, empty board", pair(row.empty)),
        ("Moves / attacks, crowded", pair(row.crowded)),
        ("Share of the board it can reach", wording::share(row.reach)),
        ("Colourbound", wording::yes_or_no(row.is_colourbound).to_owned()),
        ("Value in pawns", wording::or_dash(row.value)),
        ("Mates alone", report.verdict(row.piece)),
    ]
}

fn armies(review: &Review<'_>) -> Markup {
    html! {
        table {
            thead { tr { td {} th scope="col" { "White" } th scope="col" { "Black" } } }
            @for [label, white, black] in wording::totals(review) {
                tr { th scope="row" { (capitalised(&label)) } td { (white) } td { (black) } }
            }
        }
        p.faint { (wording::method(review)) }
    }
}

fn scope(variant: &Variant) -> Markup {
    html! {
        p.faint {
            "This page tells how the pieces move. It leaves out check, castling, drops, when a piece promotes, and how the game is won."
            @if let rules @ [_, ..] = variant.unapplied_rules() {
                " The variant also sets " (rules.join(", ")) ", which the figures do not apply."
            }
        }
    }
}
