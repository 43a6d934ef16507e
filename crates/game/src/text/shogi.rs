//! Western shogi notation: `P-76` or `P-7f`, `Bx22+`, `S*45`, `G69-58`, `+Rx33`, `N-33=`.

use geometry::{Shape, Side, Square};

use crate::Move;

/// Whether the text could mean a move. A `+` at its end is a promotion, and never a check.
pub(super) fn fits(one: Move, text: &str, shape: Shape) -> bool {
    let text = text.trim_end_matches(['!', '?', '#']);
    let body = text
        .strip_suffix(if one.demotion().is_some() { &['-'][..] } else { &['+', '='] })
        .unwrap_or(text);
    let Some(squares) = body.strip_prefix(&one.piece().for_side(Side::White).to_string()) else {
        return false;
    };
    let is_fitting = |to: String| {
        let Some(rest) = squares.strip_suffix(&to) else { return false };
        let origin = rest.trim_end_matches(['-', '–', 'x', '*', '\'']);
        match (one.from(), &rest[origin.len()..]) {
            (None, "*" | "'") => origin.is_empty(),
            (Some(from), sign @ ("" | "-" | "–" | "x")) => {
                let origin = origin.trim_matches(['(', ')']);
                (sign != "x" || one.is_capture())
                    && (origin.is_empty() || names(from, shape).any(|name| name == origin))
            }
            _ => false,
        }
    };
    one.is_promotion() == text.ends_with('+')
        && !one.is_pass()
        && !one.packed.captures_on_the_way()
        && names(one.to(), shape).any(is_fitting)
}

/// The file counts from the right. The rank, from the top, is a letter or, up to 9 x 9, a digit.
fn names(square: Square, shape: Shape) -> impl Iterator<Item = String> {
    let (file, row) = (shape.width() - square.file(), shape.height() - square.rank());
    let in_digits = (shape.width().max(shape.height()) <= 9).then(|| format!("{file}{row}"));
    [geometry::Notation::Shogi.format(square, shape)].into_iter().chain(in_digits)
}
