//! A peer that speaks UCI.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Sjaak II sometimes gives no answer at all.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

/// A running engine. Its start and its change of variant are not timed.
pub struct Peer {
    process: Child,
    answers: Receiver<String>,
    variant: String,
}

impl Peer {
    /// Says so if the program is missing.
    pub fn start(program: &str) -> Option<Self> {
        let Ok(mut process) =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
        else {
            eprintln!("{program} is not on the PATH, so its rows are left out");
            return None;
        };
        let (lines, (sender, answers)) =
            (BufReader::new(process.stdout.take()?).lines(), mpsc::channel());
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Some(Self { process, answers, variant: String::new() })
    }

    pub fn set_variant(&mut self, name: &str) {
        if self.variant != name {
            self.ask(&format!("uci\nsetoption name UCI_Variant value {name}\nsetoption name Ponder value false\nisready"), "readyok");
            name.clone_into(&mut self.variant);
        }
    }

    /// The lines that it prints, up to the first that has `last` in it, or until it falls silent.
    pub fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        writeln!(self.process.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let mut lines = Vec::<String>::new();
        while !lines.last().is_some_and(|line| line.contains(last))
            && let Ok(line) = self.answers.recv_timeout(LONGEST_SILENCE)
        {
            lines.push(line);
        }
        lines
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// The word after `key`, in the last line that has it.
pub fn after<'a>(lines: &'a [String], key: &str) -> Option<&'a str> {
    lines.iter().rev().find_map(|line| line.split_once(key)?.1.split_whitespace().next())
}
