mod components;
mod expected;
mod survey;

pub use expected::{Density, ExpectedMobility};

use self::survey::Survey;
use crate::limits::MAX_ANALYSIS_SQUARES;
use crate::{Bitboard, Board, Error, History, Piece, Square};

/// The graph of a piece's quiet moves between the empty squares of a board.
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
    totals: Totals,
    dead_squares: Bitboard,
    component_sizes: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    squares: usize,
    moves: u64,
    least_mobility: Option<usize>,
    greatest_mobility: Option<usize>,
    changes_colour: bool,
    pairs: u64,
    distance_sum: u64,
    longest: Option<(u32, Square, Square)>,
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
    /// lasting rays alone, since a first move cannot be made twice.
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
        check_size(board)?;
        let squares: Vec<Square> = board.empty_squares().iter().collect();
        let surveys = for_each_square(
            &squares,
            || self.prepare(board.shape()),
            |piece, from| {
                let survey = Survey::new(&piece.plan, board, from, history);
                on_square();
                survey
            },
        );
        let dead = surveys.iter().filter(|survey| survey.mobility == 0).map(|survey| survey.from);
        Ok(Analysis {
            totals: Totals::of(&surveys),
            dead_squares: Bitboard::from_squares(board.shape(), dead)?,
            component_sizes: components::sizes(self, board, &surveys),
        })
    }
}

fn check_size(board: &Board) -> Result<(), Error> {
    let shape = board.shape();
    if shape.area() > MAX_ANALYSIS_SQUARES {
        Err(Error::TooLargeToAnalyze { shape })
    } else {
        Ok(())
    }
}

/// Maps the squares in order. Each thread has its own state, so none waits for another.
fn for_each_square<State, T: Send>(
    squares: &[Square],
    new_state: impl Fn() -> State + Sync + Send,
    work: impl Fn(&mut State, Square) -> T + Sync + Send,
) -> Vec<T> {
    #[cfg(feature = "parallel")]
    {
        use rayon::prelude::*;
        squares
            .par_iter()
            .with_min_len(16)
            .map_init(new_state, |state, &from| work(state, from))
            .collect()
    }
    #[cfg(not(feature = "parallel"))]
    {
        let mut state = new_state();
        squares.iter().map(|&from| work(&mut state, from)).collect()
    }
}

impl Totals {
    fn of(surveys: &[Survey]) -> Self {
        let mobilities = || surveys.iter().map(|survey| survey.mobility);
        // The last of equals wins, so reverse to name the first square that attains the diameter.
        let longest = surveys.iter().rev().max_by_key(|survey| survey.eccentricity);
        Self {
            squares: surveys.len(),
            moves: mobilities().map(|mobility| mobility as u64).sum(),
            least_mobility: mobilities().min(),
            greatest_mobility: mobilities().max(),
            changes_colour: surveys.iter().any(|survey| survey.changes_colour),
            pairs: surveys.iter().map(|survey| survey.reached as u64 - 1).sum(),
            distance_sum: surveys.iter().map(|survey| survey.distance_sum).sum(),
            longest: longest.map(|survey| (survey.eccentricity, survey.from, survey.farthest)),
        }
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
        self.totals.squares
    }

    /// The number of ordered pairs of squares that one quiet move joins.
    #[must_use]
    pub fn moves(&self) -> u64 {
        self.totals.moves
    }

    /// The fewest quiet moves from any square.
    #[must_use]
    pub fn least_mobility(&self) -> Option<usize> {
        self.totals.least_mobility
    }

    /// The mean number of quiet moves from a square.
    #[must_use]
    pub fn mean_mobility(&self) -> Option<f64> {
        mean(self.moves(), self.squares() as u64)
    }

    /// The most quiet moves from any square.
    #[must_use]
    pub fn greatest_mobility(&self) -> Option<usize> {
        self.totals.greatest_mobility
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
        self.moves() > 0 && !self.totals.changes_colour
    }

    /// The greatest finite distance.
    #[must_use]
    pub fn diameter(&self) -> Option<u32> {
        self.totals.longest.map(|(distance, _, _)| distance)
    }

    /// A start and a target that are the diameter apart.
    #[must_use]
    pub fn diameter_pair(&self) -> Option<(Square, Square)> {
        self.totals.longest.map(|(_, from, to)| (from, to))
    }

    /// The number of ordered pairs of different squares that a route joins.
    #[must_use]
    pub fn reachable_pairs(&self) -> u64 {
        self.totals.pairs
    }

    /// The sum of the distances of those pairs.
    #[must_use]
    pub fn distance_sum(&self) -> u64 {
        self.totals.distance_sum
    }

    /// The mean distance of those pairs; `None` if there are none.
    #[must_use]
    pub fn mean_distance(&self) -> Option<f64> {
        mean(self.distance_sum(), self.reachable_pairs())
    }
}
