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
        ("gold", "Moves and captures one square diagonally forward or orthogonally."),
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
}

#[test]
fn a_turn_is_told_truly_or_left_to_the_diagram() {
    let endings = [
        ("[N?B]", "and then any distance diagonally outward."),
        ("[N?R]", "and then any distance straight on, along the longer side of that leap."),
        ("[Z?W2]", "go on up to 2 squares straight on, along the longer side of that leap."),
        ("ship", "one square diagonally, and may go on any distance outward along the file."),
        ("s[F-R]", "one square diagonally and then any distance outward along the rank."),
        ("[W-N]", "and then a (1,2) leap outward, with the least turn."),
        ("asN", "and then a (1,2) leap at 90° to either side."),
        ("afsN", "and then on along the paths that the diagram shows."),
        ("falcon", "in 3 legs, along the paths that the diagram shows."),
    ];
    for (name, ending) in endings {
        let sentence = describe(&piece(name).unwrap());
        assert!(sentence.ends_with(ending), "{name}: {sentence}");
    }
}

#[test]
fn different_pieces_have_different_sentences() {
    let pieces = catalogue().iter().map(rules::Entry::piece).unique().collect_vec();
    assert_eq!(pieces.iter().map(describe).duplicates().collect_vec(), [""; 0]);
}
