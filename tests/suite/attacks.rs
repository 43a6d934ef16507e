//! A piece attacks the squares where it could capture if an enemy stood there.

use std::collections::BTreeSet;

use geometry::{Board, Cell, Piece, Square, Start};
use oracle::reference;
use proptest::sample::select;
use proptest::strategy::Strategy;
use rstest::rstest;

use crate::generate::{Case, cases, cases_of, empty, for_all, piece, shapes, square};

fn by_definition(
    board: &Board,
    from: Square,
    captures: impl Fn(&Board, Square) -> bool,
) -> BTreeSet<Square> {
    let could_capture = |&target: &Square| {
        let is_open = target != from && !matches!(board[target], Cell::Hole | Cell::Absent);
        is_open && captures(&board.clone().with_enemies([target]).unwrap(), target)
    };
    board.shape().squares().filter(could_capture).collect()
}

fn check(Case { piece, board, history, targets, .. }: &Case) {
    let (from, prepared) = (targets[0], piece.prepare(board.shape()));
    let start = Start::from(from).with_history(*history);
    let expected = by_definition(board, from, |board, to| {
        reference::captures(piece, board, start).contains(&to)
    });
    assert_eq!(reference::attacks(piece, board, start), expected, "the reference");
    assert_eq!(
        BTreeSet::from_iter(prepared.attacks(board, start).unwrap()),
        expected,
        "the engine"
    );
    let ways = prepared.ways(board, start).unwrap().filter(|way| way.mode().captures());
    assert!(expected.is_subset(&ways.map(|way| way.end()).collect()), "the ways");
}

#[test]
fn random_pieces() {
    for_all(1200, &cases(shapes(1..=6_u32, 1..=6_u32)), |case| check(&case));
    for_all(60, &cases(shapes(11..=13_u32, 11..=13_u32)), |case| check(&case));
}

#[test]
fn pieces_that_cross_their_own_paths() {
    let names =
        &["afabW", "pafabW", "kangaroo", "KaKaaK", "asasasR", "yafpabW", "pzB", "nNN", "gryphon"];
    for_all(500, &cases_of(select(names).prop_map(piece), shapes(1..=6_u32, 1..=6_u32)), |case| {
        check(&case);
    });
}

#[rstest]
#[case("afabW", empty("8"), "d4", "d5", false)]
#[case("pafabW", empty("8"), "d4", "d5", true)]
#[case("kangaroo", empty("8x1 wrap files").with_enemies([square("c1")]).unwrap(), "a1", "b1", false)]
fn an_enemy_on_the_target_is_in_the_way(
    #[case] name: &str,
    #[case] board: Board,
    #[case] from: &str,
    #[case] to: &str,
    #[case] is_attacked: bool,
) {
    let attacks = |piece: Piece| piece.attacks(&board, square(from)).unwrap();
    assert_eq!(attacks(piece(name)).contains(square(to)), is_attacked);
}
