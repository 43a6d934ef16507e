//! A whole position's moves and weak points.

use draw::Picture;
use draw::text::capitalised;
use geometry::{Bitboard, Coordinates, Numbering, Square};
use itertools::Itertools;
use rules::Position;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::{Error, Input};

/// The moves of a position's side to move, and the pieces that no friend defends.
#[derive(Clone, Debug)]
pub struct Overview {
    position: Position,
    coordinates: Coordinates,
    attacked: Option<(Square, Bitboard)>,
}

impl Overview {
    /// The overview of a position.
    #[must_use]
    pub fn new(position: Position, numbering: Numbering) -> Self {
        let coordinates = Coordinates::new(position.shape()).with_numbering(numbering);
        Self { position, coordinates, attacked: None }
    }

    /// The overview with the pieces, of both sides, that attack a square.
    ///
    /// # Errors
    ///
    /// If the text is no square of the board.
    pub fn with_attackers(self, square: &str) -> Result<Self, Error> {
        let square = self
            .coordinates
            .parse(square)
            .map_err(|error| Error::from(error).within(Input::Attackers))?;
        if self.position.variant().empty_board().is_absent(square) {
            return Err(
                Error::plain("it is off the board, outside its outline").within(Input::Attackers)
            );
        }
        Ok(Self { attacked: Some((square, self.position.attackers(square))), ..self })
    }

    /// The variant's name, and the side to move.
    #[must_use]
    pub fn title(&self) -> String {
        let side = capitalised(&self.position.side_to_move().to_string());
        format!("{}: {side} to move", self.position.variant().name())
    }

    /// The moves, the undefended pieces and any attackers, each list with its label.
    #[must_use]
    pub fn lists(&self) -> Vec<(String, Vec<String>)> {
        let write = |square| self.coordinates.format(square);
        let moves = self.position.moves().into_iter().map(|one| write(one.from) + &write(one.to));
        let own = self.position.squares_of(self.position.side_to_move()).iter();
        let on_the_way = own.flat_map(|from| self.position.captures_on_the_way(from));
        let moves = moves.chain(on_the_way.map(|one| one.squares().map(write).collect()));
        let undefended = self.position.undefended().into_iter().map(write);
        let attackers = self.attacked.iter().map(|(square, attackers)| {
            (format!("attackers of {}", write(*square)), attackers.iter().map(write).collect())
        });
        let always = [
            ("moves".to_owned(), moves.collect()),
            ("undefended".to_owned(), undefended.collect()),
        ];
        always.into_iter().chain(attackers).collect_vec()
    }

    /// The position, with any attackers ringed.
    pub fn picture(&self) -> Picture<'_> {
        let picture = Picture::of(&self.position)
            .with_coordinates(self.coordinates)
            .with_title(&self.title());
        self.attacked.iter().fold(picture, |picture, (square, attackers)| {
            picture.with_attackers(*square, attackers)
        })
    }
}

impl Serialize for Overview {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("variant", self.position.variant().name())?;
        object.serialize_entry("fen", &self.position.to_string())?;
        object.serialize_entry("side_to_move", &self.position.side_to_move().to_string())?;
        for (key, (_, items)) in ["moves", "undefended", "attackers"].into_iter().zip(self.lists())
        {
            object.serialize_entry(key, &items)?;
        }
        object.end()
    }
}
