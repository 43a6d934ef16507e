//! Proves problems. Every move is tried that could matter, and claims do not count.

mod forced;
mod help;
mod prover;
mod quick_win;
mod stipulation;
mod variations;

use std::ops::ControlFlow;

use game::{Game, Move};

use self::prover::{Prover, Stopped};
pub use self::quick_win::{QuickWin, quick_win};
pub use self::stipulation::{Genre, Stipulation, StipulationError};

/// What has been proved of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The first moves that work. More than one is a cook, unless it is a helpmate.
    pub keys: Vec<Move>,
    /// How many keys there are, or lines of a helpmate.
    pub count: u64,
    /// The play after each key, unless it is a helpmate.
    pub attacks: Vec<Attack>,
    /// A helpmate's lines, up to [`Solution::MOST_LINES`].
    pub lines: Vec<Vec<Move>>,
    /// The first moves that fail to just one of several defences.
    pub tries: Vec<Try>,
    /// How far the proof has come.
    pub extent: Extent,
    /// How many positions were visited.
    pub nodes: u64,
}

impl Solution {
    /// The most lines of a helpmate that are listed. All are counted.
    pub const MOST_LINES: usize = 1000;
    /// The variations stop going deeper once they have so many moves.
    pub const MOST_MOVES: usize = 20_000;
    /// The most memory that a search takes for the positions that it has settled.
    pub const MOST_BYTES: usize = 96 << 20;
}

/// How far a proof has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extent {
    /// Every shorter solution has been found, and those of so many `moves` for the first moves that are `done`.
    Partial {
        /// The length that is being searched.
        moves: u8,
        /// How many of the first moves are settled at that length.
        done: usize,
        /// How many first moves there are.
        total: usize,
    },
    /// All the keys are known, but some variations or tries may be missing.
    Keys,
    /// Nothing is missing.
    Whole,
}

/// A move that reaches the aim as quickly as any, with the play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// The move.
    pub played: Move,
    /// How many moves it takes, itself among them.
    pub length: u8,
    /// The moves that would go on if the defender could pass. With none and no check, it is a zugzwang.
    pub threats: Vec<Move>,
    /// The defender's moves that stop the threats. There are none once the game is over.
    pub defences: Vec<Defence>,
}

/// A defender's move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Defence {
    /// The move.
    pub played: Move,
    /// A quickest answer to it; `None` if it ends the game.
    pub answer: Option<Attack>,
    /// The other answers that are as quick.
    pub duals: Vec<Move>,
}

/// A first move that fails to just one of several defences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Try {
    /// The first move.
    pub played: Move,
    /// The defence.
    pub refutation: Move,
}

/// Solves a problem, whose first move is that of the side to move.
#[must_use]
pub fn solve(game: &Game, stipulation: Stipulation) -> Solution {
    solve_with(game, stipulation, |_| ControlFlow::Continue(()))
}

/// The same, until `watch` stops it. That is told many times a second how far the proof has come.
pub fn solve_with(
    game: &Game,
    stipulation: Stipulation,
    mut watch: impl FnMut(Extent) -> ControlFlow<()>,
) -> Solution {
    let winner = match stipulation.genre {
        Genre::Directmate => game.side_to_move(),
        Genre::Helpmate | Genre::Selfmate => !game.side_to_move(),
    };
    let mut prover = Prover::new(game, winner, &mut watch);
    let mut solution = Solution {
        keys: Vec::new(),
        count: 0,
        attacks: Vec::new(),
        lines: Vec::new(),
        tries: Vec::new(),
        extent: Extent::Whole,
        nodes: 0,
    };
    let moves = stipulation.moves.get();
    let outcome = match stipulation.genre {
        Genre::Helpmate => prover.solve_helpmate(game.legal_moves(), moves, &mut solution),
        Genre::Directmate | Genre::Selfmate => {
            prover.solve_forced(game.legal_moves(), moves, &mut solution)
        }
    };
    let extent = match outcome {
        Ok(()) if !prover.is_cut => Extent::Whole,
        Ok(()) | Err(Stopped) => prover.extent,
    };
    Solution { extent, nodes: prover.nodes, ..solution }
}
