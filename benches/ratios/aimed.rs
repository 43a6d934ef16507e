//! Distances between random squares of a 2048 x 2048 board, beside A*.

use geometry::{Board, Square};

use crate::boards::{maze, scattered};
use crate::large::shape;
use crate::table::{Race, mean_row, race_each, row};

const PAIRS: usize = 60;
const PADDING: i32 = 2;
const STRIDE: i32 = 2048 + PADDING;
const WALL: u32 = 0;
const UNSEEN: u32 = u32::MAX;

const WAZIR: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const KING: [(i32, i32); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
const KNIGHT: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn taxicab(dx: u32, dy: u32) -> u32 {
    dx + dy
}

fn knight_bound(dx: u32, dy: u32) -> u32 {
    let moves = dx.max(dy).div_ceil(2).max((dx + dy).div_ceil(3));
    moves + (moves + dx + dy) % 2
}

/// A* with a bucket queue, last in first out. It keeps its buffers, and resets only what it marked.
struct Star {
    /// A square's cost plus one.
    marks: Vec<u32>,
    touched: Vec<u32>,
    /// A move raises the estimate by at most 2, so four buckets in a ring are enough.
    buckets: [Vec<(i16, i16)>; 4],
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "the board is 2048 a side"
)]
impl Star {
    fn index(x: i32, y: i32) -> usize {
        ((y + PADDING) * STRIDE + x + PADDING) as usize
    }

    fn new(board: &Board) -> Self {
        let mut marks = vec![WALL; Self::index(0, 2048 + PADDING + 1)];
        for square in board.empty_squares() {
            marks[Self::index(square.file().cast_signed(), square.rank().cast_signed())] = UNSEEN;
        }
        Self { marks, touched: Vec::new(), buckets: Default::default() }
    }

    #[inline]
    fn distance<const N: usize>(
        &mut self,
        steps: [(i32, i32); N],
        bound: impl Fn(u32, u32) -> u32,
        [from, to]: [Square; 2],
    ) -> Option<u32> {
        self.touched.drain(..).for_each(|index| self.marks[index as usize] = UNSEEN);
        self.buckets.iter_mut().for_each(Vec::clear);
        let [start, target] =
            [from, to].map(|square| (square.file().cast_signed(), square.rank().cast_signed()));
        let left = |x: i32, y: i32| bound(x.abs_diff(target.0), y.abs_diff(target.1));
        let mut estimate = left(start.0, start.1);
        self.marks[Self::index(start.0, start.1)] = 1;
        self.touched.push(Self::index(start.0, start.1) as u32);
        self.buckets[estimate as usize % 4].push((start.0 as i16, start.1 as i16));
        while self.buckets.iter().any(|bucket| !bucket.is_empty()) {
            while let Some((x, y)) = self.buckets[estimate as usize % 4].pop() {
                let (x, y) = (i32::from(x), i32::from(y));
                let mark = self.marks[Self::index(x, y)];
                if (x, y) == target {
                    return Some(mark - 1);
                }
                if mark - 1 + left(x, y) != estimate {
                    continue;
                }
                for (x, y) in steps.map(|(dx, dy)| (x + dx, y + dy)) {
                    let index = Self::index(x, y);
                    if self.marks[index] > mark + 1 {
                        self.marks[index] = mark + 1;
                        self.touched.push(index as u32);
                        self.buckets[(mark + left(x, y)) as usize % 4].push((x as i16, y as i16));
                    }
                }
            }
            estimate += 1;
        }
        None
    }
}

pub fn distances() {
    for percent in [20, 0] {
        let board = scattered(shape(), percent, &[], 0, &mut fastrand::Rng::with_seed(1));
        let line = |name: &str, race| {
            row(&format!("2048² distance, {name}, {percent}% walls"), "A*", race)
        };
        let ratios = [
            line("wazir", race_pairs("wazir", &board, PAIRS, WAZIR, taxicab)),
            line("king", race_pairs("king", &board, PAIRS, KING, u32::max)),
            line("knight", race_pairs("knight", &board, PAIRS, KNIGHT, knight_bound)),
        ];
        mean_row(&format!("2048² distance, {percent}% walls"), &ratios);
    }
    row("2048² maze distance, wazir", "A*", race_pairs("wazir", &maze(shape()), 4, WAZIR, taxicab));
}

fn race_pairs<const N: usize>(
    name: &str,
    board: &Board,
    count: usize,
    steps: [(i32, i32); N],
    bound: impl Fn(u32, u32) -> u32,
) -> Race {
    let (piece, mut star) = (rules::piece(name).unwrap().prepare(board.shape()), Star::new(board));
    let mut random = fastrand::Rng::with_seed(2);
    let squares = std::iter::repeat_with(|| Square::new(random.u32(..2048), random.u32(..2048)));
    let squares: Vec<_> =
        squares.filter(|&square| board.empty_squares().contains(square)).take(2 * count).collect();
    race_each(
        squares.as_chunks::<2>().0,
        |&pair| star.distance(steps, &bound, pair),
        |&[from, to]| piece.distance(board, from, to).unwrap(),
    )
}
