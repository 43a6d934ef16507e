//! Counts the lines of play of some length.

use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use crate::moves::PackedMove;
use crate::node::Node;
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
        Some(self.counts(depth, || {}, stop)).filter(|_| !stop.load(Ordering::Relaxed))
    }

    fn counts(&self, depth: u8, on_move: impl Fn() + Sync, stop: &AtomicBool) -> Vec<(Move, u64)> {
        let Some(rest) = depth.checked_sub(1) else { return Vec::new() };
        let count = |&one: &Move| {
            let count = self.node().after(one.packed, |node| node.perft_by_shares(rest, stop));
            on_move();
            (one, count)
        };
        map_all(self.legal_moves(), count)
    }
}

/// A subtree of fewer plies is too small to share among threads.
const SHARED_DEPTH: u8 = 4;

impl Node<'_> {
    fn perft_by_shares(&mut self, depth: u8, stop: &AtomicBool) -> u64 {
        let mut list = Vec::new();
        if depth < SHARED_DEPTH {
            return self.perft(depth, &mut list, stop);
        }
        self.add_legal_moves(&mut list);
        let count = |&one: &PackedMove| {
            self.clone().after(one, |node| node.perft(depth - 1, &mut Vec::new(), stop))
        };
        map_all(&list, count).into_iter().sum()
    }

    /// `list` is a stack of the moves of all plies, so that nothing is allocated once it has grown.
    fn perft(&mut self, depth: u8, list: &mut Vec<PackedMove>, stop: &AtomicBool) -> u64 {
        match depth {
            0 => return 1,
            1 => return self.count_legal_moves(list),
            _ if stop.load(Ordering::Relaxed) => return 0,
            _ => {}
        }
        let first = list.len();
        self.add_legal_moves(list);
        let count = (first..list.len())
            .map(|index| self.after(list[index], |node| node.perft(depth - 1, list, stop)))
            .sum();
        list.truncate(first);
        count
    }
}

pub(crate) fn map_all<A: Sync, B: Send>(
    items: &[A],
    work: impl Fn(&A) -> B + Sync + Send,
) -> Vec<B> {
    #[cfg(feature = "parallel")]
    let items = items.par_iter();
    #[cfg(not(feature = "parallel"))]
    let items = items.iter();
    items.map(work).collect()
}
