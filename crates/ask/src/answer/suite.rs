//! Perft suites: lines of `FEN ;D1 20 ;D2 400`.

use std::fmt;
use std::str::FromStr;

use game::Game;
use serde::Serialize;

use crate::Error;

/// One line of a perft suite: a position, and its count at some depths.
///
/// ```
/// let line: ask::answer::SuiteLine = "4k3/8/8/8/8/8/8/4K2R w K - ;D1 15 ;D2 67".parse()?;
/// let game = game::Game::from_fen(&rules::variant("chess")?, line.fen())?;
/// let wrong = line.counted(&game, u8::MAX).find(|count| !count.is_right()).unwrap();
/// assert_eq!(wrong.to_string(), "perft 2 is 66, but the suite has 67");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SuiteLine {
    fen: String,
    counts: Vec<(u8, u64)>,
}

/// One count of a suite, beside the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SuiteCount {
    /// The length of the lines.
    pub depth: u8,
    /// How many the suite says there are.
    pub expected: u64,
    /// How many there are.
    pub nodes: u64,
}

impl SuiteLine {
    /// Whether a line is only a comment.
    #[must_use]
    pub fn is_comment(line: &str) -> bool {
        ["#", "//", ";"].iter().any(|sign| line.trim_start().starts_with(sign))
    }

    /// The position.
    #[must_use]
    pub fn fen(&self) -> &str {
        &self.fen
    }

    /// Makes each count, up to some depth, in the game of its position.
    pub fn counted(&self, game: &Game, deepest: u8) -> impl Iterator<Item = SuiteCount> {
        let counts = self.counts.iter().filter(move |(depth, _)| *depth <= deepest);
        counts.map(|&(depth, expected)| SuiteCount { depth, expected, nodes: game.perft(depth) })
    }
}

impl FromStr for SuiteLine {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let mut parts = line.split(';');
        let first = parts.next().unwrap_or_default();
        // An EPD has no semicolon before its first operation.
        let (fen, operation) = match first.trim_end().rsplit_once(" D") {
            Some((fen, rest)) if matches!(count_in(&format!("D{rest}")), Some(Ok(_))) => {
                (fen, format!("D{rest}"))
            }
            _ => (first, String::new()),
        };
        let counts = [operation.as_str()].into_iter().chain(parts).filter_map(count_in);
        let counts = counts.collect::<Result<Vec<_>, _>>()?;
        if counts.is_empty() {
            return Err(Error::plain(
                "the line has no counts: expected a FEN, and then ;D1 20 ;D2 400",
            ));
        }
        Ok(Self { fen: fen.trim().to_owned(), counts })
    }
}

/// `None` for an operation that is no count, such as `id "Kiwipete"`.
fn count_in(operation: &str) -> Option<Result<(u8, u64), Error>> {
    let rest = operation.trim().strip_prefix(['D', 'd'])?;
    if !rest.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let count = rest.split_once(char::is_whitespace).and_then(|(depth, count)| {
        Some((depth.parse().ok()?, count.trim().replace(',', "").parse().ok()?))
    });
    Some(count.ok_or_else(|| {
        let found: String = operation.trim().chars().take(40).collect();
        Error::plain(format_args!("found {found:?}: expected a depth and a count, as in D2 400"))
    }))
}

impl SuiteCount {
    /// Whether the suite has the right number.
    #[must_use]
    pub fn is_right(self) -> bool {
        self.expected == self.nodes
    }
}

impl fmt::Display for SuiteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { depth, expected, nodes } = self;
        write!(f, "perft {depth} is {nodes}")?;
        if self.is_right() { Ok(()) } else { write!(f, ", but the suite has {expected}") }
    }
}
