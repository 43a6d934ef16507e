//! The command `go`: its limits, its share of a clock, and its lines of output.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use ask::answer::{Effort, Perft};
use game::Game;
use geometry::Side;
use itertools::Itertools;
use player::{Choice, Player, Score};

/// What a move may lose on its way to the program that keeps the clock, in milliseconds.
const OVERHEAD: u64 = 20;
/// How many more moves a clock is taken to serve, if it does not say.
const MOVES_TO_GO: u64 = 25;

pub(super) enum Go {
    Search(Effort),
    /// It goes on until it is stopped.
    Infinite(Effort),
    Perft(u8),
}

impl Go {
    pub(super) fn parse(words: &str, game: &Game) -> Result<Self> {
        let (mut effort, mut words, mut is_infinite) =
            (Effort::default(), words.split_whitespace().peekable(), false);
        let (mut clocks, mut increments, mut moves_to_go) = ([None; 2], [0; 2], MOVES_TO_GO);
        while let Some(word) = words.next() {
            // A clock that has run out may be given as less than 0.
            let mut number = || {
                let number = words.next().and_then(|text| text.parse::<i64>().ok());
                number
                    .map(|number| number.max(0).unsigned_abs())
                    .with_context(|| format!("expected a number after {word}"))
            };
            let plies = |number: u64| u8::try_from(number).unwrap_or(u8::MAX);
            match word {
                "perft" => return Ok(Self::Perft(number()?.try_into().context("perft")?)),
                "infinite" | "ponder" => is_infinite = true,
                "nodes" => effort.limits.nodes = Some(number()?),
                "depth" => effort.limits.depth = Some(plies(number()?)),
                "mate" => effort.limits.depth = Some(plies(number()?.saturating_mul(4))),
                "movetime" => effort.time = Some(Duration::from_millis(number()?)),
                "wtime" => clocks[Side::White as usize] = Some(number()?),
                "btime" => clocks[Side::Black as usize] = Some(number()?),
                "winc" => increments[Side::White as usize] = number()?,
                "binc" => increments[Side::Black as usize] = number()?,
                "movestogo" => moves_to_go = number()?.clamp(1, MOVES_TO_GO),
                "searchmoves" => {
                    let is_move = |text: &&str| text.contains(|c: char| c.is_ascii_digit());
                    effort.limits.first_moves = words
                        .peeking_take_while(is_move)
                        .map(|text| game.parse_move(text))
                        .try_collect()?;
                }
                _ => bail!("go has no {word:.40}"),
            }
        }
        let mover = game.side_to_move() as usize;
        if let (None, Some(clock)) = (effort.time, clocks[mover]) {
            let left = clock.saturating_sub(OVERHEAD);
            let share = left / moves_to_go + increments[mover] / 4 * 3;
            effort.time = Some(Duration::from_millis(share.saturating_mul(3).min(left / 4 * 3)));
            effort.enough_time = Some(Duration::from_millis(share / 3 * 2));
        }
        let has_limit =
            effort.time.is_some() || effort.limits.nodes.is_some() || effort.limits.depth.is_some();
        Ok(if has_limit && !is_infinite { Self::Search(effort) } else { Self::Infinite(effort) })
    }

    pub(super) fn is_open_ended(&self) -> bool {
        matches!(self, Self::Infinite(_))
    }

    /// Scripts send `quit` straight after `go perft`, and expect the count.
    pub(super) fn is_ended_by(&self, command: &str) -> bool {
        match self {
            Self::Search(_) | Self::Infinite(_) => ["stop", "ponderhit", "quit"].contains(&command),
            Self::Perft(_) => command == "stop",
        }
    }

    /// Its last lines.
    pub(super) fn run(
        &self,
        game: &Game,
        player: &mut Player,
        stop: &AtomicBool,
        tell: impl Fn(String),
    ) -> String {
        let effort = match self {
            Self::Search(effort) | Self::Infinite(effort) => effort,
            Self::Perft(depth) => {
                return Perft::until(game, *depth, stop)
                    .map_or("info string stopped".to_owned(), |perft| format!("{perft}\n"));
            }
        };
        let began = Instant::now();
        let choice = effort.spend(player, game, stop, |choice| tell(info(choice, began.elapsed())));
        let moves = match choice.line[..] {
            [] => "(none)".to_owned(),
            [one] => one.uci(),
            [one, reply, ..] => format!("{one} ponder {reply}"),
        };
        format!("{}\nbestmove {moves}", info(&choice, began.elapsed()))
    }
}

fn info(Choice { line, score, depth, nodes, .. }: &Choice, time: Duration) -> String {
    let score = match *score {
        Score::Pawns(lead) => format!("cp {:.0}", 100.0 * lead.0),
        Score::Wins(moves) => format!("mate {moves}"),
        Score::Loses(moves) => format!("mate {}", -i64::from(moves)),
    };
    let speed = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
    let line =
        if line.is_empty() { String::new() } else { format!(" pv {}", line.iter().join(" ")) };
    format!(
        "info depth {depth} score {score} nodes {nodes} nps {speed} time {}{line}",
        time.as_millis()
    )
}
