//! A playtest's game, as a PGN file keeps it.

use std::num::NonZeroU64;

use game::{Game, Record};
use geometry::Side;

use super::{Sample, Tally};
use crate::self_play;
use crate::statistics::GameResult;

/// A game between equal players, with its result and what is known of how it was played.
#[derive(Clone, Debug)]
pub struct SavedGame {
    game: Game,
    result: GameResult,
    /// `None` if no playtest wrote it.
    origin: Option<Origin>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Origin {
    pub(super) seed: u64,
    pub(super) nodes: NonZeroU64,
    pub(super) number: u32,
    /// Whether a game of a smaller number is the same.
    pub(super) is_repeat: bool,
}

impl SavedGame {
    pub(super) fn new(game: Game, origin: Origin) -> Self {
        Self { result: self_play::result(&game), game, origin: Some(origin) }
    }

    /// The game that a record's moves have made. The record gives the result unless the rules have ended the game.
    #[must_use]
    pub fn of_record(record: &Record, game: Game) -> Self {
        let written =
            record.result.as_deref().filter(|&result| result != "*").or(record.tag("Result"));
        let result = match written {
            _ if game.is_game_over() => self_play::result(&game),
            Some("1-0") => GameResult::Won(Side::White),
            Some("0-1") => GameResult::Won(Side::Black),
            Some("1/2-1/2") => GameResult::Drawn,
            _ => self_play::result(&game),
        };
        Self { game, result, origin: Origin::of(record) }
    }

    /// The game, at its end.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The seed that it was played with; `None` if no playtest wrote it.
    #[must_use]
    pub fn seed(&self) -> Option<u64> {
        self.origin.map(|origin| origin.seed)
    }

    /// The game as PGN. Its tags `Seed`, `Nodes` and `Round` tell it from any other.
    #[must_use]
    pub fn pgn(&self) -> String {
        let mut tags = vec![("Result", self.result.to_string())];
        if let Some(Origin { seed, nodes, number, is_repeat }) = self.origin {
            tags.extend(
                [("Event", "Playtest"), ("White", "Rayboard"), ("Black", "Rayboard")]
                    .map(|(name, value)| (name, value.to_owned())),
            );
            tags.extend(
                [("Round", u64::from(number) + 1), ("Seed", seed), ("Nodes", nodes.get())]
                    .map(|(name, value)| (name, value.to_string())),
            );
            if is_repeat {
                tags.push(("Repeat", "1".to_owned()));
            }
        }
        if self.result == GameResult::Unfinished {
            tags.push(("Termination", "unterminated".to_owned()));
        }
        let tags: Vec<_> = tags.iter().map(|(name, value)| (*name, value.as_str())).collect();
        self.game.pgn_with_tags(&tags)
    }

    /// What it adds to a playtest of its start.
    #[must_use]
    pub fn tally(&self) -> Tally {
        let mut tally = Tally { own: Sample::of(&self.game, self.result), ..Tally::default() };
        if let Some(Origin { seed, nodes, number, is_repeat }) = self.origin {
            let numbers = tally.numbers.entry(nodes.get()).or_default().entry(seed).or_default();
            numbers.insert(number.into()..u64::from(number) + 1);
            tally.own.repeats = is_repeat.into();
        }
        tally
    }
}

impl Origin {
    fn of(record: &Record) -> Option<Self> {
        Some(Self {
            seed: record.tag("Seed")?.parse().ok()?,
            nodes: record.tag("Nodes")?.parse().ok()?,
            number: record.tag("Round")?.parse::<u32>().ok()?.checked_sub(1)?,
            is_repeat: record.tag("Repeat").is_some(),
        })
    }
}
