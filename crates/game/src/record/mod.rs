//! Records of games: lists of moves as people paste them, and PGN files.

mod pgn;
mod replay;
mod stream;
mod tokens;
mod writer;

use std::borrow::Cow;

use itertools::Itertools;

pub use self::stream::{RecordError, Records};
use crate::text::is_pass;

/// Some moves, and maybe the position that they start from. It reads a bare list, a PGN, and an
/// engine's `position ... moves ...`, whose first words may be left out. Whether the words are moves is for a game to say.
///
/// ```
/// let record = game::Record::new("1. e4 {best by test} e5 (1... c5) 2.Nf3 *");
/// assert_eq!(record.moves, ["e4", "e5", "Nf3"]);
/// assert_eq!(game::Record::new("position startpos moves e2e4").start.as_deref(), Some("startpos"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The start, as [`Rules::game`](crate::Rules::game) reads it.
    pub start: Option<String>,
    /// The variant that a PGN's tag names, unless that is chess.
    pub variant: Option<String>,
    /// Each move's text, [split at every comma](Record::moves_in). A comment, a variation or a tag that is never closed is left among them, so that
    /// nothing is lost unseen.
    pub moves: Vec<String>,
    /// A PGN's tags in their order, each as its name and its value.
    pub tags: Vec<(String, String)>,
    /// The result that ends the moves, as `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: Option<String>,
    /// Any words before the tags, such as a file's title, which were passed over.
    pub preamble: Option<String>,
    /// The places of the moves that follow the one before with only a comma between them.
    after_commas: Vec<usize>,
}

impl Record {
    /// The first game of some text. [`Record::all`] gives every one.
    #[must_use]
    pub fn new(text: &str) -> Self {
        Self::all(text).next().unwrap_or_default()
    }

    /// Each game of some text. [`Records`] reads them from a file of any size.
    pub fn all(mut text: &str) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let (record, length) = Self::first_in(text)?;
            text = &text[length..];
            Some(record)
        })
    }

    /// The value of a tag, whose name may be in any letter case.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(other, _)| other.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// Each move's text, for a variant. Where moves place walls, `e4,d5` is one move and not two.
    #[must_use]
    pub fn moves_in(&self, variant: &rules::Variant) -> Cow<'_, [String]> {
        if variant.known_rules().walling.rule.is_none() {
            return Cow::Borrowed(&self.moves);
        }
        let mut moves = Vec::<String>::new();
        for (place, text) in self.moves.iter().enumerate() {
            match moves.last_mut() {
                Some(last)
                    if self.after_commas.binary_search(&place).is_ok()
                        && !last.contains(',')
                        && !is_pass(last) =>
                {
                    *last = format!("{last},{text}");
                }
                _ => moves.push(text.clone()),
            }
        }
        Cow::Owned(moves)
    }

    /// The same moves with each rank one higher, for a record whose ranks count from 0, as in `h2e2` or `H2-E2`.
    #[must_use]
    pub fn with_ranks_from_zero(&self) -> Self {
        Self {
            moves: self.moves.iter().map(|text| one_rank_higher(text)).collect(),
            ..self.clone()
        }
    }

    /// With the number of bytes that it takes.
    fn first_in(text: &str) -> Option<(Self, usize)> {
        Self::engines_position_in(text).or_else(|| pgn::first_game(text))
    }

    /// It goes on up to the next line that begins with `position`.
    fn engines_position_in(text: &str) -> Option<(Self, usize)> {
        let body = text.trim_start_matches(tokens::is_space);
        let first = body.split(tokens::is_space).next()?;
        let bare = first.split(['{', '[', ';', '%']).next()?;
        let is_board = bare.matches('/').count() > 1 && !writer::RESULTS.contains(&bare);
        if !is_board && !["position", "startpos", "fen", "sfen"].contains(&first) {
            return None;
        }
        let length = body.find("\nposition ").unwrap_or(body.len());
        let words = body[..length].split_whitespace().collect_vec();
        let (start, moves) =
            words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let start = Some(start.strip_prefix(&["position"]).unwrap_or(start).join(" "));
        let Self { moves, after_commas, .. } =
            pgn::first_game(&moves.join(" ")).unwrap_or_default().0;
        Some((
            Self { start, moves, after_commas, ..Self::default() },
            text.len() - body.len() + length,
        ))
    }
}

fn one_rank_higher(text: &str) -> String {
    let is_iccs =
        matches!(text.as_bytes(), [b'A'..=b'I', b'0'..=b'9', b'-', b'A'..=b'I', b'0'..=b'9']);
    let text = if is_iccs { text.to_lowercase() } else { text.to_owned() };
    let (mut higher, mut follows_file) = (String::new(), false);
    for (is_number, run) in &text.chars().chunk_by(char::is_ascii_digit) {
        let run: String = run.collect();
        match run.parse::<u16>() {
            Ok(rank) if is_number && follows_file => higher += &(u32::from(rank) + 1).to_string(),
            _ => higher += &run,
        }
        follows_file = run.ends_with(|c: char| c.is_ascii_lowercase());
    }
    higher
}
