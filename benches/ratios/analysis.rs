//! A search from every square.

use geometry::{Board, History, Shape, Square};

use crate::boards::around_centre;
use crate::queue::{self, Moves, Padded, Search, for_piece};
use crate::table::{race, row};

pub fn analyze() {
    let (board, _) = around_centre(Shape::square(64).unwrap(), 10);
    for name in ["knight", "queen"] {
        let piece = rules::piece(name).unwrap();
        let [one, two] = [1, 2]
            .map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
        let engine = |pool: &rayon::ThreadPool| {
            pool.install(|| piece.analyze(&board)).unwrap().distance_sum()
        };
        // On the engine's own thread, since two cores need not be equally fast.
        let peer = || one.install(|| for_piece!(name, distance_sum(&board)));
        assert!(engine(&one) == peer() && engine(&two) == peer());
        row(&format!("64² analyze, {name}"), "queue from each square", race(peer, || engine(&one)));
        row(
            &format!("64² analyze, {name}, two threads"),
            "one thread",
            race(|| engine(&one), || engine(&two)),
        );
    }
}

fn distance_sum<P: Moves>(board: &Board) -> u64 {
    let padded = Padded::<u8>::new(board);
    let mut search = Search::new(&padded);
    let from_each = board.empty_squares().iter().map(|from| {
        search.reset(&padded);
        search.distances::<P>(&padded, padded.index(from), None);
        u64::from(search.marks.iter().map(|&mark| queue::distance(mark).unwrap_or(0)).sum::<u32>())
    });
    from_each.sum()
}

/// With a wall, no square stands for another, and only the memory of how paths overlap saves work.
pub fn crowds() {
    for (betza, side) in [("RmasR", 16), ("zB", 24)] {
        let (piece, open) =
            (rules::piece(betza).unwrap(), Board::new(Shape::square(side).unwrap()));
        let walled = open.clone().with_walls([Square::new(2, 2)]).unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let mobility = |board| {
            pool.install(|| {
                piece.expected_mobility(board, History::Moved, "30%".parse().unwrap()).unwrap()
            })
        };
        row(
            &format!("{side}² expected mobility, `{betza}`, one wall"),
            "no wall",
            race(|| mobility(&open), || mobility(&walled)),
        );
    }
}
