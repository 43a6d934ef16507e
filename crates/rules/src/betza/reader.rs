//! Cuts notation into modifiers, atoms and ranges.

use geometry::{Lattice, Range, Step};
use itertools::Itertools;

use super::Fault;
use super::atom::{self, Leap};
use super::direction::{self, Direction};
use super::modifiers::Modifiers;

const MODIFIERS: &str = "mceinpgyzqj";
const UNSUPPORTED: &str = "atoxdu{}^";

/// A fault, and the index of its character.
pub(super) type Found = (usize, Fault);

#[derive(PartialEq)]
enum Atom {
    Letter(char, &'static [Leap], Range),
    Leap(Leap),
}

/// An atom with its range.
pub(super) struct Body {
    /// One step of each of its leaps: two for `K` and `Q`.
    pub(super) leaps: Vec<Step>,
    pub(super) range: Range,
    /// Where a doubling or a number stands, if one does.
    pub(super) range_index: Option<usize>,
    pub(super) lattice: Lattice,
}

impl Body {
    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        self.leaps.iter().flat_map(|&leap| self.steps_like(leap))
    }

    /// A leap in each of its directions.
    pub(super) fn steps_like(&self, leap: Step) -> Vec<Step> {
        let (short, long) = self.lattice.leap_of(leap);
        self.lattice.leaps(long, short).expect("the leap was within the limit")
    }

    /// Whether a leap passes no cell.
    pub(super) fn is_unit(&self, leap: Step) -> bool {
        self.lattice.leap_of(leap).1 == 1
    }
}

pub(super) struct Reader {
    pub(super) characters: Vec<char>,
    pub(super) at: usize,
    pub(super) lattice: Lattice,
}

impl Reader {
    pub(super) fn eat(&mut self, wanted: char) -> bool {
        let is_there = self.peek() == Some(wanted);
        self.at += usize::from(is_there);
        is_there
    }

    /// The modifiers of one leg.
    pub(super) fn modifiers(&mut self) -> Modifiers {
        let mut modifiers = Modifiers::default();
        while let Some(letter) = self.peek() {
            if direction::LETTERS.contains(letter) {
                let (direction, length) =
                    Direction::read(letter, self.characters.get(self.at + 1).copied());
                modifiers.directions.push((self.at, direction));
                self.at += length;
            } else if MODIFIERS.contains(letter) {
                modifiers.others.push((self.at, letter));
                self.at += 1;
            } else {
                break;
            }
        }
        modifiers
    }

    pub(super) fn body(&mut self) -> Result<Body, Found> {
        let atom_index = self.at;
        let atom = self.atom()?;
        let (leaps, mut range) = match &atom {
            Atom::Letter(_, leaps, range) => (*leaps, *range),
            Atom::Leap(leap) => (std::slice::from_ref(leap), Range::ONE),
        };
        let after_atom = self.at;
        if self.atom().is_ok_and(|again| again == atom) {
            range = Range::Unlimited;
        } else {
            self.at = after_atom;
        }
        if let Some(count) = self.number()? {
            range = Range::steps(count).unwrap_or(Range::Unlimited);
        }
        let (lattice, is_hexagonal) = (self.lattice, self.lattice.is_hexagonal());
        let one_step = |&(short, long): &Leap| {
            if is_hexagonal {
                lattice.leaps(long, short).map(|steps| steps[0])
            } else {
                Step::new(short, long)
            }
        };
        let leaps = leaps.iter().map(one_step).try_collect();
        let leaps = leaps.map_err(|error| (atom_index, Fault::Ray(error)))?;
        Ok(Body {
            leaps,
            range,
            range_index: (self.at > after_atom).then_some(after_atom),
            lattice,
        })
    }

    fn atom(&mut self) -> Result<Atom, Found> {
        if let Some(&(letter, leaps, range)) = self.peek().and_then(atom::find) {
            self.at += 1;
            return Ok(Atom::Letter(letter, leaps, range));
        }
        let fault = match self.characters[self.at..] {
            ['(', next, ..] if next.is_ascii_lowercase() => Fault::Repeat,
            ['(', ..] => {
                let leap = (self.length('(')?, self.length(',')?);
                return self.punctuation(')').map(|()| Atom::Leap(leap));
            }
            [] => Fault::MissingAtom,
            ['O', ..] => Fault::Castling,
            ['@', ..] => Fault::Drop,
            ['t', '[', first, second, ']', ..]
                if [first, second].iter().all(char::is_ascii_uppercase) =>
            {
                Fault::UnmarkedTurn { first, second }
            }
            ['t', '[', ..] => Fault::UnmarkedTurn { first: 'X', second: 'Y' },
            [letter, ..] if UNSUPPORTED.contains(letter) => Fault::Unsupported(letter),
            [letter, ..] => Fault::Unexpected(letter),
        };
        Err((self.at, fault))
    }

    fn length(&mut self, opener: char) -> Result<i32, Found> {
        self.punctuation(opener)?;
        if opener == ',' && self.peek() == Some(' ') {
            self.at += 1;
        }
        let first = self.at;
        let length = self.number()?.ok_or((first, Fault::MalformedLeap))?;
        length.try_into().map_err(|_| (first, Fault::HugeNumber))
    }

    fn punctuation(&mut self, wanted: char) -> Result<(), Found> {
        if self.peek() != Some(wanted) {
            return Err((self.at, Fault::MalformedLeap));
        }
        self.at += 1;
        Ok(())
    }

    fn number(&mut self) -> Result<Option<u32>, Found> {
        let first = self.at;
        let digits: String =
            self.characters[first..].iter().take_while(|c| c.is_ascii_digit()).collect();
        self.at += digits.len();
        match digits.as_bytes() {
            [] => Ok(None),
            [b'0', _, ..] => Err((first, Fault::LeadingZero)),
            _ => digits.parse().map(Some).map_err(|_| (first, Fault::HugeNumber)),
        }
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.characters.get(self.at).copied()
    }
}
