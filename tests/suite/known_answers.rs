//! Answers that were published, or worked out by reasoning, so that the engine and the reference
//! cannot share a mistake.

use geometry::{Error, Fen, Side, Square, Start, Wrap};
use itertools::Itertools;
use oracle::reference;
use rstest::rstest;

use crate::generate::{empty, piece, square};

#[rstest]
#[case::lame_leg("nN", "3/1P1/M2", Wrap::None, "a1", "c2 b3", "")]
#[case::lame_blocked("nN", "3/3/Mp1", Wrap::None, "a1", "b3", "")]
#[case::zebra_goes_straight_first("nZ", "3/1P1/3/M2", Wrap::None, "a1", "", "")]
#[case::lame_rider("nDD", "M2P3", Wrap::None, "a1", "c1", "")]
#[case::cannon("cannon", "M1P1p1p", Wrap::None, "a1", "b1", "e1")]
#[case::janggi_cannon("pR", "M1*1p1", Wrap::None, "a1", "d1", "e1")]
#[case::range_counts_the_hurdle("pR3", "MP4", Wrap::None, "a1", "c1 d1", "")]
#[case::grasshopper("gR", "p1P1M1pp", Wrap::None, "e1", "b1", "h1")]
#[case::terms_do_not_interfere("R2pR", "M3P1", Wrap::None, "a1", "b1 c1 f1", "")]
#[case::black_turns_round("rW", "1m1", Wrap::None, "b1", "a1", "")]
#[case::cycle_ends_at_the_start("rpR", "1M1P1", Wrap::Files, "b1", "a1 e1", "")]
#[case::staying_put_is_no_move("H", "M2", Wrap::Both, "a1", "", "")]
#[case::step_longer_than_the_board("r(0,7)", "M2", Wrap::Files, "a1", "b1", "")]
fn moves(
    #[case] betza: &str,
    #[case] fen: Fen,
    #[case] wrap: Wrap,
    #[case] from: Square,
    #[case] quiet: &str,
    #[case] captures: &str,
) {
    let side = fen.side_at(from).unwrap();
    let (piece, board) = (piece(betza).for_side(side), fen.board(side).with_wrap(wrap));
    let moves = piece.moves(&board, from).unwrap();
    assert_eq!(
        [moves.quiet(), moves.captures()].map(|set| set.iter().join(" ")),
        [quiet, captures]
    );
    let walked =
        [reference::quiet_moves(&piece, &board, from), reference::captures(&piece, &board, from)];
    assert_eq!(walked.map(|set| set.iter().join(" ")), [quiet, captures]);
}

#[test]
fn a_first_move_ray_serves_once() {
    let (pawn, board) = (piece("pawn"), empty("8"));
    assert_eq!(pawn.distance(&board, square("a2"), square("a8")), Ok(Some(6)));
    assert_eq!(pawn.distance(&board, Start::unmoved(square("a2")), square("a8")), Ok(Some(5)));
    assert_eq!(pawn.for_side(Side::Black).distance(&board, square("a2"), square("a8")), Ok(None));
}

#[test]
fn a_capture_ends_a_route() {
    let board = empty("4x1").with_enemies([square("b1")]).unwrap();
    assert_eq!(piece("W").reachable(&board, square("a1")).unwrap().iter().join(" "), "a1 b1");
    assert_eq!(piece("W").attacks(&board, square("c1")).unwrap().iter().join(" "), "b1 d1");
}

/// OEIS A018842.
#[test]
fn knight_layers_on_an_open_board() {
    let board = empty("61");
    let layers = rules::knight().layers(&board, Square::new(30, 30)).unwrap();
    assert!(layers.map(|layer| layer.len()).take(8).eq([1, 8, 32, 68, 96, 120, 148, 176]));
}

/// OEIS A292054.
#[test]
fn wiener_index_of_the_knights_graph() {
    assert_eq!(
        ["4", "5"].map(|size| rules::knight().analyze(&empty(size)).unwrap().distance_sum() / 2),
        [288, 708]
    );
}

#[test]
fn one_prepared_piece_serves_many_threads_and_boards() {
    let open = empty("40");
    let rook = rules::rook().prepare(open.shape());
    std::thread::scope(|scope| {
        for wall in 1..5 {
            let (rook, board) = (&rook, open.clone().with_walls([Square::new(0, wall)]).unwrap());
            scope.spawn(move || {
                for rank in (1..40).filter(|&rank| rank != wall) {
                    let expected = if rank < wall { 1 } else { 3 };
                    assert_eq!(
                        rook.distance(&board, square("a1"), Square::new(0, rank)),
                        Ok(Some(expected))
                    );
                }
            });
        }
    });
}

#[rstest]
fn what_belongs_to_another_shape_is_an_error(#[values("8", "20")] size: &str) {
    let (board, a1, off) = (empty(size), square("a1"), square("z1"));
    let (rook, other) = (rules::rook().prepare(board.shape()), board.clone().with_wrap(Wrap::Both));
    assert!(matches!(rook.moves(&other, a1), Err(Error::ShapeMismatch { .. })));
    assert!(matches!(
        rook.reachable(&board, other.empty_squares()),
        Err(Error::ShapeMismatch { .. })
    ));
    assert!(matches!(rook.attacks(&board, off), Err(Error::OffBoard { .. })));
    assert!(rook.distance(&board, a1, off).is_err() && rook.distance(&board, off, a1).is_err());
    assert!(rook.route(&board, a1, off).is_err() && rook.layers(&board, off).is_err());
    assert!(rook.distance_map(&other, a1).is_err());
}
