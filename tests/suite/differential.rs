//! The engine against the reference, on each vector path that this processor has.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use geometry::{
    Bitboard, Board, Cell, History, Leg, Piece, PreparedPiece, Range, Ray, Square, Step, Wrap,
};
use oracle::reference;
use proptest::sample::select;
use proptest::strategy::Strategy;
use rstest::rstest;

use crate::generate::{Case, cases, cases_of, empty, for_all, piece, shapes};

const AROUND_WORD_EDGES: &[u32] = &[7, 8, 9, 15, 16, 17, 23, 24, 25];
const AROUND_64: &[u32] = &[63, 64, 65];

#[test]
fn tiny_boards() {
    for_all(1500, &cases(shapes(1..=4_u32, 1..=4_u32)), |case| check(&case));
}

#[test]
fn boards_of_one_word() {
    for_all(1500, &cases(shapes(5..=8_u32, 5..=8_u32)), |case| check(&case));
}

#[test]
fn boards_of_two_words() {
    for_all(1000, &cases(shapes(7..=16_u32, 7..=11_u32)), |case| check(&case));
}

#[test]
fn sides_around_word_edges() {
    for_all(700, &cases(shapes(select(AROUND_WORD_EDGES), select(AROUND_WORD_EDGES))), |case| {
        check(&case);
    });
}

#[test]
fn boards_of_many_tiles() {
    for_all(40, &cases(shapes(select(AROUND_64), select(AROUND_64))), |case| check(&case));
}

#[test]
fn strips() {
    let lengths = || select(&[9, 40, 63, 64, 65, 127, 128, 129, 150]);
    for_all(300, &cases(shapes(1..=3_u32, lengths())), |case| check(&case));
    for_all(300, &cases(shapes(lengths(), 1..=3_u32)), |case| check(&case));
}

/// Frontiers of more tiles than a kernel takes in one batch.
#[rstest]
fn wide_frontiers(#[values("Q", "N", "WpR", "KgQ", "FyafsF", "zB")] betza: &str) {
    let shape = "200x150".parse().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let mut some = |one_in| {
        let all = Bitboard::full(shape);
        Bitboard::from_squares(shape, all.iter().filter(|_| random.u32(..one_in) == 0)).unwrap()
    };
    let (board, starts) = (Board::from_walls(some(4)), some(40));
    check(&Case { piece: piece(betza), board, starts, history: History::Moved, targets: vec![] });
}

/// Far targets, for which the search is aimed, and its routes must still all be found.
#[test]
fn far_targets() {
    let pieces = select(&[
        "W", "K", "N", "nN", "Q2", "fWfF", "mWcF", "FiH", "WpR3", "KaK", "fRW", "C", "fsW",
    ])
    .prop_map(piece);
    let shapes =
        (50..=90_u32, 25..=50_u32).prop_map(|sides| geometry::Shape::try_from(sides).unwrap());
    for_all(60, &cases_of(pieces, shapes), |case| {
        check(&case);
        crate::routes::check_counts(&case);
    });
}

/// A passage that winds along every other rank, with a few random gaps, is deep enough
/// for a map to be made by a queue. The pieces and boards that a queue must decline are here too.
#[test]
fn corridors() {
    let pieces = select(&[
        "W", "K", "R", "Q", "WD", "WrH", "rlRW", "R2", "WiD", "WirR", "WnN", "mWcF", "W(4,0)",
    ]);
    for_all(120, &(pieces, 0..6_u8, 0..u64::MAX), |(betza, twist, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let (width, height) = (random.u32(3..=9), 700);
        let shape = geometry::Shape::new(width, height).unwrap();
        let mut board = Board::new(if twist == 0 { shape.with_wrap(Wrap::Files) } else { shape });
        for square in shape.squares() {
            let door = if square.rank() % 4 == 1 { width - 1 } else { 0 };
            let is_wall = square.rank() % 2 == 1 && square.file() != door;
            let cell = match (random.u32(..30), twist) {
                (roll, _) if roll == 0 || !is_wall => Cell::Empty,
                (1, 1) => Cell::Hole,
                (1, 2) => Cell::Enemy,
                _ => Cell::Wall,
            };
            board.set(square, cell).unwrap();
        }
        let starts = board.squares(["a1", "b2", "a1 b700"][random.usize(..3)]).unwrap();
        let history = if random.bool() { History::Moved } else { History::Unmoved };
        check(&Case { piece: piece(betza), board, starts, history, targets: vec![] });
    });
}

/// One map is made by a queue, and the other is kept in planes.
#[test]
fn maps_are_equal_however_they_are_stored() {
    let (board, from) = (empty("1x600"), Square::new(0, 0));
    let [queued, planes, other] =
        ["W", "WpR", "WH"].map(|betza| piece(betza).distance_map(&board, from).unwrap());
    assert_eq!(HashSet::from([&queued, &planes, &other]).len(), 2);
    assert_eq!(queued, planes);
}

/// A cannon with one hurdle on its cycle may land only short of where it began.
#[rstest]
fn one_hurdle_on_a_cycle(
    #[values("rpR", "rpRrH", "rpRrW", "rgRrW", "rpRlW")] betza: &str,
    #[values(20, 200)] width: u32,
    #[values(2, 15)] hurdle: u32,
) {
    let board =
        empty(&format!("{width}x1 wrap files")).with_walls([Square::new(hurdle, 0)]).unwrap();
    let starts = Bitboard::from_squares(board.shape(), [Square::new(3, 0)]).unwrap();
    let targets = board.shape().squares().collect();
    check(&Case { piece: piece(betza), board, starts, history: History::Moved, targets });
}

/// A leg that passes where it has been before may have more of its range left this time.
#[rstest]
fn a_limited_leg_after_a_long_one(#[values(9, 10, 11)] first: u32) {
    let (right, range) = (Step::new(1, 0).unwrap(), |count| Range::steps(count).unwrap());
    let ray = Ray::new(right, range(first)).then(Leg::new(right, range(3))).unwrap();
    let (piece, board) = (Piece::new([ray]).unwrap(), empty("200x1"));
    let (starts, targets) =
        (board.squares("a1").unwrap(), board.shape().squares().take(30).collect());
    check(&Case { piece, board, starts, history: History::Moved, targets });
}

/// Cycles with no hurdle, one and two, which a piece enters a square at a time.
#[test]
fn hoppers_on_a_nearly_empty_torus() {
    let pieces = select(&[
        "WpR", "HpR", "GpB", "CpQ", "rWrpR", "lWfWrpR", "FpB", "frFpQ", "mWcpR", "fWrWpNN", "WgQ",
        "WpzB",
    ]);
    let boards =
        (shapes(12..=30_u32, 12..=17_u32), proptest::collection::vec((0..12_u32, 0..12_u32), 1..7));
    for_all(150, &(pieces, boards), |(betza, (shape, squares))| {
        let shape = shape.with_wrap(Wrap::Both);
        let squares: Vec<_> =
            squares.into_iter().map(|(file, rank)| Square::new(file, rank)).collect();
        let board = Board::new(shape).with_enemies(squares.iter().copied()).unwrap();
        let starts = Bitboard::from_squares(shape, [squares[0]]).unwrap();
        check(&Case {
            piece: piece(betza),
            board,
            starts,
            history: History::Moved,
            targets: squares,
        });
    });
}

#[test]
fn there_is_a_portable_path_beside_the_best() {
    let paths = rules::rook().prepare(geometry::Shape::STANDARD).on_each_vector_path();
    assert_eq!(paths[0].0, "Portable");
    #[cfg(target_arch = "x86_64")]
    assert_eq!(paths.len(), 1 + usize::from(is_x86_feature_detected!("avx2")));
    #[cfg(target_arch = "aarch64")]
    assert!(paths[1].0.starts_with("Neon"));
}

fn check(case: &Case) {
    let Case { piece, board, .. } = case;
    let distances = reference::distances(piece, board, case.start());
    let prepared = piece.prepare(board.shape());
    check_moves(case, &prepared);
    for (path, prepared) in prepared.on_each_vector_path() {
        check_search(case, &prepared, &distances, &path);
    }
}

fn check_moves(case: &Case, prepared: &PreparedPiece) {
    let (piece, board, start) = (&case.piece, &case.board, case.start());
    let moves = prepared.moves(board, start).unwrap();
    assert_eq!(set(moves.quiet()), reference::quiet_moves(piece, board, start), "quiet moves");
    assert_eq!(set(moves.captures()), reference::captures(piece, board, start), "captures");
    assert_eq!(
        set(&prepared.attacks(board, start).unwrap()),
        reference::attacks(piece, board, start),
        "attacks"
    );
    if board.shape().area() <= 25 {
        let from_each = board
            .empty_squares()
            .iter()
            .filter(|&from| board.zone().is_none_or(|zone| zone.contains(from)));
        let edges = from_each.flat_map(|from| {
            let targets = &reference::quiet_moves(piece, board, from)
                | &reference::captures(piece, board, from);
            targets.into_iter().map(move |to| (from, to))
        });
        assert!(prepared.edges(board).unwrap().eq(edges), "edges");
    }
}

fn check_search(
    case: &Case,
    prepared: &PreparedPiece,
    expected: &BTreeMap<Square, u32>,
    path: &str,
) {
    let (board, start) = (&case.board, case.start());
    let map = prepared.distance_map(board, start).unwrap();
    for square in board.shape().squares() {
        assert_eq!(map.get(square), expected.get(&square).copied(), "map at {square} on {path}");
    }
    let in_rows = || board.shape().rows().flatten().map(|square| expected.get(&square).copied());
    assert!(map.rows().flatten().eq(in_rows()), "rows on {path}");
    let mut read = vec![0; board.shape().area()];
    map.read_into(&mut read);
    assert!(
        read.into_iter()
            .eq(in_rows().map(|distance| distance.unwrap_or(geometry::DistanceMap::UNREACHABLE)))
    );
    assert_eq!(map.greatest(), expected.values().max().copied());

    let reachable = prepared.reachable(board, start).unwrap();
    assert!(reachable.iter().eq(expected.keys().copied()), "on {path}, reachable is {reachable:?}");
    assert_eq!(map.reachable(), reachable);

    let mut layered = Vec::new();
    for layer in prepared.layers(board, start).unwrap() {
        assert_eq!(layer.len(), layer.to_bitboard().len());
        layered.extend(layer.squares().map(|square| (square, layer.distance())));
    }
    layered.sort_unstable();
    assert!(
        layered.iter().map(|(square, distance)| (square, distance)).eq(expected),
        "layers on {path}"
    );

    for &to in &case.targets {
        let distance = prepared.distance(board, start, to).unwrap();
        assert_eq!(distance, expected.get(&to).copied(), "distance to {to} on {path}");
    }
    let some = Bitboard::from_squares(board.shape(), case.targets.iter().copied().take(3)).unwrap();
    let nearest = some.iter().filter_map(|to| expected.get(&to).copied()).min();
    assert_eq!(prepared.distance_to_nearest(board, start, &some).unwrap(), nearest, "on {path}");
}

fn set(bitboard: &Bitboard) -> BTreeSet<Square> {
    bitboard.iter().collect()
}
