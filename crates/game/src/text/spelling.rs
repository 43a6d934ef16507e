//! Finds the move that some text means, in UCI, USI or SAN.

use geometry::{Notation, Shape, Square};
use itertools::Itertools;

use super::{reasons, san};
use crate::compiled::Compiled;
use crate::position::{PackedMove, Position};
use crate::{Move, MoveError, MoveFault, MoveKind};

/// In bytes. Reading a move's text takes time that grows faster than its length.
const LONGEST_MOVE: usize = 64;

/// Past so many files, one is named `x` and some have two letters. The usual SAN of two moves may then
/// be alike: `Raa2` goes to aa2, or from file a to a2.
const PLAIN_FILES: u32 = 23;

/// Reads and writes the moves of a position.
#[derive(Clone, Copy)]
pub(crate) struct Speller<'a> {
    pub(crate) rules: &'a Compiled,
    pub(crate) position: &'a Position,
    pub(crate) legal: &'a [PackedMove],
}

impl Speller<'_> {
    pub(crate) fn sorted(self, mut moves: Vec<PackedMove>) -> Vec<Move> {
        moves.sort_unstable();
        moves.into_iter().map(|one| Move::unpacked(self.rules, self.position, one)).collect()
    }

    /// A legal move in SAN, with `+` for a check and `#` for a mate.
    pub(crate) fn san(self, one: Move) -> String {
        let Self { rules, position, legal } = self;
        let (usual, mark) =
            (san::bare(rules, position, one, legal), san::mark(rules, position, one));
        if rules.shape.width() <= PLAIN_FILES || self.meant_by(&usual, legal) == [one] {
            return usual + mark;
        }
        let long = san::with_origin(rules, position, one, &one.from().iter().join(""));
        if self.meant_by(&long, legal) == [one] { long + mark } else { one.uci() }
    }

    /// The one legal move that some text means.
    pub(crate) fn parse(self, text: &str) -> Result<Move, MoveError> {
        let text = text.trim();
        let (fault, reason) = if text.len() > LONGEST_MOVE {
            (MoveFault::Unreadable, "it is too long".to_owned())
        } else {
            match self.meant_by(text, self.legal)[..] {
                [one] => return Ok(one),
                [] => self.reason_against(text),
                ref several => {
                    (MoveFault::Ambiguous, format!("it could be {}", several.iter().join(" or ")))
                }
            }
        };
        Err(MoveError {
            text: text.chars().take(LONGEST_MOVE).collect(),
            fault,
            reason,
            place: None,
        })
    }

    fn reason_against(self, text: &str) -> (MoveFault, String) {
        let (Self { rules, position, legal }, uci) = (self, as_uci(text, self.rules.shape));
        if legal.is_empty() {
            return (MoveFault::Illegal, reasons::game_over(rules, position));
        }
        match self.meant_by(text, &reasons::attempts(rules, position, &uci)).first() {
            Some(attempt) => {
                (MoveFault::Illegal, reasons::against_attempt(rules, position, attempt.packed))
            }
            None => reasons::against_text(rules, position, &uci, squares_of(&uci)),
        }
    }

    /// The moves that some text could mean. UCI comes first, so its `+` is always a promotion.
    fn meant_by(self, text: &str, packed: &[PackedMove]) -> Vec<Move> {
        let Self { rules, position, .. } = self;
        let moves = packed.iter().map(|&one| Move::unpacked(rules, position, one));
        // A program's moves are strict UCI, for which only one move need be written out.
        if let Some((from, to)) = squares_of(text)
            && let Some(one) =
                moves.clone().find(|one| one.written == [from, to] && one.uci() == text)
        {
            return vec![one];
        }
        let (moves, uci) = (moves.collect_vec(), as_uci(text, rules.shape));
        let bare = uci.strip_suffix("e.p.").unwrap_or(&uci).trim_end_matches(['+', '#', '!', '?']);
        let tests: [&dyn Fn(Move) -> bool; 3] =
            [&|one| one.uci() == uci, &|one| other_forms_of_castling(one).contains(&uci), &|one| {
                san::fits(rules, position, one, bare)
            }];
        let fitting = tests
            .into_iter()
            .map(|fits| moves.iter().copied().filter(|&one| fits(one)).collect_vec());
        let fitting = fitting.into_iter().find(|moves| !moves.is_empty()).unwrap_or_default();
        // Text may have needless parts, but a move that is written just so comes first.
        let is_exact =
            |&one: &Move| fitting.len() > 1 && san::bare(rules, position, one, packed) == bare;
        match fitting.iter().copied().filter(is_exact).exactly_one() {
            Ok(one) => vec![one],
            Err(_) => fitting.iter().copied().sorted_by_key(|one| one.packed).collect(),
        }
    }
}

/// USI, and the looser forms of drops and of UCI, as strict UCI. Other text stays as it is.
fn as_uci(text: &str, shape: Shape) -> String {
    let text = text.trim();
    let algebraic = |name: &str| {
        if Notation::of(name) != Notation::Shogi {
            return None;
        }
        shape.parse_square(name).ok().map(|square| square.to_string())
    };
    if let Some((piece, to)) = text.split_once(['@', '*']) {
        let piece = if piece.is_empty() { "P".to_owned() } else { piece.to_uppercase() };
        return format!("{piece}@{}", algebraic(to).as_deref().unwrap_or(to));
    }
    for end in [text.len(), text.len().saturating_sub(1)] {
        let Some((body, suffix)) = text.split_at_checked(end) else { continue };
        let mut cuts = body.char_indices().map(|(cut, _)| body.split_at(cut));
        if let Some((from, to)) = cuts.find_map(|(from, to)| algebraic(from).zip(algebraic(to))) {
            return format!("{from}{to}{suffix}");
        }
    }
    // A promotion's letter may be a capital.
    if text.starts_with(char::is_lowercase) && squares_of(text).is_some() {
        text.to_lowercase()
    } else {
        text.to_owned()
    }
}

/// The two squares of text that has the form of UCI.
fn squares_of(text: &str) -> Option<(Square, Square)> {
    let is_plain =
        text.chars().all(|c| c.is_ascii_alphanumeric() || c == '+') && !text.contains('x');
    if is_plain { text.parse::<rules::Move>().ok().map(Into::into) } else { None }
}

/// Programs write castling as the king's move, or as the king taking its rook.
fn other_forms_of_castling(one: Move) -> Vec<String> {
    let (MoveKind::Castling(rook), Some(king)) = (one.kind(), one.from()) else {
        return Vec::new();
    };
    let suffix = match one.gated() {
        Some((_, gate)) if gate != king => return Vec::new(),
        gated => {
            gated.map_or(String::new(), |(piece, _)| piece.letter().to_lowercase().to_string())
        }
    };
    [one.to(), rook].map(|to| format!("{king}{to}{suffix}")).to_vec()
}
