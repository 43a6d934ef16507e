#![doc = include_str!("../README.md")]

pub mod betza;
mod catalogue;
mod describe;
mod lookup;
mod orthodox;
mod variant;

pub use catalogue::{Entry, Game, catalogue};
pub use describe::describe;
pub use lookup::{PieceError, piece};
pub use orthodox::{bishop, king, knight, leaper, pawn, queen, rider, rook};
pub use variant::{
    ArmyPiece, ArmyTotals, IniError, IniNote, MAX_INI_BYTES, MAX_SECTIONS, MAX_VARIANT_SQUARES,
    Mobility, Move, Mover, Outline, PieceReview, PieceType, Position, Review, SquareList, Variant,
    VariantError, Variants, Warning, variant,
};
