//! Writes answers to standard output.

use std::borrow::Cow;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Result;
use draw::text::is_unprintable;
use serde::Serialize;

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

/// JSON text, with escapes for the unprintable characters that JSON allows in a string.
pub fn printable_json(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let shown = |c: char| {
        if is_unprintable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() }
    };
    text.chars().map(shown).collect()
}

struct PrintableJson;

impl serde_json::ser::Formatter for PrintableJson {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        writer.write_all(printable_json(fragment).as_bytes())
    }
}

pub fn json(out: &mut Out, value: &impl Serialize) -> Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, PrintableJson))?;
    Ok(writeln!(out)?)
}
