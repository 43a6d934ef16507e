//! The player, and what it answers.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use game::{Game, Move, Rules};
use rules::Pawns;

use crate::evaluation::{Evaluator, FITTED, Weights};
use crate::search::{self, Memory};

/// Chooses moves under one set of rules. It remembers its searches, so it does best if it plays a whole game.
///
/// A clone costs only the copy of what it remembers.
#[derive(Clone)]
pub struct Player {
    evaluator: Arc<Evaluator>,
    memory: Memory,
}

/// When a search ends. With no limit it goes on until it is stopped, or has proved the result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most positions to visit.
    pub nodes: Option<u64>,
    /// The most plies to look ahead, before any extension or reduction. It is at least 1.
    pub depth: Option<u8>,
    /// The only moves to choose from; all if there are none here.
    pub first_moves: Vec<Move>,
}

impl Limits {
    /// A limit on the nodes alone.
    #[must_use]
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// A limit on the depth alone.
    #[must_use]
    pub fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }
}

/// How the side to move stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    /// An estimate of its lead.
    Pawns(Pawns),
    /// It wins within so many moves of its own, by any ending.
    Wins(u32),
    /// It loses within so many moves of the other side's.
    Loses(u32),
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The best play by both sides. It is empty only if the game is over.
    pub line: Vec<Move>,
    /// How the side to move stands.
    pub score: Score,
    /// The deepest search that was finished, in plies.
    pub depth: u8,
    /// How many positions were visited.
    pub nodes: u64,
}

impl Choice {
    /// The move to make; `None` if the game is over.
    #[must_use]
    pub fn best_move(&self) -> Option<Move> {
        self.line.first().copied()
    }
}

/// What a search tells its caller, who may then stop it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// It is still at work. This comes about a thousand times a second.
    Working,
    /// It has finished another depth.
    Deepened(&'a Choice),
}

impl Player {
    /// The size of the transposition table, unless [`Player::with_memory`] gives another.
    pub const DEFAULT_BYTES: usize = 16 << 20;

    /// Works out what the pieces are worth, and where they stand well. That takes some milliseconds.
    #[must_use]
    pub fn new(rules: &Rules) -> Self {
        Self::with_memory(rules, Self::DEFAULT_BYTES)
    }

    /// The same, with a transposition table of at most so many bytes.
    #[must_use]
    pub fn with_memory(rules: &Rules, bytes: usize) -> Self {
        Self::with_weights(rules, bytes, &FITTED)
    }

    pub(crate) fn with_weights(rules: &Rules, bytes: usize, weights: &Weights) -> Self {
        Self { evaluator: Arc::new(Evaluator::new(rules, weights)), memory: Memory::new(bytes) }
    }

    /// Forgets its searches, and so answers as a new player would.
    pub fn forget(&mut self) {
        self.memory.clear();
    }

    /// Searches a game's position. The same calls in the same order give the same answers, on every platform.
    ///
    /// # Panics
    ///
    /// If the game is of another variant than the player's.
    pub fn choose(&mut self, game: &Game, limits: &Limits) -> Choice {
        self.choose_with(game, limits, |_| ControlFlow::Continue(()))
    }

    /// The same, until `watch` stops it. It has a move to give however soon that is.
    ///
    /// # Panics
    ///
    /// As [`Player::choose`].
    pub fn choose_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut watch: impl FnMut(Event<'_>) -> ControlFlow<()>,
    ) -> Choice {
        self.check_variant(game);
        search::deepen(game, &self.evaluator, &mut self.memory, limits, &mut watch).0
    }

    /// The move that it would choose, and then the others that look worse by no more than a margin. Looking at
    /// those takes up to eight times the nodes again. Where moves place walls, each is looked at with one wall.
    ///
    /// # Panics
    ///
    /// As [`Player::choose`].
    pub fn good_moves(
        &mut self,
        game: &Game,
        limits: &Limits,
        margin: Pawns,
        mut watch: impl FnMut(Event<'_>) -> ControlFlow<()>,
    ) -> Vec<Move> {
        self.check_variant(game);
        search::good_moves(game, &self.evaluator, &mut self.memory, limits, margin, &mut watch)
    }

    fn check_variant(&self, game: &Game) {
        assert!(
            game.variant() == self.evaluator.rules.variant(),
            "the player is of another variant"
        );
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Player").field(&self.evaluator.rules.variant().name()).finish()
    }
}
