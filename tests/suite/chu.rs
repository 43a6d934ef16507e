//! Chu shogi, and the rules that it brings.

use itertools::Itertools;
use rstest::rstest;
use serde_json::{Value, json};

use crate::game_rules::{game, game_after};
use crate::outside_data::read;

/// A position from its ranks 10 to 5, with the kings far away.
fn sfen(middle: &str, rest: &str) -> String {
    format!("k11/12/{middle}/12/12/12/K11 {rest}")
}

#[rstest]
#[case::protected_lion("12/12/4g7/4n7/12/4N7", "-", "e5e7", false)]
#[case::unprotected("12/12/12/4n7/12/4N7", "-", "e5e7", true)]
#[case::next_to_it("12/12/12/4g7/4n7/4N7", "-", "e5e6", true)]
#[case::protected_through_the_capturer("12/12/12/4N7/12/4n7", "-", "e7e5", true)]
#[case::hidden_protector("4r7/12/12/4N7/12/4n7", "-", "e7e5", false)]
#[case::with_a_pawn("12/12/4g7/4n7/3p8/4N7", "-", "e5d6e7", false)]
#[case::with_its_protector("12/12/12/4n7/4i7/4N7", "-", "e5e6e7", true)]
#[case::with_a_promoted_pawn("12/12/4g7/4n7/3+p8/4N7", "-", "e5d6e7", true)]
#[case::promoted_kirin("12/12/4g7/4+o7/12/4+O7", "-", "e5e7", false)]
#[case::counter_strike("12/12/12/4n7/12/4R7", "1h", "e5e7", false)]
#[case::on_the_same_square("12/12/12/4+o7/12/4R7", "8f", "e5e7", true)]
#[case::by_a_lion("12/12/12/4n7/12/4N7", "1h", "e5e7", true)]
#[case::on_the_way("12/12/12/12/4n7/4+H7", "1h", "e5e6e5", false)]
#[case::entering("12/12/4S7/12/12/12", "-", "e8e9+", true)]
#[case::within("12/4S7/12/12/12/12", "-", "e9e10+", false)]
#[case::leaving_with_a_capture("12/4S7/3p8/12/12/12", "-", "e9d8+", true)]
#[case::lance_on_the_last_rank("4L7/12/12/12/12/12", "-", "e10e12+", true)]
#[case::but_no_rook("4R7/12/12/12/12/12", "-", "e10e12+", false)]
#[case::only_once("12/12/4+P7/12/12/12", "-", "e8e9+", false)]
fn what_is_legal(
    #[case] middle: &str,
    #[case] taken: &str,
    #[case] uci: &str,
    #[case] is_legal: bool,
) {
    let position = game("chu", &sfen(middle, &format!("b {taken} 1")));
    assert_eq!(position.legal_moves().iter().any(|one| one.uci() == uci), is_legal);
}

#[test]
fn the_capture_of_a_lion_is_kept_in_each_text_and_in_the_key() {
    let played = game_after("chu", &sfen("12/12/12/4n7/12/4R4N1r", "b - 1"), "8h8f");
    assert_eq!(played.sfen(), sfen("12/12/12/4R7/12/9N1r", "w 8f 2"));
    assert!(played.fen().ends_with(" b - :e7 0 1"), "{played}");
    assert_eq!(
        [game("chu", &played.sfen()), game("chu", &played.fen())],
        [played.clone(), played.clone()]
    );
    assert_ne!(played.key(), game("chu", &played.fen().replace(":e7", "-")).key());
    let reason = "it takes the lion on j5 in reply to the capture of a lion elsewhere";
    assert_eq!(played.parse_move("l5j5").unwrap_err().reason(), reason);
}

#[test]
fn a_lion_may_name_an_empty_square_as_on_lishogi() {
    let mut played = game("chu", &sfen("4n7/12/12/12/12/4N7", "b - 1"));
    assert_eq!(played.parse_move("8h8g7f").unwrap().uci(), "e5f7");
    assert!(played.parse_move("8h8i7f").is_err() && played.parse_move("12l12k12l").is_err());
    let pass = played.parse_move("8h7g8h").unwrap();
    assert_eq!((pass.uci().as_str(), pass.usi().len(), pass.is_pass()), ("e5e5", 6, true));
    played.play_text("-- -- --").unwrap();
    assert!(!played.is_game_over());
}

#[test]
fn a_side_loses_with_its_king_and_its_prince() {
    let winner =
        |fen: &str| game_after("chu", fen, "a5a12").outcome().map(|outcome| outcome.to_string());
    assert_eq!(winner(&sfen("12/12/12/12/12/R10p", "b - 1")).as_deref(), Some("1-0"));
    assert_eq!(winner(&sfen("11+e/12/12/12/12/R10p", "b - 1")), None);
}

#[test]
fn a_file_keeps_its_own_game_of_that_name() {
    let variants: rules::Variants = "[chu:gardner]\n[child:chu]".parse().unwrap();
    assert_eq!(variants.get("child").unwrap().shape().area(), 25);
    assert_eq!(
        (variants.own_names().join(" "), variants.skipped().count()),
        ("chu child".to_owned(), 0)
    );
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn it_agrees_with_shogiops() {
    let (text, chu) = (read("game/chu.jsonl"), game("chu", "startpos"));
    assert!(text.lines().count() >= 300);
    for line in text.lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        let mut game = chu.rules().game(line["sfen"].as_str().unwrap()).unwrap();
        let (passes, moves): (Vec<game::Move>, Vec<_>) =
            game.legal_moves().iter().partition(|one| one.is_pass());
        let (sfen, moves) = (game.sfen(), moves.iter().map(|one| one.uci()).sorted().collect_vec());
        game.play_text(line["move"].as_str().unwrap()).unwrap();
        let found = json!({"sfen": sfen, "moves": moves, "pass": passes.len() == 1, "move": line["move"], "after": game.sfen()});
        assert_eq!(found, line);
    }
}
