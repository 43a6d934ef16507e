//! Makes the moves of a record in a game.

use geometry::Side;

use super::Record;
use crate::text::{Annotated, is_pass};
use crate::{Game, Move, MoveError, MoveFault, MoveNote, Oddity};

impl Game {
    /// Makes one move or several, given as in `e2e4 e7e5` or `1. e4 e5`. A [`Record`] can give a
    /// start too.
    ///
    /// # Errors
    ///
    /// At the first that cannot be made, with its number; or if the text has several games. The game is then unchanged.
    #[doc(alias = "push_uci", alias = "push_san")]
    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        let mut records = Record::all(text);
        let record = records.next().unwrap_or_default();
        let (text, reason) = match (record.start.clone(), records.next()) {
            (None, None) => return self.play_all(record.moves_in(self.variant()).iter()),
            (Some(start), _) => {
                (start, "it is a position, which a game that has begun cannot take")
            }
            (None, Some(next)) => (next.moves.join(" "), "it is a second game"),
        };
        Err(MoveError {
            text,
            fault: MoveFault::Unreadable,
            reason: reason.to_owned(),
            place: None,
        })
    }

    /// Makes moves that are each given as text. One may be a [null move](crate::MoveKind::Null).
    ///
    /// # Errors
    ///
    /// As [`Game::play_text`].
    pub fn play_all(
        &mut self,
        moves: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<(), MoveError> {
        self.play_noting(moves).map(drop)
    }

    /// The same, and tells what is odd about any of them.
    ///
    /// # Errors
    ///
    /// As [`Game::play_text`].
    pub fn play_noting(
        &mut self,
        moves: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Vec<MoveNote>, MoveError> {
        let (before, mut notes) = (self.history().len(), Vec::new());
        for (number, text) in (1..).zip(moves) {
            let text = text.as_ref();
            match self.play_written(text) {
                Ok(oddity) => notes.extend(oddity.map(|oddity| MoveNote {
                    number,
                    text: text.to_owned(),
                    oddity,
                })),
                Err(error) => {
                    let dots = if self.side_to_move() == Side::White { "." } else { "..." };
                    let place = Some((number, format!("{}{dots}", self.fullmove_number())));
                    self.undo_to(before);
                    return Err(MoveError { place, ..error });
                }
            }
        }
        Ok(notes)
    }

    fn play_written(&mut self, text: &str) -> Result<Option<Oddity>, MoveError> {
        match self.parse_move(text) {
            Ok(one) => {
                self.make(one);
                Ok(self.false_sign(one, text))
            }
            Err(error) => {
                let null = if is_pass(Annotated::new(text).body) { self.null_move() } else { None };
                self.make(null.ok_or(error)?);
                Ok(Some(Oddity::Null))
            }
        }
    }

    /// For the move that was just made.
    fn false_sign(&self, one: Move, text: &str) -> Option<Oddity> {
        let is_promotion_sign =
            one.promotion().is_some_and(geometry::Symbol::is_promoted) && !text.contains('=');
        match Annotated::new(text).sign? {
            '#' if !self.is_game_over() => Some(Oddity::FalseMate),
            '+' if !is_promotion_sign && !self.is_check() && !self.is_game_over() => {
                Some(Oddity::FalseCheck)
            }
            _ => None,
        }
    }
}
