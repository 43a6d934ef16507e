//! The ways that a game ends.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use geometry::{Side, Symbol};

use super::Letters;
use crate::SquareList;

/// The loss of all pieces of a type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extinction {
    /// What it means for the side that suffers it; `None` if nothing: `extinctionValue`.
    pub value: Option<Value>,
    /// The types: `extinctionPieceTypes`.
    pub types: Letters,
    /// A type is extinct with so many left: `extinctionPieceCount`.
    pub count: u32,
    /// The enemy must have so many of it: `extinctionOpponentPieceCount`.
    pub opponent_count: u32,
    /// Whether the side gets one move to even the count: `extinctionClaim`.
    pub allows_reply: bool,
    /// Whether the last pieces of such a type can be in check: `extinctionPseudoRoyal`.
    pub is_pseudo_royal: bool,
    /// Whether it is check too when all a side's pieces of those types are attacked at once: `dupleCheck`.
    pub has_duple_check: bool,
}

/// The race to a region.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flag {
    /// The type that races, or `*` for any: `flagPiece`.
    pub pieces: [char; 2],
    /// Where to; an empty list for no race: `flagRegion`.
    pub regions: [SquareList; 2],
    /// How many must get there: `flagPieceCount`.
    pub count: u32,
    /// Whether the other side then has one more move: `flagMove`.
    pub allows_reply: bool,
    /// Whether they must be unattacked there; with a reply, only to win at once: `flagPieceSafe`.
    pub must_be_safe: bool,
    /// Whether one is enough when the region has no empty square: `flagPieceBlockedWin`.
    pub wins_when_blocked: bool,
}

impl Default for Flag {
    fn default() -> Self {
        Self {
            pieces: [Letters::ALL; 2],
            regions: [SquareList::default(), SquareList::default()],
            count: 1,
            allows_reply: false,
            must_be_safe: false,
            wins_when_blocked: false,
        }
    }
}

/// The ways that a game ends, besides extinction and the flag.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Endings {
    /// For a side in check that has no move: `checkmateValue`.
    pub checkmate: Value,
    /// For one that has no move otherwise: `stalemateValue`.
    pub stalemate: Value,
    /// Whether a stalemate that is a draw scores ¼ for that side, and ¾ for the other: `stalemateValue = quarter`.
    pub stalemate_scores_a_quarter: bool,
    /// Whether that goes to the side with fewer pieces: `stalematePieceCount`.
    pub stalemate_goes_by_count: bool,
    /// Whether giving so many checks wins: `checkCounting`.
    pub counts_checks: bool,
    /// What settles a draw by stalemate or by passing: `materialCounting`.
    pub tiebreak: Option<Tiebreak>,
    /// What a checkmate needs in shatar: `shatarMateRule`.
    pub shatar: Option<ShatarMate>,
}

/// A mate is a draw unless the unbroken series of checks that ends in it has a shak.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShatarMate {
    /// The types whose check is a shak: the knight, the rook and the bers.
    pub shak_types: Letters,
    /// The type that loses the game by giving mate alone: the knight.
    pub may_not_mate: Option<char>,
}

impl Default for Endings {
    fn default() -> Self {
        Self {
            checkmate: Value::Loss,
            stalemate: Value::Draw,
            stalemate_scores_a_quarter: false,
            stalemate_goes_by_count: false,
            counts_checks: false,
            tiebreak: None,
            shatar: None,
        }
    }
}

/// What an ending means for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// It wins.
    Win,
    /// It loses.
    Loss,
    /// The game is drawn.
    Draw,
}

/// What settles a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tiebreak {
    /// This side wins.
    DrawOdds(Side),
    /// The side with more pieces on the board wins.
    PieceCount,
    /// Janggi's count, with the points of each type. White wins if ahead by 2 or more, and else Black.
    Points(BTreeMap<char, u32>),
}

impl Tiebreak {
    /// Who wins, given the types of the pieces that White and Black have on the board.
    pub fn winner(&self, kinds: [impl Iterator<Item = Symbol>; 2]) -> Option<Side> {
        match self {
            Self::DrawOdds(side) => Some(*side),
            Self::PieceCount => {
                let [white, black] = kinds.map(Iterator::count);
                match white.cmp(&black) {
                    Ordering::Greater => Some(Side::White),
                    Ordering::Less => Some(Side::Black),
                    Ordering::Equal => None,
                }
            }
            Self::Points(points) => {
                let worth = |kind: Symbol| points.get(&kind.letter()).copied().map(u64::from);
                let [white, black] = kinds.map(|kinds| kinds.filter_map(worth).sum::<u64>());
                Some(if white >= black + 2 { Side::White } else { Side::Black })
            }
        }
    }
}
