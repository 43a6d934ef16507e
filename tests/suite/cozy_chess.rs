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
