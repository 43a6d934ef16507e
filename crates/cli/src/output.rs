//! Writes to standard output and standard error.

use std::borrow::Cow;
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

/// Whether a character could drive a terminal, or reorder the text around it.
pub fn is_unprintable(character: char) -> bool {
    let is_bidi = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || is_bidi || matches!(character, '\u{2028}' | '\u{2029}')
}

/// A user's text with its [unprintable](is_unprintable) characters escaped.
pub fn printable(text: &str) -> String {
    let shown =
        |c: char| if is_unprintable(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
}

/// The same JSON text, with escapes for the unprintable characters that JSON allows in a string.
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

/// A JSON list whose items are made as they are written.
pub struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
