//! Another process, which is never waited for without a limit and is always killed in the end.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A longer line is cut into several, and only so many characters of each are kept.
const LONGEST_LINE: u64 = 1 << 16;
const KEPT_OF_LINE: usize = 4096;
const POLL: Duration = Duration::from_millis(50);

/// What waiting for a line comes to.
pub(super) enum Heard {
    Line(String),
    Silence,
    End,
    Stop,
}

/// A thread serves each pipe.
pub(super) struct Process {
    child: Arc<Mutex<Killable>>,
    input: Sender<String>,
    output: Receiver<String>,
    stop: Arc<AtomicBool>,
}

impl Process {
    /// `errors` is where its standard error goes.
    pub(super) fn start(
        words: &[String],
        errors: Stdio,
        stop: &Arc<AtomicBool>,
    ) -> Result<Self, String> {
        let (program, arguments) = words.split_first().expect("a command has a program");
        let mut command = Command::new(program);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        let mut child = command
            .spawn()
            .map_err(|error| format!("cannot start the engine {program:?}: {error}"))?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((input, to_write), (read, output)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(256));
        std::thread::spawn(move || {
            to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        std::thread::spawn(move || {
            let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
            while stdout
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && read.send(tidied(&line)).is_ok()
            {
                line.clear();
            }
        });
        let child = Arc::new(Mutex::new(Killable(Some(child))));
        // The check may be busy with a large position when it is stopped, and the engine must not wait for that.
        let (watched, flag) = (Arc::downgrade(&child), Arc::clone(stop));
        std::thread::spawn(move || {
            while watched.strong_count() > 0 && !flag.load(Ordering::Relaxed) {
                std::thread::sleep(POLL);
            }
            watched.upgrade().inspect(|child| locked(child).kill());
        });
        Ok(Self { child, input, output, stop: Arc::clone(stop) })
    }

    /// A process that has gone shows that when its output is read.
    pub(super) fn send(&self, lines: &str) {
        _ = self.input.send(format!("{lines}\n"));
    }

    /// The next line that is not blank, unless the deadline has passed.
    pub(super) fn listen(&self, deadline: Instant) -> Heard {
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.output.recv_timeout(left.min(POLL)) {
                _ if self.stop.load(Ordering::Relaxed) => return Heard::Stop,
                Ok(line) if !line.is_empty() => return Heard::Line(line),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Heard::End,
            }
        }
        Heard::Silence
    }

    /// For one whose output has closed, which is a moment before its status is known.
    pub(super) fn status(&self) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            let status = locked(&self.child).0.as_mut()?.try_wait().ok()?;
            if status.is_some() || began.elapsed() > 10 * POLL {
                return status;
            }
            std::thread::sleep(began.elapsed().min(POLL));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        locked(&self.child).kill();
    }
}

/// UCI allows any whitespace between words.
fn tidied(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line);
    itertools::join(line.split_whitespace(), " ").chars().take(KEPT_OF_LINE).collect()
}

/// `None` once it is killed, since its number may then be another's.
struct Killable(Option<Child>);

impl Killable {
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

fn locked(child: &Mutex<Killable>) -> MutexGuard<'_, Killable> {
    child.lock().unwrap_or_else(PoisonError::into_inner)
}
