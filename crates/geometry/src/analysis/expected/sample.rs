//! The few squares whose moves stand for those of all the others.

use crate::board::{Board, Square};
use crate::compile::{Description, Track};
use crate::piece::Step;

/// On a board of no more squares than this, there is little to save by using the corners.
const SMALL_BOARD: usize = 256;

/// Which lines along one axis the mover is put on.
#[derive(Clone, Copy)]
enum Lines {
    All,
    /// On an open board, the first stands for all along a joined axis.
    First,
    /// If no path turns back, a move of some length is the same wherever it fits, and each length
    /// fits from one of the two edges. This holds the length of the board's side.
    Edges(u32),
}

impl Lines {
    fn has(self, line: u32) -> bool {
        match self {
            Self::All => true,
            Self::First => line == 0,
            Self::Edges(side) => line == 0 || line == side - 1,
        }
    }

    /// How many moves this one stands for, for each line that the mover is put on.
    fn weight(self, from: u32, to: u32) -> f64 {
        match self {
            Self::All | Self::First => 1.0,
            // A move that keeps to its line is seen from both edges, and fits on every line.
            Self::Edges(_) if from == to => 1.0,
            Self::Edges(side) => 2.0 * f64::from(side - from.abs_diff(to)) / f64::from(side),
        }
    }
}

/// The mean of a sum over these squares, with each move weighted, is the mean over the whole board.
pub(super) struct Sample {
    pub(super) squares: Vec<Square>,
    files: Lines,
    ranks: Lines,
}

impl Sample {
    pub(super) fn new(description: &Description, board: &Board) -> Self {
        let (landable, shape, tracks) = (board.landable(), board.shape(), &description.tracks);
        let is_open = landable.len() == shape.area()
            && description.on_the_way.is_empty()
            && tracks.iter().all(Track::is_everywhere);
        let lines = |side, is_joined, along: fn(Step) -> i32| {
            let is_one_way = || tracks.iter().all(|track| track.is_one_way(along));
            match (is_open, is_joined) {
                (true, true) => Lines::First,
                (true, false) if shape.area() > SMALL_BOARD && is_one_way() => Lines::Edges(side),
                _ => Lines::All,
            }
        };
        let files = lines(shape.width(), shape.wrap().joins_files(), Step::dx);
        let ranks = lines(shape.height(), shape.wrap().joins_ranks(), Step::dy);
        let is_taken = |square: &Square| files.has(square.file()) && ranks.has(square.rank());
        Self { squares: landable.iter().filter(is_taken).collect(), files, ranks }
    }

    pub(super) fn weight(&self, from: Square, to: Square) -> f64 {
        self.files.weight(from.file(), to.file()) * self.ranks.weight(from.rank(), to.rank())
    }
}
