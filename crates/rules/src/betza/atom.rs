//! The letters that stand for leaps.

use geometry::Range;

/// A leap's shorter and longer leg.
pub(crate) type Leap = (i32, i32);

pub(super) const STRAIGHT: Leap = (0, 1);
pub(super) const DIAGONAL: Leap = (1, 1);

/// Each letter with its leaps and its range. Of two that mean the same, the first is printed.
pub(super) static LETTERS: [(char, &[Leap], Range); 15] = [
    ('Q', &[STRAIGHT, DIAGONAL], Range::Unlimited),
    ('K', &[STRAIGHT, DIAGONAL], Range::ONE),
    ('R', &[STRAIGHT], Range::Unlimited),
    ('B', &[DIAGONAL], Range::Unlimited),
    ('W', &[STRAIGHT], Range::ONE),
    ('F', &[DIAGONAL], Range::ONE),
    ('D', &[(0, 2)], Range::ONE),
    ('N', &[(1, 2)], Range::ONE),
    ('A', &[(2, 2)], Range::ONE),
    ('H', &[(0, 3)], Range::ONE),
    ('C', &[(1, 3)], Range::ONE),
    ('L', &[(1, 3)], Range::ONE),
    ('Z', &[(2, 3)], Range::ONE),
    ('J', &[(2, 3)], Range::ONE),
    ('G', &[(3, 3)], Range::ONE),
];

pub(super) fn find(letter: char) -> Option<&'static (char, &'static [Leap], Range)> {
    LETTERS.iter().find(|(known, _, _)| *known == letter)
}
