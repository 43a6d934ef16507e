//! Maps of mazes of four million hexagons, whose every second row is shifted by half a cell.

use geometry::{Board, Grid, Lattice, Square};

use crate::boards::{around_centre, maze};
use crate::large::{shape, sum};
use crate::table::{race, row};

const WALL: u32 = 0;
const UNSEEN: u32 = u32::MAX;

/// The peer: a queue with its six steps written in, on one padded array that holds walls and distances plus one.
fn search(marks: &mut [u32], queue: &mut [u32], stride: usize, from: usize) {
    #[expect(
        clippy::cast_possible_truncation,
        reason = "an index fits 32 bits, and the peer must not pay to check"
    )]
    let short = |index: usize| index as u32;
    (marks[from], queue[0]) = (1, short(from));
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let cell = queue[head] as usize;
        head += 1;
        let level = marks[cell] + 1;
        for next in
            [cell + 1, cell - 1, cell + stride, cell - stride, cell + stride + 1, cell - stride - 1]
        {
            if marks[next] == UNSEEN {
                (marks[next], queue[tail]) = (level, short(next));
                tail += 1;
            }
        }
    }
}

pub fn maps() {
    let scattered = [10, 20, 30, 40]
        .map(|percent| (format!("{percent}% walls"), around_centre(shape(), percent)));
    for (kind, (rows, start)) in
        scattered.into_iter().chain([("passages".to_owned(), (maze(shape()), Square::new(0, 0)))])
    {
        let text = rows.to_string().replace(' ', "");
        let board = text.parse::<Grid>().unwrap().on_hexagons().unwrap().into_board();
        let from =
            Square::new(board.shape().columns(start.rank()).start + start.file(), start.rank());
        race_map(&format!("2048² hexagons, map, read, wazir, {kind}"), &board, from);
    }
}

/// With this stride each row of the frame overlaps the absent end of the next, so the peer's array has no more cells than the maze.
fn race_map(work: &str, board: &Board, from: Square) {
    let stride = board.shape().columns(0).len() + 1;
    let index = |cell: Square| (cell.rank() as usize + 2) * stride + cell.file() as usize;
    let mut padded = vec![WALL; (board.shape().height() as usize + 5) * stride];
    board.empty_squares().iter().for_each(|cell| padded[index(cell)] = UNSEEN);
    let (mut marks, mut queue) = (padded.clone(), padded.clone());
    let distance = |mark: u32| if mark == UNSEEN { None } else { mark.checked_sub(1) };
    let peer = || {
        marks.copy_from_slice(&padded);
        search(&mut marks, &mut queue, stride, index(from));
        marks.iter().map(|&mark| u64::from(distance(mark).unwrap_or(0))).sum::<u64>()
    };
    let wazir = rules::piece_on("W", Lattice::HexPointy).unwrap().prepare(board.shape());
    row(work, "queue", race(peer, || sum(&wazir.distance_map(board, from).unwrap())));
    let map = wazir.distance_map(board, from).unwrap();
    assert!(board.cells().iter().all(|cell| map.get(cell) == distance(marks[index(cell)])));
    assert!(map.reachable().len() > board.empty_squares().len() / 2);
}
