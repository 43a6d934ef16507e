//! Many pairs with one end in common, beside the map that a user could make instead.

use geometry::{Shape, Square};

use crate::boards::around_centre;
use crate::table::{race, row};

const SIDE: u32 = 2048;
const PAIRS: usize = 5000;

pub fn shared_ends() {
    let (board, centre) = around_centre(Shape::square(SIDE).unwrap(), 20);
    let mut random = fastrand::Rng::with_seed(1);
    let squares = std::iter::repeat_with(|| Square::new(random.u32(..SIDE), random.u32(..SIDE)));
    let others: Vec<_> =
        squares.filter(|&square| board.empty_squares().contains(square)).take(PAIRS).collect();
    for name in ["knight", "queen"] {
        let piece = rules::piece(name).unwrap().prepare(board.shape());
        // These pieces go back the way they came, so one map answers both directions.
        let by_map = || {
            let map = piece.distance_map(&board, centre).unwrap();
            others.iter().map(|&other| map.get(other)).collect::<Vec<_>>()
        };
        for (end, is_start) in [("start", true), ("target", false)] {
            let by_pairs = || {
                let mut distances = piece.distances(&board).unwrap();
                let ends = |other| if is_start { (centre, other) } else { (other, centre) };
                let pairs = others.iter().map(|&other| ends(other));
                pairs.map(|(from, to)| distances.between(from, to).unwrap()).collect::<Vec<_>>()
            };
            assert!(by_pairs() == by_map());
            let work = format!("2048² distances, {name}, 5,000 pairs with one {end}");
            row(&work, "the engine's map", race(by_map, by_pairs));
        }
    }
}
