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

use super::{Play, in_san};

/// What a game that is won counts as, where a number is wanted. No estimate is so high.
const WON_IN_PAWNS: f64 = 300.0;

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
        let first_ply = 2 * u64::from(self.game.fullmove_number())
            + u64::from(self.game.side_to_move() == Side::Black);
        let mut numbered = (first_ply..).zip(&line).map(|(ply, text)| match ply % 2 {
            0 => format!("{}. {text}", ply / 2),
            _ if ply == first_ply => format!("{}... {text}", ply / 2),
            _ => text.clone(),
        });
        write!(
            f,
            "move: {first}\nscore: {}\nline: {}\ndepth {depth}, {nodes} nodes",
            self.verdict(),
            numbered.join(" ")
        )
    }
}

impl Serialize for Best {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (choice, mut object) = (&self.choice, serializer.serialize_map(None)?);
        let (score, mate) = match choice.score {
            Score::Pawns(lead) => (lead.0, None),
            Score::Wins(moves) => (WON_IN_PAWNS, Some(i64::from(moves))),
            Score::Loses(moves) => (-WON_IN_PAWNS, Some(-i64::from(moves))),
        };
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
