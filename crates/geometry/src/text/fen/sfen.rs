//! Shogi's SFEN: `board side hand number`, where `b` means that the capitals move.

use itertools::Itertools;

use super::wrapping::Label;
use super::{FenError, Symbol};
use crate::board::Shape;
use crate::error::excerpt;
use crate::text::Notation;

/// The FEN of the same position, and the SFEN's number; `None` if the text is no SFEN. On the board of a game
/// that has no pockets, the third field may be the square where a lion was just taken.
pub(super) fn to_fen(
    text: &str,
    label: Label,
    without_pockets: Option<Shape>,
) -> Result<Option<(String, u32)>, FenError> {
    let fields = text.split_whitespace().collect_vec();
    let (board, side, hand, number) = match (&fields[..], label) {
        (&[board, side, hand, number], _) => (board, side, hand, number),
        (&[board, side, hand], Label::Sfen) => (board, side, hand, "1"),
        (&[board, side], Label::Sfen) => (board, side, "-", "1"),
        _ => return Ok(None),
    };
    let side = match side {
        _ if board.contains('[') => return Ok(None),
        "b" => 'w',
        "w" => 'b',
        _ => return Ok(None),
    };
    let ply = number.parse::<u32>().ok();
    let board_of_square = without_pockets.filter(|_| Notation::of(hand) == Notation::Shogi);
    if let Some((square, ply)) =
        board_of_square.and_then(|shape| shape.parse_square(hand).ok()).zip(ply)
    {
        return Ok(Some((format!("{board} {side} - :{square} 0 {}", ply.div_ceil(2).max(1)), ply)));
    }
    // No hand holds a king, and no ply is 0: those are a FEN's castling rights and its clock.
    let is_like_a_fen = hand.contains(['K', 'k']) || ply == Some(0);
    match (pieces_in(hand).zip(ply), label) {
        (None, Label::Sfen) => Err(FenError::Unexpected {
            found: excerpt(&fields[2..].join(" ")),
            position: text[..text.rfind(hand).unwrap_or(0)].chars().count() + 1,
            expected: "an SFEN's pieces in hand, such as R2Pp or -, and the number of its move",
        }),
        (Some((pocket, ply)), _) if label == Label::Sfen || !is_like_a_fen => {
            Ok(Some((format!("{board}[{pocket}] {side} - - 0 {}", ply.div_ceil(2).max(1)), ply)))
        }
        (_, _) => Ok(None),
    }
}

/// `R2Pp` as `RPPp`.
fn pieces_in(hand: &str) -> Option<String> {
    let items = hand.split_inclusive(|c: char| !c.is_ascii_digit()).filter(|_| hand != "-");
    let pieces = |item: &str| {
        let count = item.strip_suffix(Symbol::is_letter)?;
        let letter = &item[count.len()..];
        Some(letter.repeat(if count.is_empty() { 1 } else { count.parse::<u8>().ok()?.into() }))
    };
    items.map(pieces).collect()
}
