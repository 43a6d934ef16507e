//! The compiled part of the Python package. Its doc comments are the docstrings, and
//! `python/rayboard/_native.pyi` has its types.

#![expect(clippy::doc_markdown, reason = "docstrings name Python's libraries")]

mod arrays;
mod board;
mod convert;
mod functions;
mod game;
mod job;
mod oracle;
mod past;
mod pgn;
mod pictures;
mod piece;
mod player;
mod playtest;
mod squares;
mod strings;
mod variant;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use crate::{
        board::Board,
        functions::{can_take_down, mate, min_queen_moves, pieces, variants},
        game::Game,
        oracle::{check, check_perft, positions},
        pgn::read_pgn,
        pictures::{draw_map, draw_route},
        piece::Piece,
        player::solve,
        playtest::{add_tallies, count_tasks, playtest_page, run_all_tasks, run_tasks},
        variant::Variant,
    };
}
