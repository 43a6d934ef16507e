//! Many pairs at once, against the reference's search for each.

use geometry::{Start, work_of};
use oracle::reference;

use crate::generate::{cases, empty, for_all, piece, shapes, square};

#[test]
fn pairs_that_share_an_end_have_their_own_distances() {
    for_all(250, &cases(shapes(9..=18_u32, 12..=17_u32)), |case| {
        let (board, piece) = (&case.board, case.piece.prepare(case.board.shape()));
        let squares = || case.targets.iter().copied();
        let mut distances = piece.distances(board).unwrap();
        for to in squares().take(2) {
            // Other starts come first, so that the target gets its map.
            for from in board.empty_squares().iter().step_by(7) {
                distances.between(from, to).unwrap();
            }
        }
        for from in squares() {
            let start = Start::from(from).with_history(case.history);
            let expected = reference::distances(&case.piece, board, start);
            for to in squares().chain(board.shape().squares()) {
                let distance = distances.between(start, to).unwrap();
                assert_eq!(distance, expected.get(&to).copied(), "from {from} to {to}");
            }
        }
    });
}

#[test]
fn thousands_of_pairs_that_share_an_end_cost_a_few_maps() {
    let mut random = fastrand::Rng::with_seed(1);
    let (board, shared) = (empty("200"), square("cv100"));
    let walls = board.shape().squares().filter(|&wall| wall != shared && random.u32(..8) == 0);
    let board = board.with_walls(walls).unwrap();
    let others = random.choose_multiple(board.empty_squares().iter(), 2000);
    for betza in ["N", "Q", "pQ", "FyafsF"] {
        let piece = piece(betza).prepare(board.shape());
        let (_, map) = work_of(|| piece.distance_map(&board, shared));
        for pair in [|shared, other| [shared, other], |shared, other| [other, shared]] {
            let mut distances = piece.distances(&board).unwrap();
            let pairs = others.iter().map(|&other| pair(shared, other));
            let (found, all) = work_of(|| {
                pairs.map(|[from, to]| distances.between(from, to)).collect::<Result<Vec<_>, _>>()
            });
            assert!(found.iter().flatten().count() > 1000, "{betza} reaches few squares");
            assert!(all <= 4 * map, "{betza}: {all} beside a map's {map}");
        }
    }
}

#[test]
fn near_pairs_make_no_map() {
    let (board, a1) = (empty("1000"), square("a1"));
    let knight = piece("N").prepare(board.shape());
    let mut distances = knight.distances(&board).unwrap();
    let near = board.squares("a1-h8").unwrap();
    let (found, all) =
        work_of(|| near.iter().map(|to| distances.between(a1, to)).collect::<Result<Vec<_>, _>>());
    assert_eq!(found.last(), Some(&Some(6)));
    assert!(all < work_of(|| knight.distance_map(&board, a1)).1 / 10);
}
