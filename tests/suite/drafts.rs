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

/// A type that moves as the old one did leaves the game as it was, so each of its rules must have been passed on.
#[rstest]
#[case("chess", 'n', "r3k2r/1P6/8/8/8/8/8/RN2K2R w KQkq - 0 1")]
#[case("chess", 'r', "r3k2r/1P6/8/8/8/8/8/RN2K2R w KQkq - 0 1")]
#[case("seirawan", 'h', "startpos")]
#[case("minishogi", 's', "4k/1S3/5/5/K4[s] w")]
#[case("minishogi", 'g', "4k/1S3/5/5/K4[g] w")]
#[case("grand", 'q', "k9/10/2P7/10/10/10/10/10/1Q8/9K w")]
#[case("extinction", 'b', "rnbqk3/p7/8/8/8/8/P7/RNRQKB2 w")]
fn a_type_is_replaced_everywhere(#[case] parent: &str, #[case] old: char, #[case] fen: &str) {
    let before = rules::variant(parent).unwrap();
    let moves = before.piece(old.to_ascii_uppercase()).unwrap().betza().unwrap();
    let text = format!("[mine:{parent}]\ncustomPiece9 = z:{moves}\npieceNames = {old}:old, z:new");
    let (draft, mut notes) =
        (Draft::new(&text, "").unwrap().with_type_replaced(old, 'z').unwrap(), Vec::new());
    let after = draft.variant(&mut notes).unwrap();
    assert!(after.piece(old).is_none() && notes.is_empty(), "{}", draft.text());
    let (men, fields) = fen.split_once(' ').unwrap_or(("", fen));
    let renamed = men.replace(old, "z").replace(old.to_ascii_uppercase(), "Z");
    let count = |variant, fen: &str| game::Game::from_fen(variant, fen).unwrap().perft(3);
    assert_eq!(
        count(&after, format!("{renamed} {fields}").trim()),
        count(&before, fen),
        "{}",
        draft.text()
    );
}

#[test]
fn any_type_of_any_variant_but_its_king_can_be_replaced() {
    for name in Variants::builtin().names().step_by(if cfg!(debug_assertions) { 12 } else { 1 }) {
        let draft = Draft::new(&format!("[mine:{name}]\ncustomPiece99 = я:W"), "").unwrap();
        let variant = draft.variant(&mut Vec::new()).unwrap();
        let symbols = variant.pieces().iter().map(rules::ArmyPiece::symbol);
        for old in symbols.filter(|old| !old.is_promoted() && old.letter().is_ascii_lowercase()) {
            let replaced = draft.with_type_replaced(old.letter(), 'я');
            let is_king = variant.known_rules().king == Some(old.letter());
            assert_eq!(replaced.is_err(), is_king, "{name}, {old}: {:?}", replaced.err());
            for after in replaced.iter().map(|draft| draft.variant(&mut Vec::new()).unwrap()) {
                assert_eq!(
                    after.game_rules().is_ok(),
                    variant.game_rules().is_ok(),
                    "{name}, {old}"
                );
            }
        }
    }
}

#[test]
fn a_piece_that_waits_to_be_placed_is_not_added_again() {
    let once = Draft::child_of("gardner").unwrap().with_piece("zebra").unwrap();
    assert_eq!(once.with_piece("Z").unwrap().text(), once.text());
}

#[rstest]
#[case("[a:chess]\ncastling = true\ncastling = false", 2, "given again on line 3")]
#[case("[a:chess]\nstartFen = kk6/8/8/8/8/8/8/K7 w\n[b:a]", 2, "a cannot be played from its start")]
#[case("[a:chess]\n\n[shogi:chess]", 3, "the name shogi is taken")]
#[case("[a:chess]\nconnectN = 4\n[b:chess]", 2, "does not support")]
fn proofreading_finds_the_line(#[case] text: &str, #[case] line: usize, #[case] words: &str) {
    let findings = ask::proofread(text);
    assert!(findings[0].line == Some(line) && findings[0].text.contains(words), "{findings:?}");
}
