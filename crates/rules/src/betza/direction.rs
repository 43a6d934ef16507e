//! The letters that pick some of an atom's leaps.

use geometry::Step;
use itertools::Itertools;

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

impl Direction {
    /// On a later leg, the places that the word turns clockwise round the ring of eight.
    pub(super) fn turns(self) -> Result<&'static [i32], Fault> {
        let word = match self {
            Self::Single(letter) => String::from(letter),
            Self::Pair(first, second) => String::from_iter([first, second]),
        };
        TURNS
            .iter()
            .find(|(known, _)| *known == word)
            .map(|&(_, places)| places)
            .ok_or(Fault::BadTurn)
    }
}

/// The words for one way come first, each at the index of its places.
pub(super) const TURNS: [(&str, &[i32]); 12] = [
    ("f", &[0]),
    ("fr", &[1]),
    ("r", &[2]),
    ("br", &[3]),
    ("b", &[4]),
    ("bl", &[5]),
    ("l", &[6]),
    ("fl", &[7]),
    ("fs", &[1, 7]),
    ("s", &[2, 6]),
    ("bs", &[3, 5]),
    ("v", &[0, 4]),
];

/// Those of some steps that make the least angle with a heading.
pub(crate) fn nearest(steps: impl Iterator<Item = Step>, heading: Step) -> Vec<Step> {
    let cosine = |step: &Step| {
        let dot = step.dx() * heading.dx() + step.dy() * heading.dy();
        f64::from(dot) / f64::from(step.dx().pow(2) + step.dy().pow(2)).sqrt()
    };
    steps.max_set_by(|a, b| cosine(a).total_cmp(&cosine(b)))
}

/// The one of the eight compass directions that a step is nearest to.
pub(super) fn compass(step: Step) -> Step {
    let north = Step::new(0, 1).expect("the step is within the limits");
    nearest((0..8).map(|places| north.turned(places)), step)[0]
}
