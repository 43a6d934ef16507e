//! Figures about a piece over a whole board.

mod components;
mod expected;
mod survey;
mod table;

use std::cmp::Reverse;

pub use expected::{Density, ExpectedMobility};

use self::survey::{BATCH, Surveyor};
use self::table::MoveTable;
use crate::board::{Bitboard, Board, Square};
use crate::compile::{Colour, Description, Purpose};
use crate::error::Error;
use crate::limits::MAX_ANALYSIS_SQUARES;
use crate::piece::{History, Piece, Start, Usage};
use crate::query::PreparedPiece;

/// The ranks of a batch of starts, so that its 128 squares make a square patch: 11 x 11 in all, or
/// 16 x 16 of one colour.
const BAND: u32 = 11;
const BAND_OF_ONE_COLOUR: u32 = 16;

/// The graph of a piece's quiet moves between the empty squares of a board, or of its zone.
///
/// It searches from every square: on every core with the feature `parallel`, and in memory that
/// is linear in the board.
///
/// ```
/// use geometry::{Board, Piece, Range, Ray, Step};
///
/// let diagonal_rider = Piece::symmetric(Ray::new(Step::new(1, 1)?, Range::Unlimited))?;
/// let analysis = diagonal_rider.analyze(&Board::default())?;
/// assert!(analysis.is_colourbound());
/// assert_eq!((analysis.component_sizes(), analysis.diameter()), (&[32, 32][..], Some(2)));
/// # Ok::<(), geometry::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    squares: usize,
    moves: u64,
    least_mobility: Option<usize>,
    greatest_mobility: Option<usize>,
    changes_colour: bool,
    captures_change_colour: bool,
    pairs: u64,
    distance_sum: u64,
    longest: Option<(u32, Square, Square)>,
    dead_squares: Bitboard,
    component_sizes: Vec<usize>,
}

impl Piece {
    /// Analyses the piece on a board, with its first-move rays off.
    ///
    /// # Errors
    ///
    /// If the board has more than [`MAX_ANALYSIS_SQUARES`] squares.
    pub fn analyze(&self, board: &Board) -> Result<Analysis, Error> {
        self.analyze_with(board, History::Moved, || {})
    }

    /// Analyses the piece, calling `on_square` once for each empty square that is done.
    ///
    /// An unmoved piece is taken to begin every route unmoved. Its components still follow the
    /// moves that it always has, since a first move cannot be made twice.
    ///
    /// # Errors
    ///
    /// If the board has more than [`MAX_ANALYSIS_SQUARES`] squares.
    pub fn analyze_with(
        &self,
        board: &Board,
        history: History,
        on_square: impl Fn() + Sync,
    ) -> Result<Analysis, Error> {
        self.prepare(board.shape()).analyze_with(board, history, on_square)
    }
}

impl PreparedPiece {
    /// As [`Piece::analyze`].
    ///
    /// # Errors
    ///
    /// If the board has another shape, or more than [`MAX_ANALYSIS_SQUARES`] squares.
    pub fn analyze(&self, board: &Board) -> Result<Analysis, Error> {
        self.analyze_with(board, History::Moved, || {})
    }

    /// As [`Piece::analyze_with`].
    ///
    /// # Errors
    ///
    /// If the board has another shape, or more than [`MAX_ANALYSIS_SQUARES`] squares.
    pub fn analyze_with(
        &self,
        board: &Board,
        history: History,
        on_square: impl Fn() + Sync,
    ) -> Result<Analysis, Error> {
        let description = self.description_for(board)?;
        let lasting = MoveTable::new(description, board, History::Moved);
        let has_first_move = history == History::Unmoved
            && description.tracks.iter().any(|track| track.usage == Usage::FirstMove);
        let first = has_first_move.then(|| MoveTable::new(description, board, history));
        let squares = in_batch_order(description, board);
        let surveys = for_each_batch(
            &squares,
            || Surveyor::new(board, &lasting, first.as_ref()),
            |surveyor, starts| {
                let survey = surveyor.survey(starts);
                for _ in starts {
                    on_square();
                }
                survey
            },
        );
        let reaches = surveys.iter().flat_map(|survey| &survey.reaches);
        let mobilities = || reaches.clone().map(|reach| reach.mobility);
        let dead = reaches.clone().filter(|reach| reach.mobility == 0).map(|reach| reach.from);
        let longest = surveys.iter().filter_map(|survey| survey.longest);
        let changes_colour = surveys.iter().any(|survey| survey.changes_colour);
        Ok(Analysis {
            squares: squares.len(),
            moves: mobilities().map(|mobility| mobility as u64).sum(),
            least_mobility: mobilities().min(),
            greatest_mobility: mobilities().max(),
            changes_colour,
            captures_change_colour: !changes_colour && self.captures_change_colour(board, history),
            pairs: surveys.iter().map(|survey| survey.pairs).sum(),
            distance_sum: surveys.iter().map(|survey| survey.distance_sum).sum(),
            longest: longest.min_by_key(|&(distance, from, to)| (Reverse(distance), from, to)),
            dead_squares: Bitboard::from_squares(board.shape(), dead)?,
            component_sizes: components::sizes(&lasting, board.shape(), reaches),
        })
    }

    fn captures_change_colour(&self, board: &Board, history: History) -> bool {
        let changes_from = |from: Square| {
            let possible = self.possible_moves(board, Start::from(from).with_history(history));
            // With too many paths to follow, the description's own word stands.
            possible.map_or(true, |moves| {
                moves
                    .captures()
                    .iter()
                    .any(|to| board.shape().shade(to) != board.shape().shade(from))
            })
        };
        // The description knows only the two colours of squares.
        let may_change = self.plan.description.colour(Purpose::Capture, history) != Colour::Keeps;
        (may_change || board.shape().lattice().is_hexagonal())
            && board.landable().iter().any(changes_from)
    }

    fn description_for(&self, board: &Board) -> Result<&Description, Error> {
        let shape = board.shape();
        self.shape().check_same(shape)?;
        if shape.area() > MAX_ANALYSIS_SQUARES {
            return Err(Error::TooLargeToAnalyze { shape });
        }
        Ok(&self.plan.description)
    }
}

/// The empty squares, so that each batch of them reaches any square at few different distances:
/// close together, and of one colour if the piece's moves all keep it or all change it.
fn in_batch_order(description: &Description, board: &Board) -> Vec<Square> {
    let by_colour = description.colour(Purpose::Quiet, History::Unmoved) != Colour::Varies;
    let band = if by_colour { BAND_OF_ONE_COLOUR } else { BAND };
    let mut squares: Vec<Square> = board.landable().iter().collect();
    squares
        .sort_by_key(|square| (by_colour && square.is_dark(), square.rank() / band, square.file()));
    squares
}

/// Maps batches of squares in order. Each thread has its own state, so none waits for another.
fn for_each_batch<State, T: Send>(
    squares: &[Square],
    new_state: impl Fn() -> State + Sync + Send,
    work: impl Fn(&mut State, &[Square]) -> T + Sync + Send,
) -> Vec<T> {
    #[cfg(feature = "parallel")]
    {
        use rayon::prelude::*;
        // Small shares keep every core busy to the end.
        let share = (squares.len() / BATCH / (16 * rayon::current_num_threads())).max(1);
        // If a caller's callback unwinds, the other shares are not begun.
        squares
            .par_chunks(BATCH)
            .with_max_len(share)
            .panic_fuse()
            .map_init(new_state, work)
            .collect()
    }
    #[cfg(not(feature = "parallel"))]
    {
        let mut state = new_state();
        squares.chunks(BATCH).map(|batch| work(&mut state, batch)).collect()
    }
}

#[expect(clippy::cast_precision_loss, reason = "a mean needs no more than 53 bits")]
fn mean(sum: u64, count: u64) -> Option<f64> {
    (count > 0).then(|| sum as f64 / count as f64)
}

impl Analysis {
    /// The number of empty squares. Where it is 0, the figures that need a square are `None`.
    #[must_use]
    pub fn squares(&self) -> usize {
        self.squares
    }

    /// The number of ordered pairs of squares that one quiet move joins.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The fewest quiet moves from any square.
    #[must_use]
    pub fn least_mobility(&self) -> Option<usize> {
        self.least_mobility
    }

    /// The mean number of quiet moves from a square.
    #[must_use]
    pub fn mean_mobility(&self) -> Option<f64> {
        mean(self.moves(), self.squares() as u64)
    }

    /// The most quiet moves from any square.
    #[must_use]
    pub fn greatest_mobility(&self) -> Option<usize> {
        self.greatest_mobility
    }

    /// The empty squares from which there is no quiet move.
    #[must_use]
    pub fn dead_squares(&self) -> &Bitboard {
        &self.dead_squares
    }

    /// The size of each set of mutually reachable squares, largest first.
    #[must_use]
    pub fn component_sizes(&self) -> &[usize] {
        &self.component_sizes
    }

    /// Whether the piece has quiet moves on this board, and none changes the colour of its square.
    #[must_use]
    pub fn is_colourbound(&self) -> bool {
        self.moves() > 0 && !self.changes_colour
    }

    /// Whether it is [colourbound](Analysis::is_colourbound), and no capture could change the colour
    /// of its square either.
    #[must_use]
    pub fn is_wholly_colourbound(&self) -> bool {
        self.is_colourbound() && !self.captures_change_colour
    }

    /// The greatest finite distance.
    #[must_use]
    pub fn diameter(&self) -> Option<u32> {
        self.longest.map(|(distance, _, _)| distance)
    }

    /// A start and a target that are the diameter apart.
    #[must_use]
    pub fn diameter_pair(&self) -> Option<(Square, Square)> {
        self.longest.map(|(_, from, to)| (from, to))
    }

    /// The number of ordered pairs of different squares that a route joins.
    #[must_use]
    pub fn reachable_pairs(&self) -> u64 {
        self.pairs
    }

    /// The sum of the distances of those pairs.
    #[must_use]
    pub fn distance_sum(&self) -> u64 {
        self.distance_sum
    }

    /// The mean distance of those pairs; `None` if there are none.
    #[must_use]
    pub fn mean_distance(&self) -> Option<f64> {
        mean(self.distance_sum(), self.reachable_pairs())
    }
}
