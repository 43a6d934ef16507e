//! An army's piece in plain English.

use geometry::{Bitboard, Coordinates};
use itertools::Itertools;

use super::ArmyPiece;
use crate::describe::{describe_named, further_moves};

/// The most squares and rectangles that a sentence lists.
const MOST_LISTED: usize = 10;

impl ArmyPiece {
    /// How it moves, as its own side sees the board, and where.
    ///
    /// ```
    /// let xiangqi = rules::variant("xiangqi")?;
    /// assert_eq!(
    ///     xiangqi.piece('A').unwrap().describe(),
    ///     "Moves and captures one square diagonally. Every move must end within d1-f3."
    /// );
    /// # Ok::<(), rules::VariantError>(())
    /// ```
    #[must_use]
    pub fn describe(&self) -> String {
        let mut sentences = vec![describe_named(&self.piece().for_side(self.side()), self.name())];
        for moves in self.local_moves() {
            let Some(more) = further_moves(moves.piece().for_side(self.side()).rays()) else {
                continue;
            };
            let from = moves.starts().map_or("any square".to_owned(), region);
            let to = match moves.ends() {
                None => String::new(),
                ends if ends == moves.starts() => ", to another of those squares".to_owned(),
                Some(ends) => format!(", to {}", region(ends)),
            };
            sentences.push(format!("From {from} it may also {more}{to}."));
        }
        sentences.extend(
            self.zone().map(|zone| format!("Every move must end within {}.", region(zone))),
        );
        if self.shuns_its_kind() {
            sentences.push(format!("It neither jumps nor captures another {}.", self.name()));
        }
        sentences.join(" ")
    }
}

fn region(squares: &Bitboard) -> String {
    let Some((low, high)) = squares.iter().map(|square| square.rank() + 1).minmax().into_option()
    else {
        return "no square".to_owned();
    };
    let items = Coordinates::new(squares.shape()).format_set(squares);
    match squares.len() == ((high - low + 1) * squares.shape().width()) as usize {
        true if low == high => format!("rank {low}"),
        true => format!("ranks {low} to {high}"),
        false if items.split(' ').count() > MOST_LISTED => {
            format!("{} certain squares", squares.len())
        }
        false => items.replace(' ', ", "),
    }
}
