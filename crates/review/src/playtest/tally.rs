//! All that a playtest keeps of its work.

use std::collections::BTreeMap;

use geometry::Side;
use itertools::Itertools;
use player::QuickWin;
use rangemap::RangeSet;
use serde::{Deserialize, Serialize};

use super::first_moves::Survey;
use super::{PlaytestError, Sample};
use crate::OddsResults;

/// The outcome of some tasks of playtests that have one start. Tallies add up alike in any order, and their size does
/// not grow with the games. What one is serialised as can be read by every later release.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub(super) own: Sample,
    pub(super) chess: Sample,
    pub(super) proof: Option<Proof>,
    pub(super) survey: Option<Survey>,
    pub(super) odds: Option<OddsResults>,
    /// By nodes and by seed, the numbers of the games.
    pub(super) numbers: BTreeMap<u64, BTreeMap<u64, RangeSet<u64>>>,
}

/// A greater one tells more.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Proof {
    NoneWithin(u8),
    /// With the line in UCI.
    WhiteWins(String),
    BlackWins(String),
}

impl From<QuickWin> for Proof {
    fn from(found: QuickWin) -> Self {
        match found {
            QuickWin::NoneWithin(moves) => Self::NoneWithin(moves),
            QuickWin::Found { side: Side::White, line } => Self::WhiteWins(line.iter().join(" ")),
            QuickWin::Found { side: Side::Black, line } => Self::BlackWins(line.iter().join(" ")),
        }
    }
}

impl Tally {
    /// Adds another.
    ///
    /// # Errors
    ///
    /// If both have some game. This one is then unchanged.
    pub fn add(&mut self, other: Self) -> Result<(), PlaytestError> {
        let is_known = |(nodes, seed, range)| {
            self.numbers
                .get(&nodes)
                .and_then(|seeds| seeds.get(&seed))
                .is_some_and(|known| known.overlaps(&range))
        };
        if other.ranges().any(is_known) {
            return Err(PlaytestError::SameGames);
        }
        for (nodes, seed, range) in other.ranges() {
            self.numbers.entry(nodes).or_default().entry(seed).or_default().insert(range);
        }
        self.own += other.own;
        self.chess += other.chess;
        self.proof = self.proof.take().max(other.proof);
        self.survey = self.survey.take().max(other.survey);
        if let Some(odds) = other.odds {
            *self.odds.get_or_insert_default() += odds;
        }
        Ok(())
    }

    /// How many games it has between equal players.
    #[must_use]
    pub fn games(&self) -> u64 {
        self.own.results().games()
    }

    /// Each number of nodes that those were played with, the least first.
    pub fn nodes(&self) -> impl Iterator<Item = u64> {
        self.numbers.keys().copied()
    }

    /// How many of them are not known to be the player's, since a file gave them without a playtest's tags.
    #[must_use]
    pub fn foreign_games(&self) -> u64 {
        self.games()
            .saturating_sub(self.ranges().map(|(_, _, range)| range.end - range.start).sum())
    }

    /// Each run of numbers, with its nodes and its seed.
    fn ranges(&self) -> impl Iterator<Item = (u64, u64, std::ops::Range<u64>)> {
        self.numbers.iter().flat_map(|(&nodes, seeds)| {
            seeds.iter().flat_map(move |(&seed, numbers)| {
                numbers.iter().map(move |range| (nodes, seed, range.clone()))
            })
        })
    }
}
