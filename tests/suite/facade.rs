//! The closed forms against the engine and the reference, on all 4,096 pairs.

use facade::{can_take_down, min_queen_moves};
use geometry::{Board, Square};
use itertools::iproduct;

fn coordinates(square: Square) -> [i32; 2] {
    [8 - square.rank().cast_signed(), square.file().cast_signed() + 1]
}

fn queen_moves(from: Square, to: Square) -> Option<u32> {
    min_queen_moves(coordinates(from), coordinates(to)).try_into().ok()
}

fn bishop_takes(from: Square, to: Square) -> bool {
    let ([bishop_y, bishop_x], [pawn_y, pawn_x]) = (coordinates(from), coordinates(to));
    can_take_down(bishop_x, bishop_y, pawn_x, pawn_y)
}

#[test]
fn both_agree_with_the_engine() {
    let board = Board::default();
    let [queen, bishop] =
        [rules::queen(), rules::bishop()].map(|piece| piece.prepare(board.shape()));
    for (from, to) in iproduct!(board.shape().squares(), board.shape().squares()) {
        assert_eq!(queen_moves(from, to), queen.distance(&board, from, to).unwrap());
        assert_eq!(
            bishop_takes(from, to),
            from == to || bishop.attacks(&board, from).unwrap().contains(to)
        );
    }
}

#[test]
fn the_queen_passes_the_oracle() {
    let report = oracle::check_distances(&rules::queen(), &Board::default(), queen_moves).unwrap();
    assert_eq!(report.to_string(), "exhaustive: 4096 cases");
}

#[test]
fn the_bishop_passes_the_oracle() {
    let distance = |from: Square, to: Square| {
        let in_two = (from.is_dark() == to.is_dark()).then_some(2);
        if bishop_takes(from, to) { Some(u32::from(from != to)) } else { in_two }
    };
    oracle::check_distances(&rules::bishop(), &Board::default(), distance).unwrap();
}
