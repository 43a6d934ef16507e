//! What the letters before an atom mean for one leg.

use geometry::{Leg, Mode, Path, Piece, Ray, Step, Usage};
use itertools::Itertools;

use super::direction::Direction;
use super::reader::{Body, Found};
use super::{Fault, hexagonal};

/// The letters of one leg, each with its index.
#[derive(Default)]
pub(super) struct Modifiers {
    pub(super) directions: Vec<(usize, Direction)>,
    pub(super) others: Vec<(usize, char)>,
}

impl Modifiers {
    pub(super) fn find(&self, letter: char) -> Option<usize> {
        self.others.iter().find(|&&(_, other)| other == letter).map(|&(index, _)| index)
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.find(letter).is_some()
    }

    /// Fails at the first of these letters.
    pub(super) fn refuse(&self, letters: &str, fault: impl Fn(char) -> Fault) -> Result<(), Found> {
        match self.others.iter().find(|&&(_, letter)| letters.contains(letter)) {
            Some(&(index, letter)) => Err((index, fault(letter))),
            None => Ok(()),
        }
    }

    pub(super) fn usage(&self) -> Usage {
        if self.has('i') { Usage::FirstMove } else { Usage::Always }
    }

    /// The mode of a move that ends with this leg.
    pub(super) fn mode(&self) -> Result<Mode, Found> {
        match (self.has('m'), self.has('c'), self.find('e')) {
            (true, false, _) => Ok(Mode::MoveOnly),
            (false, true, _) => Ok(Mode::CaptureOnly),
            (false, false, Some(index)) => Err((index, Fault::EnPassantAlone)),
            _ => Ok(Mode::MoveOrCapture),
        }
    }

    /// The path of a last leg, or of a part in brackets.
    pub(super) fn path(&self, leg: Leg, body: &Body) -> Result<Path, Found> {
        let hop = self.find('g').map(|index| (index, Path::HopAndLand));
        let hop = hop.or(self.find('p').map(|index| (index, Path::HopAndRide)));
        let can_be_blocked = !body.is_unit(leg.step());
        match (hop, self.find('n').filter(|_| can_be_blocked)) {
            (Some(_), Some(index)) => Err((index, Fault::LameHopper)),
            (Some((index, path)), None) => {
                // Asked here, so that a range of 1 is blamed on the hopper's letter.
                let alone = Ray::new(leg.step(), leg.range()).with_path(path);
                Piece::new([alone]).map(|_| path).map_err(|error| (index, error.into()))
            }
            (None, Some(_)) => Ok(Path::Lame),
            (None, None) => Ok(Path::Plain),
        }
    }

    /// The steps that a first leg's directions pick.
    pub(super) fn first_steps(&self, body: &Body) -> Result<Vec<Step>, Found> {
        let picks = |step| {
            let mut is_picked = self.directions.is_empty();
            for &(index, direction) in &self.directions {
                if body.leaps.len() > 1 && matches!(direction, Direction::Pair(..)) {
                    return Err((index, Fault::PairOnCompound));
                }
                let picks = if body.lattice.is_hexagonal() {
                    hexagonal::picked(direction, &body.steps_like(step), body.lattice)
                        .map(|steps| steps.contains(&step))
                } else {
                    direction.picks(step)
                };
                is_picked |= picks.map_err(|fault| (index, fault))?;
            }
            Ok(is_picked.then_some(step))
        };
        body.steps().filter_map(|step| picks(step).transpose()).collect()
    }

    /// The places that a later leg's directions turn; none if it has no directions.
    pub(super) fn turns(&self, body: &Body) -> Result<Vec<i32>, Found> {
        let is_turn = |word| !matches!(word, Direction::Single('f' | 'b' | 'v'));
        if let Some(&(index, _)) =
            self.directions.iter().find(|&&(_, word)| is_turn(word) && body.lattice.is_hexagonal())
        {
            return Err((index, Fault::NeedsSquares));
        }
        let turns = self
            .directions
            .iter()
            .map(|&(index, word)| word.turns().map_err(|fault| (index, fault)));
        turns.process_results(|turns| turns.flatten().copied().unique().collect())
    }
}
