//! A list of moves as people paste it.

use itertools::Itertools;

const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "*", "e.p."];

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
    /// Each move's text.
    pub moves: Vec<String>,
}

impl Record {
    /// Cuts text into its start and its moves.
    #[must_use]
    pub fn new(text: &str) -> Self {
        let words = text.trim_start_matches('\u{feff}').split_whitespace().collect_vec();
        let is_board = |word: &str| {
            word.matches('/').count() > 1
                && !RESULTS.contains(&word)
                && !word.starts_with(['{', '['])
        };
        let begins_a_position =
            |word: &&str| ["position", "startpos", "fen", "sfen"].contains(word) || is_board(word);
        if words.first().is_some_and(begins_a_position) {
            let (start, moves) = words
                .split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
            let start = start.strip_prefix(&["position"]).unwrap_or(start).join(" ");
            return Self {
                start: Some(start),
                variant: None,
                moves: moves.iter().skip(1).map(|&word| word.to_owned()).collect(),
            };
        }
        let tag =
            |name| Some(text.split_once(&format!("[{name} \""))?.1.split_once('"')?.0.to_owned());
        let is_chess =
            |name: &String| ["standard", "chess", "from position"].contains(&&*name.to_lowercase());
        let (start, variant) = (tag("FEN"), tag("Variant").filter(|name| !is_chess(name)));
        let moves = without_comments(text.trim_start_matches('\u{feff}'));
        let moves = moves.split(|c: char| c.is_whitespace() || c == ',').map(without_number);
        let is_move = |word: &&str| {
            !word.is_empty()
                && !word.starts_with('$')
                && !RESULTS.contains(word)
                && *word != "moves"
        };
        Self { start, variant, moves: moves.filter(is_move).map(str::to_owned).collect() }
    }
}

/// A PGN without its tags, comments and variations. One that is never closed is left in, so that
/// the moves after it are not lost unseen.
fn without_comments(text: &str) -> String {
    let (mut kept, mut rest, mut open) = (String::new(), text, Vec::new());
    while let Some(next) = rest.chars().next() {
        let end = match next {
            '{' => rest.find('}'),
            '[' => rest.find("\"]").map(|quote| quote + 1),
            ';' => rest.find('\n').or(Some(rest.len())),
            _ => None,
        };
        match (end, next) {
            (Some(_), _) => kept.push(' '),
            (None, '{' | '[') => return kept + rest,
            (None, ')') if !open.is_empty() => {
                kept.truncate(open.pop().unwrap_or(0));
                kept.push(' ');
            }
            (None, _) => {
                open.extend((next == '(').then_some(kept.len()));
                kept.push(next);
            }
        }
        let mut later = rest[end.unwrap_or(0)..].chars();
        later.next();
        rest = later.as_str();
    }
    kept
}

/// `12.` or `12...` before a move, or alone.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…']) } else { word }
}
