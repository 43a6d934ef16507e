//! How a piece becomes another.

use std::collections::BTreeMap;

use super::Letters;
use crate::SquareList;

/// Promotion. What a type becomes after a `+` is a matter of the army.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule of its own")]
pub struct Promotion {
    /// Where it happens: `promotionRegion`.
    pub zones: [SquareList; 2],
    /// The types that promote as the pawn does: `promotionPawnTypes`.
    pub pawn_types: [Letters; 2],
    /// What those may become: `promotionPieceTypes`.
    pub choices: [Letters; 2],
    /// Where they may become a type, for the choices that do not go by the zone: `promotionRegionWhiteQueen`.
    pub regions: [BTreeMap<char, SquareList>; 2],
    /// Whether they must, in the zone: `mandatoryPawnPromotion`.
    pub is_mandatory_for_pawns: bool,
    /// Whether a type with a `+` form must take it: `mandatoryPiecePromotion`.
    pub is_mandatory_for_pieces: bool,
    /// No piece becomes a type while its side has so many of it: `promotionLimit`.
    pub limits: BTreeMap<char, u32>,
    /// Whether a `+` form may turn back, wherever a piece could take one: `pieceDemotion`.
    pub has_demotion: bool,
    /// Whether a piece takes or leaves its `+` form only by a capture: `piecePromotionOnCapture`.
    pub needs_capture: bool,
    /// Whether the pawn's promotion is a move of its own, from a square of the zone: `sittuyinPromotion`.
    pub is_sittuyin: bool,
    /// Whether a piece takes its `+` form only on entering the zone, or by a capture that starts or ends there:
    /// `promotionOnEntry`.
    pub needs_entry: bool,
    /// The types that may then also take it on reaching the last rank: `lastRankPromotionTypes`.
    pub last_rank_types: Letters,
    /// Whether a `+` form never promotes, though its new type does: `singlePromotion`.
    pub happens_once: bool,
}

impl Default for Promotion {
    fn default() -> Self {
        Self {
            zones: [SquareList::ranks(7..=7), SquareList::ranks(0..=0)],
            pawn_types: [Letters::default(), Letters::default()],
            choices: [Letters::default(), Letters::default()],
            is_mandatory_for_pawns: true,
            is_mandatory_for_pieces: false,
            limits: BTreeMap::new(),
            regions: Default::default(),
            has_demotion: false,
            needs_capture: false,
            is_sittuyin: false,
            needs_entry: false,
            last_rank_types: Letters::default(),
            happens_once: false,
        }
    }
}
