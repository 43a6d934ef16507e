//! The words of a variant's review, which the terminal and the rules page share.

use std::collections::BTreeMap;
use std::fmt;

use game::Mates;
use geometry::{Density, Side, Square, Symbol};
use itertools::Itertools;
use review::{Balance, Figures};
use rules::{ArmyPiece, Pawns, PieceReview, Review, Untested, ValueModel, Variant, Warning};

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
    /// The report on a variant's [`Figures`].
    ///
    /// # Errors
    ///
    /// As [`Variant::review`].
    pub fn new(variant: &'a Variant, density: Density) -> Result<Self, geometry::Error> {
        Figures::new(variant, density).map(Self::from)
    }

    /// The side whose army is [ahead](Balance::Ahead), and by how much.
    #[must_use]
    pub fn lead(&self) -> Option<(Side, Pawns)> {
        match Balance::of(self.variant, &self.review) {
            Balance::Ahead { side, lead, .. } => Some((side, lead)),
            _ => None,
        }
    }

    /// Which army is ahead, or why that cannot be told, as a sentence.
    #[must_use]
    pub fn balance(&self) -> String {
        let not_compared = |why: &str| format!("The armies are not compared, since {why}.");
        match Balance::of(self.variant, &self.review) {
            Balance::Level => "The armies are level.".to_owned(),
            Balance::Ahead { side, lead, margin, .. } => {
                let error = match margin {
                    Some(margin) if margin.0 < 0.05 => String::new(),
                    Some(margin) => format!(", give or take {margin}"),
                    None => ", by values that are untested".to_owned(),
                };
                format!("{side:?}'s army is ahead by about {lead} pawns{error}.")
            }
            Balance::TooClose { margin, .. } => format!(
                "The armies are too close to tell: the difference of their values may be off by {margin} pawns."
            ),
            Balance::Untested => not_compared("they differ by a piece whose value is untested"),
            Balance::NotByMaterial(departure) => {
                not_compared(&format!("material does not decide a game where {departure}"))
            }
            _ => not_compared("a piece has no value"),
        }
    }

    /// Why no piece has a verdict on mating, as a sentence; `None` if some have.
    #[must_use]
    pub fn why_no_mates(&self) -> Option<String> {
        if !self.mates.is_empty() {
            return None;
        }
        Some(match self.variant.departures().first() {
            Some(departure) => format!("Mates are left out, since in this game {departure}."),
            None => {
                "Mates are left out, since they are solved only on up to 144 squares, for pieces \
                     that do not promote and that move alike everywhere, as their king must too."
                    .to_owned()
            }
        })
    }

    /// A table's headings, without the last if there are no mates.
    pub(crate) fn columns<'c>(&self, all: &'c [&'c str]) -> &'c [&'c str] {
        &all[..all.len() - usize::from(self.mates.is_empty())]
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

    /// How often a piece mates alone; `None` if there is no such column.
    fn verdict(&self, piece: &ArmyPiece) -> Option<String> {
        match self.mates.get(&piece.symbol()) {
            Some(mates) => Some(mates.tally.verdict().to_string()),
            None if self.mates.is_empty() => None,
            None if self.variant.promotes(piece) => Some("promotes".to_owned()),
            None => Some("-".to_owned()),
        }
    }
}

impl<'a> From<Figures<'a>> for Report<'a> {
    fn from(Figures { variant, review, mates, .. }: Figures<'a>) -> Self {
        Self { variant, review, mates }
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
        "A value is an estimate in pawns, and tends to be off by about {}.",
        share(Some(ValueModel::MEAN_ERROR))
    )
}

/// A value for a table, with a `?` if it is untested.
#[must_use]
pub fn marked_value(value: Pawns, untested: &[Untested]) -> String {
    format!("{value:>4}{}", if untested.is_empty() { "" } else { "?" })
}

/// What a reader should know of some [marked values](marked_value), given why each is untested.
#[must_use]
pub fn values_caveat<'a>(untested: impl IntoIterator<Item = &'a [Untested]>) -> String {
    let each = untested.into_iter().collect_vec();
    let reasons = each.iter().copied().flatten().sorted().dedup().join("; ");
    let marked =
        format!("A value with a ? may be far off, since the estimate is untested {reasons}.");
    match each.iter().filter(|reasons| !reasons.is_empty()).count() {
        0 => value_caveat(),
        all if all == each.len() => format!("A value is an estimate in pawns. {marked}"),
        _ => format!("{} {marked}", value_caveat()),
    }
}

fn text(report @ Report { variant, review, .. }: &Report<'_>) -> String {
    let heading = printable(&format!(
        "{}, {}: {}",
        variant.name(),
        variant.shape(),
        variant.opening().customary()
    ));
    let line = |cells: &[&str]| cells.iter().map(|&cell| cell.to_owned()).collect_vec();
    let mut rows = vec![line(&["", "", "", "", "empty", "", "crowded"])];
    for side in Side::BOTH {
        let name = capitalised(&side.to_string());
        rows.push(line(report.columns(&[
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
        ])));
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
    let method = method(report).replace(". ", ".\n");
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
        row.value.map_or(format!("{:>4}", "-"), |value| marked_value(value, &row.untested)),
    ];
    names
        .into_iter()
        .chain(figures.iter().map(|&mean| format!("{:>5}", figure(mean))))
        .chain(last)
        .chain(report.verdict(piece))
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

pub(crate) fn method(report @ Report { review, .. }: &Report<'_>) -> String {
    let listed = review.pieces.iter().filter(|row| is_listed(row, review));
    let cell = rules::cell_word(report.variant.shape().lattice());
    let has_pawns = listed.clone().any(|row| row.value_in_army() != row.value);
    format!(
        "Moves are quiet ones, and attacks are the {cell}s where a piece could capture. Each is a mean over \
         the {cell}s where it may stand. On a crowded board {} of the other {cell}s are occupied. {}{} {}",
        share(Some(review.density.get())),
        values_caveat(listed.map(|row| &row.untested[..])),
        if has_pawns { " In the totals a pawn counts 1." } else { "" },
        report
            .why_no_mates()
            .as_deref()
            .unwrap_or("A piece mates if it and its king can force mate against a bare king.")
    )
}

/// A warning of a variant's review, as a sentence.
#[must_use]
pub fn warning_text(variant: &Variant, warning: &Warning) -> String {
    let start = variant.start();
    let name = |piece: Option<&ArmyPiece>| piece.map_or("piece", ArmyPiece::name).to_owned();
    let pieces = |squares: &[Square]| {
        listed(
            squares.iter().map(|&square| {
                format!("{} {}", name(start.piece_at(square)), variant.shape().name(square))
            }),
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
                listed(moves.iter().map(|one| one.name(variant.shape())), MOST_LISTED)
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
