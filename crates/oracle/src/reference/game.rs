//! A game's rules, run on the reference's moves.

use game::{PlainMoves, Rules, SetupError};
use geometry::Square;
use rules::{Position, Variant};

use super::Question;
use super::position::targets;

/// A variant's rules with no table and no short cut: each of the reference's moves is made, and
/// the position after it is looked at.
///
/// # Errors
///
/// If the variant has a rule that is unsupported or faulty.
pub fn rules(variant: &Variant) -> Result<Rules, SetupError> {
    Rules::with_plain_moves(variant, Reference)
}

struct Reference;

impl PlainMoves for Reference {
    fn moves_from(&self, position: &Position, from: Square) -> Vec<Square> {
        targets(position, from, Question::Moves).into_iter().collect()
    }

    fn attacks(&self, position: &Position, from: Square, target: Square) -> bool {
        targets(position, from, Question::Attacks).contains(&target)
    }
}
