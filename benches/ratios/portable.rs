//! Rows of the other sections, on the path that a processor with neither AVX2 nor NEON takes.

use geometry::{PreparedPiece, Shape};

use crate::boards::around_centre;
use crate::large::{self, race_map, race_reach};
use crate::queue::for_piece;
use crate::small::{beside_a_queue, queen_beside_tables};
use crate::table::row;

fn portable(name: &str, shape: Shape) -> PreparedPiece {
    rules::piece(name).unwrap().prepare(shape).on_each_vector_path().swap_remove(0).1
}

pub fn rows() {
    let race = queen_beside_tables(&portable("queen", Shape::STANDARD));
    row("portable 8 x 8 distance, queen", "bit BFS, shakmaty", race);
    for name in ["chancellor", "horse"] {
        let piece = portable(name, Shape::new(9, 10).unwrap());
        let race = for_piece!(name, beside_a_queue(&piece));
        row(&format!("portable 9 x 10 distance, {name}"), "queue", race);
    }
    let (board, from) = around_centre(large::shape(), 20);
    for name in ["knight", "queen"] {
        let piece = portable(name, board.shape());
        let race = for_piece!(name, race_reach(&piece, &board, from));
        row(&format!("portable 2048² reach, {name}, 20% walls"), "queue", race);
        let race = for_piece!(name, race_map(&piece, &board, from));
        row(&format!("portable 2048² map, read, {name}, 20% walls"), "queue", race);
    }
}
