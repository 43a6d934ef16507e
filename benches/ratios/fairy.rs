//! Whole maps for pieces that no fast kernel serves, beside a queue search written for each.

use geometry::{Board, Square};

use crate::boards::around_centre;
use crate::large::{shape, sum};
use crate::table::{Race, mean_row, race, row};

/// A square's mark is one of these, or its distance plus two.
const OFF_BOARD: u32 = 0;
const WALL: u32 = 1;
const UNSEEN: u32 = u32::MAX;
const PADDING: usize = 2;

/// A queue search on a padded array, which keeps its buffers.
struct Queue {
    marks: Vec<u32>,
    squares: Vec<u32>,
    tail: usize,
    /// The mark of the square that moves.
    level: u32,
    /// The eight unit steps, clockwise, and then the knight's.
    units: [isize; 8],
    leaps: [isize; 8],
}

#[expect(clippy::cast_possible_truncation, reason = "an index fits 32 bits")]
impl Queue {
    #[inline]
    fn is_empty(&self, square: usize) -> bool {
        self.marks[square] > WALL
    }

    #[inline]
    fn visit(&mut self, square: usize) {
        if self.marks[square] == UNSEEN {
            (self.marks[square], self.squares[self.tail]) = (self.level + 1, square as u32);
            self.tail += 1;
        }
    }

    /// The square beyond the first wall along a step. A square of an earlier level ends the ray,
    /// as it has looked that way itself.
    #[inline]
    fn beyond_hurdle(&self, from: usize, step: isize) -> Option<usize> {
        let mut square = from.wrapping_add_signed(step);
        while self.marks[square] > self.level {
            square = square.wrapping_add_signed(step);
        }
        (self.marks[square] == WALL).then(|| square.wrapping_add_signed(step))
    }

    #[inline]
    fn slide(&mut self, mut square: usize, step: isize) {
        while self.is_empty(square) {
            self.visit(square);
            square = square.wrapping_add_signed(step);
        }
    }

    fn run(&mut self, board: &[u32], from: usize, moves: impl Fn(&mut Self, usize)) -> u64 {
        self.marks.copy_from_slice(board);
        (self.marks[from], self.squares[0], self.tail) = (2, from as u32, 1);
        let mut head = 0;
        while head < self.tail {
            let square = self.squares[head] as usize;
            (self.level, head) = (self.marks[square], head + 1);
            moves(self, square);
        }
        self.marks
            .iter()
            .map(|&mark| u64::from(if mark == UNSEEN { 0 } else { mark.saturating_sub(2) }))
            .sum()
    }
}

fn horse(queue: &mut Queue, from: usize) {
    for way in [0, 2, 4, 6] {
        let leg = from.wrapping_add_signed(queue.units[way]);
        if queue.is_empty(leg) {
            queue.visit(leg.wrapping_add_signed(queue.units[way + 1]));
            queue.visit(leg.wrapping_add_signed(queue.units[(way + 7) % 8]));
        }
    }
}

fn short_queen(queue: &mut Queue, from: usize) {
    for step in queue.units {
        for square in [1, 2, 3].map(|count| from.wrapping_add_signed(count * step)) {
            if queue.marks[square] <= queue.level {
                break;
            }
            queue.visit(square);
        }
    }
}

fn grasshopper(queue: &mut Queue, from: usize) {
    for step in queue.units {
        if let Some(square) = queue.beyond_hurdle(from, step) {
            queue.visit(square);
        }
    }
}

fn lion(queue: &mut Queue, from: usize) {
    for step in queue.units {
        if let Some(square) = queue.beyond_hurdle(from, step) {
            queue.slide(square, step);
        }
    }
}

fn gryphon(queue: &mut Queue, from: usize) {
    for way in [1, 3, 5, 7] {
        let corner = from.wrapping_add_signed(queue.units[way]);
        queue.slide(corner, queue.units[way - 1]);
        queue.slide(corner, queue.units[(way + 1) % 8]);
    }
}

fn rose(queue: &mut Queue, from: usize) {
    for first in 0..8 {
        for turn in [1, 7] {
            let mut square = from;
            for count in 0..7 {
                square = square.wrapping_add_signed(queue.leaps[(first + count * turn) % 8]);
                if !queue.is_empty(square) {
                    break;
                }
                queue.visit(square);
            }
        }
    }
}

pub fn maps() {
    let (board, from) = around_centre(shape(), 20);
    let line =
        |name: &str, race| row(&format!("2048² map, read, `{name}`, 20% walls"), "queue", race);
    let ratios = [
        line("nN", race_map("nN", &board, from, horse)),
        line("Q3", race_map("Q3", &board, from, short_queen)),
        line("gQ", race_map("gQ", &board, from, grasshopper)),
        line("pQ", race_map("pQ", &board, from, lion)),
    ];
    mean_row("2048² map, read, lame, limited and hopping", &ratios);
    line("FyafsF", race_map("FyafsF", &board, from, gryphon));
    line("qN", race_map("qN", &board, from, rose));
}

fn race_map(betza: &str, board: &Board, from: Square, moves: impl Fn(&mut Queue, usize)) -> Race {
    let (shape, piece) = (board.shape(), rules::piece(betza).unwrap().prepare(board.shape()));
    let stride = shape.width() as usize + PADDING;
    let index = |square: Square| {
        (square.rank() as usize + PADDING) * stride + square.file() as usize + PADDING
    };
    let mut padded = vec![OFF_BOARD; (shape.height() as usize + 2 * PADDING + 1) * stride];
    for square in shape.squares() {
        padded[index(square)] = if board.empty_squares().contains(square) { UNSEEN } else { WALL };
    }
    let offsets = |dx, dy| {
        let first = geometry::Step::new(dx, dy).unwrap();
        [0, 1, 2, 3, 4, 5, 6, 7]
            .map(|places| first.turned(places))
            .map(|step| step.dy() as isize * stride.cast_signed() + step.dx() as isize)
    };
    let (marks, squares) = (padded.clone(), vec![0; padded.len()]);
    let mut queue =
        Queue { marks, squares, tail: 0, level: 0, units: offsets(0, 1), leaps: offsets(1, 2) };
    let race = race(
        || queue.run(&padded, index(from), &moves),
        || sum(&piece.distance_map(board, from).unwrap()),
    );
    let map = piece.distance_map(board, from).unwrap();
    let distance = |mark: u32| mark.checked_sub(2).filter(|_| mark != UNSEEN);
    assert!(shape.squares().all(|to| map.get(to) == distance(queue.marks[index(to)])));
    assert!(map.reachable().len() > shape.area() / 10, "the search must cover much of the board");
    race
}
