//! Answers that own their data. Each serialises as the command's JSON, with its squares in the
//! notation of the question.

mod analysis;
mod best;
mod catalogue;
mod map;
mod mate;
mod measurement;
mod moves;
mod overview;
mod play;
mod playtest;
mod review;
mod route;
mod solved;
mod suite;
mod value;

use ::review::Estimate;
use player::Score;
use serde::{Serialize, Serializer};

pub use self::analysis::Analysis;
pub use self::best::{Best, Effort};
pub use self::catalogue::{Heading, NamedPiece};
pub use self::map::Map;
pub use self::mate::Mate;
pub use self::measurement::{Measurement, Trial};
pub use self::moves::Moves;
pub use self::overview::Overview;
pub use self::play::{Perft, Play};
pub use self::playtest::Playtest;
pub use self::review::{BySide, LoneMate, Mobility, PieceReview, Review, Totals, Warning};
pub use self::route::{AllRoutes, Distance, Route};
pub use self::solved::Solved;
pub use self::suite::{SuiteCount, SuiteLine};
pub use self::value::Value;

/// What a game that is won counts as, where a number is wanted. No estimate is so high.
const WON_IN_PAWNS: f64 = 300.0;

/// A list whose items are made as they are written, so that a huge one is never held as text.
#[derive(Clone, Copy, Debug)]
pub struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A score in pawns, and the moves to a win or, below 0, to a loss.
fn score_and_mate(score: Score) -> (f64, Option<i64>) {
    match score {
        Score::Pawns(lead) => (lead.0, None),
        Score::Wins(moves) => (WON_IN_PAWNS, Some(i64::from(moves))),
        Score::Loses(moves) => (-WON_IN_PAWNS, Some(-i64::from(moves))),
    }
}

/// `None` if it has no end, which JSON could not say.
fn interval(estimate: Estimate) -> Option<[f64; 2]> {
    if estimate.high.is_finite() { Some([estimate.low, estimate.high]) } else { None }
}

/// A value to two places. The digits past those may differ between platforms.
fn rounded(pawns: f64) -> f64 {
    (100.0 * pawns).round() / 100.0
}

/// A line of legal moves from a game's position.
fn in_san(game: &game::Game, line: &[game::Move]) -> Vec<String> {
    let mut game = game.clone();
    let write = |&one| game.san(one).and_then(|text| game.play(one).map(|()| text));
    line.iter().map(write).collect::<Result<_, _>>().expect("the moves are legal")
}

/// What a piece's text was read as, in a sentence; `None` for a chessman, which everybody knows.
fn reading(text: &str, lattice: geometry::Lattice) -> Option<String> {
    let piece = rules::piece(text).ok()?;
    let chessmen =
        [rules::king, rules::queen, rules::rook, rules::bishop, rules::knight, rules::pawn];
    if chessmen.iter().any(|chessman| chessman() == piece) {
        return None;
    }
    let named = rules::catalogue().iter().find(|entry| entry.piece() == piece);
    let name = match named {
        Some(entry) if entry.name() != text => format!("{text} is the {}", entry.name()),
        _ => format!("{text} is one piece"),
    };
    Some(format!("{name}. {}", rules::describe_on(&rules::piece_on(text, lattice).ok()?, lattice)))
}
