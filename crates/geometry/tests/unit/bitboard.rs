use std::collections::BTreeSet;

use geometry::{Bitboard, Board, Cell, Shape, Square};
use rstest::rstest;

use crate::assert_fails;

#[rstest]
fn bitboards_are_sets(
    #[values(
        "1", "7x8", "8", "9x7", "16x8", "128x1", "1x128", "129x1", "1x129", "15x9", "16", "65x17"
    )]
    shape: Shape,
) {
    let every = |step: usize| shape.squares().step_by(step).collect::<BTreeSet<_>>();
    let (all, a, b) = (every(1), every(3), every(13));
    let [x, y] = [&a, &b].map(|set| Bitboard::from_squares(shape, set.iter().copied()).unwrap());
    for (bitboard, set) in [
        (&x | &y, &a | &b),
        (&x & y.clone(), &a & &b),
        (x.clone() ^ &y, &a ^ &b),
        (x.clone() - y.clone(), &a - &b),
        (!&x, &all - &a),
        (Bitboard::full(shape), all.clone()),
        (Bitboard::new(shape), BTreeSet::new()),
    ] {
        assert_eq!(
            (bitboard.len(), bitboard.iter().len(), bitboard.is_empty()),
            (set.len(), set.len(), set.is_empty())
        );
        assert!(all.iter().all(|&square| bitboard.contains(square) == set.contains(&square)));
        assert_eq!(
            (bitboard.is_subset(&x), bitboard.is_disjoint(&x)),
            (set.is_subset(&a), set.is_disjoint(&a))
        );
        assert!(bitboard.into_iter().eq(set));
    }
}

#[test]
fn insert_and_remove_tell_what_changed() {
    let (mut set, square) = (Bitboard::new(Shape::new(2, 1).unwrap()), Square::new(1, 0));
    assert_eq!([set.insert(square), set.insert(square)], [true, false]);
    assert_eq!(format!("{set:?}"), "Bitboard 2x1\n. x\n");
    assert_eq!(
        [set.remove(square), set.remove(square), set.remove(Square::new(9, 0))],
        [true, false, false]
    );
    assert_fails(
        Bitboard::from_squares(set.shape(), [Square::new(2, 0)]),
        "c1 is off the 2x1 board: expected a1 to b1",
    );
}

#[test]
fn words_convert_within_8x8() {
    let shape = Shape::new(3, 2).unwrap();
    let set = Bitboard::from_u64(shape, 0x0401).unwrap();
    assert_eq!((set.to_string().as_str(), set.to_u64()), (". . x\nx . .\n", Some(0x0401)));
    assert_fails(Bitboard::from_u64(shape, 8), "0x8 is not a set of squares of the 3x2 board");
    assert!(Bitboard::from_u64(shape, 1 << 16).is_err());
    let wide = Shape::new(9, 1).unwrap();
    assert!(Bitboard::from_u64(wide, 1).is_err() && Bitboard::new(wide).to_u64().is_none());
}

#[test]
#[should_panic(expected = "of shape 4x16 was given where 8x8 was expected")]
fn sets_of_two_shapes_do_not_mix() {
    _ = Bitboard::new(Shape::STANDARD) | Bitboard::new(Shape::new(4, 16).unwrap());
}

#[test]
#[should_panic(expected = "i1 is off the 8x8 board")]
fn a_square_off_the_board_cannot_be_inserted() {
    Bitboard::new(Shape::STANDARD).insert(Square::new(8, 0));
}

#[test]
fn a_cell_replaces_what_stood_there() {
    let (mut board, square) = (Board::new(Shape::new(2, 1).unwrap()), Square::new(0, 0));
    for cell in [Cell::Enemy, Cell::Enemy, Cell::Wall, Cell::Enemy, Cell::Empty] {
        board.set(square, cell).unwrap();
        assert_eq!(board.get(square), Some(cell));
    }
    assert_eq!(board, Board::new(board.shape()));
    assert_eq!(
        (board.get(Square::new(0, 1)), format!("{board:?}").as_str()),
        (None, "Board 2x1\n. .\n")
    );
    assert!(board.with_walls([Square::new(0, 1)]).is_err());
}
