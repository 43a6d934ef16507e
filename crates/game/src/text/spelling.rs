//! Finds the move that some text means, in UCI, USI or SAN.

use geometry::{Notation, Square};
use itertools::Itertools;

use crate::node::Node;
use crate::{Move, MoveKind};

impl Node<'_> {
    /// The moves that some text could mean. UCI comes first, so its `+` is always a promotion.
    pub(crate) fn meant_by(&self, text: &str, moves: &[Move]) -> Vec<Move> {
        // A program's moves are strict UCI, for which only one move need be written out.
        let squares = squares_of(text).map(<[Square; 2]>::from);
        if let Some(&one) =
            moves.iter().find(|one| Some(one.written) == squares && one.uci() == text)
        {
            return vec![one];
        }
        let uci = self.as_uci(text);
        let san = uci.strip_suffix("e.p.").unwrap_or(&uci).trim_end_matches(['+', '#', '!', '?']);
        let tests: [&dyn Fn(Move) -> bool; 3] =
            [&|one| one.uci() == uci, &|one| other_forms_of_castling(one).contains(&uci), &|one| {
                self.fits_san(one, san)
            }];
        let fitting = tests
            .into_iter()
            .map(|fits| moves.iter().copied().filter(|&one| fits(one)).collect_vec());
        let fitting = fitting.into_iter().find(|moves| !moves.is_empty()).unwrap_or_default();
        // Text may have needless parts, but a move that is written just so comes first.
        let is_exact = |&one: &Move| fitting.len() > 1 && self.bare_san(one, moves) == san;
        match fitting.iter().copied().filter(is_exact).exactly_one() {
            Ok(one) => vec![one],
            Err(_) => fitting.clone(),
        }
    }

    /// USI, and the looser forms of drops and of UCI, as strict UCI. Other text stays as it is.
    pub(crate) fn as_uci(&self, text: &str) -> String {
        let (text, shape) = (text.trim(), self.rules.shape);
        let algebraic = |name: &str| {
            let square =
                shape.parse_square(name).ok().filter(|_| Notation::of(name) == Notation::Shogi);
            square.map(|square| square.to_string())
        };
        if let Some((piece, to)) = text.split_once(['@', '*']) {
            let piece = if piece.is_empty() { "P".to_owned() } else { piece.to_uppercase() };
            return format!("{piece}@{}", algebraic(to).as_deref().unwrap_or(to));
        }
        for end in [text.len(), text.len().saturating_sub(1)] {
            let Some((body, suffix)) = text.split_at_checked(end) else { continue };
            let mut cuts = body.char_indices().map(|(cut, _)| body.split_at(cut));
            if let Some((from, to)) = cuts.find_map(|(from, to)| algebraic(from).zip(algebraic(to)))
            {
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
}

/// The two squares of text that has the form of UCI.
pub(super) fn squares_of(text: &str) -> Option<(Square, Square)> {
    let is_plain =
        text.chars().all(|c| c.is_ascii_alphanumeric() || c == '+') && !text.contains('x');
    text.parse::<rules::Move>().ok().filter(|_| is_plain).map(Into::into)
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
