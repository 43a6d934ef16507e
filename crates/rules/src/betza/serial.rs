//! Stores a piece in its notation, for a field with `#[serde(with = "rules::betza")]`.

use geometry::Piece;
use serde::{Deserialize, Deserializer, Serializer, de, ser};

/// Writes a piece in Betza notation, for `#[serde(with = "rules::betza")]`. Needs the feature `serde`.
///
/// # Errors
///
/// If the piece has no notation.
pub fn serialize<S: Serializer>(piece: &Piece, serializer: S) -> Result<S::Ok, S::Error> {
    let text =
        if piece.rays().is_empty() { Ok("immobile".to_owned()) } else { super::print(piece) };
    serializer.serialize_str(&text.map_err(ser::Error::custom)?)
}

/// Reads a piece's notation or its name, for `#[serde(with = "rules::betza")]`. Needs the feature `serde`.
///
/// # Errors
///
/// As [`piece`](crate::piece).
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Piece, D::Error> {
    crate::piece(&String::deserialize(deserializer)?).map_err(de::Error::custom)
}
