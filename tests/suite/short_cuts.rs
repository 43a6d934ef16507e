//! The short cuts are taken where they should be. Right answers alone would not show it.

use std::cell::Cell;

use geometry::{Board, Shape, Square, work_of};
use oracle::reference;
use proptest::collection::vec;
use proptest::sample::select;
use proptest::strategy::Strategy;
use rstest::rstest;

use crate::generate::{case_count, cases, empty, for_all, piece};

#[test]
fn each_kernel_recognises_its_pattern() {
    let expected = [
        ("QN", "8", "lines lanes"),
        ("nN", "9x10", "lanes"),
        ("R3", "8", "lines"),
        ("pR", "8", ""),
        ("N", "99", "crawl"),
        ("Q", "99", "slide"),
        ("nN", "99", "short"),
        ("qN", "99", "short"),
        ("R9", "99", ""),
        ("pR", "99", "hop"),
        ("gB", "99", "hop"),
        ("pR20", "99", ""),
        ("pR", "99 wrap files", ""),
    ];
    for (betza, shape, kernels) in expected {
        let prepared = piece(betza).prepare(shape.parse().unwrap());
        assert_eq!(prepared.kernels().join(" "), kernels, "{betza} on {shape}");
    }
}

fn gap(from: Square, to: Square) -> (i64, i64) {
    (i64::from(to.file()) - i64::from(from.file()), i64::from(to.rank()) - i64::from(from.rank()))
}

#[test]
fn no_route_is_shorter_than_the_bound() {
    let checked = Cell::new(0);
    let flat = (9..=12_u32, 9..=12_u32).prop_map(|sides| Shape::try_from(sides).unwrap());
    for_all(200, &cases(flat), |case| {
        let (prepared, from) = (case.piece.prepare(case.board.shape()), case.targets[0]);
        for (to, distance) in reference::distances(&case.piece, &case.board, from) {
            // A piece that can go far in one move has no bound.
            let Some(bound) = prepared.fewest_moves(gap(from, to)) else { return };
            assert!(bound <= distance, "to {to}");
            checked.set(checked.get() + u32::from(bound > 1));
        }
    });
    assert!(checked.get() > case_count(1000), "only {} bounds said anything", checked.get());
}

#[rstest]
fn on_an_open_board_the_bound_is_exact(
    #[values("W", "K", "N", "nN", "hrN", "fsW", "fWfrF", "rWfW")] betza: &str,
) {
    let (board, centre) = (empty("25"), Square::new(12, 12));
    let prepared = piece(betza).prepare(board.shape());
    for (to, distance) in reference::distances(&piece(betza), &board, centre) {
        let (dx, dy) = gap(centre, to);
        // A knight needs a detour to some near squares.
        if dx.abs().max(dy.abs()) > 2 {
            assert_eq!(prepared.fewest_moves((dx, dy)), Some(distance), "to {to}");
        }
    }
}

/// The wall sends the beam round it, so that a second search must follow.
#[rstest]
fn an_aimed_search_keeps_near_the_straight_line(#[values("W", "N", "WF")] betza: &str) {
    let board = Board::new(Shape::square(600).unwrap());
    let (from, to) = (Square::new(300, 300), Square::new(590, 300));
    let wall = (293..308).flat_map(|rank| [400, 401].map(|file| Square::new(file, rank)));
    let (board, piece) = (board.with_walls(wall).unwrap(), piece(betza));
    let (distance, aimed) = work_of(|| piece.distance(&board, from, to));
    let (map, whole) = work_of(|| piece.distance_map(&board, from));
    assert_eq!(Some(distance.unwrap()), map.get(to));
    assert!(0 < aimed && aimed < whole / 5, "{aimed} and {whole}");
}

/// A walk takes a step or two for each move. A search would take more.
#[rstest]
fn on_an_open_board_one_line_is_walked(#[values("W", "K", "N", "nN")] betza: &str) {
    let board = empty("300");
    let (piece, from) = (piece(betza).prepare(board.shape()), Square::new(0, 0));
    let map = piece.distance_map(&board, from).unwrap();
    for to in board.squares("*300 kn*").unwrap() {
        let (distance, work) = work_of(|| piece.distance(&board, from, to));
        assert_eq!(distance, map.get(to));
        assert!(work < 3 * u64::from(distance.unwrap()) + 500, "{work} steps to {to}");
    }
}

/// The board is long enough for a walk to repeat its leaps.
#[rstest]
fn a_walk_heeds_a_wall_wherever_it_stands(#[values("W", "K", "N")] betza: &str) {
    let (open, piece) = (empty("150x9"), piece(betza));
    let (prepared, from, to) =
        (piece.prepare(open.shape()), Square::new(0, 4), Square::new(149, 4));
    for file in 1..148 {
        let wall = itertools::iproduct!(file..file + 2, 0..8).map(|(x, y)| Square::new(x, y));
        let board = open.clone().with_walls(wall).unwrap();
        let expected = reference::distances(&piece, &board, from).get(&to).copied();
        assert_eq!(prepared.distance(&board, from, to).unwrap(), expected, "a wall on file {file}");
    }
}

/// With so few walls, some walks arrive and others must give way to a search.
#[test]
fn long_walks_among_a_few_walls() {
    let names = select(&["W", "K", "N", "nN", "C", "WD", "FiH", "mWcF", "WnA", "fsW", "Q2"]);
    let squares = || (0..200_u32, 0..10_u32).prop_map(|(file, rank)| Square::new(file, rank));
    let walls = vec(
        (squares(), select(&[geometry::Cell::Wall, geometry::Cell::Hole, geometry::Cell::Enemy])),
        0..60,
    );
    for_all(
        120,
        &(names, walls, squares(), vec(squares(), 30)),
        |(betza, walls, from, targets)| {
            let (piece, mut board) = (piece(betza), empty("200x10"));
            for (square, cell) in walls.into_iter().filter(|&(square, _)| square != from) {
                board.set(square, cell).unwrap();
            }
            let prepared = piece.prepare(board.shape());
            let expected = reference::distances(&piece, &board, from);
            for to in targets {
                assert_eq!(
                    prepared.distance(&board, from, to).unwrap(),
                    expected.get(&to).copied(),
                    "to {to}"
                );
            }
        },
    );
}
