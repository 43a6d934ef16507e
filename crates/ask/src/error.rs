//! Why a question cannot be answered, in words that suit each front.

use std::fmt;

use geometry::{DiagramError, FenError, GridError, Numbering, ParseError, Shape};
use rules::{PieceError, VariantError};

use crate::note::{Input, empty_cell_hint, rank_hint};

/// Bad input. Its message names the cause, and what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// An error of another library, whose own message says all.
    Plain(String),
    Piece(PieceError),
    /// With the name of the file that the variant is from.
    Variant(VariantError, Option<String>),
    In(Input, Error),
    Grid(GridError, Option<GridHint>),
    NoSuchMark(String),
    GivenTwice {
        square: String,
        other: Input,
    },
    NoPieceOnStart(String, Numbering),
    NotChess(Shape),
    PgnOfVariant(String),
    UnfitForChess(VariantError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GridHint {
    Position,
    ZerosAndOnes,
    Spaces,
    EmptyCell,
    Characters,
}

impl Error {
    pub(crate) fn plain(message: impl fmt::Display) -> Self {
        Fault::Plain(message.to_string()).into()
    }

    pub(crate) fn within(self, input: Input) -> Self {
        Fault::In(input, self).into()
    }

    /// The fault in a piece's name or notation, if that is the cause.
    #[must_use]
    pub fn as_piece_error(&self) -> Option<&PieceError> {
        if let Fault::Piece(error) = &*self.0 { Some(error) } else { None }
    }

    /// The fault in a variant or its file, if that is the cause.
    #[must_use]
    pub fn as_variant_error(&self) -> Option<&VariantError> {
        if let Fault::Variant(error, _) = &*self.0 { Some(error) } else { None }
    }

    /// The message, with a front's own name for each input.
    #[must_use]
    pub fn worded(&self, name_of: fn(Input) -> &'static str) -> String {
        let variant = name_of(Input::Variant);
        match &*self.0 {
            Fault::Plain(message) => message.clone(),
            Fault::Piece(error) => error.to_string(),
            Fault::Variant(error, None) => error.to_string(),
            Fault::Variant(error, Some(file)) => format!("{file}: {error}"),
            Fault::In(input, error) => format!("in {}: {}", name_of(*input), error.worded(name_of)),
            Fault::Grid(error, hint) => {
                format!("{error}{}", hint.map_or(String::new(), |hint| hint.worded(name_of)))
            }
            Fault::NoSuchMark(text) => format!(
                "{text:?} is not a square: expected e4, ROW,COL, or a letter that stands once, on a free square, in a {}",
                name_of(Input::Grid)
            ),
            Fault::GivenTwice { square, other } => {
                format!(
                    "{square:?} is also given to {}: expected one or the other",
                    name_of(*other)
                )
            }
            Fault::NoPieceOnStart(text, numbering) => format!(
                "no piece stands on {text:?}: expected a PIECE before it; {}",
                rank_hint(*numbering, name_of)
            ),
            Fault::NotChess(shape) => {
                format!(
                    "a {shape} position is not chess: give {variant}, so that its letters have a meaning"
                )
            }
            Fault::PgnOfVariant(name) => format!(
                "the record is a game of {name:?}, which is not built in: give its {}, or {variant}",
                name_of(Input::Ini)
            ),
            Fault::UnfitForChess(error) => {
                format!("{error} (with no {variant}, a position is chess)")
            }
        }
    }
}

impl GridHint {
    fn worded(self, name_of: fn(Input) -> &'static str) -> String {
        let [walls, free] = [Input::WallCharacters, Input::FreeCharacters].map(name_of);
        match self {
            Self::Position => {
                format!("; it looks like a position, which {} reads", name_of(Input::Diagram))
            }
            Self::ZerosAndOnes => format!(": give {walls} 1 or {walls} 0"),
            Self::Spaces => format!("; if a space is a free square, give {free} ' '"),
            Self::EmptyCell => format!("; {}", empty_cell_hint(name_of)),
            Self::Characters => format!("; {walls} and {free} add characters"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Input::plain_name))
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self(Box::new(fault))
    }
}

impl From<PieceError> for Error {
    fn from(error: PieceError) -> Self {
        Fault::Piece(error).into()
    }
}

impl From<VariantError> for Error {
    fn from(error: VariantError) -> Self {
        Fault::Variant(error, None).into()
    }
}

macro_rules! plain_errors {
    ($($Other:ty),*) => {$(
        impl From<$Other> for Error {
            fn from(error: $Other) -> Self {
                Self::plain(error)
            }
        }
    )*};
}

plain_errors!(
    geometry::Error,
    ParseError,
    FenError,
    DiagramError,
    GridError,
    game::MateError,
    game::SetupError,
    game::MoveError,
    game::RecordError,
    review::PlaytestError
);
