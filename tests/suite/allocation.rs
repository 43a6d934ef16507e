//! What is allocated, which unlike time can be tested exactly.

use std::hint::black_box;

use allocation_counter::measure;
use geometry::Square;
use rstest::rstest;

use crate::generate::{empty, piece, square};

#[rstest]
fn a_board_of_one_word_allocates_nothing(
    #[values("amazon", "cannon", "horse", "grasshopper", "pawn", "nightrider")] name: &str,
    #[values("8", "5x7 wrap both")] shape: &str,
) {
    let (piece, from, to) = (piece(name), square("b2"), square("e6"));
    let board =
        empty(shape).with_walls([square("b4")]).unwrap().with_enemies([square("c3")]).unwrap();
    let allocated = measure(|| {
        let (prepared, board) = (piece.prepare(board.shape()), board.clone());
        black_box((prepared.moves(&board, from).unwrap(), prepared.attacks(&board, from).unwrap()));
        black_box((
            prepared.reachable(&board, from).unwrap(),
            prepared.distance(&board, from, to).unwrap(),
        ));
        black_box((
            prepared.distance_map(&board, from).unwrap(),
            prepared.layers(&board, from).unwrap().count(),
        ));
    });
    assert_eq!(allocated.count_total, 0);
}

#[test]
fn the_facade_allocates_nothing() {
    let allocated = measure(|| {
        assert_eq!(facade::min_queen_moves(black_box([4, 2]), [1, 3]), 2);
        assert!(facade::can_take_down(black_box(5), 5, 1, 1));
    });
    assert_eq!(allocated.count_total, 0);
}

#[rstest]
fn a_nearby_query_on_a_huge_board_allocates_little(#[values("N", "K", "nN", "R3")] betza: &str) {
    let board = empty("8192");
    let prepared = piece(betza).prepare(board.shape());
    let (from, to) = (Square::new(4000, 4000), Square::new(4009, 4005));
    let first = prepared.distance(&board, from, to).unwrap();
    let allocated = measure(|| {
        assert_eq!(prepared.distance(&board, from, to).unwrap(), first);
        assert_eq!(prepared.route(&board, from, to).unwrap().map(|route| route.distance()), first);
    });
    assert!(allocated.bytes_total < 1 << 16, "{allocated:?}");
}

#[rstest]
fn a_positions_moves_allocate_only_their_list(
    #[values("chess", "janggi", "shogi", "tencubed")] name: &str,
) {
    let position = rules::variant(name).unwrap().start();
    assert_eq!(measure(|| assert!(position.moves().len() >= 20)).count_total, 1);
}

#[test]
fn a_long_game_keeps_little_for_each_move() {
    let mut game = crate::game_rules::game("crazyhouse", "4k3/8/8/8/8/8/8/4K3[QRBNPqrbnp] w");
    let moves = ["Kd1", "Kd8", "Ke1", "Ke8"].into_iter().cycle().take(512);
    let allocated = measure(|| game.play_all(moves).unwrap());
    assert!(allocated.bytes_current < 512 * 400, "{allocated:?}");
}
