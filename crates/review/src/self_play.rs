//! The player against itself. A game depends only on its start, its settings and its number.

use std::num::{NonZeroU32, NonZeroU64};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use game::{Game, Move, Outcome, Rules};
use geometry::Side;
use player::{Limits, Player, Score};
use rules::Pawns;

use crate::statistics::GameResult;

/// An opening move is at most so much worse than the best.
pub(crate) const OPENING_MARGIN: Pawns = Pawns(0.3);
/// The opening ends here even if it has had little to choose from.
const MOST_OPENING_PLIES: usize = 24;
const LEAST_PLIES_TO_CUT_OFF: usize = 400;
/// On a large board a game is cut off later.
const PLIES_PER_SQUARE: usize = 6;
const BYTES_PER_NODE: u64 = 256;

/// How many games are played, and how well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How many games.
    pub games: NonZeroU32,
    /// How many positions the player visits for each move.
    pub nodes: NonZeroU64,
    /// The same seed gives the same games.
    pub seed: u64,
}

impl Settings {
    /// Those of a playtest that takes about a minute on two cores.
    pub const PLAYTEST: Self = Self::new(300, 1000);
    /// Those that measure a piece's value in about as long.
    pub const VALUE: Self = Self::new(2400, 500);

    const fn new(games: u32, nodes: u64) -> Self {
        Self {
            games: NonZeroU32::new(games).unwrap(),
            nodes: NonZeroU64::new(nodes).unwrap(),
            seed: 0,
        }
    }

    /// These settings, with another number of games.
    #[must_use]
    pub fn with_games(self, games: NonZeroU32) -> Self {
        Self { games, ..self }
    }

    /// These settings, with another effort for each move.
    #[must_use]
    pub fn with_nodes(self, nodes: NonZeroU64) -> Self {
        Self { nodes, ..self }
    }

    /// These settings, with another seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

/// Picks a game's first moves among the good ones. Its number is read as digits, each in the base that the choice of
/// moves gives, so two numbers give two games. The seed turns each list of moves by its own amount.
pub(crate) struct Opening {
    seed: u64,
    /// The digits that are left.
    number: u64,
    /// It goes on until it is one of so many, so that other seeds give other games.
    wanted_variety: u64,
    variety: u64,
    /// The good first moves, if a longer search has found them.
    first_moves: Vec<Move>,
}

impl Opening {
    pub(crate) fn new(seed: u64, number: u32, wanted_variety: u64) -> Self {
        Self { seed, number: number.into(), wanted_variety, variety: 1, first_moves: Vec::new() }
    }

    pub(crate) fn with_first_moves(self, first_moves: Vec<Move>) -> Self {
        Self { first_moves, ..self }
    }

    /// Whether the number has digits that no move has used. At a game's end, a smaller number gives the same game.
    pub(crate) fn has_digits_left(&self) -> bool {
        self.number > 0
    }

    fn wants_variety(&self, game: &Game) -> bool {
        self.variety < self.wanted_variety && game.history().len() < MOST_OPENING_PLIES
    }

    /// The best of the moves is the first.
    fn pick(&mut self, game: &Game, moves: &[Move]) -> Move {
        let base = moves.len() as u64;
        let turn = if self.wants_variety(game) { mixed(self.seed, game.key()) % base } else { 0 };
        let place = (self.number + turn) % base;
        self.number /= base;
        self.variety = self.variety.saturating_mul(base);
        moves[usize::try_from(place).expect("it is less than the length")]
    }
}

/// One seed made of two numbers.
pub(crate) fn mixed(seed: u64, other: u64) -> u64 {
    let scrambled = |number| fastrand::Rng::with_seed(number).u64(..);
    scrambled(scrambled(seed) ^ other)
}

pub(crate) fn heed(stop: &AtomicBool) -> ControlFlow<()> {
    if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// How the rules end a game, if the players claim all that they may.
pub(crate) fn ending(game: &Game) -> Option<Outcome> {
    game.outcome().or_else(|| game.claim())
}

pub(crate) fn result(game: &Game) -> GameResult {
    match ending(game).map(|outcome| (outcome.winner, outcome.favoured())) {
        Some((Some(winner), _)) => GameResult::Won(winner),
        Some((None, Some(side))) => GameResult::Favoured(side),
        Some((None, None)) => GameResult::Drawn,
        None => GameResult::Unfinished,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SelfPlay {
    /// Each game is played by clones of this one, which never searches.
    player: Player,
    nodes: u64,
}

impl SelfPlay {
    pub(crate) fn new(rules: &Rules, nodes: NonZeroU64) -> Self {
        let bytes = usize::try_from(nodes.get().saturating_mul(BYTES_PER_NODE));
        let bytes = bytes.unwrap_or(usize::MAX).min(Player::DEFAULT_BYTES);
        Self { player: Player::with_memory(rules, bytes), nodes: nodes.get() }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn player(&self) -> Player {
        self.player.clone()
    }

    /// Plays on until the game ends or is cut off, or until `is_decided` says so of a side's score. After the opening,
    /// each side has so many `times` the nodes. It is `None` if it was stopped.
    pub(crate) fn play(
        &self,
        mut game: Game,
        opening: &mut Opening,
        times: [u64; 2],
        stop: &AtomicBool,
        mut is_decided: impl FnMut(Side, Score) -> bool,
    ) -> Option<Game> {
        let most_plies = (PLIES_PER_SQUARE * game.variant().empty_board().cells().len())
            .max(LEAST_PLIES_TO_CUT_OFF);
        let mut players = Side::BOTH.map(|_| self.player());
        while ending(&game).is_none() && game.history().len() < most_plies {
            let side = game.side_to_move();
            let player = &mut players[side as usize];
            let first_moves = std::mem::take(&mut opening.first_moves);
            let one = if !first_moves.is_empty() {
                opening.pick(&game, &first_moves)
            } else if opening.wants_variety(&game) || opening.has_digits_left() {
                let limits = Limits::nodes(self.nodes);
                opening
                    .pick(&game, &player.good_moves(&game, &limits, OPENING_MARGIN, |_| heed(stop)))
            } else {
                let limits = Limits::nodes(self.nodes.saturating_mul(times[side as usize]));
                let choice = player.choose_with(&game, &limits, |_| heed(stop));
                if is_decided(side, choice.score) {
                    break;
                }
                choice.line[0]
            };
            heed(stop).continue_value()?;
            game.play(one).expect("the player's moves are legal");
        }
        heed(stop).continue_value().map(|()| game)
    }
}
