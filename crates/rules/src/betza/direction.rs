//! The letters that pick some of an atom's leaps.

use geometry::Step;

use super::Fault;

pub(super) const LETTERS: &str = "fblrvsh";

/// One letter, or a pair that reads as one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Single(char),
    Pair(char, char),
}

impl Direction {
    /// The word that begins with `first`, and the number of letters in it.
    pub(super) fn read(first: char, next: Option<char>) -> (Self, usize) {
        match (first, next) {
            (_, Some(second)) if second == first => (Self::Single(first), 2),
            ('f' | 'b', Some(second @ ('l' | 'r' | 's' | 'h')))
            | ('l' | 'r', Some(second @ ('f' | 'b' | 'v' | 'h')))
            | ('h', Some(second @ ('l' | 'r'))) => (Self::Pair(first, second), 2),
            _ => (Self::Single(first), 1),
        }
    }

    /// Whether the word picks this leap.
    pub(super) fn picks(self, step: Step) -> Result<bool, Fault> {
        let (files, ranks) = (step.dx().abs(), step.dy().abs());
        let is_straight = files == 0 || ranks == 0;
        let points = |letter| match letter {
            'f' => step.dy() > 0,
            'b' => step.dy() < 0,
            'r' => step.dx() > 0,
            'l' => step.dx() < 0,
            'v' => ranks > 0,
            _ => files > 0,
        };
        let points_mostly = |letter| {
            points(letter) && if "fbv".contains(letter) { ranks >= files } else { files >= ranks }
        };
        Ok(match self {
            Self::Single('h') => return Err(Fault::LoneHalf),
            Self::Single(letter) => points_mostly(letter),
            Self::Pair('h', _) if is_straight || files == ranks => return Err(Fault::NotOblique),
            Self::Pair('h', hand) => {
                let is_right_handed = (ranks > files) == (step.dx().signum() == step.dy().signum());
                is_right_handed == (hand == 'r')
            }
            Self::Pair(half, 'h') => points(half),
            Self::Pair(first, second) if is_straight => points(first) || points(second),
            Self::Pair(first, second) => points(first) && points_mostly(second),
        })
    }
}
