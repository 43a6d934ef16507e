//! Speaks UCI or USI with a running engine.

use std::time::{Duration, Instant};

use rules::Variant;

use super::UciEngine;
use super::answer::excerpt;
use super::process::{Heard, Process};
use crate::legal::generator::Breakdown;

/// An answer of more lines is nonsense.
const MOST_LINES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    Uci,
    Usi,
}

impl Protocol {
    fn name(self) -> &'static str {
        match self {
            Self::Uci => "uci",
            Self::Usi => "usi",
        }
    }
}

/// How far the lines that have been read are an answer.
pub(super) enum Progress {
    Unfinished,
    /// They are one, unless more comes within this time.
    Likely(Duration),
    Finished,
}

/// Whether an engine has answered every `isready`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Readiness {
    Ready,
    Busy,
    /// It has never answered one, so it may not know the word.
    Unknown,
}

pub(super) struct Dialogue<'a> {
    engine: &'a UciEngine,
    pub(super) process: Process,
    unanswered: u32,
    pub(super) knows_isready: bool,
}

impl<'a> Dialogue<'a> {
    pub(super) fn new(engine: &'a UciEngine, process: Process) -> Self {
        Self { engine, process, unanswered: 0, knows_isready: false }
    }

    /// The engine's options; `None` if it is ready without having greeted.
    pub(super) fn greet(&mut self, protocol: Protocol) -> Result<Option<Vec<String>>, Breakdown> {
        let end = format!("{}ok", protocol.name());
        let has_greeted =
            |lines: &[String]| lines.last().is_some_and(|line| line.starts_with(&end));
        self.process.send(protocol.name());
        // One that does not know the greeting is quicker to tell by this than by its silence.
        let mut lines = self.read(&end, |lines, _| {
            if has_greeted(lines) {
                Progress::Finished
            } else {
                Progress::Likely(self.engine.patience())
            }
        })?;
        if !has_greeted(&lines) {
            lines.extend(self.ask("", &end, |lines, readiness| {
                if has_greeted(lines) || readiness == Readiness::Ready {
                    Progress::Finished
                } else {
                    Progress::Unfinished
                }
            })?);
        }
        Ok(has_greeted(&lines).then_some(lines))
    }

    /// Sets the options that the variant needs, and begins a game.
    pub(super) fn choose(
        &mut self,
        protocol: Protocol,
        variant: &Variant,
        options: &[String],
    ) -> Result<(), Breakdown> {
        let name = variant.name();
        let set = |option, value: &str| {
            let value = value.replace(['\r', '\n'], " ");
            self.process.send(&format!("setoption name {option} value {value}"));
        };
        let ini_file = self.engine.ini_file.as_deref();
        let ini_file =
            ini_file.filter(|_| option(options, "VariantPath").is_some() && !variant.is_builtin());
        let choices = option(options, "UCI_Variant");
        let listed = choices.filter(|line| line.contains(" var ") && ini_file.is_none());
        if listed.is_some_and(|line| line.split(' ').all(|word| word != name)) {
            let cause = format!("the engine's option UCI_Variant does not offer {name:?}");
            return Err(Breakdown::Other(cause));
        }
        ini_file.inspect(|path| set("VariantPath", path));
        if name != "chess" && protocol == Protocol::Uci || choices.is_some() {
            set("UCI_Variant", name);
        }
        if variant.game_rules().is_ok_and(|rules| rules.castling.is_chess960) {
            set("UCI_Chess960", "true");
        }
        Ok(())
    }

    /// Waits until the engine is ready for a new game, if it knows how to say so.
    pub(super) fn begin(
        &mut self,
        protocol: Protocol,
        patience: Duration,
    ) -> Result<(), Breakdown> {
        for words in [String::new(), format!("{}newgame", protocol.name())] {
            self.ask(&words, "readyok", |_, readiness| match readiness {
                Readiness::Busy => Progress::Unfinished,
                Readiness::Unknown if words.is_empty() => Progress::Likely(patience),
                Readiness::Ready | Readiness::Unknown => Progress::Finished,
            })?;
        }
        Ok(())
    }

    /// Sends some lines and then `isready`, and reads the answer.
    pub(super) fn ask(
        &mut self,
        input: &str,
        awaited: &str,
        progress: impl FnMut(&[String], Readiness) -> Progress,
    ) -> Result<Vec<String>, Breakdown> {
        self.process.send(format!("{input}\nisready").trim_start());
        self.unanswered += 1;
        self.read(awaited, progress)
    }

    /// Reads until the answer is finished. `awaited` is what the engine never said, if it fails.
    pub(super) fn read(
        &mut self,
        awaited: &str,
        mut progress: impl FnMut(&[String], Readiness) -> Progress,
    ) -> Result<Vec<String>, Breakdown> {
        let (deadline, mut lines) = (Instant::now() + self.engine.timeout, Vec::new());
        let (breakdown, fault): (fn(String) -> Breakdown, _) = loop {
            let readiness = match (self.knows_isready, self.unanswered) {
                (false, _) => Readiness::Unknown,
                (true, 0) => Readiness::Ready,
                (true, _) => Readiness::Busy,
            };
            let until = match progress(&lines, readiness) {
                Progress::Finished => return Ok(lines),
                Progress::Likely(wait) => deadline.min(Instant::now() + wait),
                Progress::Unfinished => deadline,
            };
            match self.process.listen(until) {
                Heard::Line(line) if line == "readyok" => {
                    (self.knows_isready, self.unanswered) =
                        (true, self.unanswered.saturating_sub(1));
                }
                Heard::Line(line) => lines.push(line),
                Heard::Silence if until < deadline => return Ok(lines),
                Heard::Silence => {
                    let seconds = self.engine.timeout.as_secs_f64();
                    break (Breakdown::Other, format!("took more than {seconds} s"));
                }
                Heard::Stop => return Err(Breakdown::Other("the check was stopped".to_owned())),
                Heard::End => match self.process.status() {
                    Some(status) if status.success() && self.engine.is_script() => {
                        return Ok(lines);
                    }
                    Some(status) => break (Breakdown::Crash, format!("ended ({status})")),
                    None => break (Breakdown::Crash, "closed its output".to_owned()),
                },
            }
            if lines.len() > MOST_LINES || lines.last().is_some_and(|line| is_of_search(line)) {
                break (Breakdown::Other, "printed something else".to_owned());
            }
        };
        let last = lines.last().map(|line| format!("; its last line was {:?}", excerpt(line)));
        let last = last.unwrap_or_default();
        Err(breakdown(format!("the engine {fault}, and never gave {awaited}{last}")))
    }
}

/// The line of a greeting that offers an option. UCI's names may be in any case.
pub(super) fn option<'a>(options: &'a [String], name: &str) -> Option<&'a String> {
    let start = format!("option name {name} ").to_lowercase();
    options.iter().find(|line| line.to_lowercase().starts_with(&start))
}

/// An engine that does not know `go perft` takes it for `go`.
fn is_of_search(line: &str) -> bool {
    line.starts_with("bestmove") || line.starts_with("info ") && line.contains(" score ")
}
