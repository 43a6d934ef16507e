//! What the captures on the way add to the mobility in a random crowd, all of which are enemies.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::paths::Crowd;
use crate::board::Square;
use crate::error::Error;
use crate::limits::MAX_OVERLAP_CASES;
use crate::query::PreparedPiece;

/// The most steps that the paths from one square may take.
const MOST_STEPS: usize = 1 << 16;

/// The squares that a path needs, each with whether it must be occupied.
type Condition = Vec<(Square, bool)>;

/// From one square, the expected number of such moves, and of empty squares that only they attack.
pub(super) fn moves_and_attacks(
    piece: &PreparedPiece,
    crowd: &Crowd<'_>,
    from: Square,
) -> Result<[f64; 2], Error> {
    let (board, history) = (crowd.board, crowd.history);
    let is_open = |square: &Square| board.empty_squares().contains(*square);
    let can_hold_enemy = |square: &Square| is_open(square) || board.enemies().contains(*square);
    let (mut by_effect, mut by_target, mut plain) =
        (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    piece.visit_conditional_captures(from, history, MOST_STEPS, |one| {
        let is_possible = one.is_within(board)
            && board.is_in_zone(one.to)
            && one.victims.iter().chain([&one.to]).all(can_hold_enemy);
        if is_possible && !one.victims.is_empty() {
            let needs = condition(one.empty, &[one.occupied, one.victims].concat());
            let victims = one.victims.iter().copied().sorted().collect_vec();
            for &target in victims.iter().filter(|square| is_open(square)) {
                by_target.entry(target).or_insert_with(Vec::new).push(needs.clone());
            }
            by_effect.entry((one.to, victims)).or_insert_with(Vec::new).push(needs);
        }
        ControlFlow::Continue(())
    })?;
    piece.visit_conditional_moves(from, history, MOST_STEPS, |one| {
        if one.mode.captures() && one.is_within(board) && board.is_in_zone(one.to) {
            let needs = condition(&one.empty, &[&one.occupied[..], &[one.to]].concat());
            plain.entry(one.to).or_insert_with(Vec::new).push(needs);
        }
        ControlFlow::Continue(())
    })?;
    // The chance that one of some paths is free while none of some others is.
    let gain = |paths: &[Condition], others: &[Condition]| {
        let mut cases = Cases { crowd, from, left: MAX_OVERLAP_CASES };
        Ok::<_, Error>(
            cases.chance_of_any(&[paths, others].concat())? - cases.chance_of_any(others)?,
        )
    };
    let plain = |square| plain.get(&square).map_or(&[][..], Vec::as_slice);
    let (mut moves, mut attacks) = (0.0, 0.0);
    for ((to, victims), paths) in by_effect {
        moves += gain(&paths, if victims == [to] { plain(to) } else { &[] })?;
    }
    for (target, paths) in by_target {
        attacks += gain(&given(&paths, target, true), &given(plain(target), target, true))?;
    }
    Ok([moves, attacks])
}

fn condition(empty: &[Square], occupied: &[Square]) -> Condition {
    let empty = empty.iter().map(|&square| (square, false));
    occupied.iter().map(|&square| (square, true)).chain(empty).collect()
}

/// What is left of some conditions once a square is known.
fn given(conditions: &[Condition], square: Square, is_occupied: bool) -> Vec<Condition> {
    let possible = conditions.iter().filter(|needs| !needs.contains(&(square, !is_occupied)));
    possible.map(|needs| needs.iter().copied().filter(|need| need.0 != square).collect()).collect()
}

struct Cases<'a> {
    crowd: &'a Crowd<'a>,
    from: Square,
    left: usize,
}

impl Cases<'_> {
    /// Splits on one square after another, until a single condition is left.
    fn chance_of_any(&mut self, conditions: &[Condition]) -> Result<f64, Error> {
        self.left = self.left.checked_sub(1).ok_or(Error::TooManyOverlaps)?;
        let (crowd, from) = (self.crowd, self.from);
        let chance = |&(square, is_occupied): &(Square, bool)| {
            let occupancy = crowd.occupancy(square, from);
            if is_occupied { occupancy } else { 1.0 - occupancy }
        };
        let Some(shortest) = conditions.iter().min_by_key(|needs| needs.len()) else {
            return Ok(0.0);
        };
        if shortest.is_empty() || conditions.len() == 1 {
            let known = shortest.iter().unique();
            let is_possible = known.clone().map(|need| need.0).all_unique();
            return Ok(if is_possible { known.map(chance).product() } else { 0.0 });
        }
        let (square, mut sum) = (shortest[0].0, 0.0);
        for is_occupied in [false, true] {
            let share = chance(&(square, is_occupied));
            if share > 0.0 {
                sum += share * self.chance_of_any(&given(conditions, square, is_occupied))?;
            }
        }
        Ok(sum)
    }
}
