//! How the engine's time grows with the board. Its peer is itself, on the larger board.

use geometry::{Board, Shape, Square, Wrap};

use crate::boards::around_centre;
use crate::table::{race, race_each, row};

pub fn cost() {
    maps();
    route_counts();
    nearby_distances();
}

fn maps() {
    let kinds = [
        ("N", Wrap::None, 20),
        ("Q", Wrap::None, 20),
        ("pQ", Wrap::None, 20),
        ("KgQ", Wrap::None, 0),
        ("N", Wrap::Both, 20),
        ("Q", Wrap::Both, 20),
        ("pQ", Wrap::Both, 20),
        ("WpR", Wrap::Both, 0),
    ];
    for (betza, wrap, percent) in kinds {
        let [tenfold, base] = [2048, 648].map(|side| {
            let (board, from) =
                around_centre(Shape::square(side).unwrap().with_wrap(wrap), percent);
            let piece = rules::piece(betza).unwrap().prepare(board.shape());
            let reached = piece.reachable(&board, from).unwrap().len();
            assert!(reached > board.shape().area() / 2, "the search must cover the board");
            move || piece.distance_map(&board, from)
        });
        row(
            &format!("648² map, `{betza}`, {percent}% walls, wrap {wrap}"),
            "2048²",
            race(tenfold, base),
        );
    }
}

/// A rook that must change ranks twice, and may do so on any file.
fn route_counts() {
    let [tenfold, base] = [100_000, 10_000].map(|length| {
        let walls = [Square::new(length - 1, 0), Square::new(0, 1)];
        let board = Board::new(Shape::new(length, 3).unwrap()).with_walls(walls).unwrap();
        let (from, to) = (Square::new(0, 0), Square::new(length - 1, 2));
        let count = move || rules::rook().shortest_routes(&board, from, to).unwrap().count();
        assert_eq!(count(), (length - 2).into());
        count
    });
    row("10,000 x 3 routes, counted, rook", "100,000 x 3", race(tenfold, base));
}

fn nearby_distances() {
    let mut random = fastrand::Rng::with_seed(1);
    let offsets: Vec<[u32; 2]> = (0..1000).map(|_| [random.u32(..8), random.u32(..8)]).collect();
    let [huge, small] = [16384, 64].map(|side| {
        let board = Board::new(Shape::square(side).unwrap());
        let (knight, middle) = (rules::knight().prepare(board.shape()), side / 2);
        move |&[dx, dy]: &[u32; 2]| {
            knight.distance(
                &board,
                Square::new(middle, middle),
                Square::new(middle + dx, middle + dy),
            )
        }
    });
    row("64² nearby distance, knight", "16384²", race_each(&offsets, huge, small));
}
