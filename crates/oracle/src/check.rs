use std::num::NonZeroU64;

use geometry::{Board, Cell, History, Piece, Shape, Square, Start};

use crate::cases::Cases;
use crate::random::put;
use crate::reference::Question;
use crate::reproduce::spelling;
use crate::setting::Setting;
use crate::{Encoding, Failure, Mismatch, Report};

/// Whether the mover's own square is among the occupied ones that an engine is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MoverSquare {
    /// It is, as when an engine passes its whole position.
    #[default]
    Occupied,
    /// It is not.
    Empty,
}

/// Holds an engine's function for one piece, on one shape, to the [reference](crate::reference).
///
/// It tries every square with every subset of the squares that matter, and then again with the
/// other squares filled at random. Where that is past its budget, it samples.
///
/// ```
/// use geometry::{Piece, Range, Ray, Shape, Step};
/// use oracle::{BitOrder, Coverage, Oracle};
///
/// let pawn_push = Piece::new([Ray::new(Step::new(0, 1)?, Range::ONE)])?;
/// let report = Oracle::new(&pawn_push, Shape::STANDARD)
///     .check_moves(BitOrder::A1_FIRST, |square, walls: u64, _enemies| 1 << square << 8 & !walls)?;
/// assert_eq!(report.coverage(), Coverage::Exhaustive);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "an oracle does nothing until it checks"]
pub struct Oracle {
    piece: Piece,
    setting: Setting,
    history: History,
    mover_square: MoverSquare,
    budget: u64,
    seed: u64,
}

impl Oracle {
    /// An oracle with seed 0, and a budget of 2^25 divided by the number of squares.
    pub fn new(piece: &Piece, shape: Shape) -> Self {
        let budget = ((1 << 25) / shape.area() as u64).clamp(16, 1 << 20);
        Self {
            piece: piece.clone(),
            setting: Setting::new(shape),
            history: History::Moved,
            mover_square: MoverSquare::Occupied,
            budget,
            seed: 0,
        }
    }

    /// The most cases to list exhaustively, and the size of the sample where there are more.
    pub fn with_budget(self, cases: NonZeroU64) -> Self {
        Self { budget: cases.get(), ..self }
    }

    /// The seed of the random boards.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether the engine's function includes first-move rays.
    pub fn with_history(self, history: History) -> Self {
        Self { history, ..self }
    }

    /// Whether the engine's function is given the mover's own square as occupied.
    pub fn with_mover_square(self, mover_square: MoverSquare) -> Self {
        Self { mover_square, ..self }
    }

    /// The only squares where a move may end, as for a xiangqi elephant.
    pub fn with_zone(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.setting.zone = Some(squares.into_iter().collect());
        self
    }

    /// Holes in every board. The engine's function is given them as neither walls nor enemies.
    pub fn with_holes(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.setting.holes = squares.into_iter().collect();
        self
    }

    /// The squares that are [no part of the board](Cell::Absent). Your function is not told of them.
    pub fn with_absent(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.setting.absent = squares.into_iter().collect();
        self
    }

    /// The only squares that the mover is tried on, such as a pawn's home rank. By default it is
    /// tried on all, outside a zone too.
    pub fn with_starts(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.setting.starts = Some(squares.into_iter().collect());
        self
    }

    /// Checks a function from a square and the occupied squares to the attacked ones.
    ///
    /// # Errors
    ///
    /// At the first mismatch, which is shrunk; or if the board does not fit the encoding.
    pub fn check_attacks<Set, E: Encoding<Set>>(
        &self,
        encoding: E,
        mut attacks: impl FnMut(E::Square, Set) -> Set,
    ) -> Result<Report, Failure> {
        self.check(Question::Attacks, encoding, |encoding, board, from| {
            let occupied = self.with_mover(board.walls() | board.enemies(), from);
            attacks(
                encoding.square(board.shape(), from),
                encoding.set(board.shape(), occupied.iter()),
            )
        })
    }

    /// Checks a function from a square, the walls and the enemies to the moves, captures included.
    ///
    /// Each subset of the squares that matter is tried as walls, as enemies, and mixed at random.
    ///
    /// # Errors
    ///
    /// At the first mismatch, which is shrunk; or if the board does not fit the encoding.
    pub fn check_moves<Set, E: Encoding<Set>>(
        &self,
        encoding: E,
        mut moves: impl FnMut(E::Square, Set, Set) -> Set,
    ) -> Result<Report, Failure> {
        self.check(Question::Moves, encoding, |encoding, board, from| {
            let walls = encoding.set(board.shape(), self.with_mover(board.walls(), from).iter());
            moves(
                encoding.square(board.shape(), from),
                walls,
                encoding.set(board.shape(), board.enemies().iter()),
            )
        })
    }

    fn with_mover(&self, mut occupied: geometry::Bitboard, from: Square) -> geometry::Bitboard {
        occupied.extend((self.mover_square == MoverSquare::Occupied).then_some(from));
        occupied
    }

    fn check<Set, E: Encoding<Set>>(
        &self,
        question: Question,
        encoding: E,
        mut engine: impl FnMut(&E, &Board, Square) -> Set,
    ) -> Result<Report, Failure> {
        let Self { ref piece, ref setting, history, budget, seed, .. } = *self;
        let shape = setting.shape;
        if let Some(reason) = encoding.misfit(shape).or_else(|| setting.misfit()) {
            return Err(Failure::Misfit(reason));
        }
        let mut fault_on = |board: &Board, from: Square| {
            let given = encoding.targets(shape, engine(&encoding, board, from));
            question.fault(piece, board, Start::from(from).with_history(history), &given)
        };
        Cases { piece, setting, history, question, budget, seed }.run(|board, from| {
            let Some(fault) = fault_on(board, from) else { return Ok(()) };
            let (board, fault) = shrink(board.clone(), fault, |board| fault_on(board, from));
            let mismatch =
                Mismatch::new(spelling(piece, shape.lattice()), board, from, history, vec![fault]);
            Err(Failure::Mismatch(Box::new(mismatch)))
        })
    }
}

/// Removes blockers while the fault stays: in halves, then quarters and so on, and at last one
/// by one until none can go.
fn shrink<Fault>(
    mut board: Board,
    mut fault: Fault,
    mut fault_on: impl FnMut(&Board) -> Option<Fault>,
) -> (Board, Fault) {
    let mut batch = usize::MAX;
    loop {
        let blockers: Vec<Square> = (board.walls() | board.enemies()).into_iter().collect();
        batch = batch.min(blockers.len()).max(1);
        let mut has_shrunk = false;
        for removed in blockers.chunks(batch) {
            let mut smaller = board.clone();
            for &square in removed {
                put(&mut smaller, square, Cell::Empty);
            }
            if let Some(still) = fault_on(&smaller) {
                (board, fault, has_shrunk) = (smaller, still, true);
            }
        }
        if batch == 1 && !has_shrunk {
            return (board, fault);
        }
        batch /= 2;
    }
}
