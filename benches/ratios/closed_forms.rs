//! The facade beside the generic engine, and beside its formulas with no checks.

use geometry::{Board, Square};

use crate::table::{race_each, row};

pub fn facade() {
    let mut random = fastrand::Rng::with_seed(1);
    let queries: Vec<[i32; 4]> = (0..20_000).map(|_| [(); 4].map(|()| random.i32(1..=8))).collect();
    let board = Board::default();
    let [queen, bishop] =
        [rules::queen(), rules::bishop()].map(|piece| piece.prepare(board.shape()));
    let square = |x: i32, y: i32| Square::new(x.cast_unsigned() - 1, y.cast_unsigned() - 1);

    let facade = |&[a, b, c, d]: &[i32; 4]| facade::min_queen_moves([a, b], [c, d]);
    let engine = |&[a, b, c, d]: &[i32; 4]| {
        queen.distance(&board, square(a, b), square(c, d)).unwrap().unwrap().cast_signed()
    };
    let formula = |&[a, b, c, d]: &[i32; 4]| {
        let (rows, columns) = ((a - c).abs(), (b - d).abs());
        i32::from(rows + columns > 0) + i32::from(rows * columns * (rows - columns) != 0)
    };
    row("`min_queen_moves`", "the engine", race_each(&queries, engine, facade));
    row("`min_queen_moves`", "the bare formula", race_each(&queries, formula, facade));

    let facade = |&[a, b, c, d]: &[i32; 4]| facade::can_take_down(a, b, c, d);
    let engine = |&[a, b, c, d]: &[i32; 4]| {
        (a, b) == (c, d) || bishop.attacks(&board, square(a, b)).unwrap().contains(square(c, d))
    };
    let formula = |&[a, b, c, d]: &[i32; 4]| (a - c).abs() == (b - d).abs();
    row("`can_take_down`", "the engine", race_each(&queries, engine, facade));
    row("`can_take_down`", "the bare formula", race_each(&queries, formula, facade));
}
