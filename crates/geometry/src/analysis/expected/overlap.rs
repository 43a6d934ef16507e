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
use crate::piece::Pivot;

/// A bit for each piece that a path must pass: two for each stage, its pivot and its hurdle.
type Hurdles = u16;
/// The pieces that a path has yet to find; `None` once it is blocked.
type Outlook = Option<Hurdles>;
/// A path's index, and the piece that a square could be for it; 0 if the square must be empty.
type Need = (usize, Hurdles);

/// The chance that a path is free, given that `to` is as their purpose needs it.
pub(super) fn chance_of_any(
    crowd: &Crowd<'_>,
    from: Square,
    to: Square,
    purpose: Purpose,
    leads: &[Lead],
) -> Result<f64, Error> {
    let mut needs = Vec::new();
    let outlooks = leads.iter().enumerate().map(|(path, lead)| {
        let needed = needs_of(crowd, from, lead).into_iter().map(|(square, hurdle)| {
            needs.push((place(crowd.board.shape(), from, square), square, (path, hurdle)));
            hurdle
        });
        Some(needed.fold(0, |all, hurdle| all | hurdle))
    });
    let mut cases = BTreeMap::from([(outlooks.collect_vec(), 1.0)]);
    let occupancy = |square| match purpose {
        Purpose::Quiet if square == to => 0.0,
        Purpose::Capture if square == to => 1.0,
        Purpose::Quiet | Purpose::Capture => crowd.occupancy(square, from),
    };
    needs.sort_by_key(|&(place, ..)| place);
    let mut groups = BTreeMap::<(SmallVec<[Need; 4]>, u64), (usize, i32)>::new();
    for (order, on_square) in needs.chunk_by(|a, b| a.0 == b.0).enumerate() {
        let (needs, square) = (on_square.iter().map(|&(.., need)| need).collect(), on_square[0].1);
        groups.entry((needs, occupancy(square).to_bits())).or_insert((order, 0)).1 += 1;
    }
    let groups = groups.into_iter().sorted_by_key(|&(_, (first, _))| first).collect_vec();
    let mut groups_left = vec![0_usize; leads.len()];
    for &(path, _) in groups.iter().flat_map(|((needs, _), _)| needs) {
        groups_left[path] += 1;
    }
    let mut free = settle(&mut cases, &groups_left);
    for ((needs, occupied), (_, count)) in groups {
        cases = decide(cases, &needs, f64::from_bits(occupied), count);
        for (path, _) in needs {
            groups_left[path] -= 1;
        }
        free += settle(&mut cases, &groups_left);
        if cases.len() > MAX_OVERLAP_CASES {
            return Err(Error::TooManyOverlaps);
        }
    }
    Ok(free)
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
    let leads = std::slice::from_ref(&path.lead);
    // A long path's chance at any fair density would be too small for a float.
    let sparse = Crowd { density: 1e-6, ..*crowd };
    Ok(chance_of_any(&sparse, from, path.to, path.purpose, leads)? > 0.0)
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
        match stage.pivot {
            _ if index == 0 => {}
            Pivot::Empty => needs.push((square, 0)),
            Pivot::Occupied => needs.push((square, pivot)),
            Pivot::Any => {}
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
