#![doc = include_str!("../README.md")]

pub mod betza;
mod catalogue;
mod describe;
mod lookup;
mod orthodox;
mod untested;
mod value;
mod variant;

pub use catalogue::{Entry, Game, catalogue};
pub use describe::{cell_word, describe, describe_on};
pub use lookup::{PieceError, notation, piece, piece_on};
pub use orthodox::{bishop, king, knight, leaper, pawn, queen, rider, rook};
pub use untested::Untested;
pub use value::{Pawns, ValueModel, value};
pub use variant::{
    ArmyPiece, ArmyTotals, CambodianMoves, Captures, Castling, Chessman, Claims, Departure, Drops,
    EnPassant, Endings, Extinction, Facing, FirstMoves, Flag, GameRules, Glyph, GlyphError,
    IniError, IniNote, Legality, Letters, Lions, MAX_INI_BYTES, MAX_SECTIONS, MAX_TYPES,
    MAX_VARIANT_SQUARES, Mobility, Move, Mover, Outline, PieceReview, PieceType, Position,
    Promotion, ReplaceError, Review, RuleError, ShatarMate, SquareList, Style, Tiebreak, Turn,
    Value, Variant, VariantError, Variants, Walling, WallingRule, Warning, Wing, describe_region,
    variant, with_ini_key, with_type_replaced,
};
