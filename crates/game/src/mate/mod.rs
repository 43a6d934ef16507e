//! A king and one or two pieces against a bare king, solved exactly.

mod answer;
mod bare_king;
mod line;
mod links;
mod lone;
mod men;
mod path;
mod slice;
mod symmetry;
mod table;

use std::fmt;
use std::ops::ControlFlow;

use geometry::{Board, Piece, Shape, Side};
use itertools::Itertools;

pub use self::answer::{Case, Colour, Line, Mates, Placement, Tally, Verdict};
use self::links::Links;
pub use self::lone::lone_mates;
use self::men::Army;
use self::symmetry::Symmetries;

const MOST_SQUARES: usize = 1024;
/// Counted with White's king on one square of each set that symmetry makes alike.
const MOST_POSITIONS: u64 = 625_000_000;
/// The most steps that one man's moves may take, from all squares together.
const MOST_STEPS: usize = 1 << 20;

/// Why an [`Endgame`] is not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MateError {
    /// White has more than two pieces.
    #[error("{0} pieces are past the limit for a mate: expected one or two, besides the king")]
    TooManyPieces(usize),
    /// The board has more than 1,024 squares, or the table more than 625 million positions.
    #[error(
        "a {0} board is past the limit for a mate: one piece can be solved on up to 29x29, and two on 12x12; \
         if they and the board have every symmetry, on 32x32 and 16x16"
    )]
    TooLarge(Shape),
    /// A man's moves take more than 2^20 steps, from all squares together.
    #[error(
        "a piece has too many paths on this board for its mates to be solved: try a smaller board"
    )]
    TooManyPaths,
    /// The caller has stopped it.
    #[error("the search for mates was stopped")]
    Stopped,
    /// The kings capture on the way.
    #[error("mates are not solved for kings that capture on the way")]
    KingsCaptureOnTheWay,
}

/// How far the solving has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MateProgress {
    /// All the mates in up to so many moves are found.
    pub moves: u32,
    /// The positions, with those that are won so far.
    pub tally: Tally,
}

impl fmt::Display for MateProgress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "looking for mates in {}; {:.1}% won so far",
            self.moves + 1,
            100.0 * self.tally.share()
        )
    }
}

/// White's king and at most two pieces against Black's bare king.
///
/// Stalemate is a draw. Black may capture an undefended piece, and play goes on with the rest. First
/// moves and promotion do not count.
///
/// ```
/// let mates = game::Endgame::new([rules::rook()]).solve()?;
/// assert_eq!(mates.tally.verdict(), game::Verdict::Always);
/// assert_eq!(mates.longest.map(|line| line.length()), Some(16));
/// # Ok::<(), game::MateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Endgame {
    pieces: Vec<Piece>,
    /// The stronger side's, and the bare one; `None` for those of chess.
    kings: Option<[Piece; 2]>,
    board: Board,
    most_steps: usize,
}

impl Endgame {
    /// These pieces and the kings of chess, on the empty 8 x 8 board.
    pub fn new(pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self {
            pieces: pieces.into_iter().collect(),
            kings: None,
            board: Board::default(),
            most_steps: MOST_STEPS,
        }
    }

    /// The endgame on another board. An enemy counts as a wall, and any zone holds for all the men.
    pub fn with_board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// The endgame with kings that move as this piece does. Black's is turned 180°.
    pub fn with_king(self, king: Piece) -> Self {
        let black = king.for_side(Side::Black);
        Self { kings: Some([king, black]), ..self }
    }

    /// Solves it by retrograde analysis. With the feature `parallel` it uses every core.
    ///
    /// # Errors
    ///
    /// If it is past a limit, which is found before the work begins.
    pub fn solve(&self) -> Result<Mates, MateError> {
        self.solve_with(|_| ControlFlow::Continue(()))
    }

    /// As [`Endgame::solve`], calling `on_round` before each further move is looked for.
    ///
    /// # Errors
    ///
    /// As there, or if `on_round` breaks.
    pub fn solve_with(
        &self,
        mut on_round: impl FnMut(MateProgress) -> ControlFlow<()>,
    ) -> Result<Mates, MateError> {
        let (board, shape) = (&self.board, self.board.shape());
        let others = match self.pieces.len() {
            0 => 1,
            1 => 2,
            2 => 3,
            count => return Err(MateError::TooManyPieces(count)),
        };
        if shape.area() > MOST_SQUARES {
            return Err(MateError::TooLarge(shape));
        }
        let usual = || rules::piece_on("K", shape.lattice()).unwrap_or_default();
        let kings = self.kings.clone().unwrap_or_else(|| [usual(), usual()]);
        if kings[0].has_captures_on_the_way() {
            return Err(MateError::KingsCaptureOnTheWay);
        }
        let links = |piece| {
            Links::new(piece, board, self.most_steps / shape.area())
                .map_err(|_| MateError::TooManyPaths)
        };
        let army = Army {
            white_king: links(&kings[0])?,
            pieces: self.pieces.iter().map(links).try_collect()?,
            black_king: links(&kings[1])?,
        };
        let symmetries = Symmetries::of(board, &army.all());
        if symmetries.canonical.len() as u64 * (shape.area() as u64).pow(others) > MOST_POSITIONS {
            return Err(MateError::TooLarge(shape));
        }
        let solve = match shape.area().div_ceil(64) {
            1 => table::solve::<1>,
            2 => table::solve::<2>,
            3 => table::solve::<3>,
            4 => table::solve::<4>,
            5..=8 => table::solve::<8>,
            _ => table::solve::<16>,
        };
        solve(board, &army, symmetries, &mut on_round)
    }
}
