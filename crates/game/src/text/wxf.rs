//! The World Xiangqi Federation's notation: `C2=5`, `H8+7`, `R1-2`, and `+C=5` or `C+=5` for the front one
//! of two on a file. Each player counts the files from their own right.

use std::cmp::Ordering;

use geometry::{Side, Square};

use crate::Move;
use crate::compiled::Compiled;
use crate::position::Position;

pub(super) fn fits(rules: &Compiled, position: &Position, one: Move, text: &str) -> bool {
    let (Some(from), to, side) = (one.from(), one.to(), position.state.mover) else { return false };
    let ([place @ (b'+' | b'-'), letter, sign, number] | [letter, place, sign, number]) =
        *text.as_bytes()
    else {
        return false;
    };
    let file = |square: Square| {
        if side == Side::White { rules.shape.width() - square.file() } else { square.file() + 1 }
    };
    let ahead = |a: Square, b: Square| {
        if side == Side::White { a.rank().cmp(&b.rank()) } else { b.rank().cmp(&a.rank()) }
    };
    let piece = position.mover_of(one.packed);
    // Where its like stand on its file, compared with it.
    let twins =
        position.board.squares_with(std::slice::from_ref(&piece)).map(|index| rules.square(index));
    let twins: Vec<_> = twins
        .filter(|twin| twin.file() == from.file() && *twin != from)
        .map(|twin| ahead(twin, from))
        .collect();
    let digit = |byte: u8| char::from(byte).to_digit(10);
    let is_named = match (letter, place) {
        // Of three pawns or more, the first digit counts from the front.
        (b'1'..=b'5', _) => {
            let before = twins.iter().filter(|&&twin| twin == Ordering::Greater).count();
            twins.len() > 1
                && usize::from(letter - b'1') == before
                && digit(place) == Some(file(from))
        }
        _ if piece_called(rules, letter, side) != Some(piece) => false,
        (_, b'+') => !twins.is_empty() && !twins.contains(&Ordering::Greater),
        (_, b'-') => !twins.is_empty() && !twins.contains(&Ordering::Less),
        _ => digit(place) == Some(file(from)),
    };
    let signs: &[u8] = match ahead(to, from) {
        Ordering::Greater => b"+",
        Ordering::Less => b"-",
        Ordering::Equal => b"=.",
    };
    let distance_or_file =
        if to.file() == from.file() { to.rank().abs_diff(from.rank()) } else { file(to) };
    is_named && signs.contains(&sign) && digit(number) == Some(distance_or_file)
}

/// A general is also a `G`, and a soldier an `S`.
fn piece_called(rules: &Compiled, letter: u8, side: Side) -> Option<u8> {
    let with =
        |letter: u8| rules.piece_with(geometry::Symbol::from(char::from(letter)).for_side(side));
    with(letter).or_else(|| match letter.to_ascii_uppercase() {
        b'G' => with(b'K'),
        b'S' => with(b'P'),
        _ => None,
    })
}
