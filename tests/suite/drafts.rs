//! Changes to a variant's text, which keep all else as it was typed.

use ask::Draft;
use geometry::Symbol;
use rstest::rstest;
use rules::{Variants, with_ini_key};

use crate::generate::square;

#[rstest]
#[case("[a:chess]\r\n  x = 1 # why\r\n[b:a]\r\nx = 3", "[a:chess]\n  x = 2 # why\n[b:a]\nx = 3\n")]
#[case(
    "[a:chess]\ny = 1\n\n# of b\n[b:a]\nx = 3",
    "[a:chess]\ny = 1\nx = 2\n\n# of b\n[b:a]\nx = 3\n"
)]
#[case("[b:chess]\nx = 3\n[a:b]", "[b:chess]\nx = 3\n[a:b]\nx = 2\n")]
fn a_key_is_set_in_its_own_section(#[case] before: &str, #[case] after: &str) {
    assert_eq!(with_ini_key(before, "a", "x", "2").as_deref(), Some(after));
}

#[test]
fn of_a_key_that_is_given_twice_the_one_that_counts_is_set() {
    let text = with_ini_key("[a:chess]\nmaxRank = 8\nmaxRank = 9", "a", "maxRank", "7").unwrap();
    assert_eq!(text.parse::<Variants>().unwrap().value("a", "maxRank"), Some("7"));
}

#[test]
fn a_value_cannot_add_a_line() {
    assert_eq!(with_ini_key("[a:chess]", "a", "x", "1\n[b:chess]"), None);
    assert_eq!(with_ini_key("[a:chess]", "b", "x", "1"), None);
}

#[test]
fn a_draft_is_the_named_section_or_else_the_last() {
    let name = |name| Draft::new("[a:chess]\n[b:shogi]", name).unwrap().name().to_owned();
    assert_eq!([name("a"), name("gone")], ["a", "b"]);
    assert!(Draft::new("[chess]", "").unwrap_err().to_string().contains("a new name"));
}

#[test]
fn a_child_of_any_variant_starts_as_its_parent_and_takes_a_new_piece() {
    for name in Variants::builtin().names() {
        let (parent, draft) = (rules::variant(name).unwrap(), Draft::child_of(name).unwrap());
        let child = draft.with_piece("zebra").unwrap().variant(&mut Vec::new()).unwrap();
        assert_eq!(child.opening(), parent.opening(), "{name}");
        assert_eq!(child.pieces().len(), parent.pieces().len() + 2, "{name}");
    }
}

#[test]
fn a_new_piece_takes_neither_a_letter_nor_a_key_that_is_in_use() {
    let draft = Draft::new("[a:chess]\ncustomPiece1 = w:W\n[b:a]", "b").unwrap();
    assert!(draft.with_piece(" NWD ").unwrap().text().ends_with("[b:a]\ncustomPiece2 = d:NWD\n"));
}

#[test]
fn a_new_start_keeps_the_pockets_and_the_later_fields() {
    let draft = Draft::new("[a:crazyhouse]\nstartFen = 4k3/8/8/8/8/8/8/R3K3[Nn] b Q - 0 7", "a");
    let draft = draft.unwrap();
    let mut position = draft.variant(&mut Vec::new()).unwrap().start();
    position.put(square("h1"), Symbol::from('B')).unwrap();
    let text = "[a:crazyhouse]\nstartFen = 4k3/8/8/8/8/8/8/R3K2B[Nn] b Q - 0 7\n";
    assert_eq!(draft.with_start(&position).unwrap().text(), text);
}
