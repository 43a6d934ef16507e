//! What the games of one variant show.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use game::Game;
use geometry::{Side, Square};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::pieces::{Census, PieceSums};
use crate::self_play::ending;
use crate::statistics::{GameResult, add_each};
use crate::{Estimate, Mean, Results};

/// A record may give a result that its last position does not.
const BY_THE_PLAYERS: &str = "resignation, time or agreement";
/// A game's mean number of legal moves is kept in hundredths.
const HUNDREDTHS: u32 = 100;

/// Sums over some games of one variant. A game that was cut off counts only in the [results](Sample::results), and for
/// its first move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sample {
    results: Results,
    pub(super) skill: Results,
    pub(super) repeats: u64,
    plies: Mean,
    choices: Mean,
    lengths: BTreeMap<u32, u64>,
    reasons: BTreeMap<String, u64>,
    /// White's results, by the move in UCI.
    pub(super) first_moves: BTreeMap<String, Results>,
    /// By White's symbol.
    pub(super) pieces: BTreeMap<String, PieceSums>,
    /// By the square's name.
    captures: BTreeMap<String, u64>,
    pub(super) examples: BTreeMap<Example, Candidate>,
}

/// Why a game is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Example {
    /// It is a win for White, picked at random.
    WhiteWins,
    /// It is one for Black.
    BlackWins,
    /// It is a draw.
    Draw,
    /// It was cut off.
    Unfinished,
    /// No game was won sooner.
    QuickestWin,
}

/// The least of them is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Candidate {
    rank: u32,
    /// In UCI.
    pub(super) moves: String,
}

impl Sample {
    /// The games' lengths are counted in steps of so many plies.
    pub const LENGTH_STEP: u32 = 10;

    pub(super) fn of(game: &Game, result: GameResult) -> Self {
        let results = Results::of(result, Side::White);
        let mut sample = Self { results, ..Self::default() };
        sample.first_moves.extend(game.history().next().map(|first| (first.uci(), results)));
        let plies = count(game.history().len());
        let moves = game.history().join(" ");
        let mut offer = |example, rank| {
            sample.examples.insert(example, Candidate { rank, moves: moves.clone() })
        };
        let example = match result {
            GameResult::Won(Side::White) => Example::WhiteWins,
            GameResult::Won(Side::Black) => Example::BlackWins,
            GameResult::Drawn | GameResult::Favoured(_) => Example::Draw,
            GameResult::Unfinished => Example::Unfinished,
        };
        offer(example, (game.key() >> 32) as u32);
        if let GameResult::Won(_) = result {
            offer(Example::QuickestWin, plies);
        }
        if result != GameResult::Unfinished {
            sample.count_finished(game, result);
        }
        sample
    }

    fn count_finished(&mut self, game: &Game, result: GameResult) {
        let plies = count(game.history().len());
        self.plies = Mean::of(plies);
        self.lengths.insert(plies - plies % Self::LENGTH_STEP, 1);
        let ruled = ending(game).filter(|outcome| outcome.to_string() == result.to_string());
        self.reasons.insert(
            ruled.map_or(BY_THE_PLAYERS.to_owned(), |outcome| outcome.termination.to_string()),
            1,
        );
        let mut replay = game.clone();
        replay.undo_to(0);
        let (mut census, mut choices) = (Census::new(&replay), 0);
        for one in game.history() {
            choices += replay.legal_moves().len();
            if one.is_capture() {
                *self.captures.entry(one.to().to_string()).or_default() += 1;
            }
            census.follow(&mut replay, one);
        }
        self.choices = Mean::of(count(choices * HUNDREDTHS as usize / game.history().len().max(1)));
        self.pieces = census.sums(game);
    }

    /// White's results between equal players.
    #[must_use]
    pub fn results(&self) -> Results {
        self.results
    }

    /// The results of a player with [more nodes](crate::Playtest::SKILL_TIMES), in games of their own.
    #[must_use]
    pub fn skill(&self) -> Results {
        self.skill
    }

    /// How many games are the same as an earlier one, for want of sound moves to vary them by.
    #[must_use]
    pub fn repeats(&self) -> u64 {
        self.repeats
    }

    /// The mean length of a game, in plies.
    #[must_use]
    pub fn plies(&self) -> Option<Estimate> {
        self.plies.estimate()
    }

    /// How many legal moves a player has to choose from, as the mean of the games' means.
    #[must_use]
    pub fn choices(&self) -> Option<Estimate> {
        self.choices.estimate().map(|choices| choices.map(|mean| mean / f64::from(HUNDREDTHS)))
    }

    /// How many games have each length, by the least number of plies in its [step](Sample::LENGTH_STEP).
    #[must_use]
    pub fn lengths(&self) -> &BTreeMap<u32, u64> {
        &self.lengths
    }

    /// How many games have ended for each reason, the most common first. A reason can follow the word "by".
    #[must_use]
    pub fn reasons(&self) -> Vec<(&str, u64)> {
        let reasons = self.reasons.iter().map(|(reason, &games)| (reason.as_str(), games));
        reasons.sorted_by_key(|&(_, games)| std::cmp::Reverse(games)).collect()
    }

    /// How many captures have been made on a square.
    #[must_use]
    pub fn captures_on(&self, square: Square) -> u64 {
        self.captures.get(&square.to_string()).copied().unwrap_or(0)
    }
}

pub(super) fn count(number: usize) -> u32 {
    number.try_into().unwrap_or(u32::MAX)
}

impl AddAssign for Sample {
    fn add_assign(&mut self, other: Self) {
        self.results += other.results;
        self.skill += other.skill;
        self.repeats += other.repeats;
        self.plies += other.plies;
        self.choices += other.choices;
        add_each(&mut self.lengths, other.lengths);
        add_each(&mut self.reasons, other.reasons);
        add_each(&mut self.first_moves, other.first_moves);
        add_each(&mut self.pieces, other.pieces);
        add_each(&mut self.captures, other.captures);
        for (example, candidate) in other.examples {
            if self.examples.get(&example).is_none_or(|kept| candidate < *kept) {
                self.examples.insert(example, candidate);
            }
        }
    }
}
