//! One file for each kind of rule. None of them knows a variant, or how a piece moves.

pub(crate) mod blast;
pub(crate) mod cambodian;
pub(crate) mod castling;
pub(crate) mod castling_wins;
pub(crate) mod check;
pub(crate) mod dropped_castling;
pub(crate) mod drops;
pub(crate) mod duple_check;
pub(crate) mod en_passant;
pub(crate) mod ending;
pub(crate) mod facing;
pub(crate) mod first_moves;
pub(crate) mod flag;
pub(crate) mod gating;
pub(crate) mod immunity;
pub(crate) mod lions;
pub(crate) mod makpong;
pub(crate) mod must_drop;
pub(crate) mod on_the_way;
pub(crate) mod opposite_bishops;
pub(crate) mod opposite_castling;
pub(crate) mod passing;
pub(crate) mod petrifying;
pub(crate) mod promotion;
pub(crate) mod shatar;
pub(crate) mod sittuyin;
pub(crate) mod walling;

use crate::position::{Board, Index, PieceId};

/// A piece and its square, as they were when a fault was found.
pub(crate) type Placed = (PieceId, Index);

pub(crate) fn placed(board: &Board, index: Index) -> Placed {
    (board.piece_on(index), index)
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    LeavesInCheck { royal: Placed, attacker: Placed },
    GivesCheck,
    KingsFace,
    BlastsOwn(Placed),
    PetrifiesOwn(Placed),
    TakesItsLike,
    TakesProtectedLion { lion: Placed, protector: Placed },
    StrikesBack(Placed),
    FleesCheck,
    LeapsFromCheck,
    BishopsOnOneColour,
    PromotionAttacks(Placed),
    MustDrop,
    MustDemote,
    NoRoomForWall,
    NoWallThere(Index),
    MustCapture,
    MustPromote,
    NoSuchPromotion,
    DeadEnd,
    NoRight,
    NoRoomToCastle,
    CastlingBlocked(Index),
    CastlesThroughCheck { square: Index, attacker: Placed },
    NoDrops,
    NotInPocket,
    Occupied,
    NoDropThere,
    Doubled,
    DropMates,
    NoGating,
    NoPassing,
}
