//! Follows a description through a random crowd, with a chance for each of its states.

use smallvec::{SmallVec, smallvec};

use crate::board::{Board, Square};
use crate::compile::{Description, Purpose, Stage, StateId, Track};
use crate::engine::{Walker, work};
use crate::error::Error;
use crate::piece::History;

/// The most paths from one square. Only several sliding legs in a row make more.
const MOST_PATHS: usize = 1 << 22;

/// A path, wherever it begins: a track, and the steps that each of its stages takes.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Lead {
    pub(super) track: usize,
    pub(super) lengths: SmallVec<[u64; 2]>,
}

/// One way that a square might be reached.
pub(super) struct Passage {
    pub(super) to: Square,
    pub(super) purpose: Purpose,
    pub(super) lead: Lead,
    /// The chance that it is free; `None` if it may pass a square twice, and so needs more care.
    pub(super) chance: Option<f64>,
    /// Whether it passes one of the board's own pieces or holes.
    pub(super) passes_fixed: bool,
}

impl Passage {
    pub(super) fn has_same_end(&self, other: &Self) -> bool {
        (self.to, self.purpose) == (other.to, other.purpose)
    }
}

/// The states that a stage may be in, each with its chance.
pub(super) type Chances = SmallVec<[(StateId, f64); 2]>;

pub(super) struct Crowd<'a> {
    pub(super) board: &'a Board,
    pub(super) description: &'a Description,
    pub(super) history: History,
    /// The squares that hold the board's own pieces and holes, if they are worth listing.
    pub(super) fixed: Option<Vec<Square>>,
    pub(super) density: f64,
    /// A ray is followed no further once its chance of getting there is below this.
    pub(super) negligible: f64,
}

/// How far a path has come.
#[derive(Clone)]
struct Progress {
    square: Square,
    lead: Lead,
    chance: f64,
    passes_fixed: bool,
}

impl Crowd<'_> {
    /// Whether a square is occupied, with the mover lifted from `from`; `None` if chance decides.
    pub(super) fn is_occupied(&self, square: Square, from: Square) -> Option<bool> {
        if square == from {
            Some(false)
        } else if self.board.empty_squares().contains(square) {
            None
        } else {
            Some(!self.board.passable().contains(square))
        }
    }

    /// The chance that it is.
    pub(super) fn occupancy(&self, square: Square, from: Square) -> f64 {
        self.is_occupied(square, from).map_or(self.density, f64::from)
    }

    /// The paths that may be free, sorted by the square that they reach.
    pub(super) fn paths(&self, from: Square) -> Result<Vec<Passage>, Error> {
        let mut paths = Vec::new();
        for (index, track) in self.description.tracks.iter().enumerate() {
            if track.from.as_ref().is_none_or(|allowed| allowed.contains(from)) {
                let lead = Lead { track: index, lengths: SmallVec::new() };
                let mut follower = Follower { crowd: self, track, from, paths: &mut paths };
                follower.follow(Progress {
                    square: from,
                    lead,
                    chance: 1.0,
                    passes_fixed: false,
                })?;
            }
        }
        paths.sort_by_key(|path| (path.to, path.purpose));
        Ok(paths)
    }
}

struct Follower<'a> {
    crowd: &'a Crowd<'a>,
    track: &'a Track,
    from: Square,
    paths: &'a mut Vec<Passage>,
}

impl Follower<'_> {
    /// Follows the next stage to each of its ends.
    fn follow(&mut self, mut at: Progress) -> Result<(), Error> {
        let (board, index) = (self.crowd.board, at.lead.lengths.len());
        let stage = &self.track.stages[index];
        let mut chances: Chances = smallvec![(0, at.chance)];
        // A path that passes a square twice is likelier than its chances here say.
        let least =
            if self.track.may_cross_itself { 0.0 } else { self.crowd.negligible * at.chance };
        at.lead.lengths.push(0);
        for (step, length) in stage.course().zip(1..=stage.reach) {
            let Some(square) = Walker::new(board, self.from.into()).step(at.square, step) else {
                break;
            };
            work::count(1);
            (at.square, at.lead.lengths[index]) = (square, length);
            let endings = chances.iter().filter(|&&(id, _)| stage.state(id).is_last);
            if let Some(chance) = endings.map(|&(_, chance)| chance).reduce(|a, b| a + b) {
                self.end_stage(Progress { chance, ..at.clone() })?;
            }
            chances = after(stage, &chances, self.crowd.occupancy(square, self.from));
            if chances.iter().all(|&(_, chance)| chance < least) {
                break;
            }
            at.passes_fixed |= !board.empty_squares().contains(square);
        }
        Ok(())
    }

    fn end_stage(&mut self, mut at: Progress) -> Result<(), Error> {
        let Some(next) = self.track.stages.get(at.lead.lengths.len()) else {
            return self.end_move(&at);
        };
        let occupied = self.crowd.occupancy(at.square, self.from);
        let share = |is_occupied, chance| if next.pivot.allows(is_occupied) { chance } else { 0.0 };
        let may_turn = share(false, 1.0 - occupied) + share(true, occupied);
        at.chance *= may_turn;
        at.passes_fixed |= !self.crowd.board.empty_squares().contains(at.square);
        if may_turn > 0.0 { self.follow(at) } else { Ok(()) }
    }

    fn end_move(&mut self, at: &Progress) -> Result<(), Error> {
        let is_allowed = self.track.to.as_ref().is_none_or(|allowed| allowed.contains(at.square));
        let is_open =
            Walker::new(self.crowd.board, self.from.into()).purpose_at(at.square).is_some();
        for purpose in [Purpose::Quiet, Purpose::Capture] {
            if is_allowed
                && is_open
                && at.square != self.from
                && self.track.serves(purpose, self.crowd.history)
            {
                self.paths.push(Passage {
                    to: at.square,
                    purpose,
                    lead: at.lead.clone(),
                    chance: (!self.track.may_cross_itself).then_some(at.chance),
                    passes_fixed: at.passes_fixed,
                });
            }
        }
        if self.paths.len() > MOST_PATHS { Err(Error::TooManyOverlaps) } else { Ok(()) }
    }
}

/// The chances after passing a square that is occupied with some probability.
pub(super) fn after(stage: &Stage, chances: &Chances, occupied: f64) -> Chances {
    let mut later = Chances::new();
    for &(id, chance) in chances {
        for (is_empty, share) in [(true, 1.0 - occupied), (false, occupied)] {
            let Some(next) = stage.state(id).next(is_empty).filter(|_| share > 0.0) else {
                continue;
            };
            match later.iter_mut().find(|(known, _)| *known == next) {
                Some((_, sum)) => *sum += chance * share,
                None => later.push((next, chance * share)),
            }
        }
    }
    later
}
