//! Outlines and hexagons, through the command.

use rstest::rstest;

use crate::Folder;

#[rstest]
#[case("distance wazir a1 l6 --hex flat", "10")]
#[case("distance knight f6 f6 --hex flat", "0")]
#[case("distance bishop f1 f2 --hex flat", "unreachable")]
#[case("distance wazir a1 i9 --hex pointy --size 9x9", "8")]
#[case("distance rook a1 c1 --fen 1-1", "unreachable")]
#[case("distance dabbaba a2 c2 --fen 1-1/-2", "1")]
#[case("distance king b2 a1 --fen -1/2", "1")]
#[case("perft 2 --variant glinski", "2586")]
fn answers(#[case] arguments: &str, #[case] answer: &str) {
    assert_eq!(Folder::new().answer(arguments), answer);
}

#[rstest]
#[case("moves knight --hex flat --wrap files", "hexagon")]
#[case("moves rose --hex flat", "hexagons lack")]
#[case("moves knight a7 --hex flat", "a7")]
#[case("play --variant glinski --fen 6/7/8/9/10/11/10/9/8/7/6", "by files")]
fn what_cannot_work_says_so(#[case] arguments: &str, #[case] message: &str) {
    Folder::new().run(arguments).assert_refused(message);
}

#[rstest]
#[case("knight --hex flat")]
#[case("pawn --hex pointy --size 5x4 --attacks")]
#[case("--variant mccooey")]
#[case("--variant glinski --legal")]
fn vectors_pass_their_check(#[case] arguments: &str) {
    let vectors = Folder::new().answer(&format!("vectors {arguments} --count 12"));
    let folder = Folder::new().with("answers.jsonl", vectors);
    assert_eq!(folder.answer("check answers.jsonl"), "vectors: 12, mismatches: 0");
}

#[test]
fn a_value_on_hexagons_is_untested() {
    assert!(Folder::new().answer("value knight --hex flat --json").contains("hexagon"));
}
