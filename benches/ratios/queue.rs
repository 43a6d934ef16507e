//! The peer: a queue search on a padded array, with each piece's moves written into its loop.
//!
//! It keeps its buffers between searches, and a rider stops at a square of an earlier level.

use geometry::{Board, Square};

const PADDING: usize = 2;

/// Calls `$search` with the type of the named piece.
macro_rules! for_piece {
    ($name:expr, $search:ident($($argument:expr),*)) => {
        match $name {
            "knight" => $search::<$crate::queue::Written<0, 0, true, false>>($($argument),*),
            "horse" => $search::<$crate::queue::Written<0, 0, true, true>>($($argument),*),
            "wazir" => $search::<$crate::queue::Written<1, 0, false, false>>($($argument),*),
            "king" => $search::<$crate::queue::Written<1, 1, false, false>>($($argument),*),
            "rook" | "cannon" => $search::<$crate::queue::Written<2, 0, false, false>>($($argument),*),
            "bishop" => $search::<$crate::queue::Written<0, 2, false, false>>($($argument),*),
            "queen" => $search::<$crate::queue::Written<2, 2, false, false>>($($argument),*),
            "chancellor" => $search::<$crate::queue::Written<2, 0, true, false>>($($argument),*),
            name => panic!("no peer is written for {name}"),
        }
    };
}

pub(crate) use for_piece;

/// A piece fixed at compile time. Along each kind of line it has no move (0), a step (1) or a ride (2).
pub struct Written<const STRAIGHT: u8, const DIAGONAL: u8, const LEAPS: bool, const IS_LAME: bool>;

pub trait Moves {
    const LINES: [u8; 2];
    const LEAPS: bool;
    const IS_LAME: bool;
}

impl<const S: u8, const D: u8, const L: bool, const I: bool> Moves for Written<S, D, L, I> {
    const LINES: [u8; 2] = [S, D];
    const LEAPS: bool = L;
    const IS_LAME: bool = I;
}

/// A square's mark: 0 for a wall, the distance plus one once it is reached, else the greatest value.
pub trait Mark: Copy + Ord + From<u8> {
    const UNSEEN: Self;
    fn next(self) -> Self;
}

impl Mark for u32 {
    const UNSEEN: Self = Self::MAX;

    fn next(self) -> Self {
        self + 1
    }
}

impl Mark for u8 {
    const UNSEEN: Self = Self::MAX;

    fn next(self) -> Self {
        self + 1
    }
}

#[derive(Clone)]
pub struct Padded<T> {
    pub marks: Vec<T>,
    stride: usize,
}

impl<T: Mark> Padded<T> {
    pub fn walled(width: usize, height: usize) -> Self {
        let stride = width + PADDING;
        Self { marks: vec![0.into(); (height + 2 * PADDING + 1) * stride], stride }
    }

    pub fn new(board: &Board) -> Self {
        let mut padded =
            Self::walled(board.shape().width() as usize, board.shape().height() as usize);
        for square in board.empty_squares() {
            let index = padded.index(square);
            padded.marks[index] = T::UNSEEN;
        }
        padded
    }

    pub fn index(&self, square: Square) -> usize {
        (square.rank() as usize + PADDING) * self.stride + square.file() as usize + PADDING
    }

    fn lines(&self) -> [[isize; 4]; 2] {
        let up = self.stride.cast_signed();
        [[1, -1, up, -up], [up + 1, up - 1, 1 - up, -1 - up]]
    }

    /// Each knight's leap, with the leg that blocks a horse.
    fn leaps(&self) -> [(isize, isize); 8] {
        let up = self.stride.cast_signed();
        let pairs =
            [(1, up), (1, -up), (-1, up), (-1, -up), (up, 1), (up, -1), (-up, 1), (-up, -1)];
        pairs.map(|(leg, aside)| (2 * leg + aside, leg))
    }
}

/// The buffers of a search.
pub struct Search<T> {
    pub marks: Vec<T>,
    queue: Vec<u32>,
}

#[expect(
    clippy::cast_possible_truncation,
    reason = "an index fits 32 bits, and the peer must not pay to check"
)]
impl<T: Mark> Search<T> {
    pub fn new(board: &Padded<T>) -> Self {
        Self { marks: board.marks.clone(), queue: vec![0; board.marks.len()] }
    }

    /// Searches where the board lies, with no copy.
    pub fn in_place(board: &mut Padded<T>) -> Self {
        Self { queue: vec![0; board.marks.len()], marks: std::mem::take(&mut board.marks) }
    }

    pub fn reset(&mut self, board: &Padded<T>) {
        self.marks.copy_from_slice(&board.marks);
    }

    /// Marks distances, until `to` has one.
    #[inline]
    pub fn distances<P: Moves>(&mut self, board: &Padded<T>, from: usize, to: Option<usize>) {
        let (marks, queue) = (self.marks.as_mut_slice(), self.queue.as_mut_slice());
        let (lines, leaps) = (board.lines(), board.leaps());
        (marks[from], queue[0]) = (1.into(), from as u32);
        let (mut head, mut tail) = (0, 1);
        while head < tail && to.is_none_or(|to| marks[to] == T::UNSEEN) {
            let square = queue[head] as usize;
            let (level, next_level) = (marks[square], marks[square].next());
            head += 1;
            let mut visit = |marks: &mut [T], next: usize| {
                if marks[next] == T::UNSEEN {
                    (marks[next], queue[tail]) = (next_level, next as u32);
                    tail += 1;
                }
            };
            for (steps, kind) in lines.iter().zip(P::LINES) {
                for &step in steps {
                    let mut next = square.wrapping_add_signed(step);
                    if kind == 1 {
                        visit(marks, next);
                    }
                    while kind == 2 && marks[next] > level {
                        visit(marks, next);
                        next = next.wrapping_add_signed(step);
                    }
                }
            }
            for &(leap, leg) in leaps.iter().filter(|_| P::LEAPS) {
                if !P::IS_LAME || marks[square.wrapping_add_signed(leg)] != 0.into() {
                    visit(marks, square.wrapping_add_signed(leap));
                }
            }
        }
    }

    /// Marks every distance, on a board whose width is compiled in too. It goes level by level, and so need not
    /// wait for a square's mark before it goes on.
    pub fn map<P: Moves, const WIDTH: usize>(&mut self, from: usize) {
        let up = (WIDTH + PADDING).cast_signed();
        let lines = [[1, -1, up, -up], [up + 1, up - 1, 1 - up, -1 - up]];
        let leaps = [up + 2, up - 2, 2 * up + 1, 2 * up - 1];
        let (marks, queue) = (self.marks.as_mut_slice(), self.queue.as_mut_slice());
        (marks[from], queue[0]) = (1.into(), from as u32);
        let (mut head, mut tail, mut level) = (0, 1, T::from(1));
        while head < tail {
            let (end, next_level) = (tail, level.next());
            while head < end {
                let square = queue[head] as usize;
                head += 1;
                let mut visit = |marks: &mut [T], next: usize| {
                    if marks[next] == T::UNSEEN {
                        (marks[next], queue[tail]) = (next_level, next as u32);
                        tail += 1;
                    }
                };
                for (steps, kind) in lines.into_iter().zip(P::LINES) {
                    for step in steps {
                        let mut next = square.wrapping_add_signed(step);
                        if kind == 1 {
                            visit(marks, next);
                        }
                        while kind == 2 && marks[next] > level {
                            visit(marks, next);
                            next = next.wrapping_add_signed(step);
                        }
                    }
                }
                for leap in if P::LEAPS { &leaps[..] } else { &[] } {
                    visit(marks, square.wrapping_add_signed(*leap));
                    visit(marks, square.wrapping_add_signed(-leap));
                }
            }
            level = next_level;
        }
    }

    /// Marks what can be reached with 1. With no moves to count, a rider needs only single steps.
    pub fn reach<P: Moves>(&mut self, board: &Padded<T>, from: usize) {
        let (marks, queue) = (self.marks.as_mut_slice(), self.queue.as_mut_slice());
        let ([straight, diagonal], leaps) = (board.lines(), board.leaps().map(|(leap, _)| leap));
        (marks[from], queue[0]) = (1.into(), from as u32);
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let square = queue[head] as usize;
            head += 1;
            let mut visit = |step: isize| {
                let next = square.wrapping_add_signed(step);
                if marks[next] == T::UNSEEN {
                    (marks[next], queue[tail]) = (1.into(), next as u32);
                    tail += 1;
                }
            };
            straight.into_iter().filter(|_| P::LINES[0] > 0).for_each(&mut visit);
            diagonal.into_iter().filter(|_| P::LINES[1] > 0).for_each(&mut visit);
            leaps.into_iter().filter(|_| P::LEAPS).for_each(&mut visit);
        }
    }
}

/// The distance that a mark stands for.
pub fn distance<T: Mark + Into<u32>>(mark: T) -> Option<u32> {
    if mark == T::UNSEEN { None } else { mark.into().checked_sub(1) }
}
