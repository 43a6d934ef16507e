//! The situations in which move generators go wrong.

use std::fmt;

use game::{Game, Node, PackedMove};
use geometry::Side;
use itertools::iproduct;
use rules::{ArmyPiece, Facing, GameRules, Variant, Wing};

use crate::reference::needs_hurdle;

macro_rules! situations {
    ($($name:ident $words:literal,)*) => {
        /// A rule, or a pair of rules, that bears on a position. It prints as a few words.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Situation {
            $(#[doc = concat!("A position with ", $words, ".")] $name,)*
        }

        impl Situation {
            const ALL: &[Self] = &[$(Self::$name,)*];
        }

        impl fmt::Display for Situation {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    $(Self::$name => $words,)*
                })
            }
        }
    };
}

situations! {
    Check "a check",
    DoubleCheck "a double check",
    Pin "a pin",
    HoppersCheck "a check over a screen",
    Screen "a move that would make a screen",
    Facing "a move that would leave the kings facing",
    EnPassant "en passant",
    EnPassantPinned "en passant by a pinned piece",
    EnPassantAlongRank "en passant that would open the king's rank",
    EnPassantOutOfCheck "en passant that ends a check",
    EnPassantInCheck "en passant that would not end a check",
    EnPassantAcrossEdge "a double step on an edge, with an enemy on the other edge",
    Castling "castling",
    CastlingInCheck "castling while in check",
    CastlingThroughCheck "castling through an attacked square",
    CastlingIntoCheck "castling onto an attacked square",
    CastlingPastAttack "castling with only the rook's way attacked",
    KingMoved "a right lost by the king's move",
    RookMoved "a right lost by a rook's move",
    RookTaken "a right lost by a rook's capture",
    Promotion "a promotion",
    PromotionWithCapture "a promotion with capture",
    PromotionForbidden "a promotion that check or a pin forbids",
    Drop "a drop",
    DropThatBlocks "a drop that ends a check",
    DropThatMates "a drop that may not mate",
    Gating "gating",
    Pass "a pass",
    Blast "a blast",
    BlastForbidden "a blast that is forbidden",
    ForcedCapture "a forced capture",
    Ending "a game that has ended",
    Wall "a move that places a wall",
    WallThatShields "a move that only some walls make legal",
    WallAgainstEnPassant "a wall on the square that a double step passed",
    DupleCheck "a check on several kings at once",
    Petrifying "a capture that leaves a wall",
    BlastImmunity "a blast that spares an immune piece",
    MutualImmunity "a piece that may not capture its like",
    Makpong "a king that may not flee from check",
    Demotion "a demotion",
    PromotionByRegion "a promotion with only some of the choices",
    SittuyinAttack "a promotion that may not attack",
    PromotedDrop "a drop of a promoted piece",
    ForcedDrop "a forced drop",
    BishopsColour "a drop that the bishops' colours forbid",
    RightByDrop "a right given by a drop",
    OppositeCastling "a right lost by the enemy's castling",
    SecondCastling "two castlings with one rook",
    CastlingThatWins "a castling that has won",
    FirstMove "a move that a piece has until it first moves",
    FirstMoveLost "a first move that has been lost",
    LeapInCheck "a king's leap while in check",
    LeapLostToRook "a king's leap lost to a rook's aim",
    PassInStalemate "a pass in place of a stalemate",
    GoalUnderAttack "a piece that is attacked in its goal",
    GoalBlocked "a win in a goal that is full",
    MateThatFails "a mate that does not win",
    CaptureOnTheWay "a capture on the way",
    CheckOnTheWay "a check by a capture on the way",
    ProtectedLion "a protected lion that a lion may not take",
    CounterStrike "a lion that may not be taken in reply",
    NoPromotionWithinZone "a move within the zone that may not promote",
    EnPassantAlongPin "en passant along a pin",
    RookReplaced "a rook where another was captured, with no right",
    OtherRookMoved "a right kept as another rook leaves the file",
    CastlingAfterDoubleStep "castling that ends a chance of en passant",
}

impl Situation {
    /// A quick test, which spares most moves a closer look.
    pub(super) fn may_follow(self, node: &mut Node, one: PackedMove) -> bool {
        let test: fn(&mut Node) -> bool = match self {
            Self::Check
            | Self::DoubleCheck
            | Self::HoppersCheck
            | Self::CastlingInCheck
            | Self::DropThatBlocks
            | Self::LeapInCheck
            | Self::Makpong => |node| node.is_check(),
            Self::Ending | Self::MateThatFails => |node| node.outcome().is_some(),
            _ => return true,
        };
        node.make(one);
        let passes = test(node);
        node.unmake();
        passes
    }

    /// Those that a variant has the rules for.
    pub(super) fn all_for(variant: &Variant, rules: &GameRules, start: &Game) -> Vec<Self> {
        let has_check =
            (rules.king.is_some() || rules.extinction.is_pseudo_royal) && rules.legality.may_check;
        let has = |is_it: fn(&ArmyPiece) -> bool| {
            start.position().pieces().any(|(_, piece)| is_it(piece))
        };
        let has_en_passant = has(|piece| !piece.first_moves().rays().is_empty())
            && rules.en_passant.types.iter().any(|types| !types.is_empty());
        let has_castling = rules.castling.is_allowed && rights(start) != "-";
        let has_promotion = rules.promotion.choices.iter().any(|choices| !choices.is_empty())
            || variant.pieces().iter().any(|piece| piece.symbol().is_promoted());
        let has_walls = rules.walling.rule.is_some();
        let GameRules { captures, castling, drops, extinction, promotion, .. } = rules;
        let applies = |situation: &Self| match situation {
            Self::Check | Self::DoubleCheck | Self::Pin => has_check,
            Self::HoppersCheck | Self::Screen => has_check && has(needs_hurdle),
            Self::Facing => rules.legality.facing != Facing::Allowed,
            Self::EnPassant | Self::EnPassantAcrossEdge => has_en_passant,
            Self::EnPassantPinned
            | Self::EnPassantAlongRank
            | Self::EnPassantAlongPin
            | Self::EnPassantOutOfCheck
            | Self::EnPassantInCheck => has_en_passant && has_check,
            Self::Castling
            | Self::KingMoved
            | Self::RookMoved
            | Self::RookTaken
            | Self::RookReplaced
            | Self::OtherRookMoved => has_castling,
            Self::CastlingAfterDoubleStep => has_castling && has_en_passant,
            Self::CastlingInCheck
            | Self::CastlingThroughCheck
            | Self::CastlingIntoCheck
            | Self::CastlingPastAttack => has_castling && has_check,
            Self::Promotion | Self::PromotionWithCapture => has_promotion,
            Self::PromotionForbidden => has_promotion && has_check,
            Self::Drop => rules.drops.are_allowed,
            Self::DropThatBlocks => rules.drops.are_allowed && has_check,
            Self::DropThatMates => {
                rules.drops.are_allowed && rules.legality.may_not_mate_by_drop.is_some()
            }
            Self::Gating => rules.drops.has_gating,
            Self::Pass => {
                rules.passing.contains(&true)
                    || start.position().pieces().any(|(from, piece)| {
                        piece.prepared().can_pass(variant.empty_board(), from) == Ok(true)
                    })
            }
            Self::Blast => rules.blast_on_capture,
            Self::BlastForbidden => rules.blast_on_capture && has_check,
            Self::ForcedCapture => rules.legality.must_capture,
            Self::Ending => true,
            Self::Wall => has_walls,
            Self::WallThatShields => has_walls && has_check,
            Self::WallAgainstEnPassant => has_walls && has_en_passant,
            Self::DupleCheck => extinction.has_duple_check && extinction.is_pseudo_royal,
            Self::Petrifying => !captures.petrifying.is_empty(),
            Self::BlastImmunity => rules.blast_on_capture && !captures.blast_immune.is_empty(),
            Self::MutualImmunity => !captures.mutually_immune.is_empty(),
            Self::Makpong => !rules.legality.may_flee_check && has_check,
            Self::Demotion => promotion.has_demotion,
            Self::PromotionByRegion => promotion.regions.iter().any(|regions| !regions.is_empty()),
            Self::SittuyinAttack => promotion.is_sittuyin,
            Self::PromotedDrop => drops.are_allowed && drops.may_be_promoted,
            Self::ForcedDrop => drops.are_allowed && drops.forced.is_some(),
            Self::BishopsColour => drops.are_allowed && drops.on_opposite_colours.is_some(),
            Self::RightByDrop => {
                drops.are_allowed && castling.is_allowed && castling.by_dropped_pieces
            }
            Self::OppositeCastling => has_castling && castling.is_opposite,
            Self::SecondCastling => {
                has_castling
                    && iproduct!(Side::BOTH, Wing::BOTH)
                        .any(|(side, wing)| castling.files(side, wing).len() > 1)
            }
            Self::CastlingThatWins => has_castling && !castling.winning.is_empty(),
            Self::FirstMove | Self::FirstMoveLost => {
                has(|piece| piece.moves_until_moved().is_some())
            }
            Self::LeapInCheck | Self::LeapLostToRook => rules.first_moves.cambodian.is_some(),
            Self::PassInStalemate => rules.passing_in_stalemate.contains(&true),
            Self::GoalUnderAttack => rules.flag.must_be_safe,
            Self::GoalBlocked => rules.flag.wins_when_blocked,
            Self::MateThatFails => rules.endings.shatar.is_some(),
            Self::CaptureOnTheWay => has(ArmyPiece::has_captures_on_the_way),
            Self::CheckOnTheWay => has(ArmyPiece::has_captures_on_the_way) && has_check,
            Self::ProtectedLion => rules.lions.spares_protected,
            Self::CounterStrike => rules.lions.forbids_counter_strike,
            Self::NoPromotionWithinZone => promotion.needs_entry && has_promotion,
        };
        Self::ALL.iter().copied().filter(applies).collect()
    }
}

pub(super) fn rights(game: &Game) -> String {
    game.fen().split(' ').nth(2).unwrap_or_default().to_owned()
}
