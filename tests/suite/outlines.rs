//! Absent cells, which give a board any outline.

use ask::Draft;
use geometry::{Cell, Fen, Side};
use itertools::Itertools;
use rstest::rstest;

use crate::game_rules::game;
use crate::generate::{piece, square};

const NOTCHED: &str = "gardner; startFen = -k2-/5/2-2/5/-2K- w - - 0 1";

/// The mover is on a1.
#[rstest]
#[case::a_leap_passes("D", "M-1", "c1")]
#[case::a_rider_of_leaps_too("DD", "M-1-1", "c1 e1")]
#[case::no_slide("R", "M1-1", "b1")]
#[case::no_lame_leap("nD", "M-1", "")]
#[case::no_hurdle("pR", "M-1", "")]
#[case::nor_on_the_way_to_one("pR", "M-P1", "")]
#[case::no_leg("mpafR", "M-1", "")]
fn what_passes_one(#[case] betza: &str, #[case] fen: &str, #[case] ends: &str) {
    let board = fen.parse::<Fen>().unwrap().board(Side::White);
    assert_eq!(piece(betza).moves(&board, square("a1")).unwrap().all().iter().join(" "), ends);
}

#[rstest]
fn a_later_fen_may_fill_them_or_leave_them_out(
    #[values("-k2-/5/2-2/5/-2K-", "*k2*/5/2*2/5/*2K*", "k2/5/4/5/2K", "1k3/5/5/5/3K1")] board: &str,
) {
    assert_eq!(game(NOTCHED, &format!("{board} w - - 0 1")).fen(), "-k2-/5/2-2/5/-2K- w - - 0 1");
}

#[rstest]
fn a_position_may_not_change_the_outline(
    #[values("Rk2-/5/2-2/5/-2K-", "-k2-/-4/2-2/5/-2K-")] fen: &str,
) {
    let error = game(NOTCHED, "startpos").rules().game(fen).unwrap_err();
    assert!(error.to_string().contains("outline"), "{error}");
}

#[test]
fn they_are_neither_drawn_nor_counted() {
    let start = game(NOTCHED, "startpos").position();
    let picture = draw::Picture::of(&start);
    assert_eq!(picture.svg().unwrap().matches("class=\"square ").count(), 20);
    assert!(picture.description().starts_with("A board of 20 squares within 5 files and 5 ranks."));
    assert_eq!(
        picture.with_gaps(start.shape().squares()).svg().unwrap().matches("square absent").count(),
        5
    );
}

#[test]
fn a_draft_loses_a_cell_and_gains_it_again() {
    let draft = Draft::child_of("gardner").unwrap();
    let notched = draft.with_cell(square("c3"), Cell::Absent).unwrap();
    assert!(notched.text().contains("ppppp/2-2/PPPPP"), "{}", notched.text());
    assert_eq!(notched.with_cell(square("c3"), Cell::Empty).unwrap().text(), draft.text());
}

#[test]
fn xiangqi_has_a_river_between_its_lines_and_janggi_has_none() {
    let lines = |name| {
        let svg = draw::Picture::of(&rules::variant(name).unwrap().start()).svg().unwrap();
        let path = svg.lines().find(|line| line.contains("class=\"lines\"")).unwrap();
        (
            path.matches('M').count(),
            svg.contains("class=\"river\""),
            svg.contains("class=\"palace\""),
        )
    };
    assert_eq!([lines("xiangqi"), lines("janggi")], [(161 - 7, true, true), (161, false, true)]);
}
