//! The published examples, and bad input.

use facade::{can_take_down, min_queen_moves, try_can_take_down, try_min_queen_moves};
use rstest::rstest;

#[test]
fn published_examples() {
    assert_eq!(min_queen_moves([8, 1], [1, 8]), 1);
    assert_eq!(min_queen_moves(&[4, 2, 0][..2], vec![1, 3]), 2);
    assert_eq!(min_queen_moves([1, 1], [1, 1]), 0);
    assert_eq!([min_queen_moves([3, 1], [3, 7]), min_queen_moves([1, 3], [7, 3])], [1, 1]);
    assert!(can_take_down(5, 5, 1, 1) && !can_take_down(5, 5, 1, 3) && can_take_down(2, 7, 2, 7));
}

#[rstest]
#[case(&[0, 1], &[1, 1], "source row is 0: expected 1 to 8")]
#[case(&[1, 9], &[1, 1], "source column is 9: expected 1 to 8")]
#[case(&[1, 1], &[i32::MIN, 1], "target row is -2147483648: expected 1 to 8")]
#[case(&[1, 1], &[1, 1, 1], "target has 3 numbers: expected 2, as [row, column]")]
#[case(&[], &[1, 1], "source has 0 numbers: expected 2, as [row, column]")]
fn bad_queens(#[case] source: &[i32], #[case] target: &[i32], #[case] message: &str) {
    assert_eq!(try_min_queen_moves(source, target).unwrap_err().to_string(), message);
    let panic = std::panic::catch_unwind(|| min_queen_moves(source, target)).unwrap_err();
    assert_eq!(panic.downcast_ref::<String>().unwrap(), message);
}

#[test]
fn bad_bishops() {
    for (index, name) in ["bishop_x", "bishop_y", "pawn_x", "pawn_y"].into_iter().enumerate() {
        let [a, b, c, d] = std::array::from_fn(|at| if at == index { 9 } else { 1 });
        assert_eq!(
            try_can_take_down(a, b, c, d).unwrap_err().to_string(),
            format!("{name} is 9: expected 1 to 8")
        );
        assert!(std::panic::catch_unwind(|| can_take_down(a, b, c, d)).is_err());
    }
}
