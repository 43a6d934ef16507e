//! The rules of chu shogi that keep its lions from being traded.

use super::Letters;

/// What limits the capture of a lion.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lions {
    /// The types that count as lions: `lionTypes`.
    pub types: Letters,
    /// Whether a lion may not take a protected lion that is not next to it, unless it takes another piece too:
    /// `protectedLionRule`.
    pub spares_protected: bool,
    /// The types that are too small to be that other piece: `lionPawnTypes`.
    pub pawn_types: Letters,
    /// Whether, when a piece that is no lion has just taken one, no such piece may take one on another square:
    /// `counterStrikeRule`.
    pub forbids_counter_strike: bool,
}
