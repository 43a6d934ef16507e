//! Moves that a piece has only from some squares, or only to some, against the reference.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use geometry::{BigUint, Bitboard, Board, Cell, LocalMoves, Square};
use oracle::reference;
use proptest::prelude::*;
use proptest::sample::select;

use crate::generate::{cases_of, for_all, piece, pieces, shapes};

#[test]
fn distances_and_routes_keep_to_the_squares() {
    let long = select(&["R", "pR", "gQ", "pB", "N", "nN", "FyafsF"]).prop_map(piece);
    let local = prop_oneof![3 => long, 1 => pieces()];
    let everywhere = select(&["fW", "W", "rWfF", "D"]).prop_map(piece);
    let cases = cases_of(local, shapes(select(&[7, 20]), select(&[8, 11])));
    for_all(
        200,
        &(cases, everywhere, 1..4_u32, any::<u64>()),
        |(case, everywhere, limited, seed)| {
            let (shape, mut random) = (case.board.shape(), fastrand::Rng::with_seed(seed));
            let mut half = || {
                Bitboard::from_squares(shape, shape.squares().filter(|_| random.bool())).unwrap()
            };
            let mut local = LocalMoves::new(case.piece.clone());
            if limited != 1 {
                local = local.only_from(half());
            }
            if limited != 2 {
                local = local.only_to(half());
            }
            let (mut board, from) = (case.board.clone(), case.targets[0]);
            board.set(from, Cell::Empty).unwrap();
            let expected =
                routes(&[LocalMoves::new(everywhere.clone()), local.clone()], &board, from);

            let prepared = everywhere.prepare_with(shape, &[local]).unwrap();
            let map = prepared.distance_map(&board, from).unwrap();
            let distance = |to| expected.get(&to).map(|&(distance, _)| distance);
            assert!(shape.squares().all(|to| map.get(to) == distance(to)));
            for &to in &case.targets {
                assert_eq!(prepared.distance(&board, from, to).unwrap(), distance(to), "to {to}");
                let count = expected.get(&to).map(|(_, count)| count.clone()).unwrap_or_default();
                assert_eq!(
                    prepared.shortest_routes(&board, from, to).unwrap().count(),
                    count,
                    "to {to}"
                );
            }
        },
    );
}

/// The distance to each square, and the number of shortest routes.
fn routes(moves: &[LocalMoves], board: &Board, start: Square) -> BTreeMap<Square, (u32, BigUint)> {
    let allows =
        |squares: Option<&Bitboard>, square| squares.is_none_or(|set| set.contains(square));
    let mut routes = BTreeMap::from([(start, (0, BigUint::from(1_u8)))]);
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        let mut targets = BTreeSet::new();
        for moves in moves.iter().filter(|moves| allows(moves.starts(), from)) {
            let quiet = reference::quiet_moves(moves.piece(), board, from);
            let all = quiet.into_iter().chain(reference::captures(moves.piece(), board, from));
            targets.extend(all.filter(|&to| allows(moves.ends(), to)));
        }
        let (distance, count) = routes[&from].clone();
        for to in targets {
            let known = routes.entry(to).or_insert_with(|| {
                queue.extend((board[to] == Cell::Empty).then_some(to));
                (distance + 1, BigUint::ZERO)
            });
            if known.0 == distance + 1 {
                known.1 += &count;
            }
        }
    }
    routes
}
