//! A variant's review, in a form that borrows nothing.

use draw::Report;
use geometry::Side;
use rules::Variant;
use serde::Serialize;

use super::Heading;

/// What [`Variant::review`] finds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The variant.
    #[serde(flatten)]
    pub heading: Heading,
    /// The chance that a square of a crowded board is occupied.
    pub density: f64,
    /// White's pieces, and then Black's.
    pub pieces: Vec<PieceReview>,
    /// The sums for each side.
    pub totals: BySide,
    /// The side whose army is ahead; `None` if they are level, or if that cannot be told.
    pub ahead: Option<String>,
    /// By how many pawns.
    pub lead: Option<f64>,
    /// Which is ahead, or why that cannot be told, as a sentence.
    pub balance: String,
    /// Why no piece has a `mate`, as a sentence; `None` if some have.
    pub why_no_mates: Option<String>,
    /// What may be amiss.
    pub warnings: Vec<Warning>,
    /// The keys of the rules that only a game applies.
    pub unapplied_rules: Vec<&'static str>,
}

/// The sums for White's army, and for Black's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BySide {
    /// White's.
    pub white: Totals,
    /// Black's.
    pub black: Totals,
}

/// One piece of one side.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PieceReview {
    /// `white` or `black`.
    pub side: String,
    /// How a FEN writes it.
    pub letter: String,
    /// Its name.
    pub name: String,
    /// Its moves in Betza notation, if they have a spelling.
    pub betza: Option<String>,
    /// How it moves.
    pub description: String,
    /// How many the start position has.
    pub count: usize,
    /// Its mobility alone on the board.
    pub empty: Mobility,
    /// Its mobility in a crowd.
    pub crowded: Mobility,
    /// The share of the board that it can ever reach from its start squares.
    pub reach: Option<f64>,
    /// Whether no move or capture changes the colour of its square.
    pub colourbound: bool,
    /// How many more its side starts with in hand.
    pub in_hand: usize,
    /// Its estimated value in pawns.
    pub value: Option<f64>,
    /// Why that has no known error, as words that can follow "untested"; nothing if it has one.
    pub untested: Vec<String>,
    /// Whether it mates with only its king's help; `None` if that [is not solved](game::lone_mates).
    pub mate: Option<LoneMate>,
}

/// A king and one piece against a bare king.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LoneMate {
    /// A [`game::Verdict`], such as `always`.
    pub verdict: String,
    /// The positions with the stronger side to move.
    pub positions: u64,
    /// Those that it wins.
    pub won: u64,
    /// The moves of the longest mate.
    pub longest: Option<u32>,
}

/// Mean numbers of squares. Both are `None` if the piece had too many paths to be measured.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mobility {
    /// Those that it can move to.
    pub quiet: Option<f64>,
    /// Those where it could capture.
    pub capturing: Option<f64>,
}

/// The sums over a side's pieces in the start position.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Totals {
    /// The number of pieces.
    pub count: usize,
    /// Their mobilities, each alone on the board.
    pub empty: Mobility,
    /// Their mobilities in a crowd.
    pub crowded: Mobility,
    /// Their values, with those of the pieces in hand. A pawn counts 1.
    pub value: Option<f64>,
}

/// Something that a designer may not have meant.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// A word for its kind, such as `undefended`.
    pub kind: &'static str,
    /// The side that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<String>,
    /// The piece that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letter: Option<String>,
    /// The squares that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub squares: Option<Vec<String>>,
    /// The moves that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<String>>,
    /// The warning as a sentence.
    pub text: String,
}

impl Review {
    /// The owned form of a variant's review.
    #[must_use]
    pub fn new(report @ Report { variant, review, .. }: &Report<'_>) -> Self {
        let [white, black] = Side::BOTH.map(|side| {
            let totals = review.totals(side);
            Totals {
                count: totals.count,
                empty: totals.empty.into(),
                crowded: totals.crowded.into(),
                value: review.army_value(side).map(|value| value.0),
            }
        });
        Self {
            heading: (*variant).into(),
            density: review.density.get(),
            pieces: review.pieces.iter().map(|row| PieceReview::new(row, report)).collect(),
            ahead: report.lead().map(|(side, _)| side.to_string()),
            lead: report.lead().map(|(_, lead)| lead.0),
            balance: report.balance(),
            why_no_mates: report.why_no_mates(),
            totals: BySide { white, black },
            warnings: review
                .warnings
                .iter()
                .map(|warning| Warning::new(variant, warning))
                .collect(),
            unapplied_rules: variant.unapplied_rules().to_vec(),
        }
    }
}

impl PieceReview {
    fn new(row: &rules::PieceReview<'_>, report: &Report<'_>) -> Self {
        Self {
            side: row.piece.side().to_string(),
            letter: row.piece.symbol().to_string(),
            name: row.piece.name().to_owned(),
            betza: row.piece.betza().map(str::to_owned),
            description: row.piece.describe(),
            count: row.count,
            empty: row.empty.into(),
            crowded: row.crowded.into(),
            reach: row.reach,
            colourbound: row.is_colourbound,
            in_hand: row.in_hand,
            value: row.value.map(|value| value.0),
            untested: row.untested.iter().map(ToString::to_string).collect(),
            mate: report.mates.get(&row.piece.symbol()).map(|mates| LoneMate {
                verdict: mates.tally.verdict().to_string(),
                positions: mates.tally.positions,
                won: mates.tally.won,
                longest: mates.longest.as_ref().map(game::Line::length),
            }),
        }
    }
}

impl From<rules::Mobility> for Mobility {
    fn from(mobility: rules::Mobility) -> Self {
        let measured = |figure| mobility.is_measured().then_some(figure);
        Self { quiet: measured(mobility.quiet), capturing: measured(mobility.capturing) }
    }
}

impl Warning {
    fn new(variant: &Variant, warning: &rules::Warning) -> Self {
        use rules::Warning as Kind;

        let shape = variant.shape();
        let texts = |squares: &[geometry::Square]| {
            squares.iter().map(|&square| shape.name(square).to_string()).collect()
        };
        let plain =
            |kind| Self { kind, text: draw::warning_text(variant, warning), ..Self::default() };
        let of_piece = |kind, symbol: &geometry::Symbol| Self {
            letter: Some(symbol.to_string()),
            ..plain(kind)
        };
        let of_side = |kind, side: &Side| Self { side: Some(side.to_string()), ..plain(kind) };
        match warning {
            Kind::NoMoves(symbol) => of_piece("no_moves", symbol),
            Kind::OtherDialect(symbol, _) => of_piece("other_dialect", symbol),
            Kind::NotMeasured(symbol) => of_piece("not_measured", symbol),
            Kind::OutsideZone(squares) => {
                Self { squares: Some(texts(squares)), ..plain("outside_zone") }
            }
            Kind::Undefended(side, squares) => {
                Self { squares: Some(texts(squares)), ..of_side("undefended", side) }
            }
            Kind::NoFirstMove(side, squares) => {
                Self { squares: Some(texts(squares)), ..of_side("no_first_move", side) }
            }
            Kind::Captures(side, moves) => Self {
                moves: Some(moves.iter().map(|one| one.name(shape)).collect()),
                ..of_side("capture", side)
            },
            _ => plain("other"),
        }
    }
}
