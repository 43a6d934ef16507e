//! The chance that at least one of several paths to a square is free, when they share squares.
//!
//! Squares that the same paths need alike are decided together, a group at a time, and each set of
//! outlooks that the paths can then have is kept with its probability.

use std::collections::BTreeMap;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::paths::{Chances, Crowd, Lead, Passage, after};
use crate::board::{Shape, Square};
use crate::compile::{Purpose, Stage, StateId};
use crate::engine::work;
use crate::error::Error;
use crate::limits::MAX_OVERLAP_CASES;

/// A bit for each piece that a path must pass: two for each stage, its pivot and its hurdle.
type Hurdles = u16;
/// The pieces that a path has yet to find; `None` once it is blocked.
type Outlook = Option<Hurdles>;
/// A path's index, and the piece that a square could be for it; 0 if the square must be empty.
type Need = (usize, Hurdles);

/// A group's index, and whether one of its squares is certainly occupied or certainly empty.
pub(super) type Certain = (usize, bool);

/// How some paths overlap. That is the same wherever they lie, and whatever the board holds.
pub(super) struct Overlap {
    from: Square,
    outlooks: Vec<Outlook>,
    /// What the paths need of each group, and the number of its squares.
    groups: Vec<(SmallVec<[Need; 4]>, i32)>,
    /// The group of each square that is passed, in the order of [`place`].
    squares: Vec<(Square, usize)>,
}

impl Overlap {
    pub(super) fn new(crowd: &Crowd<'_>, from: Square, leads: &[Lead]) -> Self {
        let mut needs = Vec::new();
        let outlooks = leads.iter().enumerate().map(|(path, lead)| {
            let needed = needs_of(crowd, from, lead).into_iter().map(|(square, hurdle)| {
                needs.push((place(crowd.board.shape(), from, square), square, (path, hurdle)));
                hurdle
            });
            Some(needed.fold(0, |all, hurdle| all | hurdle))
        });
        let mut overlap =
            Self { from, outlooks: outlooks.collect(), groups: Vec::new(), squares: Vec::new() };
        needs.sort_by_key(|&(place, ..)| place);
        let mut indices = BTreeMap::new();
        for on_square in needs.chunk_by(|a, b| a.0 == b.0) {
            let needs: SmallVec<_> = on_square.iter().map(|&(.., need)| need).collect();
            let group = *indices.entry(needs).or_insert_with_key(|needs| {
                overlap.groups.push((needs.clone(), 0));
                overlap.groups.len() - 1
            });
            overlap.groups[group].1 += 1;
            overlap.squares.push((on_square[0].1, group));
        }
        overlap
    }

    pub(super) fn square_count(&self) -> usize {
        self.squares.len()
    }

    /// The squares that are not left to chance, when the paths lead from `from` to the end of
    /// `path`, which is as its purpose needs it. They are sorted.
    pub(super) fn certain(&self, crowd: &Crowd<'_>, from: Square, path: &Passage) -> Vec<Certain> {
        let shape = crowd.board.shape();
        let is_occupied = |square| {
            if square == path.to {
                Some(path.purpose == Purpose::Capture)
            } else {
                crowd.is_occupied(square, from)
            }
        };
        let group_of = |square| {
            let wanted = place(shape, self.from, carried(shape, square, [from, self.from]));
            let index = self
                .squares
                .binary_search_by_key(&wanted, |&(own, _)| place(shape, self.from, own));
            Some(self.squares[index.ok()?].1)
        };
        let few_fixed = crowd.fixed.as_ref().filter(|fixed| fixed.len() < self.squares.len());
        work::count(few_fixed.map_or(self.squares.len(), Vec::len));
        let mut certain = if let Some(fixed) = few_fixed {
            let fixed = fixed.iter().copied().filter(|&square| square != from && square != path.to);
            let squares = fixed.chain([from, path.to]);
            squares.filter_map(|square| group_of(square).zip(is_occupied(square))).collect_vec()
        } else {
            let squares = self
                .squares
                .iter()
                .map(|&(own, group)| (carried(shape, own, [self.from, from]), group));
            squares.filter_map(|(square, group)| Some((group, is_occupied(square)?))).collect_vec()
        };
        certain.sort_unstable();
        certain
    }

    /// The chance that one of the paths is free.
    pub(super) fn chance_of_any(&self, density: f64, certain: &[Certain]) -> Result<f64, Error> {
        let mut groups = Vec::new();
        for (index, (needs, count)) in self.groups.iter().enumerate() {
            let [empty, occupied] = [false, true].map(|is_occupied| {
                certain.iter().map(|&one| i32::from(one == (index, is_occupied))).sum::<i32>()
            });
            let parts = [(0.0, empty), (1.0, occupied), (density, count - empty - occupied)];
            groups.extend(
                parts.into_iter().filter(|&(_, count)| count > 0).map(|part| (needs, part)),
            );
        }
        let mut groups_left = vec![0_usize; self.outlooks.len()];
        for &(path, _) in groups.iter().flat_map(|&(needs, _)| needs) {
            groups_left[path] += 1;
        }
        let mut cases = BTreeMap::from([(self.outlooks.clone(), 1.0)]);
        let mut free = settle(&mut cases, &groups_left);
        for (needs, (occupied, count)) in groups {
            cases = decide(cases, needs, occupied, count);
            for &(path, _) in needs {
                groups_left[path] -= 1;
            }
            free += settle(&mut cases, &groups_left);
            if cases.len() > MAX_OVERLAP_CASES {
                return Err(Error::TooManyOverlaps);
            }
        }
        Ok(free)
    }
}

/// The square that lies from `new` as `square` does from `old`, over any edge.
fn carried(shape: Shape, square: Square, [old, new]: [Square; 2]) -> Square {
    Square::new(
        (square.file() + shape.width() - old.file() + new.file()) % shape.width(),
        (square.rank() + shape.height() - old.rank() + new.rank()) % shape.height(),
    )
}

/// Orders squares rank by rank, with the mover in the middle of a joined axis. The order, and so
/// the rounding, is then the same wherever the mover stands.
fn place(shape: Shape, from: Square, square: Square) -> (u32, u32) {
    let along = |at: u32, mover: u32, length: u32, is_joined: bool| {
        if is_joined { (at + length + length / 2 - mover) % length } else { at }
    };
    (
        along(square.rank(), from.rank(), shape.height(), shape.wrap().joins_ranks()),
        along(square.file(), from.file(), shape.width(), shape.wrap().joins_files()),
    )
}

/// Whether a path that may cross itself asks nothing of a square that it elsewhere forbids.
pub(super) fn can_be_free(crowd: &Crowd<'_>, from: Square, path: &Passage) -> Result<bool, Error> {
    let overlap = Overlap::new(crowd, from, std::slice::from_ref(&path.lead));
    // A long path's chance at any fair density would be too small for a float.
    Ok(overlap.chance_of_any(1e-6, &overlap.certain(crowd, from, path))? > 0.0)
}

type Cases = BTreeMap<Vec<Outlook>, f64>;

/// Splits each case by whether none, one or more of a group's squares are occupied.
fn decide(cases: Cases, needs: &[Need], occupied: f64, count: i32) -> Cases {
    let none = (1.0 - occupied).powi(count);
    let one = f64::from(count) * occupied * (1.0 - occupied).powi(count - 1);
    let more = if count > 1 { 1.0 - none - one } else { 0.0 };
    let mut next = Cases::new();
    for (mut outlooks, chance) in cases {
        work::count(1);
        for share in [none, one, more] {
            if share > 0.0 {
                *next.entry(outlooks.clone()).or_default() += chance * share;
            }
            for &(path, hurdle) in needs {
                let lacking = outlooks[path].filter(|lacking| lacking & hurdle != 0);
                outlooks[path] = lacking.map(|lacking| lacking & !hurdle);
            }
        }
    }
    next
}

/// Takes out the cases where a path is now known to be free, and returns their probability.
fn settle(cases: &mut Cases, groups_left: &[usize]) -> f64 {
    let mut free = 0.0;
    for (mut outlooks, chance) in std::mem::take(cases) {
        let decided = outlooks.iter_mut().zip(groups_left).filter(|&(_, &left)| left == 0);
        if decided.map(|(outlook, _)| outlook.take()).contains(&Some(0)) {
            free += chance;
        } else if outlooks.iter().any(Option::is_some) {
            *cases.entry(outlooks).or_default() += chance;
        }
    }
    free
}

/// The squares that a path passes, each with the piece that it could be.
fn needs_of(crowd: &Crowd<'_>, from: Square, lead: &Lead) -> Vec<(Square, Hurdles)> {
    let (mut needs, mut square) = (Vec::new(), from);
    let stages = crowd.description.tracks[lead.track].stages.iter().zip(&lead.lengths);
    for (index, (stage, &length)) in stages.enumerate() {
        let (pivot, hurdle) = (1 << (2 * index), 2 << (2 * index));
        let [on_empty, on_occupied] =
            [false, true].map(|is_occupied| stage.pivot.allows(is_occupied));
        if index > 0 && on_empty != on_occupied {
            needs.push((square, if on_occupied { pivot } else { 0 }));
        }
        let places = hurdle_places(stage, length);
        for (step, may_hop) in stage.course().zip(places.into_iter().map(Some).chain([None])) {
            square = crowd.board.shape().step(square, step).expect("the path was followed before");
            needs.extend(may_hop.map(|may_hop| (square, if may_hop { hurdle } else { 0 })));
        }
    }
    needs
}

/// For each square that a stage of some length passes, whether its hurdle could stand there.
fn hurdle_places(stage: &Stage, length: u64) -> Vec<bool> {
    work::count(length.try_into().unwrap_or(usize::MAX));
    if !stage.hops() {
        return (1..length).map(|_| false).collect();
    }
    // Any occupancy between 0 and 1 keeps every state that is possible at all.
    let forward = std::iter::successors(Some(smallvec![(0, 1.0)]), |before: &Chances| {
        Some(after(stage, before, 0.5))
    });
    let possible = forward.zip(0..length).map(|(chances, _)| chances.into_iter().map(|(id, _)| id));
    let mut possible = possible.collect_vec().into_iter().rev();
    let ending = possible.next().into_iter().flatten().filter(|&id| stage.state(id).is_last);
    let mut useful: Vec<StateId> = ending.collect();
    let mut places = Vec::new();
    for states in possible {
        let leads_on = |id, is_empty| {
            stage.state(id).next(is_empty).is_some_and(|next| useful.contains(&next))
        };
        places.push(states.clone().any(|id| leads_on(id, false)));
        useful = states.filter(|&id| leads_on(id, true) || leads_on(id, false)).collect();
    }
    places.reverse();
    places
}
