//! Move diagrams and positions.

use itertools::Itertools;
use rstest::rstest;

use crate::Folder;

/// The board of a terminal picture, without its labels.
fn board(arguments: &str) -> String {
    let answer = Folder::new().answer(&format!("{arguments} --no-legend"));
    let (_, picture) = answer.split_once("\n\n").unwrap();
    picture.lines().dropping_back(1).map(|line| line.get(3..).unwrap_or_default()).join("\n")
}

#[rstest]
fn different_pieces_get_different_pictures(
    #[values("", "d4")] from: &str,
    #[values("", "--svg - --title t")] form: &str,
) {
    let pictures = ["Q", "mQ", "mQcN", "mQcB", "Q3", "N", "nN", "afsF"].map(|piece| {
        let arguments = format!("moves {piece} {from} {form}");
        if form.is_empty() { board(&arguments) } else { Folder::new().answer(&arguments) }
    });
    assert!(pictures.iter().all_unique());
}

#[test]
fn a_diagram_shows_modes_legs_and_hurdles() {
    assert_eq!(
        board("moves fnNfcW b1 --size 3"),
        " *   .   *\n   \\   /\n .   x   .\n     |\n .   M   ."
    );
    assert_eq!(board("moves rnD a1 --size 4x1 --zone b1-c1"), " M---+---*   :");
    assert_eq!(board("moves rgR --size 9x1"), " .   .   .   .   M---.---@---*   .");
    assert_eq!(board("moves R a1 --fen R1q --hole b1 --flip"), "(q)--_--[R]");
}

#[test]
fn a_lone_word_is_a_piece_on_a_board_that_fits_it() {
    let answer = Folder::new().answer("moves R4 --json");
    assert!(answer.ends_with(r#""width":11,"height":11,"from":"f6","hurdles":[]}"#), "{answer}");
}

#[test]
fn positions_show_their_pieces() {
    let svg = |arguments| Folder::new().answer(&format!("position {arguments} --svg -"));
    assert_eq!(svg("").matches('♞').count(), 2);
    assert_eq!(svg("--variant xiangqi").matches('♞').count(), 0);
    assert_eq!(svg("--variant capablanca").matches('♞').count(), 4);
    assert_ne!(svg("--flip"), svg(""));
}

#[rstest]
#[case::unlimited("R", true)]
#[case::bent("gryphon", true)]
#[case::limited("R2", false)]
#[case::leap("N", false)]
fn only_an_unlimited_slide_goes_on(#[case] piece: &str, #[case] goes_on: bool) {
    assert_eq!(
        Folder::new().answer(&format!("moves {piece} --svg -")).contains("and so on"),
        goes_on
    );
}

#[rstest::rstest]
#[case("RD", 4)]
#[case("BA", 4)]
#[case("RDD", 8)]
#[case("R", 0)]
#[case("QN", 0)]
#[case("gryphon", 0)]
#[case("osprey", 0)]
#[case("rose", 0)]
fn a_leap_along_a_line_is_shown(#[case] piece: &str, #[case] count: usize) {
    let picture = Folder::new().answer(&format!("moves {piece}"));
    assert_eq!(picture.matches("{*}").count(), count, "{picture}");
    let svg = Folder::new().answer(&format!("moves {piece} --svg -"));
    assert_eq!(svg.contains("also by a leap"), count > 0);
}

#[test]
fn a_slide_with_room_for_one_step_is_a_line() {
    assert!(Folder::new().answer("moves rook a1 --size 8x2").contains("    |\n1   M---*"));
}
