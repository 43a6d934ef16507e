//! The rules that need a game's whole history.

use std::num::NonZeroU32;

use super::Value;

/// The rules that a player must claim. They change no legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claims {
    /// So many moves by each side that do not reset the clock are a draw: `nMoveRule`.
    pub move_limit: Option<NonZeroU32>,
    /// A position that arises so often ends the game: `nFoldRule`.
    pub repetitions: Option<NonZeroU32>,
    /// What that means for the side to move: `nFoldValue`.
    pub repetition_value: Value,
    /// Whether it is White's value instead, whoever is to move: `nFoldValueAbsolute`.
    pub repetition_value_is_whites: bool,
    /// Whether a side loses by repeating with checks: `perpetualCheckIllegal`.
    pub forbids_perpetual_check: bool,
    /// Whether a side loses by moving a piece back and forth: `moveRepetitionIllegal`.
    pub forbids_move_repetition: bool,
    /// The keys of any further claims, such as `chasingRule`, and of those above that have faulty values.
    pub others: Vec<&'static str>,
}

impl Default for Claims {
    fn default() -> Self {
        Self {
            move_limit: NonZeroU32::new(50),
            repetitions: NonZeroU32::new(3),
            repetition_value: Value::Draw,
            repetition_value_is_whites: false,
            forbids_perpetual_check: false,
            forbids_move_repetition: false,
            others: Vec::new(),
        }
    }
}
