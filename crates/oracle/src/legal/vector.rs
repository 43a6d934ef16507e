use std::fmt;
use std::str::FromStr;

use game::{Rules, SetupError};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::LegalMismatch;
use crate::{Vector, VectorError};

/// A whole FEN with an engine's legal moves, as one line of JSON. Needs the feature `json`.
///
/// ```
/// let line = r#"{"variant":"chess","fen":"k7/8/8/8/8/8/r7/7K w - - 0 1","legal":["h1g1"]}"#;
/// let vector: oracle::LegalVector = line.parse()?;
/// let rules = oracle::reference::rules(&rules::variant(vector.variant())?)?;
/// assert!(vector.try_judge(&rules)?.is_none());
/// assert_eq!(vector.to_string(), line);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct LegalVector {
    variant: String,
    fen: String,
    legal: Vec<String>,
}

impl LegalVector {
    /// Whether a line is meant as such a vector: it has `legal`, and neither `piece` nor `moves`.
    /// A line with one of those is an older kind, in which `legal` means nothing.
    #[must_use]
    pub fn is_meant(line: &str) -> bool {
        #[derive(Deserialize)]
        struct Signs {
            piece: Option<IgnoredAny>,
            moves: Option<IgnoredAny>,
            legal: Option<IgnoredAny>,
        }
        serde_json::from_str(line).is_ok_and(|signs: Signs| {
            signs.legal.is_some() && signs.piece.or(signs.moves).is_none()
        })
    }

    /// A FEN with its legal moves by the [reference's rules](crate::reference::rules).
    ///
    /// # Errors
    ///
    /// If the FEN is faulty, or the position is impossible.
    pub fn solved(rules: &Rules, fen: &str) -> Result<Self, SetupError> {
        let game = rules.game(fen)?;
        let legal = game.legal_moves().iter().map(|one| one.uci()).collect();
        Ok(Self { variant: game.variant().name().to_owned(), fen: game.fen(), legal })
    }

    /// The variant's name.
    #[must_use]
    pub fn variant(&self) -> &str {
        &self.variant
    }

    /// The whole FEN.
    #[must_use]
    pub fn fen(&self) -> &str {
        &self.fen
    }

    /// The moves that the line gives.
    #[must_use]
    pub fn legal(&self) -> &[String] {
        &self.legal
    }

    /// Holds the line's moves to those of the [reference's rules](crate::reference::rules): the mismatch, if there is one.
    ///
    /// # Errors
    ///
    /// If the FEN is faulty, or the position is impossible.
    pub fn try_judge(&self, rules: &Rules) -> Result<Option<Box<LegalMismatch>>, SetupError> {
        Ok(LegalMismatch::in_list(&rules.game(&self.fen)?, 1, self.legal.iter()).map(Box::new))
    }
}

impl FromStr for LegalVector {
    type Err = VectorError;

    fn from_str(line: &str) -> Result<Self, VectorError> {
        if line.len() > Vector::MAX_BYTES {
            return Err(VectorError::TooLong);
        }
        serde_json::from_str(line)
            .map_err(|error| VectorError::LegalJson(error.to_string().replace("line 1 ", "")))
    }
}

impl fmt::Display for LegalVector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
