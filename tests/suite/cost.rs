//! The work of a search, which unlike its time can be counted exactly.

use geometry::{Board, History, Shape, Square, Wrap, work_of};
use rstest::rstest;

use crate::generate::{empty, piece};

/// Four times the side is 16 times the squares. Walking each ray afresh would cost 64 times as much.
const MOST_GROWTH: u64 = 24;

#[derive(Clone, Copy, Debug)]
enum Contents {
    Nothing,
    /// An enemy on each rank and each file, so that every straight cycle has one hurdle.
    OneOnEachLine,
    Walls,
    Holes,
}

fn board(side: u32, wrap: Wrap, contents: Contents) -> Board {
    let board = Board::new(Shape::square(side).unwrap().with_wrap(wrap));
    let (shape, mut random) = (board.shape(), fastrand::Rng::with_seed(1));
    let mut scattered =
        |one_in| shape.squares().filter(|_| random.u32(..one_in) == 0).collect::<Vec<_>>();
    match contents {
        Contents::Nothing => Ok(board),
        Contents::OneOnEachLine => {
            board.with_enemies((0..side).map(|line| Square::new(line, line)))
        }
        Contents::Walls => board.with_walls(scattered(20)),
        Contents::Holes => board.with_holes(scattered(3)),
    }
    .unwrap()
}

/// A step beside a long ray that cannot go everywhere makes the search last for many layers.
#[rstest]
fn a_search_is_linear_in_the_board(
    #[values(
        "N", "nN", "R", "Q3", "NN", "nNN", "WcQ", "pQ", "WpR", "rWfWrpR", "KgQ", "jR", "FyafsF",
        "KyafscF", "zB", "KczB", "WpzB", "qN", "RmasR", "KascR", "KgafsQ"
    )]
    betza: &str,
) {
    let piece = piece(betza);
    for wrap in [Wrap::None, Wrap::Both] {
        for contents in
            [Contents::Nothing, Contents::OneOnEachLine, Contents::Walls, Contents::Holes]
        {
            let [small, large] = [48, 192].map(|side| {
                let board = board(side, wrap, contents);
                work_of(|| piece.distance_map(&board, Square::new(side / 2, side / 2 + 1))).1
            });
            // A search that ends at once on one board and not on the other shows no growth.
            let allowed = MOST_GROWTH * small.max(48 * 48);
            assert!(
                0 < small && large <= allowed,
                "{small} and {large} on {contents:?}, wrap {wrap}"
            );
        }
    }
}

/// Each case is a piece, a board of some length with its walls, and the far end of a route from a1.
#[rstest]
#[case::many_routes("R", |n| (format!("{n}x3"), vec![(n - 1, 0), (0, 1)], (n - 1, 2)))]
#[case::no_hurdle("WpR", |n| (format!("{n}x1"), vec![], (n - 1, 0)))]
#[case::no_hurdle_on_a_cycle("WpR", |n| (format!("{n}x1 wrap files"), vec![], (n / 2, 0)))]
#[case::bent("WyafsF", |n| (format!("{n}x3"), vec![(n - 2, 1)], (n - 1, 2)))]
#[case::one_long_cycle("B", |n| (format!("{n}x3 wrap both"), vec![(1, 1), (n - 1, 2), (1, 2)], (4, 0)))]
fn routes_are_traced_and_counted_in_linear_time(
    #[case] betza: &str,
    #[case] scene: fn(u32) -> Scene,
) {
    let [short, long] = [500, 5000].map(|length| {
        let (shape, walls, to) = scene(length);
        let board = empty(&shape).with_walls(walls.into_iter().map(Square::from)).unwrap();
        let ((distance, listed), work) = work_of(|| {
            let routes = piece(betza).shortest_routes(&board, Square::new(0, 0), to.into())?;
            assert!(routes.count() > 0_u8.into());
            Ok((routes.distance(), routes.iter().take(3).count()))
        });
        assert!(distance.unwrap() > 1 && listed > 0);
        work
    });
    assert!(long <= 15 * short, "{short} and {long}");
}

type Scene = (String, Vec<(u32, u32)>, (u32, u32));

#[test]
fn a_near_or_hopeless_target_costs_nothing_like_the_board() {
    let (board, centre) = (empty("4096"), Square::new(2000, 2000));
    let work = |betza, to| work_of(|| piece(betza).distance(&board, centre, to));
    assert!(matches!(work("Q", Square::new(2001, 2001)), (Some(1), 1..200)));
    assert!(matches!(work("N", Square::new(2001, 2001)), (Some(2), 1..200)));
    assert_eq!(work("B", Square::new(0, 1)), (None, 0));
}

/// One diagonal winds over the whole of such a torus. In a dense crowd its far end is out of
/// reach. In a sparse one each square has a chance of each other, which is quadratic.
#[rstest]
#[case::dense("60%", ["20x21 wrap both", "40x41 wrap both"], 6)]
#[case::sparse("1%", ["6x7 wrap both", "12x13 wrap both"], 20)]
fn expected_mobility_is_linear_in_its_pairs_of_squares(
    #[case] density: &str,
    #[case] shapes: [&str; 2],
    #[case] most_growth: u64,
    #[values("B", "pB")] betza: &str,
) {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let [small, large] = shapes.map(|shape| {
        let board = empty(shape).with_walls([Square::new(2, 2)]).unwrap();
        let mobility =
            || piece(betza).expected_mobility(&board, History::Moved, density.parse().unwrap());
        one_thread.install(|| work_of(mobility).1)
    });
    assert!(0 < small && large <= most_growth * small, "{small} and {large}");
}

/// Its paths are cubic in the side, but it must not set out twice from one square.
#[test]
fn a_move_of_three_slides_is_linear_in_the_board() {
    let piece = piece("masasR");
    let [small, large] = [96, 192].map(|side| {
        let (board, from) = (board(side, Wrap::None, Contents::Nothing), Square::new(0, 0));
        let route = || piece.route(&board, from, Square::new(side / 2, side / 2));
        let ((moves, moving), (route, routing)) =
            (work_of(|| piece.moves(&board, from)), work_of(route));
        assert!(!moves.is_empty() && route.is_some());
        [moving, routing]
    });
    assert!((0..2).all(|job| large[job] <= 6 * small[job]), "{small:?} and {large:?}");
}

#[test]
fn a_limited_ride_ends_at_a_seen_square() {
    let board = board(192, Wrap::None, Contents::Nothing);
    let work = |betza| work_of(|| piece(betza).distance_map(&board, Square::new(0, 0))).1;
    let [short, long] = ["WrR10", "WrR100"].map(work);
    assert!(0 < long && long <= 2 * short, "{short} and {long}");
}

/// Past the cap on its lasting memories, a track must still not walk a line once for each square.
#[test]
fn a_first_move_of_three_slides_is_linear_in_the_board() {
    let piece = piece("imasasR");
    let [small, large] = [96, 384].map(|side| {
        let board = board(side, Wrap::None, Contents::Nothing);
        work_of(|| piece.distance_map(&board, geometry::Start::unmoved(Square::new(0, 0)))).1
    });
    assert!(0 < large && large <= MOST_GROWTH * small, "{small} and {large}");
}
