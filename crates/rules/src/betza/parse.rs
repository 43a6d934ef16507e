//! Reads a piece, term by term.

use geometry::limits::{MAX_LEGS, MAX_RAYS};
use geometry::{Error, Lattice, Piece, Ray};

use super::reader::{Found, Reader};
use super::{BetzaError, brackets, legs};

/// Reads a piece in Betza notation.
///
/// ```
/// let error = rules::betza::parse("RmxB").unwrap_err();
/// assert_eq!(error.position(), 3);
/// ```
///
/// # Errors
///
/// At the first character that is wrong or unsupported. Nothing is skipped, but for white space
/// around the whole.
pub fn parse(text: &str) -> Result<Piece, BetzaError> {
    parse_on(text, Lattice::Square)
}

/// Reads a piece for a board of some lattice. On hexagons each atom keeps its (m,n), with a turn of 60° between the two,
/// and directions are read on the board as it is drawn.
///
/// ```
/// assert_eq!(rules::betza::parse_on("N", geometry::Lattice::HexFlat)?.rays().len(), 12);
/// # Ok::<(), rules::betza::BetzaError>(())
/// ```
///
/// # Errors
///
/// As [`parse`], or on hexagons at a turn or a curve.
pub fn parse_on(text: &str, lattice: Lattice) -> Result<Piece, BetzaError> {
    let characters: Vec<char> = text.trim_end().chars().collect();
    let at = characters.iter().take_while(|c| c.is_whitespace()).count();
    piece(Reader { characters, at, lattice }).map_err(|(index, fault)| BetzaError {
        text: text.to_owned(),
        index,
        fault,
    })
}

fn piece(mut reader: Reader) -> Result<Piece, Found> {
    let mut rays = Vec::new();
    loop {
        let index = reader.at;
        rays.extend(term(&mut reader)?);
        let is_last = reader.peek().is_none();
        if is_last || rays.len() > 2 * MAX_RAYS {
            let piece = Piece::new(rays).map_err(|error| (index, error.into()))?;
            if is_last {
                return Ok(piece);
            }
            rays = piece.rays().to_vec();
        }
    }
}

fn term(reader: &mut Reader) -> Result<Vec<Ray>, Found> {
    let (index, first) = (reader.at, reader.modifiers());
    if reader.peek() == Some('[') {
        return brackets::read(reader, &first);
    }
    let mut all = vec![first];
    while reader.eat('a') {
        if all.len() == MAX_LEGS {
            return Err((reader.at - 1, Error::TooManyLegs.into()));
        }
        all.push(reader.modifiers());
    }
    let body = reader.body()?;
    match all.as_slice() {
        [only] => legs::one_leg(only, &body),
        _ => legs::several_legs(&all, &body, index),
    }
}
