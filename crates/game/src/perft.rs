//! Counts the lines of play of some length.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::compiled::Compiled;
use crate::generate::{self, Selection};
use crate::make::after;
use crate::parallel::map_all;
use crate::position::{PackedMove, Position};
use crate::{Game, Move};

impl Game {
    /// The number of lines of play that are so many moves long. With the feature `parallel` it uses every core.
    #[must_use]
    pub fn perft(&self, depth: u8) -> u64 {
        if depth == 0 { 1 } else { self.divide(depth).iter().map(|&(_, count)| count).sum() }
    }

    /// For each legal move, the number of those lines that begin with it. At depth 0 there are none.
    #[must_use]
    pub fn divide(&self, depth: u8) -> Vec<(Move, u64)> {
        self.divide_with(depth, || {})
    }

    /// As [`Game::divide`], calling `on_move` once for each legal move that is done.
    pub fn divide_with(&self, depth: u8, on_move: impl Fn() + Sync) -> Vec<(Move, u64)> {
        self.counts(depth, on_move, &AtomicBool::new(false))
    }

    /// As [`Game::divide`]; but `None`, soon after another thread has set `stop`.
    #[must_use]
    pub fn divide_until(&self, depth: u8, stop: &AtomicBool) -> Option<Vec<(Move, u64)>> {
        let counts = self.counts(depth, || {}, stop);
        if stop.load(Ordering::Relaxed) { None } else { Some(counts) }
    }

    fn counts(&self, depth: u8, on_move: impl Fn() + Sync, stop: &AtomicBool) -> Vec<(Move, u64)> {
        let Some(rest) = depth.checked_sub(1) else { return Vec::new() };
        let (rules, position) = self.parts();
        let count = |&one: &Move| {
            let count = lines_after(rules, position, one.packed, rest, stop);
            on_move();
            (one, count)
        };
        map_all(self.legal_moves(), count)
    }
}

/// A subtree of fewer plies is too small to share among threads.
const SHARED_DEPTH: u8 = 4;

/// The lines that begin with a move, and go on for `depth` more. The count is cut short once `stop` is set.
fn lines_after(
    rules: &Compiled,
    position: &Position,
    one: PackedMove,
    depth: u8,
    stop: &AtomicBool,
) -> u64 {
    after(rules, &mut position.without_past(), one, |position| {
        let mut list = Vec::new();
        if depth < SHARED_DEPTH {
            return lines(rules, position, depth, &mut list, stop);
        }
        generate::add_legal(rules, position, Selection::All, &mut list);
        let count = |&one: &PackedMove| {
            after(rules, &mut position.without_past(), one, |next| {
                lines(rules, next, depth - 1, &mut Vec::new(), stop)
            })
        };
        map_all(&list, count).into_iter().sum()
    })
}

/// `list` is a stack of the moves of all plies, so that nothing is allocated once it has grown.
fn lines(
    rules: &Compiled,
    position: &mut Position,
    depth: u8,
    list: &mut Vec<PackedMove>,
    stop: &AtomicBool,
) -> u64 {
    match depth {
        0 => return 1,
        1 => return generate::count_legal(rules, position, list),
        _ if stop.load(Ordering::Relaxed) => return 0,
        _ => {}
    }
    let first = list.len();
    generate::add_legal(rules, position, Selection::All, list);
    let count = (first..list.len())
        .map(|index| {
            after(rules, position, list[index], |next| lines(rules, next, depth - 1, list, stop))
        })
        .sum();
    list.truncate(first);
    count
}
