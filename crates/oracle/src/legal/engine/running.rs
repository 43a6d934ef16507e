//! An engine or a script as a generator: it is started when it is needed, and its ways are learned.

use std::process::Stdio;
use std::time::Duration;

use game::{Game, Move};
use itertools::Itertools;
use rules::Variant;

use super::UciEngine;
use super::answer::{Layout, excerpt};
use super::dialogue::{Dialogue, Progress, Protocol, Readiness, option};
use super::process::Process;
use super::spelling::Spelling;
use crate::legal::generator::{Breakdown, Counts, Generator, Question};
use crate::reproduce::quoted;

/// A total of at least so many is not mistaken for a depth or a number of moves.
const TELLING_TOTAL: u64 = 100;
/// How long a total may lag behind the last move's line.
const LAG: Duration = Duration::from_millis(300);
const AWAITED: &str = "its counts";

/// A question whose answer shows how an engine prints a perft.
pub(super) fn probe(start: Game) -> Question {
    let depth = (1..4).find(|&depth| start.perft(depth) >= TELLING_TOTAL).unwrap_or(4);
    Question { game: start, depth }
}

pub(super) struct Running<'a> {
    engine: &'a UciEngine,
    variant: &'a Variant,
    /// `None` between one process and the next.
    dialogue: Option<Dialogue<'a>>,
    has_run: bool,
    protocol: Protocol,
    pub(super) offers_variants: bool,
    /// How long to wait for the first `readyok` of a process.
    patience: Duration,
    layout: Option<Layout>,
    spelling: Spelling,
}

impl<'a> Running<'a> {
    pub(super) fn start(engine: &'a UciEngine, variant: &'a Variant) -> Result<Self, Breakdown> {
        let spelling =
            Spelling { numbering: engine.numbering, is_usi: false, castles_onto_rook: None };
        let mut running = Self {
            engine,
            variant,
            dialogue: None,
            has_run: false,
            protocol: Protocol::Uci,
            offers_variants: false,
            patience: engine.patience(),
            layout: None,
            spelling,
        };
        if !engine.is_script() {
            running.dialogue = Some(running.first_dialogue()?);
        }
        Ok(running)
    }

    /// Only a game with promoted pieces could be one for USI.
    fn first_dialogue(&mut self) -> Result<Dialogue<'a>, Breakdown> {
        let mut first = self.spawn(&[])?;
        let greeting = first.greet(Protocol::Uci);
        let pieces = self.variant.pieces();
        if !matches!(greeting, Ok(Some(_)))
            && pieces.iter().any(|piece| piece.symbol().is_promoted())
        {
            let mut second = self.spawn(&[])?;
            if let Ok(Some(options)) = second.greet(Protocol::Usi) {
                (self.protocol, self.spelling.is_usi) = (Protocol::Usi, true);
                return self.prepared(second, &options);
            }
        }
        self.prepared(first, &greeting?.unwrap_or_default())
    }

    fn prepared(
        &mut self,
        mut dialogue: Dialogue<'a>,
        options: &[String],
    ) -> Result<Dialogue<'a>, Breakdown> {
        self.offers_variants = option(options, "UCI_Variant").is_some();
        dialogue.choose(self.protocol, self.variant, options)?;
        dialogue.begin(self.protocol, self.patience)?;
        self.patience = if dialogue.knows_isready { self.engine.timeout } else { Duration::ZERO };
        Ok(dialogue)
    }

    /// What an engine says on standard error is shown only until it has been restarted, or shrinking would
    /// show it hundreds of times.
    fn spawn(&self, arguments: &[String]) -> Result<Dialogue<'a>, Breakdown> {
        let mut words = shlex::split(&self.engine.command)
            .filter(|words| !words.is_empty())
            .ok_or_else(|| {
                Breakdown::Other("the engine's command is empty, or has an open quote".to_owned())
            })?;
        words.extend_from_slice(arguments);
        let errors = if self.has_run { Stdio::null() } else { Stdio::inherit() };
        let process =
            Process::start(&words, errors, &self.engine.stop).map_err(Breakdown::Other)?;
        Ok(Dialogue::new(self.engine, process))
    }

    /// The FEN or SFEN that a game began from, and its moves.
    fn setup(&self, game: &Game) -> (String, String) {
        let moves = game.history().map(|one| self.spelling.write(game, one)).join(" ");
        if self.protocol == Protocol::Uci {
            return (game.start_fen(), moves);
        }
        let mut start = game.clone();
        start.undo_to(0);
        (start.sfen(), moves)
    }

    /// As perftree gives them: the moves are one argument, which is left out if there are none.
    fn arguments(&self, question: &Question) -> Vec<String> {
        let (fen, moves) = self.setup(&question.game);
        [question.depth.to_string(), fen, moves]
            .into_iter()
            .filter(|word| !word.is_empty())
            .collect()
    }

    /// After a breakdown the process is not trusted again.
    fn lines(
        &mut self,
        question: &Question,
        progress: impl FnMut(&[String], Readiness) -> Progress,
    ) -> Result<Vec<String>, Breakdown> {
        let lines = if self.engine.is_script() {
            self.spawn(&self.arguments(question))?.read(AWAITED, |_, _| Progress::Unfinished)
        } else {
            let mut dialogue = self.dialogue.take().map_or_else(|| self.fresh_dialogue(), Ok)?;
            let lines = dialogue.ask(&self.input(question), AWAITED, progress);
            self.dialogue = lines.is_ok().then_some(dialogue);
            lines
        };
        self.has_run |= lines.is_err();
        lines
    }

    fn fresh_dialogue(&mut self) -> Result<Dialogue<'a>, Breakdown> {
        let mut dialogue = self.spawn(&[])?;
        let options = dialogue.greet(self.protocol)?;
        self.prepared(dialogue, &options.unwrap_or_default())
    }

    /// Learns from the answer to a [`probe`].
    pub(super) fn learn_layout(&mut self, probe: &Question) -> Result<(), Breakdown> {
        let patience = self.engine.patience();
        let (right, moves) = (probe.game.perft(probe.depth), probe.game.legal_moves().len());
        // An engine may count in a thread of its own, and so be ready before it has answered.
        let lines = self.lines(probe, |lines, readiness| {
            if readiness == Readiness::Busy || lines.len() > 8 * moves.max(100) {
                return Progress::Unfinished;
            }
            let Some(layout) = Layout::of(lines, right) else {
                return if readiness == Readiness::Ready {
                    Progress::Likely(patience)
                } else {
                    Progress::Unfinished
                };
            };
            match layout.counts_in(lines) {
                Ok(Counts::ByMove(counts)) if counts.len() < moves => Progress::Likely(patience),
                _ => Progress::Likely(LAG.min(patience)),
            }
        })?;
        let layout = Layout::of(&lines, right).ok_or_else(|| {
            let last = lines.last().map(|line| format!("; its last line was {:?}", excerpt(line)));
            Breakdown::Other(format!("the engine gave no counts{}", last.unwrap_or_default()))
        })?;
        if let Counts::ByMove(mut counts) = layout.counts_in(&lines).map_err(Breakdown::Other)? {
            self.spelling.read(&probe.game, &mut counts);
        }
        self.layout = Some(layout);
        Ok(())
    }

    /// Before a castling is sent, the engine is made to list one.
    fn learn_castling(&mut self, game: &Game) -> Result<(), Breakdown> {
        let place = game.history().position(Move::is_castling);
        if let Some(place) = place.filter(|_| self.spelling.castles_onto_rook.is_none()) {
            let mut game = game.clone();
            game.undo_to(place);
            self.count(&Question { game, depth: 1 })?;
            self.spelling.castles_onto_rook.get_or_insert(false);
        }
        Ok(())
    }
}

impl Generator for Running<'_> {
    fn count(&mut self, question: &Question) -> Result<Counts, Breakdown> {
        self.learn_castling(&question.game)?;
        let layout = self.layout.clone().expect("the layout is learned first");
        let (moves, patience) = (question.game.legal_moves().len(), self.engine.patience());
        let mut has_total = false;
        let lines = self.lines(question, |lines, readiness| {
            has_total |= layout.total_in(&lines[lines.len().saturating_sub(1)..]).is_some();
            match readiness {
                Readiness::Busy => Progress::Unfinished,
                _ if has_total => Progress::Finished,
                Readiness::Ready if !layout.has_total() => Progress::Finished,
                // Where there is no move, some print nothing at all.
                _ if moves == 0 => Progress::Likely(LAG.min(patience)),
                Readiness::Unknown if !layout.has_total() => {
                    Progress::Likely(if lines.len() < moves { patience } else { LAG / 10 })
                }
                _ => Progress::Unfinished,
            }
        })?;
        let mut counts = layout.counts_in(&lines).map_err(Breakdown::Other)?;
        if let Counts::ByMove(counts) = &mut counts {
            self.spelling.read(&question.game, counts);
        }
        Ok(counts)
    }

    fn restart(&mut self) -> bool {
        (self.dialogue, self.has_run) = (None, true);
        true
    }

    fn input(&self, question: &Question) -> String {
        let Some(perft) = &self.engine.perft_command else {
            let arguments = self.arguments(question).iter().map(|word| quoted(word)).join(" ");
            return format!("{} {arguments}", self.engine.command);
        };
        let (fen, moves) = self.setup(&question.game);
        let kind = if self.protocol == Protocol::Usi { "sfen" } else { "fen" };
        let moves = if moves.is_empty() { moves } else { format!(" moves {moves}") };
        format!("position {kind} {fen}{moves}\n{perft} {}", question.depth)
    }
}
