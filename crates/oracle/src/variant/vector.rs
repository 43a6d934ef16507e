use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use rules::{Move, Position, Variant, VariantError};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::PositionMismatch;
use crate::{Vector, VectorError, reference};

/// A whole position with an engine's moves, as one line of JSON. Needs the feature `json`.
///
/// ```
/// let line = r#"{"variant":"chess","fen":"8/8/8/8/8/8/P7/8 w","moves":["a2a3","a2a4"]}"#;
/// let vector: oracle::PositionVector = line.parse()?;
/// assert!(vector.try_judge(&rules::variant(vector.variant())?)?.is_none());
/// assert_eq!(vector.to_string(), line);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionVector {
    variant: String,
    fen: String,
    moves: BTreeSet<Move>,
}

#[derive(Deserialize, Serialize)]
struct Fields {
    variant: String,
    fen: String,
    moves: Vec<String>,
}

impl PositionVector {
    /// Whether a line is meant as such a vector: it has a `variant` or `moves`, and no `piece`.
    #[must_use]
    pub fn is_meant(line: &str) -> bool {
        #[derive(Deserialize)]
        struct Signs {
            piece: Option<IgnoredAny>,
            variant: Option<IgnoredAny>,
            moves: Option<IgnoredAny>,
        }
        serde_json::from_str(line).is_ok_and(|signs: Signs| {
            signs.variant.or(signs.moves).is_some() && signs.piece.is_none()
        })
    }

    /// A position with the reference's moves.
    #[must_use]
    pub fn solved(position: &Position) -> Self {
        let variant = position.variant().name().to_owned();
        let named = |one: Move| one.name(position.shape()).parse().unwrap_or(one);
        Self {
            variant,
            fen: position.to_string(),
            moves: reference::position_moves(position).into_iter().map(named).collect(),
        }
    }

    /// The variant's name.
    #[must_use]
    pub fn variant(&self) -> &str {
        &self.variant
    }

    /// The position's FEN, which its variant reads.
    #[must_use]
    pub fn fen(&self) -> &str {
        &self.fen
    }

    /// The moves that the line gives. Each prints as it is written there, even if its variant has [other names](geometry::Naming).
    #[must_use]
    pub fn moves(&self) -> &BTreeSet<Move> {
        &self.moves
    }

    /// Holds the line's moves to the reference's: the mismatch, if there is one.
    ///
    /// # Errors
    ///
    /// If the FEN is no position of the variant, or Glinski's names have no cell for a move.
    pub fn try_judge(
        &self,
        variant: &Variant,
    ) -> Result<Option<Box<PositionMismatch>>, VariantError> {
        let moves = self.moves.iter().map(|one| Move::parse_on(&one.to_string(), variant.shape()));
        Ok(PositionMismatch::find(&variant.position(&self.fen)?, moves.collect::<Result<_, _>>()?)
            .map(Box::new))
    }
}

impl FromStr for PositionVector {
    type Err = VectorError;

    fn from_str(line: &str) -> Result<Self, VectorError> {
        if line.len() > Vector::MAX_BYTES {
            return Err(VectorError::TooLong);
        }
        let Fields { variant, fen, moves } = serde_json::from_str(line)
            .map_err(|error| VectorError::PositionJson(error.to_string().replace("line 1 ", "")))?;
        let read = |text: &String| {
            text.parse().map_err(|_| VectorError::BadMove(text.chars().take(20).collect()))
        };
        Ok(Self { variant, fen, moves: moves.iter().map(read).collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for PositionVector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.moves.iter().map(Move::to_string).collect();
        let fields = Fields { variant: self.variant.clone(), fen: self.fen.clone(), moves };
        f.write_str(&serde_json::to_string(&fields).map_err(|_| fmt::Error)?)
    }
}
