use geometry::{Lattice, Piece};
use itertools::Itertools;

use crate::betza::{self, BetzaError, Fault};
use crate::{Entry, catalogue};

/// Text that is neither a piece's name nor Betza notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PieceError {
    /// The text looks like a name, and the catalogue lacks it.
    #[error("unknown piece {name:?}: {}", match suggestion {
        Some(suggestion) => format!("did you mean {suggestion:?}?"),
        None => "expected a name such as knight, or Betza notation such as fmWfcF".to_owned(),
    })]
    #[non_exhaustive]
    Unknown {
        /// The text given.
        name: String,
        /// The nearest name, with the feature `suggestions`.
        suggestion: Option<&'static str>,
    },
    /// The name means different pieces in different games.
    #[error(
        "{name:?} means different pieces in different games: which of {}?",
        choices.iter().map(|entry| format!("{:?} ({})", entry.name(), entry.betza())).join(", ")
    )]
    #[non_exhaustive]
    Ambiguous {
        /// The text given.
        name: String,
        /// The pieces that go by it.
        choices: Vec<Entry>,
    },
    /// The text is no name, and faulty as Betza notation.
    #[error("the piece is no known name, and {0}")]
    Betza(BetzaError),
    /// The piece turns or curves, and the board is of hexagons.
    #[error("{0:?} cannot move on hexagons: {fault}", fault = Fault::NeedsSquares)]
    NeedsSquares(String),
}

/// The piece that this [Betza notation](betza) describes, or else the one that has this name in
/// the [`catalogue`].
///
/// In a name, letter case, spaces, hyphens and underscores do not matter. Notation may follow a
/// piece's letter, as in a variant file: `z:WD`.
///
/// ```
/// assert_eq!(rules::piece("Night-Rider")?, rules::piece("NN")?);
/// assert!(rules::piece("elephant").is_err());
/// # Ok::<(), rules::PieceError>(())
/// ```
///
/// # Errors
///
/// If the text is neither, or the name is ambiguous.
pub fn piece(text: &str) -> Result<Piece, PieceError> {
    piece_on(text, Lattice::Square)
}

/// The piece that a name or some notation means on a lattice. The names follow their [notation](betza::parse_on).
///
/// # Errors
///
/// As [`piece`], or if it turns or curves on hexagons.
pub fn piece_on(text: &str, lattice: Lattice) -> Result<Piece, PieceError> {
    // Notation comes first, so that no new name can change what a stored string means.
    if let Ok(piece) = betza::parse_on(text, lattice) {
        return Ok(piece);
    }
    match notation(text)? {
        "" => Ok(Piece::default()),
        notation => betza::parse_on(notation, lattice).map_err(|error| match error.fault() {
            Fault::NeedsSquares => PieceError::NeedsSquares(text.trim().to_owned()),
            _ => PieceError::Betza(error),
        }),
    }
}

/// The Betza notation that some text stands for: itself, or that of the piece which it names. That of a piece with no moves
/// is empty.
///
/// # Errors
///
/// As [`piece`].
pub fn notation(text: &str) -> Result<&str, PieceError> {
    if let Some(notation) = after_letter(text) {
        return betza::parse(notation).map(|_| notation.trim()).map_err(PieceError::Betza);
    }
    let Err(error) = betza::parse(text) else { return Ok(text.trim()) };
    let key = folded(text);
    let is_meant = |entry: &&Entry| names(entry).any(|name| folded(name) == key);
    let choices: Vec<Entry> = catalogue().iter().filter(is_meant).copied().collect();
    let name = text.to_owned();
    match choices.as_slice() {
        [entry] => Ok(entry.betza()),
        [] => match nearest(text, catalogue().iter().flat_map(names)).filter(|_| is_words(text)) {
            None if looks_like_notation(text) => Err(PieceError::Betza(error)),
            suggestion => Err(PieceError::Unknown { name, suggestion }),
        },
        _ => Err(PieceError::Ambiguous { name, choices }),
    }
}

/// The notation in `z:WD`, or in a whole line such as `customPiece1 = z:WD`.
fn after_letter(text: &str) -> Option<&str> {
    let value = text.split_once('=').map_or(text, |(_, value)| value);
    let (letter, notation) = value.trim().split_once(':')?;
    letter.parse().is_ok_and(geometry::Symbol::is_letter).then_some(notation)
}

/// Notation mixes its letter cases, which a word does only at its start.
fn is_words(text: &str) -> bool {
    let is_word = |word: &str| {
        word.chars().skip(1).all(char::is_lowercase) || word.chars().all(char::is_uppercase)
    };
    text.chars().all(|c| c.is_alphabetic() || is_ignored(c)) && text.split(is_ignored).all(is_word)
}

fn looks_like_notation(text: &str) -> bool {
    let has_atom = text.contains(|c: char| c.is_ascii_uppercase() || "([".contains(c));
    // Notation never ends in a small letter, and has no spaces.
    let is_name_like =
        text.trim().ends_with(char::is_lowercase) || text.trim().contains(is_ignored);
    let has_long_word = text.split(is_ignored).any(|word| word.chars().count() > 3);
    has_atom && !(is_words(text) && is_name_like && has_long_word)
}

fn names(entry: &Entry) -> impl Iterator<Item = &'static str> {
    std::iter::once(entry.name()).chain(entry.other_names().iter().copied())
}

fn is_ignored(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '_')
}

fn folded(name: &str) -> String {
    name.chars().filter(|&c| !is_ignored(c)).flat_map(char::to_lowercase).collect()
}

/// The name that is a few typing errors from some text.
#[cfg(feature = "suggestions")]
pub(crate) fn nearest<'a>(text: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let key = folded(text);
    let typos = names.map(|name| (strsim::osa_distance(&key, &folded(name)), name));
    let (typos, name) = typos.min_by_key(|&(typos, _)| typos)?;
    (3 * typos <= key.len()).then_some(name)
}

#[cfg(not(feature = "suggestions"))]
pub(crate) fn nearest<'a>(_: &str, _: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    None
}
