//! What a piece is worth.

use rules::ValueModel;
use serde::Serialize;

use crate::{Error, Setup};

/// A piece's estimated value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Value {
    /// The piece as the user wrote it.
    pub piece: String,
    /// The estimate, in pawns.
    pub value: f64,
    /// How far off such an estimate tends to be, as a share of the true value.
    pub mean_error: f64,
}

impl Setup {
    /// Estimates what a piece is worth on the board.
    ///
    /// # Errors
    ///
    /// If the piece is faulty, or past a limit on this board.
    pub fn value(&self, name: &str) -> Result<Value, Error> {
        let value = rules::value(&rules::piece(name)?, &self.board)?.0;
        Ok(Value { piece: name.trim().to_owned(), value, mean_error: ValueModel::MEAN_ERROR })
    }
}
