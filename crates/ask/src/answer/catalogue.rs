//! The rows of the lists of pieces and of variants.

use geometry::{Fen, Shape};
use rules::{Entry, Outline, Variant};
use serde::Serialize;

/// A piece of the catalogue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NamedPiece {
    /// Its name.
    pub name: &'static str,
    /// Its moves in Betza notation.
    pub betza: &'static str,
    /// The game that it comes from.
    pub game: String,
    /// Its other names.
    pub other_names: &'static [&'static str],
    /// How it moves.
    pub description: String,
}

impl From<&Entry> for NamedPiece {
    fn from(entry: &Entry) -> Self {
        Self {
            name: entry.name(),
            betza: entry.betza(),
            game: entry.game().to_string(),
            other_names: entry.other_names(),
            description: rules::describe(&entry.piece()),
        }
    }
}

/// A variant's name, board and start position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Heading {
    /// Its name.
    pub name: String,
    /// The number of files.
    pub width: u32,
    /// The number of ranks.
    pub height: u32,
    /// The start position.
    pub start_fen: String,
}

impl Heading {
    fn new(name: &str, shape: Shape, opening: &Fen) -> Self {
        Self {
            name: name.to_owned(),
            width: shape.width(),
            height: shape.height(),
            start_fen: opening.customary(),
        }
    }
}

impl From<&Outline> for Heading {
    fn from(outline: &Outline) -> Self {
        Self::new(&outline.name, outline.shape, &outline.opening)
    }
}

impl From<&Variant> for Heading {
    fn from(variant: &Variant) -> Self {
        Self::new(variant.name(), variant.shape(), variant.opening())
    }
}
