//! Analysis and expected mobility against naive versions over the reference.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use geometry::{Board, Density, Error, History, Leg, Path, Piece, Range, Ray, Start, Step};
use itertools::Itertools;
use oracle::reference;

use crate::generate::{
    Case, capturing_pieces, cases, cases_of, empty, for_all, piece, shapes, square,
};

#[test]
fn analysis_agrees_with_a_search_from_every_square() {
    for_all(300, &cases(shapes(1..=7_u32, 1..=7_u32)), |case| check_analysis(&case));
    for_all(30, &cases(shapes(11..=13_u32, 11..=13_u32)), |case| check_analysis(&case));
}

#[test]
fn expected_mobility_agrees_with_a_sum_over_every_crowd() {
    let check = |case: Case| check_expected(&case.piece, &case.board, case.history);
    for_all(250, &cases(shapes(1..=3_u32, 1..=3_u32)), check);
    for_all(150, &cases(shapes(4..=9_u32, 1..=1_u32)), check);
    for_all(30, &cases(shapes(2..=2_u32, 5..=5_u32)), check);
    for_all(100, &cases_of(capturing_pieces(), shapes(1..=3_u32, 2..=3_u32)), check);
    for_all(60, &cases_of(capturing_pieces(), shapes(4..=7_u32, 1..=1_u32)), check);
}

#[test]
fn overlapping_rays_count_a_square_once() {
    for betza in ["RDD", "RpR", "RgRnD", "pRgRpDD"] {
        for shape in ["9x1", "9x1 wrap files"] {
            check_expected(&piece(betza), &empty(shape), History::Moved);
        }
    }
}

#[test]
fn bent_paths_that_cross_count_a_square_once() {
    for (betza, shape) in itertools::iproduct!(
        ["KaK", "RmasR", "zR", "qW", "pqK", "gabsQ", "abpR"],
        ["3", "4x2 wrap files"]
    ) {
        check_expected(&piece(betza), &empty(shape), History::Moved);
    }
}

#[test]
fn a_path_may_turn_back_over_a_square() {
    let [out, back] = [3, -1].map(|files| Step::new(files, 0).unwrap());
    let ray =
        Ray::new(out, Range::ONE).with_path(Path::Lame).then(Leg::new(back, Range::Unlimited));
    check_expected(&Piece::new([ray.unwrap()]).unwrap(), &empty("6x1"), History::Moved);
}

#[test]
fn a_possible_move_may_pass_the_lifted_mover() {
    let [out, back] = [1, -2].map(|files| Step::new(files, 0).unwrap());
    let ray = Ray::new(out, Range::ONE).then(Leg::new(back, Range::ONE).with_path(Path::Lame));
    let board = empty("3x1").with_walls([square("b1")]).unwrap();
    let prepared = Piece::new([ray.unwrap()]).unwrap().prepare(board.shape());
    let possible = prepared.possible_moves(&board, square("b1")).unwrap();
    assert_eq!(possible.quiet().iter().join(" "), "a1");
}

#[test]
fn a_lame_leap_may_pass_its_own_ends() {
    for (betza, shape) in itertools::iproduct!(["nH", "nC", "nZ", "n(0,4)"], ["2x1", "3x1", "2x3"])
    {
        let board = empty(shape).with_wrap(geometry::Wrap::Both);
        check_expected(&piece(betza), &board, History::Moved);
    }
}

/// On a ring a rook's two rays reach a square over different squares, so their chances are independent.
#[test]
fn long_rays_lose_nothing_by_ending_where_their_chance_is_negligible() {
    let ring = empty("600x1 wrap files");
    for density in [0.0, 0.001, 0.3, 1.0] {
        let blocked = |steps: i32| 1.0 - f64::powi(1.0 - density, steps - 1);
        let expected: f64 = (1..600).map(|steps| 1.0 - blocked(steps) * blocked(600 - steps)).sum();
        let density = Density::new(density).unwrap();
        let found =
            rules::rook().expected_mobility(&ring, History::Moved, density).unwrap().total();
        assert!((found / expected - 1.0).abs() < 1e-12, "{found} is not {expected}");
    }
    let possible = rules::rook().prepare(ring.shape()).possible_moves(&ring, square("a1"));
    assert_eq!(possible.unwrap().quiet().len(), 599);
}

#[test]
fn limits_are_errors() {
    let density = "0.5".parse().unwrap();
    let too_large = empty("513x512");
    assert!(matches!(rules::rook().analyze(&too_large), Err(Error::TooLargeToAnalyze { .. })));
    assert!(rules::rook().expected_mobility(&too_large, History::Moved, density).is_err());
    let largest = Board::from_walls(geometry::Bitboard::full("512".parse().unwrap()));
    assert_eq!(rules::rook().analyze(&largest).unwrap().diameter(), None);

    let tangle = piece(&(1..=20).map(|length| format!("p(0,{length})0")).join(""));
    let mobility = tangle.expected_mobility(&empty("41x1 wrap files"), History::Moved, density);
    assert_eq!(mobility, Err(Error::TooManyOverlaps));
}

fn nodes(board: &Board) -> Vec<geometry::Square> {
    let is_in_zone = |&square: &_| board.zone().is_none_or(|zone| zone.contains(square));
    board.empty_squares().iter().filter(is_in_zone).collect()
}

#[expect(clippy::cast_precision_loss, reason = "the boards are small")]
fn check_analysis(Case { piece, board, history, .. }: &Case) {
    let calls = AtomicUsize::new(0);
    let analysis =
        piece.analyze_with(board, *history, || _ = calls.fetch_add(1, Ordering::Relaxed)).unwrap();
    let squares = nodes(board);
    let all_pairs = |history| -> BTreeMap<_, _> {
        let from_each = squares.iter().flat_map(|&from| {
            let distances =
                reference::distances(piece, board, Start::from(from).with_history(history));
            distances.into_iter().map(move |(to, distance)| ((from, to), distance))
        });
        from_each.filter(|&((_, to), _)| board.empty_squares().contains(to)).collect()
    };
    let distances = all_pairs(*history);
    let moves = distances
        .iter()
        .filter(|&(_, &distance)| distance == 1)
        .map(|(&pair, _)| pair)
        .collect_vec();
    let mobility =
        |from: &geometry::Square| moves.iter().filter(|(start, _)| start == from).count();
    let mean = |sum: u64, count: usize| (count > 0).then(|| sum as f64 / count as f64);

    assert_eq!((analysis.squares(), calls.into_inner()), (squares.len(), squares.len()));
    assert_eq!(analysis.moves(), moves.len() as u64);
    assert_eq!(analysis.least_mobility(), squares.iter().map(mobility).min());
    assert_eq!(analysis.greatest_mobility(), squares.iter().map(mobility).max());
    assert_eq!(analysis.mean_mobility(), mean(moves.len() as u64, squares.len()));
    assert!(
        analysis
            .dead_squares()
            .iter()
            .eq(squares.iter().copied().filter(|from| mobility(from) == 0))
    );
    let colours = if board.shape().lattice().is_hexagonal() { 3 } else { 2 };
    let keeps_colour = moves
        .iter()
        .all(|(a, b)| (a.file() + a.rank()) % colours == (b.file() + b.rank()) % colours);
    assert_eq!(analysis.is_colourbound(), keeps_colour && !moves.is_empty());

    let (sum, pairs) = (
        distances.values().map(|&distance| u64::from(distance)).sum(),
        distances.len() - squares.len(),
    );
    assert_eq!((analysis.distance_sum(), analysis.reachable_pairs()), (sum, pairs as u64));
    assert_eq!(analysis.mean_distance(), mean(sum, pairs));
    assert_eq!(analysis.diameter(), distances.values().max().copied());
    assert_eq!(analysis.diameter_pair().map(|pair| distances[&pair]), analysis.diameter());

    let lasting = all_pairs(History::Moved);
    let first_mate = |&a: &_| {
        squares.iter().find(|&&b| lasting.contains_key(&(a, b)) && lasting.contains_key(&(b, a)))
    };
    let sizes = squares.iter().counts_by(first_mate).into_values().sorted().rev().collect_vec();
    assert_eq!(analysis.component_sizes(), sizes);
}

#[expect(clippy::cast_precision_loss, reason = "the boards are small")]
fn check_expected(piece: &Piece, board: &Board, history: History) {
    const DENSITY: f64 = 0.3;
    let squares = board.empty_squares().iter().collect_vec();
    let (mut quiet, mut captures, mut on_the_way, mut attacks) = (0.0, 0.0, 0.0, 0.0);
    let movers = nodes(board);
    for &from in &movers {
        let start = Start::from(from).with_history(history);
        for crowd in squares.iter().copied().filter(|&square| square != from).powerset() {
            let spared = squares.len() - 1 - crowd.len();
            let chance = DENSITY.powf(crowd.len() as f64) * (1.0 - DENSITY).powf(spared as f64)
                / movers.len() as f64;
            let crowded = board.clone().with_enemies(crowd).unwrap();
            quiet += chance * reference::quiet_moves(piece, &crowded, start).len() as f64;
            captures += chance * reference::captures(piece, &crowded, start).len() as f64;
            if piece.has_captures_on_the_way() {
                on_the_way +=
                    chance * reference::captures_on_the_way(piece, &crowded, start).len() as f64;
                let attacked = reference::attacks(piece, &crowded, start);
                attacks += chance
                    * attacked.iter().filter(|square| squares.contains(square)).count() as f64;
            }
        }
    }
    let mobility = piece.expected_mobility(board, history, Density::new(DENSITY).unwrap()).unwrap();
    for (found, expected) in [
        (mobility.quiet(), quiet),
        (mobility.captures(), captures),
        (mobility.total(), quiet + captures + on_the_way),
        (if piece.has_captures_on_the_way() { mobility.attacks() } else { 0.0 }, attacks),
    ] {
        assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
    }
}

/// A move that is limited to some squares, here all of them, is followed from each square.
#[rstest::rstest]
fn the_corners_stand_for_a_large_open_board(
    #[values("Q", "[R3-sR2]", "mRcpR", "FyafsF", "fRbNN", "zB3")] betza: &str,
    #[values("17x16", "17x16 wrap files", "260x1")] shape: &str,
    #[values("0", "0.3")] density: &str,
) {
    let (board, piece) = (empty(shape), piece(betza));
    let anywhere =
        geometry::LocalMoves::new(piece.clone()).only_from(board.empty_squares().clone());
    let by_square = geometry::Piece::default().prepare_with(board.shape(), &[anywhere]).unwrap();
    let [quick, slow] = [piece.prepare(board.shape()), by_square].map(|piece| {
        let mobility =
            piece.expected_mobility(&board, History::Moved, density.parse().unwrap()).unwrap();
        [mobility.quiet(), mobility.captures(), mobility.attacks()]
    });
    assert!(quick.iter().zip(slow).all(|(a, b)| (a - b).abs() < 1e-9), "{quick:?} and {slow:?}");
}

#[test]
fn captures_may_leave_the_colour_that_quiet_moves_keep() {
    let kinds = ["B", "mBcN", "mBcpR", "N"].map(|betza| {
        let analysis = piece(betza).analyze(&empty("8")).unwrap();
        (analysis.is_colourbound(), analysis.is_wholly_colourbound())
    });
    assert_eq!(kinds, [(true, true), (true, false), (true, false), (false, false)]);
}
