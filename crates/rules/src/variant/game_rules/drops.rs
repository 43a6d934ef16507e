//! Pockets, and what comes out of them.

use crate::SquareList;

/// Pockets, drops and gating.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule of its own")]
pub struct Drops {
    /// Whether a piece may be dropped from a pocket: `pieceDrops`.
    pub are_allowed: bool,
    /// Whether one may enter where a piece leaves its first square: `gating` with `seirawanGating`.
    pub has_gating: bool,
    /// Whether captured pieces go to a pocket: `capturesToHand`.
    pub captures_to_hand: bool,
    /// Whether a promoted piece goes there as what it has become: `dropLoop`.
    pub keeps_promotion: bool,
    /// Where a side may drop; `None` for anywhere: `dropRegion`.
    pub regions: [Option<SquareList>; 2],
    /// Whether the pawn may be dropped on its first rank: `firstRankPawnDrops`.
    pub pawn_on_first_rank: bool,
    /// Whether it may in its promotion zone: `promotionZonePawnDrops`.
    pub pawn_in_zone: bool,
    /// The type that may not be dropped on a file that has its like: `dropNoDoubled`.
    pub not_doubled: Option<char>,
    /// How many of them fill a file: `dropNoDoubledCount`.
    pub most_on_a_file: u32,
    /// The type that must be dropped before any other move, or `*` for all: `mustDrop` with `mustDropType`.
    pub forced: Option<char>,
    /// Whether a piece may be dropped in its `+` form: `dropPromoted`.
    pub may_be_promoted: bool,
    /// The type that must be dropped evenly on the two colours: the bishop, with `dropOppositeColoredBishop`.
    pub on_opposite_colours: Option<char>,
    /// The type that may be dropped only on its first rank: the rook, with `sittuyinRookDrop`.
    pub on_first_rank_only: Option<char>,
    /// Whether the pockets are filled from a partner's board, which is not played here: `twoBoards`.
    pub has_two_boards: bool,
}

impl Default for Drops {
    fn default() -> Self {
        Self {
            are_allowed: false,
            has_gating: false,
            captures_to_hand: false,
            keeps_promotion: false,
            regions: [None, None],
            pawn_on_first_rank: false,
            pawn_in_zone: false,
            not_doubled: None,
            most_on_a_file: 1,
            forced: None,
            may_be_promoted: false,
            on_opposite_colours: None,
            on_first_rank_only: None,
            has_two_boards: false,
        }
    }
}
