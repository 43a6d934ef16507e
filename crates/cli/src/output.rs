//! Writes to standard output, standard error and files.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Serialize, Serializer};
use tempfile::NamedTempFile;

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
    _ = writeln!(io::stderr(), "{kind}: {message}");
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

/// A file that is written beside its place, so that a failed run leaves what was there whole.
#[must_use = "the file takes its place only when committed"]
pub struct Staged {
    path: PathBuf,
    /// The draft and its destination; `None` for a device or a pipe, which is written directly.
    draft: Option<(NamedTempFile, PathBuf)>,
}

pub fn stage(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Staged> {
    let draft = draft(path, write).with_context(|| unwritable(path))?;
    Ok(Staged { path: path.to_owned(), draft })
}

impl Staged {
    pub fn commit(self) -> Result<()> {
        if let Some((draft, destination)) = self.draft {
            draft
                .persist(destination)
                .map_err(|failed| failed.error)
                .with_context(|| unwritable(&self.path))?;
        }
        Ok(())
    }
}

fn unwritable(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn draft(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<Option<(NamedTempFile, PathBuf)>> {
    let write_to = |file: &File| {
        let mut writer = BufWriter::new(file);
        write(&mut writer)?;
        anyhow::Ok(writer.flush()?)
    };
    // Opening it shows whether it may be written at all, which a rename would not ask.
    let permissions = match File::options().write(true).open(path) {
        Ok(file) if !file.metadata()?.is_file() => return write_to(&file).map(|()| None),
        Ok(file) => Some(file.metadata()?.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = destination.parent().unwrap_or(&destination);
    let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    write_to(draft.as_file())?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    Ok(Some((draft, destination)))
}
