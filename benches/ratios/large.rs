//! Searches of a whole 2048 x 2048 board.

use geometry::{Board, DistanceMap, PreparedPiece, Shape, Square};

use crate::boards::{around_centre, corridor, maze};
use crate::queue::{self, Moves, Padded, Search, for_piece};
use crate::table::{Race, mean_row, race, row};

const SCATTERED: [(&str, u32); 7] = [
    ("knight", 0),
    ("knight", 20),
    ("king", 20),
    ("wazir", 20),
    ("queen", 1),
    ("queen", 20),
    ("bishop", 10),
];

pub fn shape() -> Shape {
    Shape::square(2048).unwrap()
}

pub fn prepared(name: &str) -> PreparedPiece {
    rules::piece(name).unwrap().prepare(shape())
}

pub fn reach() {
    on_scattered_walls("reach", |name, board, from| {
        for_piece!(name, race_reach(&prepared(name), board, from))
    });
}

pub fn map() {
    on_scattered_walls("map, read", |name, board, from| {
        for_piece!(name, race_map(&prepared(name), board, from))
    });
}

fn on_scattered_walls(work: &str, race: impl Fn(&str, &Board, Square) -> Race) {
    let ratios = SCATTERED.map(|(name, percent)| {
        let (board, from) = around_centre(shape(), percent);
        row(&format!("2048² {work}, {name}, {percent}% walls"), "queue", race(name, &board, from))
    });
    mean_row(&format!("2048² {work}"), &ratios);
}

pub fn mazes() {
    for (kind, board) in [("corridor", corridor(shape())), ("maze", maze(shape()))] {
        for name in ["rook", "king", "wazir"] {
            let from = Square::new(0, 0);
            row(
                &format!("2048² {kind} reach, {name}"),
                "queue",
                for_piece!(name, race_reach(&prepared(name), &board, from)),
            );
            row(
                &format!("2048² {kind} map, read, {name}"),
                "queue",
                for_piece!(name, race_map(&prepared(name), &board, from)),
            );
        }
    }
}

pub fn race_reach<P: Moves>(piece: &PreparedPiece, board: &Board, from: Square) -> Race {
    let padded = Padded::<u8>::new(board);
    let mut search = Search::new(&padded);
    let peer = || {
        search.reset(&padded);
        search.reach::<P>(&padded, padded.index(from));
    };
    let race = race(peer, || piece.reachable(board, from));
    let reached = piece.reachable(board, from).unwrap();
    assert!(
        board
            .shape()
            .squares()
            .all(|to| reached.contains(to) == (search.marks[padded.index(to)] == 1))
    );
    race
}

/// Reads every distance, as a user of a map does.
pub fn sum(map: &DistanceMap) -> u64 {
    map.rows().flatten().map(|distance| u64::from(distance.unwrap_or(0))).sum()
}

pub fn race_map<P: Moves>(piece: &PreparedPiece, board: &Board, from: Square) -> Race {
    let padded = Padded::<u32>::new(board);
    let mut search = Search::new(&padded);
    let peer = || {
        search.reset(&padded);
        search.map::<P, 2048>(padded.index(from));
        search.marks.iter().map(|&mark| u64::from(queue::distance(mark).unwrap_or(0))).sum::<u64>()
    };
    let race = race(peer, || sum(&piece.distance_map(board, from).unwrap()));
    let map = piece.distance_map(board, from).unwrap();
    assert!(
        board
            .shape()
            .squares()
            .all(|to| map.get(to) == queue::distance(search.marks[padded.index(to)]))
    );
    race
}
