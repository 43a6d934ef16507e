//! A piece's moves over the whole board, in outline.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use game::SquareIndex;
use geometry::{ConditionalMove, History};
use rules::{ArmyPiece, Variant};

/// The share of the squares that is taken to be occupied.
const DENSITY: f32 = 0.3;
/// The moves that a piece has past so many steps from a square are left out.
const MOST_STEPS: usize = 1 << 12;

#[derive(Default)]
pub(super) struct Graph {
    /// By start.
    edges: Vec<Vec<Edge>>,
}

#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(super) struct Edge {
    pub(super) to: SquareIndex,
    pub(super) moves: bool,
    pub(super) captures: bool,
    pub(super) is_leap: bool,
    pub(super) is_hop: bool,
    /// How likely it is to be open.
    chance: f32,
}

impl Graph {
    pub(super) fn new(variant: &Variant, piece: &ArmyPiece) -> Self {
        let (shape, open) = (variant.shape(), variant.open_board());
        let mut edges = vec![Vec::new(); shape.area()];
        for from in shape.squares() {
            let list = &mut edges[SquareIndex::new(shape, from).get()];
            let add = |one: &ConditionalMove| {
                if open.empty_squares().contains(one.to)
                    && one.is_within(&open)
                    && piece.zone().is_none_or(|zone| zone.contains(one.to))
                {
                    let chances = one
                        .empty
                        .iter()
                        .map(|_| 1.0 - DENSITY)
                        .chain(one.occupied.iter().map(|_| DENSITY));
                    list.push(Edge {
                        to: SquareIndex::new(shape, one.to),
                        moves: one.mode.moves(),
                        captures: one.mode.captures(),
                        is_leap: one.needs().next().is_none(),
                        is_hop: !one.occupied.is_empty(),
                        chance: chances.product(),
                    });
                }
                ControlFlow::Continue(())
            };
            _ = piece.prepared().visit_conditional_moves(from, History::Moved, MOST_STEPS, add);
        }
        Self { edges }
    }

    pub(super) fn edges_from(&self, from: SquareIndex) -> impl Iterator<Item = &Edge> {
        self.edges.get(from.get()).into_iter().flatten()
    }

    /// How many captures of some kind a piece on a square may expect to be open.
    pub(super) fn scope(&self, from: SquareIndex, is_counted: impl Fn(&Edge) -> bool) -> f32 {
        self.edges_from(from)
            .filter(|edge| edge.captures && is_counted(edge))
            .map(|edge| edge.chance)
            .sum()
    }

    /// The squares that some moves can bring it to, with those that it starts from.
    pub(super) fn reach(
        &self,
        starts: &[SquareIndex],
        is_used: impl Fn(&Edge) -> bool,
    ) -> Vec<SquareIndex> {
        let (mut reached, mut is_seen, mut done) =
            (starts.to_vec(), vec![false; self.edges.len()], 0);
        while let Some(&from) = reached.get(done) {
            for edge in self.edges_from(from).filter(|edge| is_used(edge)) {
                if !std::mem::replace(&mut is_seen[edge.to.get()], true)
                    && !starts.contains(&edge.to)
                {
                    reached.push(edge.to);
                }
            }
            done += 1;
        }
        reached
    }

    /// By square, how many quiet moves it is from the nearest of some goals.
    pub(super) fn distances_to(
        &self,
        goals: impl Iterator<Item = SquareIndex>,
    ) -> Vec<Option<u16>> {
        let mut sources = vec![Vec::new(); self.edges.len()];
        for (from, edges) in self.edges.iter().enumerate() {
            edges
                .iter()
                .filter(|edge| edge.moves)
                .for_each(|edge| sources[edge.to.get()].push(from));
        }
        let mut distances = vec![None; self.edges.len()];
        let mut queue: VecDeque<_> = goals.map(|goal| (goal.get(), 0)).collect();
        while let Some((square, distance)) = queue.pop_front() {
            if let Some(unknown @ None) = distances.get_mut(square) {
                *unknown = Some(distance);
                queue.extend(sources[square].iter().map(|&from| (from, distance + 1)));
            }
        }
        distances
    }
}
