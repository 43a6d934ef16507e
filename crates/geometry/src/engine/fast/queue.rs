//! A plain queue on a plain array, for a map whose frontier stays thin. In a corridor a word holds
//! about one bit, and a layer's bookkeeping costs more than its moves do.

use std::array::from_fn;

use crate::board::layout::Layout;
use crate::board::{Board, Shape, Square, Wrap};
use crate::compile::{Description, Pattern, Purpose};
use crate::engine::work;
use crate::error::reserved;
use crate::piece::{History, Start, Step};

/// A longer step would need too much padding.
const LONGEST_STEP: u32 = 3;
/// The queue is moved up once it has this many spent slots. A `VecDeque` is slower in a maze.
const SPENT_SLOTS: usize = 512;
/// Any other mark is a distance plus one.
const BLOCKED: u32 = 0;
const UNSEEN: u32 = u32::MAX;

/// A mark for each square, rank after rank. It is padded so that no step needs an edge test.
#[derive(Clone)]
pub(crate) struct SquareArray {
    shape: Shape,
    padding: usize,
    marks: Vec<u32>,
    /// The steps come in fours, so that their loops are unrolled. A step of 0 fills up the last.
    leaps: Vec<[isize; 4]>,
    rides: Vec<[isize; 4]>,
}

impl SquareArray {
    /// An array with room reserved and no mark yet. `None` if there is no memory for it; or unless
    /// the piece has only short leaps and rides, on a flat board with nothing to capture.
    pub(crate) fn new(description: &Description, board: &Board, history: History) -> Option<Self> {
        let (shape, mut leaps, mut rides) = (board.shape(), Vec::new(), Vec::new());
        for track in description.serving(Purpose::Quiet, history) {
            match track.pattern() {
                _ if !track.serves(Purpose::Quiet, History::Moved) => return None,
                Pattern::Leap(step) => leaps.push(step),
                // A mark cannot say that a square may be passed but not landed on.
                Pattern::Ride(step) if board.lets_every_ride_stop() => rides.push(step),
                Pattern::Ride(_) | Pattern::LameLeap(_) | Pattern::Other => return None,
            }
        }
        let length = |step: &Step| step.dx().unsigned_abs().max(step.dy().unsigned_abs());
        let padding = leaps.iter().chain(&rides).map(length).max()?;
        if padding > LONGEST_STEP || shape.wrap() != Wrap::None || board.has_enemies() {
            return None;
        }
        let stride = (shape.width() + padding).cast_signed() as isize;
        let offset = |step: &Step| step.dy() as isize * stride + step.dx() as isize;
        let four = |steps: &[Step]| from_fn(|index| steps.get(index).map_or(0, offset));
        let [leaps, rides] = [leaps, rides].map(|steps| steps.chunks(4).map(four).collect());
        let array = Self { shape, padding: padding as usize, marks: Vec::new(), leaps, rides };
        // A rank is unpacked in whole tiles, and then cut.
        Some(Self { marks: reserved(array.len() + 8).ok()?, ..array })
    }

    /// Marks every distance from the starts, and returns the number of layers.
    pub(crate) fn search(&mut self, board: &Board, start: Start<'_>) -> u32 {
        self.unpack(board);
        let mut queue: Vec<_> = start.squares().map(|square| self.index(square)).collect();
        for &index in &queue {
            self.marks[index] = 1;
        }
        let (marks, mut layers, mut head) = (self.marks.as_mut_slice(), 0, 0);
        let (leaps, rides) = (self.leaps.as_slice(), self.rides.as_slice());
        while let Some(&from) = queue.get(head) {
            work::count(1);
            head += 1;
            if head > SPENT_SLOTS && head > queue.len() / 2 {
                queue.drain(..head);
                head = 0;
            }
            layers = marks[from];
            let mut arrive = |marks: &mut [u32], to: usize| {
                if marks[to] == UNSEEN {
                    marks[to] = layers + 1;
                    queue.push(to);
                }
            };
            for four in leaps {
                for &leap in four {
                    arrive(marks, from.wrapping_add_signed(leap));
                }
            }
            for four in rides {
                for &step in four {
                    let mut to = from.wrapping_add_signed(step);
                    // From a square of this layer or an earlier one, the same ride starts afresh.
                    while marks[to] > layers {
                        arrive(marks, to);
                        to = to.wrapping_add_signed(step);
                    }
                }
            }
        }
        layers
    }

    fn unpack(&mut self, board: &Board) {
        let (layout, words) = (Layout::of(self.shape), board.landable().words());
        let mark = |byte: usize, file| if byte >> file & 1 == 1 { UNSEEN } else { BLOCKED };
        let eights: [[u32; 8]; 256] = from_fn(|byte| from_fn(|file| mark(byte, file)));
        for rank in 0..self.shape.height() {
            let (tile, bit) = layout.locate(Square::new(0, rank));
            let tiles = &words[tile as usize..][..self.shape.width().div_ceil(8) as usize];
            let bytes = tiles.iter().map(|word| (word >> bit.trailing_zeros() & 0xff) as usize);
            self.marks.resize(self.index(Square::new(0, rank)), BLOCKED);
            self.marks.extend(bytes.flat_map(|byte| eights[byte]));
        }
        self.marks.resize(self.len(), BLOCKED);
    }

    /// The number of marks.
    pub(crate) fn len(&self) -> usize {
        self.index(Square::new(0, self.shape.height())) + self.index(Square::new(0, 0))
    }

    #[inline]
    fn index(&self, square: Square) -> usize {
        let stride = self.shape.width() as usize + self.padding;
        (square.rank() as usize + self.padding) * stride + square.file() as usize + self.padding
    }

    /// The distances from a square to the end of its rank, with `u32::MAX` where there is none.
    #[inline]
    pub(crate) fn distances_from(&self, first: Square) -> impl Iterator<Item = u32> {
        let marks =
            &self.marks[self.index(first)..][..(self.shape.width() - first.file()) as usize];
        marks.iter().map(|&mark| if mark == UNSEEN { mark } else { mark.wrapping_sub(1) })
    }
}
