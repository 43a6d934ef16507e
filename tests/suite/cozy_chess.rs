//! A real engine's attack tables pass the oracle.

use cozy_chess::{BitBoard, Color, Square};
use geometry::{Piece, Shape, Side};
use oracle::{BitOrder, Coverage, Oracle, Report};

fn check(piece: &Piece, attacks: impl Fn(Square, BitBoard) -> BitBoard) -> Report {
    let on_words =
        |square: u32, occupied: u64| attacks(Square::index(square as usize), BitBoard(occupied)).0;
    let report =
        Oracle::new(piece, Shape::STANDARD).check_attacks(BitOrder::A1_FIRST, on_words).unwrap();
    assert_eq!(report.coverage(), Coverage::Exhaustive);
    report
}

#[test]
fn rook() {
    let report = check(&rules::rook(), cozy_chess::get_rook_moves);
    assert_eq!((report.exhaustive_cases(), report.cases()), (102_400, 204_800));
}

#[test]
fn bishop() {
    assert_eq!(check(&rules::bishop(), cozy_chess::get_bishop_moves).exhaustive_cases(), 5_248);
}

#[test]
fn knight_and_king() {
    check(&rules::knight(), |square, _| cozy_chess::get_knight_moves(square));
    check(&rules::king(), |square, _| cozy_chess::get_king_moves(square));
}

#[test]
fn pawns() {
    for (side, colour) in [(Side::White, Color::White), (Side::Black, Color::Black)] {
        let pawn = rules::piece("pawn").unwrap().for_side(side);
        check(&pawn, |square, _| cozy_chess::get_pawn_attacks(square, colour));
    }
}

/// Its generator gives legal moves, which are the same as ours for every piece but the king,
/// where nothing is in check or pinned.
#[test]
fn the_whole_move_generator() {
    let board = |position: &rules::Position| {
        format!("{position} - - 0 1").parse::<cozy_chess::Board>().ok()
    };
    let ours = |square: Square| geometry::Square::new(square.file() as u32, square.rank() as u32);
    let generate = |position: &rules::Position| {
        let (board, mut moves) = (board(position).unwrap(), Vec::new());
        let (king, friends) =
            (board.king(board.side_to_move()), board.colors(board.side_to_move()));
        board.generate_moves_for(!king.bitboard(), |some| {
            moves.extend(some.into_iter().map(|one| (ours(one.from), ours(one.to))));
            false
        });
        moves.extend(
            (cozy_chess::get_king_moves(king) & !friends)
                .into_iter()
                .map(|to| (ours(king), ours(to))),
        );
        moves
    };
    let is_free = |position: &_| {
        board(position).is_some_and(|board| (board.checkers() | board.pinned()).is_empty())
    };
    let oracle = oracle::VariantOracle::new(&rules::variant("chess").unwrap()).with_filter(is_free);
    assert_eq!(oracle.check_moves(generate).unwrap().cases(), 3000);
}
