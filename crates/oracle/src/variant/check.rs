use std::fmt;
use std::num::NonZeroU64;

use rules::{Move, Position, Variant};

use super::{PositionMismatch, VariantPositions};
use crate::{Coverage, Failure, Report};

const DEFAULT_BUDGET: u64 = 3000;
/// How many positions a filter may pass over for each one that is wanted.
const MOST_TRIES: u64 = 20;

/// Holds an engine's whole move generator to the [reference](crate::reference), on the positions
/// of [`VariantPositions`].
///
/// The moves are those of the side to move, with no game rules: a king is an ordinary piece, and
/// there is no check, castling, en passant or drop. Order and repeats do not matter.
///
/// ```
/// let shatranj = rules::variant("shatranj")?;
/// let no_captures = |position: &rules::Position| {
///     let mut moves = position.moves();
///     moves.retain(|one| position.piece_at(one.to).is_none());
///     moves
/// };
/// let failure = oracle::VariantOracle::new(&shatranj).check_moves(no_captures).unwrap_err();
/// assert_eq!(failure.position_mismatch().unwrap().position().pieces().count(), 2);
/// # Ok::<(), rules::VariantError>(())
/// ```
#[must_use = "an oracle does nothing until it checks"]
pub struct VariantOracle<'a> {
    variant: Variant,
    budget: u64,
    seed: u64,
    is_wanted: Box<dyn Fn(&Position) -> bool + 'a>,
}

impl<'a> VariantOracle<'a> {
    /// An oracle with seed 0, and a budget of 3,000 positions.
    pub fn new(variant: &Variant) -> Self {
        Self {
            variant: variant.clone(),
            budget: DEFAULT_BUDGET,
            seed: 0,
            is_wanted: Box::new(|_| true),
        }
    }

    /// How many positions to try.
    pub fn with_budget(self, positions: NonZeroU64) -> Self {
        Self { budget: positions.get(), ..self }
    }

    /// The seed of the positions.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Tries only the positions that an engine can take, such as those with one king a side. A
    /// mismatch is shrunk only through those.
    pub fn with_filter(self, is_wanted: impl Fn(&Position) -> bool + 'a) -> Self {
        Self { is_wanted: Box::new(is_wanted), ..self }
    }

    /// Checks a function from a position to its moves.
    ///
    /// # Errors
    ///
    /// At the first mismatch, which is shrunk until no piece can be removed; or if the filter lets
    /// no position through.
    pub fn check_moves<Moves>(
        &self,
        mut moves: impl FnMut(&Position) -> Moves,
    ) -> Result<Report, Failure>
    where
        Moves: IntoIterator<Item: Into<Move>>,
    {
        let mut fault_on = |position: &Position| {
            PositionMismatch::find(position, moves(position).into_iter().map(Into::into).collect())
        };
        let tries = (0..self.budget.saturating_mul(MOST_TRIES))
            .zip(VariantPositions::new(&self.variant, self.seed));
        let wanted = tries.map(|(_, position)| position).filter(&self.is_wanted);
        let mut count = 0;
        for (_, position) in (0..self.budget).zip(wanted) {
            count += 1;
            if let Some(fault) = fault_on(&position) {
                return Err(Failure::Position(Box::new(self.shrink(fault, fault_on))));
            }
        }
        if count == 0 {
            return Err(Failure::Misfit("the filter lets no position through".to_owned()));
        }
        Ok(Report { coverage: Coverage::Sampled, listed: 0, random: count, seed: self.seed })
    }

    /// Removes pieces one by one while the fault stays, until none can go.
    fn shrink(
        &self,
        mut fault: PositionMismatch,
        mut fault_on: impl FnMut(&Position) -> Option<PositionMismatch>,
    ) -> PositionMismatch {
        loop {
            let squares: Vec<_> = fault.position().pieces().map(|(square, _)| square).collect();
            for &square in &squares {
                let mut smaller = fault.position().clone();
                smaller.remove(square);
                if let Some(still) = Some(&smaller)
                    .filter(|smaller| (self.is_wanted)(smaller))
                    .and_then(&mut fault_on)
                {
                    fault = still;
                }
            }
            if fault.position().pieces().count() == squares.len() {
                return fault;
            }
        }
    }
}

impl fmt::Debug for VariantOracle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { variant, budget, seed, .. } = self;
        let mut oracle = f.debug_struct("VariantOracle");
        oracle
            .field("variant", variant)
            .field("budget", budget)
            .field("seed", seed)
            .finish_non_exhaustive()
    }
}
