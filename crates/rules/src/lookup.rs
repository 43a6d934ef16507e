use geometry::Piece;
use itertools::Itertools;

use crate::betza::{self, BetzaError};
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
}

/// The piece that has this name in the [`catalogue`], or else this [Betza notation](betza).
///
/// In a name, letter case, spaces, hyphens and underscores do not matter.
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
    let key = folded(text);
    let is_meant = |entry: &&Entry| names(entry).any(|name| folded(name) == key);
    let choices: Vec<Entry> = catalogue().iter().filter(is_meant).copied().collect();
    match choices.as_slice() {
        [entry] => Ok(entry.piece()),
        [] => betza::parse(text).map_err(|error| {
            let has_atom = text.contains(|c: char| c.is_ascii_uppercase() || c == '(');
            // Notation mixes its letter cases, which a word does only at its start.
            let is_word = text.chars().all(|c| c.is_alphabetic() || is_ignored(c))
                && text.split(is_ignored).all(|word| {
                    let rest = || word.chars().skip(1);
                    rest().all(char::is_lowercase) || word.chars().all(char::is_uppercase)
                });
            match nearest(&key).filter(|_| is_word) {
                None if has_atom => PieceError::Betza(error),
                suggestion => PieceError::Unknown { name: text.to_owned(), suggestion },
            }
        }),
        _ => Err(PieceError::Ambiguous { name: text.to_owned(), choices }),
    }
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

#[cfg(feature = "suggestions")]
fn nearest(key: &str) -> Option<&'static str> {
    let names = catalogue().iter().flat_map(names);
    let typos = names.map(|name| (strsim::osa_distance(key, &folded(name)), name));
    let (typos, name) = typos.min_by_key(|&(typos, _)| typos)?;
    (3 * typos <= key.len()).then_some(name)
}

#[cfg(not(feature = "suggestions"))]
fn nearest(_: &str) -> Option<&'static str> {
    None
}
