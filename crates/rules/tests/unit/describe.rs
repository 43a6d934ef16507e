//! Pieces in plain English.

use itertools::Itertools;
use rules::{catalogue, describe, piece};

#[test]
fn sentences() {
    let sentences = [
        ("RN", "Moves and captures like a rook or a knight."),
        ("mQ", "Moves like a queen; never captures."),
        ("cannon", "Moves like a rook; captures like a rook after jumping exactly one piece."),
        ("horse", "Moves and captures like a knight that cannot jump."),
        ("gold", "Moves and captures one square orthogonally or diagonally forward."),
        ("fN", "Moves and captures by a leap of 2 forward and 1 sideways."),
        ("cQ3", "Captures up to 3 squares in any direction; never moves without capturing."),
        (
            "yafsF",
            "Moves and captures one square diagonally and then any distance at 45° to either side.",
        ),
        (
            "gryphon",
            "Moves and captures one square diagonally, and may go on any distance at 45° to either side.",
        ),
        (
            "pawn",
            "Moves one square forward; captures one square diagonally forward. \
             On its first move it may also move exactly 2 squares forward if the way is clear.",
        ),
    ];
    for (name, sentence) in sentences {
        assert_eq!(describe(&piece(name).unwrap()), sentence);
    }
    assert!(describe(&piece("ship").unwrap()).ends_with("(some of these paths only)."));
}

#[test]
fn different_pieces_have_different_sentences() {
    let pieces = catalogue().iter().map(rules::Entry::piece).unique().collect_vec();
    assert_eq!(pieces.iter().map(describe).duplicates().collect_vec(), [""; 0]);
}
