//! Routes and their counts against a naive count over the reference's moves.

use std::collections::BTreeMap;

use geometry::{BigUint, Bitboard, Board, Cell, History, Square, Start};
use itertools::Itertools;
use oracle::reference;
use proptest::prelude::*;
use proptest::sample::select;

use crate::generate::{Case, cases, cases_of, empty, for_all, piece, pieces, shapes, square};

#[test]
fn routes_are_legal_distinct_and_all_counted() {
    for_all(1000, &cases(shapes(1..=8_u32, 1..=8_u32)), |case| check_counts(&case));
    for_all(300, &cases(shapes(9..=20_u32, 9..=20_u32)), |case| check_counts(&case));
}

/// Rays so long that walks along them meet, and take over each other's finds.
#[test]
fn routes_along_long_rays() {
    let named = select(&[
        "R", "B", "Q", "WpR", "rWrpR", "KgQ", "WcR", "nNNW", "FyafsF", "WzB", "WpzB", "RDD",
        "KyasyasR",
    ]);
    let pieces = prop_oneof![3 => named.prop_map(piece), 1 => pieces()];
    let cases = (cases_of(pieces, shapes(60..=90_u32, 1..=4_u32)), select(&[1, 1, 4, 30]));
    for_all(300, &cases, |(mut case, one_in)| {
        // Few enough walls that rays stay long.
        for (index, wall) in case.board.walls().iter().enumerate() {
            if index % one_in != 0 {
                case.board.set(wall, Cell::Empty).unwrap();
            }
        }
        check_counts(&case);
    });
}

/// One walk crosses the whole line, and another must take over only what lies behind itself.
#[test]
fn walks_along_a_one_way_ray_share_only_their_own_origins() {
    let on_line = |files: [u32; 2]| files.map(|file| Square::new(file, 0));
    let ends = [[0, 120], [199, 80], [80, 120], [120, 80]];
    let lines = ["200x1", "200x1 wrap files"];
    let starts = [[1, 198], [10, 100], [100, 190]];
    for (betza, line, targets, starts) in itertools::iproduct!(["rR", "lR"], lines, ends, starts) {
        let (piece, starts, targets) = (piece(betza), on_line(starts), on_line(targets));
        let board = empty(line).with_enemies([targets[0]]).unwrap();
        let moves = starts.iter().flat_map(|&from| reference::attacks(&piece, &board, from));
        let expected = moves.filter(|to| targets.contains(to)).count();
        let [starts, targets] = [starts, targets]
            .map(|squares| Bitboard::from_squares(board.shape(), squares).unwrap());
        let routes = piece.shortest_routes_to_nearest(&board, &starts, &targets).unwrap();
        assert_eq!(routes.count(), expected.into(), "{betza} on {line}");
    }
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

pub fn check_counts(case: &Case) {
    let mut lifted = case.board.clone();
    case.starts.iter().for_each(|start| lifted.set(start, Cell::Empty).unwrap());
    let distances = reference::distances(&case.piece, &case.board, case.start());
    let mut counts: BTreeMap<Square, BigUint> =
        case.starts.iter().map(|start| (start, 1_u8.into())).collect();
    let (mut layer, mut onward) = (case.starts.clone(), BTreeMap::new());
    let mut unseen = !&layer;
    while !layer.is_empty() {
        let mut next = Bitboard::new(lifted.shape());
        for from in &layer {
            let (ways, steps) = (counts[&from].clone(), successors(case, &lifted, from) & &unseen);
            for to in &steps {
                *counts.entry(to).or_default() += &ways;
            }
            next |= &steps;
            onward.insert(from, steps);
        }
        unseen -= &next;
        layer = next;
    }
    check_nearest(case, &distances, &counts);
    let prepared = case.piece.prepare(lifted.shape());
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
            let ways = route.ways(&prepared, &case.board, case.start()).unwrap();
            let ends = ways
                .iter()
                .map(|way| (way.squares().next().unwrap(), way.squares().last().unwrap()));
            assert!(ends.eq(squares.iter().copied().tuple_windows()), "{route}: {ways:?}");
            assert!(squares.iter().tuple_windows().all(|(a, &b)| onward[a].contains(b)), "{route}");
        }
    }
}

fn check_nearest(
    case: &Case,
    distances: &BTreeMap<Square, u32>,
    counts: &BTreeMap<Square, BigUint>,
) {
    let some =
        Bitboard::from_squares(case.board.shape(), case.targets.iter().copied().take(5)).unwrap();
    let nearest =
        some.iter().filter(|to| distances.contains_key(to)).min_set_by_key(|to| distances[to]);
    let routes = case.piece.shortest_routes_to_nearest(&case.board, case.start(), &some).unwrap();
    let count: BigUint = nearest.iter().map(|to| &counts[to]).sum();
    assert_eq!(
        (routes.distance(), routes.count()),
        (nearest.first().map(|to| distances[to]), count.clone())
    );
    let first_few = routes.iter().take(30).unique().collect_vec();
    assert_eq!(BigUint::from(first_few.len()), count.min(30_u8.into()));
    assert!(first_few.iter().all(|route| nearest.contains(route.squares().last().unwrap())));
}

#[test]
fn a_way_shows_the_bend_that_is_free() {
    let board = empty("8").with_walls([square("a4")]).unwrap();
    let way = |betza, to| {
        piece(betza).way(&board, square("a1"), square(to)).unwrap().map(|way| way.to_string())
    };
    assert_eq!(way("FyafsF", "b5").unwrap(), "a1 b2 b3 b4 b5");
    assert_eq!(way("RmasR", "c5").unwrap(), "a1 b1 c1 c2 c3 c4 c5");
    assert_eq!([way("nN", "b3"), way("N", "b3")].map(Option::unwrap), ["a1 a2 b3", "a1 b3"]);
    assert_eq!(way("R", "a5"), None);
}

/// A search that is long enough for its layers to be kept as a map.
#[test]
fn a_long_route() {
    let (board, corner) = (empty("200"), Square::new(199, 199));
    let route = piece("W").route(&board, square("a1"), corner).unwrap().unwrap();
    let along_the_edges = (0..199)
        .map(|file| Square::new(file, 0))
        .chain((0..200).map(|rank| Square::new(199, rank)));
    assert!(route.squares().iter().copied().eq(along_the_edges));
}

fn successors(case: &Case, lifted: &Board, from: Square) -> Bitboard {
    if lifted.get(from) == Some(Cell::Enemy) {
        return Bitboard::new(lifted.shape());
    }
    let start = Start::from(from).with_history(if case.starts.contains(from) {
        case.history
    } else {
        History::Moved
    });
    let mut targets = reference::quiet_moves(&case.piece, lifted, start);
    if !lifted.enemies().is_empty() {
        targets.extend(reference::captures(&case.piece, lifted, start));
    }
    Bitboard::from_squares(lifted.shape(), targets).unwrap()
}
