//! What a piece is worth.

use geometry::Lattice;
use itertools::Itertools;
use rules::{Pawns, Untested, ValueModel};
use serde::{Serialize, Serializer};

use super::reading;
use crate::{Error, Setup};

/// A piece's estimated value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Value {
    /// The piece as the user wrote it.
    pub piece: String,
    /// The estimate, in pawns.
    pub value: f64,
    /// How far off such an estimate tends to be, as a share of the true value, unless it is untested.
    pub mean_error: f64,
    /// Why it has no known error; nothing if it has one.
    #[serde(serialize_with = "in_words")]
    pub untested: Vec<Untested>,
    #[serde(skip)]
    lattice: Lattice,
}

fn in_words<S: Serializer>(untested: &[Untested], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(untested.iter().map(ToString::to_string))
}

impl Value {
    /// The value for a table, with a `?` if it is untested.
    #[must_use]
    pub fn marked(&self) -> String {
        draw::marked_value(Pawns(self.value), &self.untested)
    }

    /// What a reader should know of it.
    #[must_use]
    pub fn caveat(&self) -> String {
        if self.untested.is_empty() {
            return draw::value_caveat();
        }
        let reasons = self.untested.iter().join("; ");
        format!("This value may be far off, since the estimate is untested {reasons}.")
    }

    /// What a single letter was read as, since its user may have meant a piece's initial.
    #[must_use]
    pub fn reading(&self) -> Option<String> {
        reading_of_letter(&self.piece, self.lattice)
    }
}

pub(super) fn reading_of_letter(piece: &str, lattice: Lattice) -> Option<String> {
    if piece.len() == 1 { reading(piece, lattice) } else { None }
}

impl Setup {
    /// Estimates what a piece is worth on the board.
    ///
    /// # Errors
    ///
    /// If the piece is faulty, or past a limit on this board.
    pub fn value(&self, name: &str) -> Result<Value, Error> {
        let piece = self.piece(name)?;
        Ok(Value {
            piece: name.trim().to_owned(),
            value: rules::value(&piece, &self.board)?.0,
            mean_error: ValueModel::MEAN_ERROR,
            lattice: self.lattice(),
            untested: Untested::of(&piece, &self.board),
        })
    }
}
