//! Writes to standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Result;
use itertools::Itertools;
use serde::{Serialize, Serializer};

pub type Out = BufWriter<Stdout>;

/// Standard output, which remembers that its reader has gone, however the error was wrapped.
#[derive(Debug)]
pub struct Stdout {
    lock: StdoutLock<'static>,
    is_closed: bool,
}

impl Stdout {
    pub fn lock() -> Self {
        Self { lock: io::stdout().lock(), is_closed: false }
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Writes text with colours, which are dropped in a pipe and under `NO_COLOR`.
    pub fn write_styled(&mut self, text: &str) -> io::Result<()> {
        anstream::stdout().write_all(text.as_bytes()).map_err(|error| self.explain(&error))
    }

    fn explain(&mut self, error: &io::Error) -> io::Error {
        self.is_closed |= error.kind() == io::ErrorKind::BrokenPipe;
        io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.lock.write(bytes).map_err(|error| self.explain(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock.flush().map_err(|error| self.explain(&error))
    }
}

/// Says something that is no answer. If standard error is gone too, nobody is left to tell.
pub fn tell(kind: &str, message: impl Display) {
    let message = message.to_string().split('\n').map(printable).join("\n");
    _ = writeln!(io::stderr(), "{kind}: {message}");
}

/// A user's text with its control characters escaped, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let shown = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
}

pub fn json(out: &mut Out, value: &impl Serialize) -> Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    Ok(writeln!(out)?)
}

/// A JSON list whose items are made as they are written.
pub struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
