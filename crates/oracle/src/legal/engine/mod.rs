//! An engine in another process.

mod answer;
mod dialogue;
mod process;
mod running;
mod spelling;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use game::Game;
use geometry::Numbering;

use self::answer::Layout;
use self::running::{Running, probe};
use super::generator::{Counts, Generator, Question};
use super::{LegalOracle, LegalReport, Line};
use crate::Failure;
use crate::reproduce::{quoted, variant_flags};

/// How to start an engine, and how to ask it for a perft. Needs the feature `engine`.
///
/// It speaks UCI or USI, or is a [script](Self::script). Its answer may have any lines of a move and then a
/// count, in any notation, with a total or without; or it may have a total alone.
#[derive(Clone, Debug)]
#[must_use]
pub struct UciEngine {
    command: String,
    /// `None` for a script.
    perft_command: Option<String>,
    numbering: Numbering,
    ini_file: Option<String>,
    timeout: Duration,
    stop: Arc<AtomicBool>,
}

impl UciEngine {
    /// How long an answer may take, unless [`with_timeout`](Self::with_timeout) says otherwise.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
    /// The words before the depth, unless [`with_perft_command`](Self::with_perft_command) says otherwise.
    pub const DEFAULT_PERFT_COMMAND: &str = "go perft";

    /// A program and its arguments. The words are split as a shell would split them, but no shell runs.
    pub fn new(command: &str) -> Self {
        Self::script(command).with_perft_command(Self::DEFAULT_PERFT_COMMAND)
    }

    /// A program that is run once for each question, as perftree runs one. Its further arguments are the depth,
    /// the FEN and, if there are any, the moves as one word.
    pub fn script(command: &str) -> Self {
        Self {
            command: command.to_owned(),
            perft_command: None,
            numbering: Numbering::FromOne,
            ini_file: None,
            timeout: Self::DEFAULT_TIMEOUT,
            stop: Arc::default(),
        }
    }

    /// The words before the depth, such as `perft` or `divide`. A script that is given them is one no longer.
    pub fn with_perft_command(self, words: &str) -> Self {
        Self { perft_command: Some(words.to_owned()), ..self }
    }

    /// How the engine numbers ranks. Those for xiangqi often begin at 0.
    pub fn with_numbering(self, numbering: Numbering) -> Self {
        Self { numbering, ..self }
    }

    /// The variant's file, which an engine with the option `VariantPath` is given.
    pub fn with_ini_file(self, path: &str) -> Self {
        Self { ini_file: Some(path.to_owned()), ..self }
    }

    /// How long each answer may take.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// A flag that ends the check, and the engine, once it is set. On Unix the engine has a process
    /// group of its own, so Ctrl-C reaches it only by this.
    pub fn with_stop_flag(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// Each move's count in an answer to a perft.
    #[doc(hidden)] // It is public only for the fuzzer.
    pub fn counts_in(answer: &[String]) -> Result<Vec<(String, u64)>, String> {
        match Layout::of(answer, 400).ok_or("the engine gave no counts")?.counts_in(answer)? {
            Counts::ByMove(counts) => Ok(counts),
            Counts::Total(_) => Ok(Vec::new()),
        }
    }

    fn is_script(&self) -> bool {
        self.perft_command.is_none()
    }

    /// How long to wait for what may never come.
    fn patience(&self) -> Duration {
        (self.timeout / 4).min(Duration::from_secs(2))
    }

    /// The flags of `rayboard check` that give this engine.
    fn flags(&self) -> String {
        let mut flags = match self.perft_command.as_deref() {
            None => format!("--script {}", quoted(&self.command)),
            Some(Self::DEFAULT_PERFT_COMMAND) => format!("--engine {}", quoted(&self.command)),
            Some(words) => {
                format!("--engine {} --perft-command {}", quoted(&self.command), quoted(words))
            }
        };
        if self.numbering == Numbering::FromZero {
            flags += " --zero-based";
        }
        flags
    }

    /// Whether it counts a position of chess, with a capture in it, as chess does.
    fn plays_chess(&self, chess: &Game) -> bool {
        let Ok(mut running) = Running::start(self, chess.variant()) else { return false };
        let game = chess.rules().game("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w");
        let question = Question { game: game.expect("the FEN is sound"), depth: 3 };
        let total = match running
            .learn_layout(&probe(chess.clone()))
            .and_then(|()| running.count(&question))
        {
            Ok(Counts::ByMove(counts)) => {
                counts.iter().map(|&(_, count)| count).fold(0, u64::saturating_add)
            }
            Ok(Counts::Total(total)) => total,
            Err(_) => return false,
        };
        total == question.game.perft(question.depth)
    }
}

impl LegalOracle {
    /// Starts an engine, and checks it as [`check_perft`](Self::check_perft) does. However that ends,
    /// the engine is then killed. Needs the feature `engine`.
    ///
    /// # Errors
    ///
    /// At the first mismatch; or if the engine cannot be started, lacks the variant, hangs, dies or prints nonsense.
    pub fn check_engine(&self, engine: &UciEngine) -> Result<LegalReport, Failure> {
        let rules = game::Rules::new(&self.variant)?;
        let mut running = Running::start(engine, &self.variant).map_err(|breakdown| {
            Failure::Engine { cause: breakdown.cause(), question: None, input: None }
        })?;
        let probe = probe(rules.start()?);
        let mut failure = match running.learn_layout(&probe) {
            Ok(()) => match self.run(&mut running) {
                Ok(report) => return Ok(report),
                Err(failure) => self.with_command(failure, engine),
            },
            Err(breakdown) => {
                let advice = if engine.is_script() {
                    ""
                } else {
                    "\nif it has other words for a perft, give them with --perft-command"
                };
                Failure::Engine {
                    cause: breakdown.cause() + advice,
                    question: Some((Line::of(&probe.game).to_string(), probe.depth)),
                    input: Some(running.input(&probe)),
                }
            }
        };
        let may_lack_variant = !running.offers_variants && !engine.is_script();
        drop(running);
        if may_lack_variant && self.is_of_playing_chess(&failure, engine) {
            let cause = format!(
                "the engine has no option UCI_Variant and counts chess rightly, so it seems not to play {:?}:",
                self.variant.name()
            );
            failure = Failure::Engine { cause, question: None, input: Some(failure.to_string()) };
        }
        Err(failure)
    }

    /// Adds the command that shows a failure again.
    fn with_command(&self, mut failure: Failure, engine: &UciEngine) -> Failure {
        let command = |setup: Option<&str>, more: String| {
            let flags = variant_flags(&self.variant, engine.ini_file.as_deref(), setup)?;
            Some(format!("rayboard check {}{more} {flags}", engine.flags()))
        };
        let with_depth = |depth| format!(" --depth {depth}");
        match &mut failure {
            Failure::Legal(mismatch) if mismatch.needs_earlier_questions => {
                let mut more = self.depth.map(|depth| with_depth(depth.get())).unwrap_or_default();
                if self.only.is_none() {
                    more = format!("{more} --seed {} --count {}", self.seed, mismatch.place);
                }
                mismatch.command = command(self.only.as_deref(), more);
            }
            Failure::Legal(mismatch) => {
                mismatch.command = command(Some(&mismatch.setup()), with_depth(mismatch.depth()));
            }
            Failure::Engine { question: Some((setup, depth)), input: Some(input), .. } => {
                if let Some(command) = command(Some(setup), with_depth(*depth)) {
                    *input = format!("{input}\nreproduce: {command}");
                }
            }
            _ => {}
        }
        failure
    }

    /// Whether an engine that ignored the variant, and went on with chess, would explain a failure.
    fn is_of_playing_chess(&self, failure: &Failure, engine: &UciEngine) -> bool {
        let chess = rules::variant("chess").ok().and_then(|chess| Game::new(&chess).ok());
        let chess = chess.expect("chess is built in");
        let in_uci = |game: &Game, depth| {
            game.divide(depth)
                .into_iter()
                .map(|(one, count)| (one.uci(), count))
                .collect::<Vec<_>>()
        };
        let is_wrong_in_chess_too = failure.legal_mismatch().is_some_and(|mismatch| {
            let Question { game, depth } = &mismatch.question;
            let in_chess = Line::of(game).played(chess.rules());
            in_chess.is_some_and(|in_chess| in_uci(&in_chess, *depth) == in_uci(game, *depth))
        });
        self.variant.name() != "chess"
            && !self.variant.game_rules().is_ok_and(|rules| rules.castling.is_chess960)
            && matches!(failure, Failure::Legal(_) | Failure::Engine { .. })
            && !is_wrong_in_chess_too
            && engine.plays_chess(&chess)
    }
}
