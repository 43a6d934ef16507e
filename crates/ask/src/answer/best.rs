//! The player's move.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use game::{Game, Move};
use geometry::Side;
use itertools::Itertools;
use player::{Choice, Event, Limits, Player, Score};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Play, in_san, score_and_mate};

/// How long the player may think. It stops at the first limit that it meets.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Effort {
    /// The limits that need no clock.
    pub limits: Limits,
    /// The most time. With none the clock is never read, as a browser needs.
    pub time: Option<Duration>,
    /// After so long, it begins no further depth.
    pub enough_time: Option<Duration>,
}

impl Effort {
    /// These limits, or one second if there are none.
    #[must_use]
    pub fn new(nodes: Option<u64>, depth: Option<u8>, time: Option<Duration>) -> Self {
        let mut limits = Limits::default();
        (limits.nodes, limits.depth) = (nodes, depth);
        let usual = (nodes.is_none() && depth.is_none()).then_some(Duration::from_secs(1));
        Self { limits, time: time.or(usual), enough_time: None }
    }

    /// Searches, unless another thread sets `stop`. It tells `on_depth` of each depth that it finishes.
    pub fn spend(
        &self,
        player: &mut Player,
        game: &Game,
        stop: &AtomicBool,
        mut on_depth: impl FnMut(&Choice),
    ) -> Choice {
        let began = self.time.or(self.enough_time).map(|_| Instant::now());
        let is_past = |limit: Option<Duration>| {
            began.zip(limit).is_some_and(|(began, limit)| began.elapsed() >= limit)
        };
        player.choose_with(game, &self.limits, |event| {
            let mut is_over = stop.load(Ordering::Relaxed) || is_past(self.time);
            if let Event::Deepened(choice) = event {
                on_depth(choice);
                is_over |= is_past(self.enough_time);
            }
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }
}

/// The player's move, with its score and the play that it expects. It prints as a few lines.
#[derive(Clone, Debug)]
pub struct Best {
    game: Game,
    choice: Choice,
}

impl Best {
    /// The answer for what a search of this game has found.
    #[must_use]
    pub fn new(game: Game, choice: Choice) -> Self {
        Self { game, choice }
    }

    /// The score in words.
    fn verdict(&self) -> String {
        let turn = self.game.side_to_move();
        let wins = |side: Side, moves| {
            format!("{side:?} wins in {moves} {}", if moves == 1 { "move" } else { "moves" })
        };
        match self.choice.score {
            Score::Pawns(lead) => format!("{:+.2} pawns for {turn:?}", lead.0),
            Score::Wins(moves) => wins(turn, moves),
            Score::Loses(moves) => wins(!turn, moves),
        }
    }
}

impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Choice { depth, nodes, .. }, line) =
            (&self.choice, in_san(&self.game, &self.choice.line));
        let Some(first) = line.first() else {
            return write!(f, "no move: {}", Play::new(self.game.clone()).state());
        };
        write!(
            f,
            "move: {first}\nscore: {}\nline: {}\ndepth {depth}, {nodes} nodes",
            self.verdict(),
            draw::text::numbered_line(&self.game, &self.choice.line)
        )
    }
}

impl Serialize for Best {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (choice, mut object) = (&self.choice, serializer.serialize_map(None)?);
        let (score, mate) = score_and_mate(choice.score);
        object.serialize_entry("move", &choice.best_move().map(Move::uci))?;
        object.serialize_entry("score", &score)?;
        object.serialize_entry("mate", &mate)?;
        object.serialize_entry("line", &choice.line.iter().map(|one| one.uci()).collect_vec())?;
        object.serialize_entry("san", &in_san(&self.game, &choice.line))?;
        object.serialize_entry("depth", &choice.depth)?;
        object.serialize_entry("nodes", &choice.nodes)?;
        object.end()
    }
}
