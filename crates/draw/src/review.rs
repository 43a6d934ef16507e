//! The words of a variant's review, which the terminal and the rules page share.

use std::collections::BTreeMap;
use std::fmt;

use game::Mates;
use geometry::{Density, Side, Square, Symbol};
use itertools::Itertools;
use rules::{ArmyPiece, Pawns, PieceReview, Review, ValueModel, Variant, Warning};

use crate::text::{capitalised, listed, printable, table};

/// The most squares or moves that a warning lists.
const MOST_LISTED: usize = 40;

/// A variant's review with its pieces' mates. It prints as a table of the pieces, the armies' totals,
/// and the warnings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<'a> {
    /// The variant.
    pub variant: &'a Variant,
    /// Its figures and warnings.
    pub review: Review<'a>,
    /// Its [`game::lone_mates`].
    pub mates: BTreeMap<Symbol, Mates>,
}

impl<'a> Report<'a> {
    /// Reviews a variant.
    ///
    /// # Errors
    ///
    /// As [`Variant::review`].
    pub fn new(variant: &'a Variant, density: Density) -> Result<Self, geometry::Error> {
        Ok(Self { variant, review: variant.review(density)?, mates: game::lone_mates(variant) })
    }

    /// The side whose army has the greater value, and by how much. It is `None` if they are level to
    /// a tenth of a pawn, or if a piece has no value.
    #[must_use]
    pub fn lead(&self) -> Option<(Side, Pawns)> {
        let lead = self.review.army_value(Side::White)?.0 - self.review.army_value(Side::Black)?.0;
        (lead.abs() >= 0.05)
            .then_some((if lead > 0.0 { Side::White } else { Side::Black }, Pawns(lead.abs())))
    }

    /// Which army is ahead, as a sentence.
    #[must_use]
    pub fn balance(&self) -> String {
        let is_valued = Side::BOTH.into_iter().all(|side| self.review.army_value(side).is_some());
        match self.lead() {
            Some((side, lead)) => {
                format!("{}'s army is ahead by about {lead} pawns.", capitalised(&side.to_string()))
            }
            None if is_valued => "The armies are level.".to_owned(),
            None => "The armies are not compared, since a piece has no value.".to_owned(),
        }
    }

    /// The cells of a side's table of pieces.
    pub(crate) fn rows(&self, side: Side) -> impl Iterator<Item = Vec<String>> {
        let rows = self
            .review
            .pieces
            .iter()
            .filter(move |row| row.piece.side() == side && is_listed(row, &self.review));
        rows.map(|row| cells(row, self))
    }

    /// How often a piece mates alone, or a dash.
    fn verdict(&self, piece: &ArmyPiece) -> String {
        or_dash(self.mates.get(&piece.symbol()).map(|mates| mates.tally.verdict()))
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text(self))
    }
}

/// What a reader should know of any estimated value, as a sentence.
#[must_use]
pub fn value_caveat() -> String {
    format!(
        "A value is an estimate in pawns, and tends to be off by {}.",
        share(Some(ValueModel::MEAN_ERROR))
    )
}

fn text(report @ Report { variant, review, .. }: &Report<'_>) -> String {
    let heading =
        printable(&format!("{}, {}: {}", variant.name(), variant.shape(), variant.opening()));
    let line = |cells: &[&str]| cells.iter().map(|&cell| cell.to_owned()).collect_vec();
    let mut rows = vec![line(&["", "", "", "", "empty", "", "crowded"])];
    for side in Side::BOTH {
        let name = capitalised(&side.to_string());
        rows.push(line(&[
            &name,
            "",
            "betza",
            "count",
            "moves",
            "attacks",
            "moves",
            "attacks",
            "reach",
            "colourbound",
            "value",
            "mates",
        ]));
        rows.extend(report.rows(side));
        rows.push(Vec::new());
    }
    let mut sums = vec![line(&["totals", "White", "Black"])];
    sums.extend(totals(review).into_iter().map(Vec::from));
    let warning = |warning| format!("warning: {}", printable(&warning_text(variant, warning)));
    let warnings = if review.warnings.is_empty() {
        "no warnings".to_owned()
    } else {
        review.warnings.iter().map(warning).join("\n")
    };
    let method = method(review).replace(". ", ".\n");
    format!(
        "{heading}\n\n{}{}\n{}\n\n{method}\n\n{warnings}\n",
        table(&rows),
        table(&sums),
        report.balance()
    )
}

fn cells(row: &PieceReview<'_>, report: &Report<'_>) -> Vec<String> {
    let piece = row.piece;
    let names = [
        piece.symbol().to_string(),
        piece.name().to_owned(),
        piece.betza().unwrap_or("-").to_owned(),
        row.count.to_string(),
    ];
    let figures =
        [row.empty, row.crowded].map(|mobility| [mobility.quiet, mobility.capturing]).concat();
    let last = [
        share(row.reach),
        yes_or_no(row.is_colourbound).to_owned(),
        format!("{:>4}", or_dash(row.value)),
        report.verdict(piece),
    ];
    names
        .into_iter()
        .chain(figures.iter().map(|&mean| format!("{:>5}", figure(mean))))
        .chain(last)
        .collect()
}

/// Whether a row says something new. A promoted piece that does not start on the board has the
/// figures of the type that it becomes.
fn is_listed(row: &PieceReview<'_>, review: &Review<'_>) -> bool {
    let is_twin = |other: &&PieceReview<'_>| {
        other.piece.symbol() == row.piece.symbol().for_side(!row.piece.side())
    };
    let other_count = review.pieces.iter().find(is_twin).map_or(0, |twin| twin.count);
    row.count > 0 || other_count == 0 && !row.piece.symbol().is_promoted()
}

/// Each figure's label, with White's total and Black's.
pub(crate) fn totals(review: &Review<'_>) -> Vec<[String; 3]> {
    let [white, black] = Side::BOTH.map(|side| {
        let totals = review.totals(side);
        let figures = [
            totals.empty.quiet,
            totals.empty.capturing,
            totals.crowded.quiet,
            totals.crowded.capturing,
        ];
        std::iter::once(totals.count.to_string())
            .chain(figures.map(figure))
            .chain([or_dash(review.army_value(side))])
    });
    let labels = [
        "pieces",
        "moves, empty board",
        "attacks, empty board",
        "moves, crowded",
        "attacks, crowded",
        "value",
    ];
    itertools::izip!(labels, white, black)
        .map(|(label, white, black)| [label.to_owned(), white, black])
        .collect()
}

pub(crate) fn method(review: &Review<'_>) -> String {
    format!(
        "Moves are quiet ones, and attacks are the squares where a piece could capture. Each is a mean over \
         the squares where it may stand. On a crowded board {} of the other squares are occupied. \
         {} \
         A piece mates if it and its king can force mate against a bare king.",
        share(Some(review.density.get())),
        value_caveat()
    )
}

/// A warning of a variant's review, as a sentence.
#[must_use]
pub fn warning_text(variant: &Variant, warning: &Warning) -> String {
    let start = variant.start();
    let name = |piece: Option<&ArmyPiece>| piece.map_or("piece", ArmyPiece::name).to_owned();
    let pieces = |squares: &[Square]| {
        listed(
            squares.iter().map(|&square| format!("{} {square}", name(start.piece_at(square)))),
            MOST_LISTED,
        )
    };
    let side = |side: &Side| capitalised(&side.to_string());
    match warning {
        Warning::NoMoves(symbol) => {
            format!("The {} ({symbol}) has no moves.", name(variant.piece(*symbol)))
        }
        Warning::OutsideZone(squares) => {
            format!("Outside their zones at the start: {}.", pieces(squares))
        }
        Warning::Undefended(whose, squares) => {
            format!("{} starts undefended: {}.", side(whose), pieces(squares))
        }
        Warning::Captures(whose, moves) => {
            format!(
                "{} can capture at the start: {}.",
                side(whose),
                listed(moves.iter().map(ToString::to_string), MOST_LISTED)
            )
        }
        Warning::NoFirstMove(whose, squares) => format!(
            "These {whose} pieces start outside doubleStepRegion{}, and so lack their first moves: {}.",
            side(whose),
            pieces(squares)
        ),
        Warning::OtherDialect(symbol, dialect) => format!(
            "Fairy-Stockfish would not move the {} ({symbol}) as Rayboard does: {dialect}.",
            name(variant.piece(*symbol))
        ),
        Warning::NotMeasured(symbol) => format!(
            "The {} ({symbol}) has too many paths for an exact mobility, so a figure is left out.",
            name(variant.piece(*symbol))
        ),
        other => format!("{other:?}"),
    }
}

/// A mobility, or a dash if it was not measured.
fn figure(figure: f64) -> String {
    if figure.is_nan() { "-".to_owned() } else { format!("{figure:.2}") }
}

fn share(share: Option<f64>) -> String {
    share.map_or("-".to_owned(), |share| format!("{:.0}%", 100.0 * share))
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}
