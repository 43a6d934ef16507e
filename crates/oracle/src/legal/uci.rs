//! An engine in another process, which speaks as Stockfish does.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use game::Game;
use rules::Variant;

use super::{LegalMismatch, LegalOracle, LegalReport, Line};
use crate::Failure;

/// A longer line is cut into several, and an answer of more lines is nonsense.
const LONGEST_LINE: u64 = 1 << 16;
const MOST_LINES: usize = 1 << 16;
const POLL: Duration = Duration::from_millis(50);

/// How to start an engine that knows `uci`, `position fen` and `go perft`. Needs the feature `engine`.
#[derive(Clone, Debug)]
#[must_use]
pub struct UciEngine {
    command: String,
    ini_file: Option<String>,
    timeout: Duration,
    stop: Arc<AtomicBool>,
}

impl UciEngine {
    /// How long an answer may take, unless [`with_timeout`](Self::with_timeout) says otherwise.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

    /// A program and its arguments. The words are split as a shell would split them, but no shell runs.
    pub fn new(command: &str) -> Self {
        Self {
            command: command.to_owned(),
            ini_file: None,
            timeout: Self::DEFAULT_TIMEOUT,
            stop: Arc::default(),
        }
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

    /// Each move's count in an answer to `go perft`. Lines such as `info string ...` are passed over,
    /// and the total on the last line shows if a move's was among them.
    #[doc(hidden)] // It is public only for the fuzzer.
    pub fn counts_in(answer: &[String]) -> Result<Vec<(String, u64)>, String> {
        let count_in = |line: &String| {
            let (text, count) = line.split_once(':')?;
            Some((text.trim().to_owned(), count.trim().parse::<u64>().ok()?))
        };
        let (last, lines) = answer.split_last().ok_or("the engine said nothing")?;
        let is_move = |(text, _): &(String, u64)| {
            !text.contains(' ') && text.contains(|c: char| c.is_ascii_digit())
        };
        let counts: Vec<_> = lines.iter().filter_map(count_in).filter(is_move).collect();
        let sum = counts.iter().fold(0_u64, |sum, &(_, count)| sum.saturating_add(count));
        if count_in(last).is_some_and(|(_, total)| total == sum) {
            return Ok(counts);
        }
        let last: String = last.chars().take(80).collect();
        Err(format!(
            "the engine said {last:?}, but its lines of the form \"e2e4: 20\" add up to {sum}"
        ))
    }
}

impl LegalOracle {
    /// Starts an engine, and checks it as [`check_perft`](Self::check_perft) does. However that ends,
    /// the engine is then killed. Needs the feature `engine`.
    ///
    /// # Errors
    ///
    /// At the first mismatch; or if the engine cannot be started, hangs, dies or prints nonsense.
    pub fn check_engine(&self, engine: &UciEngine) -> Result<LegalReport, Failure> {
        game::Rules::new(&self.variant)?;
        let mut running = Running::start(engine, &self.variant)
            .map_err(|cause| Failure::Engine { cause, question: None })?;
        self.run_deep(&mut |game, depth| running.divide(game, depth)).map_err(|failure| {
            match failure {
                Failure::Legal(mut mismatch) => {
                    let LegalMismatch { engine: command, ini_file, .. } = &mut *mismatch;
                    (*command, *ini_file) = (Some(engine.command.clone()), engine.ini_file.clone());
                    Failure::Legal(mismatch)
                }
                other => other,
            }
        })
    }
}

/// A thread serves each pipe, so that nothing here waits without a limit.
struct Running<'a> {
    engine: &'a UciEngine,
    process: Arc<Mutex<Process>>,
    questions: Sender<String>,
    answers: Receiver<String>,
}

impl<'a> Running<'a> {
    fn start(engine: &'a UciEngine, variant: &Variant) -> Result<Self, String> {
        let words = shlex::split(&engine.command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().ok_or("the engine's command is empty, or has an open quote")?;
        let mut command = Command::new(program);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let spawned = command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process =
            spawned.map_err(|error| format!("cannot start the engine {program:?}: {error}"))?;
        let (mut input, output) =
            process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let ((questions, to_write), (read, answers)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(256));
        std::thread::spawn(move || {
            to_write.iter().try_for_each(|text| input.write_all(text.as_bytes()))
        });
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && read.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        let process = Arc::new(Mutex::new(Process(Some(process))));
        // The check may be busy with a large position when it is stopped, and the engine must not wait for that.
        let (watched, stop) = (Arc::downgrade(&process), Arc::clone(&engine.stop));
        std::thread::spawn(move || {
            while watched.strong_count() > 0 && !stop.load(Ordering::Relaxed) {
                std::thread::sleep(POLL);
            }
            watched.upgrade().inspect(|process| locked(process).kill());
        });
        let mut running = Self { engine, process, questions, answers };
        running.choose(variant).map(|()| running)
    }

    fn choose(&mut self, variant: &Variant) -> Result<(), String> {
        let (name, greeting) = (variant.name(), self.ask("uci", "uciok")?);
        let option = |option: &str| {
            greeting.iter().find(|line| line.starts_with(&format!("option name {option} ")))
        };
        let set = |option, value: &str| {
            self.send(&format!(
                "setoption name {option} value {}",
                value.replace(['\r', '\n'], " ")
            ));
        };
        let ini_file = self
            .engine
            .ini_file
            .as_deref()
            .filter(|_| option("VariantPath").is_some() && !variant.is_builtin());
        let listed =
            option("UCI_Variant").filter(|line| line.contains(" var ") && ini_file.is_none());
        if listed.is_some_and(|line| line.split(' ').all(|word| word != name)) {
            return Err(format!("the engine's option UCI_Variant does not offer {name:?}"));
        }
        ini_file.inspect(|path| set("VariantPath", path));
        if name != "chess" || option("UCI_Variant").is_some() {
            set("UCI_Variant", name);
        }
        if variant.game_rules().is_ok_and(|rules| rules.castling.is_chess960) {
            set("UCI_Chess960", "true");
        }
        Ok(())
    }

    /// An engine that has gone shows that when its answer is read.
    fn send(&self, lines: &str) {
        _ = self.questions.send(format!("{lines}\n"));
    }

    /// The lines of an answer, up to the one that begins with `end`, in any case.
    fn ask(&mut self, question: &str, end: &str) -> Result<Vec<String>, String> {
        self.send(question);
        let (began, mut lines) = (Instant::now(), Vec::<String>::new());
        let fault = loop {
            match self.answers.recv_timeout(POLL) {
                _ if self.engine.stop.load(Ordering::Relaxed) => {
                    return Err("the check was stopped".to_owned());
                }
                Ok(line)
                    if line
                        .get(..end.len())
                        .is_some_and(|start| start.eq_ignore_ascii_case(end)) =>
                {
                    lines.push(line);
                    return Ok(lines);
                }
                Ok(line) => lines.extend(
                    Some(line.chars().take(4096).collect())
                        .filter(|line: &String| !line.is_empty()),
                ),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break self.how_it_ended(),
            }
            if lines.len() > MOST_LINES
                || lines.last().is_some_and(|line| line.starts_with("bestmove"))
            {
                break "printed something else".to_owned();
            } else if began.elapsed() > self.engine.timeout {
                break format!("took more than {} s", self.engine.timeout.as_secs_f64());
            }
        };
        let last = lines.last().map(|line| {
            format!("; its last line was {:?}", line.chars().take(80).collect::<String>())
        });
        Err(format!("the engine {fault}, and never said {end:?}{}", last.unwrap_or_default()))
    }

    fn how_it_ended(&self) -> String {
        // Its output closes a moment before its status is known.
        std::thread::sleep(POLL);
        let status = locked(&self.process).0.as_mut().and_then(|child| child.try_wait().ok()?);
        status.map_or("closed its output".to_owned(), |status| format!("ended ({status})"))
    }

    fn divide(&mut self, game: &Game, depth: u8) -> Result<Vec<(String, u64)>, String> {
        let question = format!("position fen {}\ngo perft {depth}", Line::of(game));
        UciEngine::counts_in(&self.ask(&question, "Nodes searched")?)
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        locked(&self.process).kill();
    }
}

/// `None` once it is killed, since its number may then be another's.
struct Process(Option<Child>);

impl Process {
    fn kill(&mut self) {
        let Some(mut child) = self.0.take() else { return };
        // The engine may be the child of a script.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        }
        _ = child.kill();
        _ = child.wait();
    }
}

fn locked(process: &Mutex<Process>) -> MutexGuard<'_, Process> {
    process.lock().unwrap_or_else(PoisonError::into_inner)
}
