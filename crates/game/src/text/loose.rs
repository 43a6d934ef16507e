//! Moves as books, problemists and older programs write them, made into plain SAN or UCI.

use geometry::{Notation, Shape, Square};

/// A move's text without the annotations at its end.
pub(crate) struct Annotated<'a> {
    pub(crate) body: &'a str,
    /// `+` or `#`, for a sign of check or of mate in any form.
    pub(crate) sign: Option<char>,
}

impl<'a> Annotated<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let is_remark = |c| "!?‼⁇⁉⁈±∓⩲⩱∞□".contains(c);
        let mut body = text.trim_end_matches(is_remark);
        // Most moves end in a rank by now.
        if body.ends_with(|c: char| c.is_ascii_digit()) {
            return Self { body, sign: None };
        }
        let evaluations = ["+-", "-+", "+=", "=+", "+/-", "-/+", "+/=", "=/+"];
        body = evaluations
            .iter()
            .find_map(|sign| body.strip_suffix(sign))
            .unwrap_or(body)
            .trim_end_matches(is_remark);
        body = without_en_passant(body);
        let unsigned =
            body.strip_suffix("ch").unwrap_or(body).trim_end_matches(['+', '#', '†', '‡', '≠']);
        let sign = match &body[unsigned.len()..] {
            "" => None,
            signs if signs.contains(['#', '≠']) => Some('#'),
            _ => Some('+'),
        };
        Self { body: without_en_passant(unsigned.trim_end_matches(is_remark)), sign }
    }
}

fn without_en_passant(text: &str) -> &str {
    ["e.p.", "e.p", "ep"].iter().find_map(|mark| text.strip_suffix(mark)).unwrap_or(text).trim_end()
}

/// With letters for figurines, and with the plain forms of dashes, captures and promotions.
pub(super) fn in_ascii(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        match c {
            '♔' | '♚' => plain.push('K'),
            '♕' | '♛' => plain.push('Q'),
            '♖' | '♜' => plain.push('R'),
            '♗' | '♝' => plain.push('B'),
            '♘' | '♞' => plain.push('N'),
            '♙' | '♟' => plain.push('P'),
            '–' | '—' | '−' | '‑' => plain.push('-'),
            '×' => plain.push('x'),
            // After a square it is a capture. After a letter alone it is a drop.
            '*' if plain.len() > 1 && plain.ends_with(|c: char| c.is_ascii_digit()) => {
                plain.push('x');
            }
            '(' => plain.push('='),
            ')' | '\u{fe0e}' | '\u{fe0f}' => {}
            _ => plain.push(c),
        }
    }
    // Some write the sign of a capture last, and shogi's players `=` for a promotion declined.
    plain.trim_end_matches([':', '=']).to_owned()
}

/// USI, and the looser forms of drops and of UCI, as strict UCI. Other text stays as it is.
pub(super) fn as_uci(text: &str, shape: Shape) -> String {
    let algebraic = |name: &str| {
        if Notation::of(name) != Notation::Shogi {
            return None;
        }
        shape.parse_square(name).ok().map(|square| shape.name(square).to_string())
    };
    if let Some((piece, to)) = text.split_once(['@', '*']) {
        let piece = if piece.is_empty() { "P".to_owned() } else { piece.to_uppercase() };
        return format!("{piece}@{}", algebraic(to).as_deref().unwrap_or(to));
    }
    for end in [text.len(), text.char_indices().next_back().map_or(0, |(last, _)| last)] {
        let (body, suffix) = text.split_at(end);
        let mut cuts = body.char_indices().map(|(cut, _)| body.split_at(cut));
        if let Some((from, to)) = cuts.find_map(|(from, to)| algebraic(from).zip(algebraic(to))) {
            return format!("{from}{to}{suffix}");
        }
    }
    // A promotion's letter may be a capital.
    if text.starts_with(|c: char| c.is_ascii_lowercase()) && squares_of(text, shape).is_some() {
        text.to_lowercase()
    } else {
        text.to_owned()
    }
}

/// The two squares of text that has the form of UCI.
pub(super) fn squares_of(text: &str, shape: Shape) -> Option<(Square, Square)> {
    let text = text.strip_suffix('-').unwrap_or(text);
    let is_plain =
        text.len() >= 4 && text.chars().all(|c| c != 'x' && c.is_alphanumeric() || c == '+');
    if is_plain { rules::Move::parse_on(text, shape).ok().map(Into::into) } else { None }
}
