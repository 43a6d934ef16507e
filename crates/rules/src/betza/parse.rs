use geometry::limits::MAX_RAYS;
use geometry::{Mode, Path, Piece, Range, Ray, Step, Usage};

use super::atom::{self, Leap};
use super::direction::{self, Direction};
use super::{BetzaError, Fault};

const UNSUPPORTED: &str = "aytzqjoxd[]{}";

/// A fault, and the index of its character.
type Found = (usize, Fault);

/// Reads a piece in Betza notation.
///
/// ```
/// let error = rules::betza::parse("RmzB").unwrap_err();
/// assert_eq!(error.position(), 3);
/// ```
///
/// # Errors
///
/// At the first character that is wrong or unsupported. Nothing is skipped, but for white space
/// around the whole.
pub fn parse(text: &str) -> Result<Piece, BetzaError> {
    let characters: Vec<char> = text.trim_end().chars().collect();
    let at = characters.iter().take_while(|c| c.is_whitespace()).count();
    Reader { characters, at }.piece().map_err(|(index, fault)| BetzaError {
        text: text.to_owned(),
        index,
        fault,
    })
}

/// The letters before an atom, each with its index.
#[derive(Default)]
struct Modifiers {
    directions: Vec<(usize, Direction)>,
    others: Vec<(usize, char)>,
}

#[derive(PartialEq)]
enum Atom {
    Letter(char, &'static [Leap], Range),
    Leap(Leap),
}

struct Reader {
    characters: Vec<char>,
    at: usize,
}

impl Reader {
    fn piece(mut self) -> Result<Piece, Found> {
        let mut rays = Vec::new();
        loop {
            let term = self.at;
            rays.extend(self.term()?);
            let is_last = self.peek().is_none();
            if is_last || rays.len() > 2 * MAX_RAYS {
                let piece = Piece::new(rays).map_err(|error| (term, error.into()))?;
                if is_last {
                    return Ok(piece);
                }
                rays = piece.rays().to_vec();
            }
        }
    }

    fn term(&mut self) -> Result<Vec<Ray>, Found> {
        let modifiers = self.modifiers();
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
        let mut rays = Vec::new();
        for &(short, long) in leaps {
            let leap = Step::new(short, long).map_err(|error| (atom_index, error.into()))?;
            let ray = modifiers.apply(Ray::new(leap, range))?;
            for step in leap.reflections() {
                if modifiers.picks(step, leaps)? {
                    rays.push(ray.with_step(step));
                }
            }
        }
        Ok(rays)
    }

    fn modifiers(&mut self) -> Modifiers {
        let mut modifiers = Modifiers::default();
        while let Some(letter) = self.peek() {
            if direction::LETTERS.contains(letter) {
                let (direction, length) =
                    Direction::read(letter, self.characters.get(self.at + 1).copied());
                modifiers.directions.push((self.at, direction));
                self.at += length;
            } else if "mceinpg".contains(letter) {
                modifiers.others.push((self.at, letter));
                self.at += 1;
            } else {
                break;
            }
        }
        modifiers
    }

    fn atom(&mut self) -> Result<Atom, Found> {
        let letter = self.peek().ok_or((self.at, Fault::MissingAtom))?;
        if letter == '(' {
            let leap = (self.leg('(')?, self.leg(',')?);
            return self.punctuation(')').map(|()| Atom::Leap(leap));
        }
        match atom::LETTERS.iter().find(|(known, _, _)| *known == letter) {
            Some(&(_, leaps, range)) => {
                self.at += 1;
                Ok(Atom::Letter(letter, leaps, range))
            }
            None if letter == 'O' => Err((self.at, Fault::Castling)),
            None if letter == '@' => Err((self.at, Fault::Drop)),
            None if UNSUPPORTED.contains(letter) => Err((self.at, Fault::Unsupported(letter))),
            None => Err((self.at, Fault::Unexpected(letter))),
        }
    }

    fn leg(&mut self, opener: char) -> Result<i32, Found> {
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

    fn peek(&self) -> Option<char> {
        self.characters.get(self.at).copied()
    }
}

impl Modifiers {
    fn find(&self, letter: char) -> Option<usize> {
        self.others.iter().find(|&&(_, other)| other == letter).map(|&(index, _)| index)
    }

    fn apply(&self, ray: Ray) -> Result<Ray, Found> {
        let mode = match (self.find('m'), self.find('c'), self.find('e')) {
            (Some(_), None, _) => Mode::MoveOnly,
            (None, Some(_), _) => Mode::CaptureOnly,
            (None, None, Some(index)) => return Err((index, Fault::EnPassantAlone)),
            _ => Mode::MoveOrCapture,
        };
        let hop = self.find('g').map(|index| (index, Path::HopAndLand));
        let hop = hop.or(self.find('p').map(|index| (index, Path::HopAndRide)));
        let has_legs = ray.step().dx().max(ray.step().dy()) > 1;
        let path = match (hop, self.find('n').filter(|_| has_legs)) {
            (Some(_), Some(index)) => return Err((index, Fault::LameHopper)),
            (Some((index, path)), None) => {
                // Asked here, so that a range of 1 is blamed on the hopper's letter.
                Piece::new([ray.with_path(path)]).map_err(|error| (index, error.into()))?;
                path
            }
            (None, Some(_)) => Path::Lame,
            (None, None) => Path::Plain,
        };
        let usage = if self.find('i').is_some() { Usage::FirstMove } else { Usage::Always };
        Ok(ray.with_mode(mode).with_path(path).with_usage(usage))
    }

    fn picks(&self, step: Step, leaps: &[Leap]) -> Result<bool, Found> {
        let mut is_picked = self.directions.is_empty();
        for &(index, direction) in &self.directions {
            if leaps.len() > 1 && matches!(direction, Direction::Pair(..)) {
                return Err((index, Fault::PairOnCompound));
            }
            is_picked |= direction.picks(step).map_err(|fault| (index, fault))?;
        }
        Ok(is_picked)
    }
}
