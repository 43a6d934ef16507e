//! What the searches for every genre share: the position, the settled positions, and the caller.

use std::ops::ControlFlow;

use game::{Game, Node, PackedMove, Selection};
use geometry::Side;

use super::{Extent, Solution};
use crate::traits::Traits;

pub(super) const NODES_PER_EVENT: u64 = 1 << 12;
const FIRST_LENGTH: usize = 1 << 10;
/// Growing the table holds the old one too, which is half as long.
const MOST_LENGTH: usize = Solution::MOST_BYTES / 3 * 2 / size_of::<Fact>();

/// The caller has stopped the search.
pub(super) struct Stopped;

/// A number that is known of a position, by a key that takes in the plies that are left.
type Fact = (u64, u64);

pub(super) struct Prover<'a> {
    pub(super) node: Node,
    /// The side that is to mate.
    winner: Side,
    pub(super) only_mate_wins: bool,
    /// It grows with the search, and a new fact replaces an old one.
    facts: Vec<Fact>,
    learnt: usize,
    /// By the moves that are left and by side, the last moves that have worked.
    pub(super) killers: Vec<[[Option<PackedMove>; 2]; 2]>,
    spare_lists: Vec<Vec<PackedMove>>,
    pub(super) nodes: u64,
    pub(super) extent: Extent,
    /// How many moves the variations have, and whether any were left out.
    pub(super) shown: usize,
    pub(super) is_cut: bool,
    nodes_per_event: u64,
    watch: &'a mut dyn FnMut(Extent) -> ControlFlow<()>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        game: &Game,
        winner: Side,
        watch: &'a mut dyn FnMut(Extent) -> ControlFlow<()>,
    ) -> Self {
        Self {
            node: game.node(),
            winner,
            only_mate_wins: Traits::of(game.variant()).only_mate_wins,
            facts: vec![(0, 0); FIRST_LENGTH],
            learnt: 0,
            killers: vec![Default::default(); usize::from(u8::MAX) + 1],
            spare_lists: Vec::new(),
            nodes: 0,
            extent: Extent::Keys,
            shown: 0,
            is_cut: false,
            nodes_per_event: if game.rules().has_tables() { NODES_PER_EVENT } else { 1 },
            watch,
        }
    }

    /// Makes a move, looks at the position after it, and takes the move back.
    #[inline]
    pub(super) fn after<T>(
        &mut self,
        one: PackedMove,
        look: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        self.nodes += 1;
        if self.nodes & (self.nodes_per_event - 1) == 0 && (self.watch)(self.extent).is_break() {
            return Err(Stopped);
        }
        self.node.make(one);
        let seen = look(self);
        self.node.unmake();
        seen
    }

    /// Lends a list of the legal moves.
    #[inline]
    pub(super) fn with_moves<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Vec<PackedMove>) -> T,
    ) -> T {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        moves.clear();
        self.node.add_moves(Selection::All, &mut moves);
        let outcome = work(self, &mut moves);
        self.spare_lists.push(moves);
        outcome
    }

    /// In the order that a game lists them.
    pub(super) fn legal_moves(&mut self) -> Vec<PackedMove> {
        let mut moves = self.with_moves(|_, moves| moves.clone());
        moves.sort_unstable();
        moves
    }

    pub(super) fn is_winners_turn(&self) -> bool {
        self.node.side_to_move() == self.winner
    }

    /// Whether the game has ended as it should.
    #[inline]
    pub(super) fn is_won(&mut self) -> bool {
        if self.only_mate_wins && (self.is_winners_turn() || !self.node.is_check()) {
            return false;
        }
        self.node.outcome().is_some_and(|outcome| outcome.winner == Some(self.winner))
    }

    /// What `work` finds for the position with so many plies left, unless that is known already.
    #[inline]
    pub(super) fn remembering(
        &mut self,
        plies: u16,
        work: impl FnOnce(&mut Self) -> Result<u64, Stopped>,
    ) -> Result<u64, Stopped> {
        let key = self.node.key() ^ u64::from(plies).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let (other, known) = self.facts[self.place(key)];
        if other == key {
            return Ok(known);
        }
        let number = work(self)?;
        self.learnt += 1;
        if self.learnt > self.facts.len() / 2 && self.facts.len() < MOST_LENGTH {
            let longer = vec![(0, 0); 2 * self.facts.len()];
            std::mem::replace(&mut self.facts, longer)
                .into_iter()
                .filter(|fact| fact.0 != 0)
                .for_each(|fact| self.store(fact));
        }
        self.store((key, number));
        Ok(number)
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "it is less than the length")]
    fn place(&self, key: u64) -> usize {
        ((u128::from(key) * self.facts.len() as u128) >> 64) as usize
    }

    fn store(&mut self, fact: Fact) {
        let place = self.place(fact.0);
        self.facts[place] = fact;
    }
}
