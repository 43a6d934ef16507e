use std::fmt;

use geometry::{FenError, Shape, Square, Symbol};

use super::{MAX_INI_BYTES, MAX_SECTIONS, MAX_TYPES, MAX_VARIANT_SQUARES};

/// Why a variant or a position cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// No variant has this name.
    #[error("unknown variant {name:?}{}", suggestion.as_ref().map_or(String::new(), |near| format!(": did you mean {near:?}?")))]
    #[non_exhaustive]
    Unknown {
        /// The name given.
        name: String,
        /// The nearest name, with the feature `suggestions`.
        suggestion: Option<String>,
    },
    /// The variant's section of a file is faulty, or that of an ancestor.
    #[error(transparent)]
    Ini(Box<IniError>),
    /// A file is larger than [`MAX_INI_BYTES`], or has more than [`MAX_SECTIONS`] sections.
    #[error("the file is past the limit of {} MiB or {MAX_SECTIONS} sections", MAX_INI_BYTES >> 20)]
    FileTooLarge,
    /// The board has more than [`MAX_VARIANT_SQUARES`] squares.
    #[error("a {0} board is past the limit of {MAX_VARIANT_SQUARES} squares for a variant")]
    TooLarge(Shape),
    /// An army's symbol is no letter, or is given twice.
    #[error("the symbol {:?} is given twice, or is no letter with two cases", .0.to_string())]
    BadSymbol(Symbol),
    /// An army has this many types, which is more than [`MAX_TYPES`].
    #[error("{0} types, with their promoted forms, are past the limit of {MAX_TYPES}")]
    TooManyTypes(usize),
    /// A FEN is faulty.
    #[error(transparent)]
    Fen(#[from] FenError),
    /// A position has another size than its variant.
    #[error("the position is {found}, and the variant's board is {expected}")]
    #[non_exhaustive]
    WrongSize {
        /// The position's size.
        found: Shape,
        /// The variant's.
        expected: Shape,
    },
    /// A position has a piece that its variant lacks.
    #[error("the variant has no piece {:?}, which stands on {}: expected one of {known}", symbol.to_string(), shape.name(*square))]
    #[non_exhaustive]
    UnknownPiece {
        /// The piece's symbol.
        symbol: Symbol,
        /// Its square.
        square: Square,
        /// The board, which names that.
        shape: Shape,
        /// The variant's symbols, with spaces between them.
        known: String,
    },
    /// A piece stands on a hole.
    #[error("a piece stands on the hole {0}")]
    OnHole(Square),
    /// A move is not among those of the side to move.
    #[error("{0} is not a move of the side to move")]
    NoSuchMove(super::Move),
    /// A square is off the board, or a piece is past a limit.
    #[error(transparent)]
    Geometry(#[from] geometry::Error),
    /// A position has a piece where the board has no cell, or lacks a cell that it has.
    #[error("the position and the variant's board differ in their outline, in file {} of rank {} of the whole rectangle", .0.file() + 1, .0.rank() + 1)]
    OtherOutline(Square),
    /// A file of the board begins where Glinski's names cannot count from.
    #[error(
        "Glinski's names need a board whose files begin on the first rank, and then each one rank higher: this file is number {0}"
    )]
    NoGlinskiNames(u32),
    /// A move names a cell that the board lacks.
    #[error(transparent)]
    Square(#[from] geometry::ParseError),
}

/// Why a variant cannot be played. Its pieces and positions can still be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// It sets rules that Rayboard lacks. These are their keys.
    #[error("it sets rules that Rayboard does not support: {}", .0.join(", "))]
    Unsupported(Vec<&'static str>),
    /// The key of a rule has a faulty value.
    #[error(transparent)]
    BadValue(Box<IniError>),
}

/// A fault in one line of a variants file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct IniError {
    pub(super) section: String,
    pub(super) line: usize,
    pub(super) key: Option<String>,
    pub(super) cause: String,
}

impl IniError {
    /// The name of the section at fault.
    #[must_use]
    pub fn section(&self) -> &str {
        &self.section
    }

    /// The line, from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.line
    }

    /// The key; `None` if the section's own line is at fault.
    #[must_use]
    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }
}

impl fmt::Display for IniError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "section [{}], line {}", self.section.escape_debug(), self.line)?;
        if let Some(key) = &self.key {
            write!(f, ", key {key}")?;
        }
        write!(f, ": {}", self.cause)
    }
}
