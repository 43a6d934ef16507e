//! The player as a UCI engine. One thread reads, one searches, and this one writes.

mod go;
mod session;

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::Result;
use draw::text::printable;

use self::go::Go;
use self::session::Session;
use crate::args::VariantArgs;
use crate::messages;
use crate::output::Out;

/// A longer line is cut into several, which are then refused.
const LONGEST_LINE: u64 = 1 << 20;

enum Message {
    Command(String),
    EndOfInput,
    /// A line from the search.
    Info(String),
    /// Its last lines.
    Answer(String),
}

struct Engine<'a> {
    out: &'a mut Out,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    /// The commands that came during a search.
    waiting: VecDeque<String>,
    has_input: bool,
}

pub fn run(args: &VariantArgs, out: &mut Out) -> Result<()> {
    let (mut session, (sender, messages)) = (Session::new(args)?, mpsc::channel());
    let reader = sender.clone();
    thread::spawn(move || read_commands(&reader));
    let mut engine = Engine { out, sender, messages, waiting: VecDeque::new(), has_input: true };
    while let Some(line) = engine.next_command() {
        let (command, rest) = split(&line);
        let outcome = match command {
            "quit" => break,
            "uci" => Ok(session.identity()),
            "isready" => Ok(session.get_ready()),
            "setoption" => session.set_option(rest),
            "ucinewgame" => Ok(session.new_game()),
            "position" => session.set_position(rest),
            "go" => engine.go(&mut session, rest),
            "" | "stop" | "ponderhit" | "debug" | "register" => Ok(String::new()),
            _ => Err(anyhow::anyhow!("{command:.40} is no command")),
        };
        engine.say(&outcome.unwrap_or_else(|error| complaint(&error)))?;
    }
    Ok(())
}

fn read_commands(sender: &Sender<Message>) {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    while input
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .is_ok_and(|length| length > 0)
    {
        _ = sender.send(Message::Command(encoding_rs::UTF_8.decode(&line).0.into_owned()));
        line.clear();
    }
    _ = sender.send(Message::EndOfInput);
}

/// The first word, and the rest.
fn split(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(first, rest)| (first, rest.trim_start()))
}

fn complaint(error: &anyhow::Error) -> String {
    format!("info string error: {}", printable(&messages::of_error(error)))
}

impl Engine<'_> {
    fn say(&mut self, lines: &str) -> Result<()> {
        if !lines.is_empty() {
            writeln!(self.out, "{lines}")?;
        }
        Ok(self.out.flush()?)
    }

    fn next_command(&mut self) -> Option<String> {
        self.waiting.pop_front().or_else(|| match self.has_input.then(|| self.messages.recv())? {
            Ok(Message::Command(line)) => Some(line),
            _ => None,
        })
    }

    /// A `go` that cannot be obeyed still gets its `bestmove`, which a program waits for.
    fn go(&mut self, session: &mut Session, words: &str) -> Result<String> {
        let ready =
            session.ready().and_then(|(game, player)| Ok((Go::parse(words, game)?, game, player)));
        let (go, game, player) = match ready {
            Ok(ready) => ready,
            Err(error) => return Ok(complaint(&error) + "\nbestmove (none)"),
        };
        let (stop, sender) = (AtomicBool::new(false), self.sender.clone());
        thread::scope(|scope| {
            scope.spawn(|| {
                let answer =
                    go.run(game, player, &stop, |line| _ = sender.send(Message::Info(line)));
                _ = sender.send(Message::Answer(answer));
            });
            let answer = self.serve(&go, &stop);
            stop.store(true, Ordering::Relaxed);
            answer
        })
    }

    /// Heeds the input until the search has answered. An open-ended one may not answer before it is stopped.
    fn serve(&mut self, go: &Go, stop: &AtomicBool) -> Result<String> {
        let (mut answer, is_open_ended) = (None, go.is_open_ended());
        loop {
            if is_open_ended && !self.has_input
                || self.waiting.iter().any(|line| go.is_ended_by(split(line).0))
            {
                stop.store(true, Ordering::Relaxed);
            }
            if let Some(answer) = answer.take_if(|_| !is_open_ended || stop.load(Ordering::Relaxed))
            {
                return Ok(answer);
            }
            match self.messages.recv()? {
                Message::Info(line) => self.say(&line)?,
                Message::Answer(lines) => answer = Some(lines),
                Message::EndOfInput => self.has_input = false,
                Message::Command(line) if line.trim() == "isready" => self.say("readyok")?,
                Message::Command(line) => self.waiting.push_back(line),
            }
        }
    }
}
