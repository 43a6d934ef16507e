//! Routes and their counts against a naive count over the reference's moves.

use std::collections::{BTreeMap, BTreeSet};

use geometry::{BigUint, Board, Cell, History, Square, Start};
use itertools::Itertools;
use oracle::reference;

use crate::generate::{Case, cases, empty, for_all, shapes, square};

#[test]
fn routes_are_legal_distinct_and_all_counted() {
    for_all(1000, &cases(shapes(1..=8_u32, 1..=8_u32)), |case| check(&case));
    for_all(300, &cases(shapes(9..=20_u32, 9..=20_u32)), |case| check(&case));
}

#[test]
fn counts_pass_64_bits() {
    let board = empty("41");
    let routes = rules::leaper(0, 1)
        .unwrap()
        .shortest_routes(&board, square("a1"), Square::new(40, 40))
        .unwrap();
    let eighty_choose_forty =
        (1..=40_u32).fold(BigUint::from(1_u8), |ways, step| ways * (40 + step) / step);
    assert!(eighty_choose_forty.bits() > 64);
    assert_eq!(routes.count(), eighty_choose_forty);
    assert_eq!(routes.iter().take(3).unique().count(), 3);
}

fn check(case: &Case) {
    let mut lifted = case.board.clone();
    case.starts.iter().for_each(|start| lifted.set(start, Cell::Empty).unwrap());
    let distances = reference::distances(&case.piece, &case.board, case.start());
    let mut counts: BTreeMap<Square, BigUint> =
        case.starts.iter().map(|start| (start, 1_u8.into())).collect();
    for (&from, &distance) in distances.iter().sorted_by_key(|&(_, distance)| distance) {
        for to in
            successors(case, &lifted, from).into_iter().filter(|to| distances[to] == distance + 1)
        {
            let ways = counts[&from].clone();
            *counts.entry(to).or_default() += ways;
        }
    }
    for &to in &case.targets {
        let routes = case.piece.shortest_routes(&case.board, case.start(), to).unwrap();
        let count = counts.get(&to).cloned().unwrap_or_default();
        assert_eq!(
            (routes.distance(), &routes.count()),
            (distances.get(&to).copied(), &count),
            "to {to}"
        );
        let first_few = routes.iter().take(30).collect_vec();
        assert_eq!(BigUint::from(first_few.iter().unique().count()), count.min(30_u8.into()));
        assert_eq!(
            case.piece.route(&case.board, case.start(), to).unwrap().as_ref(),
            first_few.first()
        );
        for route in first_few {
            let squares = route.squares();
            assert!(case.starts.contains(squares[0]) && squares.last() == Some(&to), "{route}");
            assert_eq!(route.distance(), distances[&to]);
            assert!(
                squares
                    .iter()
                    .tuple_windows()
                    .all(|(&a, b)| successors(case, &lifted, a).contains(b)),
                "{route}"
            );
        }
    }
}

fn successors(case: &Case, lifted: &Board, from: Square) -> BTreeSet<Square> {
    if lifted.get(from) == Some(Cell::Enemy) {
        return BTreeSet::new();
    }
    let start = Start::from(from).with_history(if case.starts.contains(from) {
        case.history
    } else {
        History::Moved
    });
    &reference::quiet_moves(&case.piece, lifted, start)
        | &reference::captures(&case.piece, lifted, start)
}
