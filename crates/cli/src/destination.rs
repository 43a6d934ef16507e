//! Writes files, so that nothing is lost.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use draw::text::printable;
use itertools::Itertools;
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::input::{Flagged, is_dash};
use crate::output::Out;

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// Refuses an output that is also an input, or another output.
pub fn check_apart(inputs: &[Flagged<'_>], outputs: &[Flagged<'_>]) -> Result<()> {
    let places = |files: &[Flagged<'_>], stream: Stream| {
        let place = |&(flag, path): &Flagged<'_>| Some((flag, Place::of(path?, stream)));
        files.iter().filter_map(place).collect_vec()
    };
    let (inputs, outputs) = (places(inputs, Stream::Input), places(outputs, Stream::Output));
    for (index, (flag, place)) in outputs.iter().enumerate() {
        let stored = inputs.iter().filter(|(_, input)| matches!(input, Place::File(_)));
        let clash = stored.chain(&outputs[..index]).find(|(_, other)| other == place);
        if let Some((other, _)) = clash.filter(|_| *place != Place::Name("/dev/null".into())) {
            bail!(
                "{other} and {flag} name the same file, and one would be lost: expected two files"
            );
        }
    }
    Ok(())
}

/// What `-` stands for.
#[derive(Clone, Copy)]
enum Stream {
    Input,
    Output,
}

/// Where a path leads, however it is spelled.
#[derive(PartialEq)]
enum Place {
    File(Handle),
    /// A device, a pipe, or a file that is yet to be made.
    Name(PathBuf),
}

impl Place {
    fn of(path: &Path, stream: Stream) -> Self {
        let (handle, path) = match stream {
            // Opening a named pipe to look at it would wait for its other end.
            _ if !is_dash(path) => (path.is_file().then(|| Handle::from_path(path)), path),
            Stream::Input => (Some(Handle::stdin()), Path::new("/dev/stdin")),
            Stream::Output => (Some(Handle::stdout()), Path::new("/dev/stdout")),
        };
        match handle.and_then(Result::ok).filter(is_plain_file) {
            Some(handle) => Self::File(handle),
            None => Self::Name(resolved(path).unwrap_or_else(|_| path.to_owned())),
        }
    }
}

fn is_plain_file(handle: &Handle) -> bool {
    handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
}

/// The path with its links followed, up to a file's own name or to the name of an open descriptor.
/// The file need not exist.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
        let folder = fs::canonicalize(folder)?;
        path = folder.join(name);
        match fs::read_link(&path) {
            Ok(target) if !is_descriptor(&path) => path = folder.join(target),
            _ => break,
        }
    }
    Ok(path)
}

fn is_descriptor(resolved: &Path) -> bool {
    let is_listed = resolved.parent().is_some_and(|folder| folder.ends_with("fd"));
    resolved.starts_with("/dev/fd") || resolved.starts_with("/proc") && is_listed
}

/// A file that is written beside its place, so that a failed run leaves what was there whole.
#[must_use = "the file takes its place only when committed"]
pub struct Staged {
    path: PathBuf,
    /// The draft and its destination; `None` for what was written through.
    draft: Option<(NamedTempFile, PathBuf)>,
}

pub fn stage(
    path: &Path,
    out: &mut Out,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<Staged> {
    let place = Place::of(path, Stream::Output);
    let is_stderr = || Handle::stderr().is_ok_and(|stderr| place == Place::File(stderr));
    // A file that is open already is written where it stands, or one writer would undo the other.
    let draft = if place == Place::of(Path::new("-"), Stream::Output) {
        write(out).map(|()| None)
    } else if is_stderr() {
        write_buffered(io::stderr(), write).map(|()| None)
    } else {
        draft(path, write)
    };
    Ok(Staged { path: path.to_owned(), draft: draft.with_context(|| unwritable(path))? })
}

/// Writes a file where it stands, so that all that has been written stays if the program is killed.
pub fn write_in_place<T>(
    path: &Path,
    out: &mut Out,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    if Place::of(path, Stream::Output) == Place::of(Path::new("-"), Stream::Output) {
        return write(out);
    }
    let written = File::create(path).map_err(Into::into).and_then(|mut file| write(&mut file));
    written.with_context(|| unwritable(path))
}

/// Refuses a file whose folder is missing, before the long work that would fill it.
pub fn check_folder(path: &Path) -> Result<()> {
    resolved(path).map(drop).with_context(|| unwritable(path))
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
    format!("cannot write {}", printable(&path.to_string_lossy()))
}

fn write_buffered(
    file: impl Write,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut writer = BufWriter::new(file);
    write(&mut writer)?;
    Ok(writer.flush()?)
}

fn draft(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<Option<(NamedTempFile, PathBuf)>> {
    let destination = resolved(path)?;
    // Opening it shows whether it may be written at all, which a rename would not ask.
    let permissions = match File::options().append(true).open(path) {
        Ok(file) if is_descriptor(&destination) || !file.metadata()?.is_file() => {
            return write_buffered(&file, write).map(|()| None);
        }
        Ok(file) => Some(file.metadata()?.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let folder = destination.parent().unwrap_or(&destination);
    let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    write_buffered(draft.as_file(), write)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    Ok(Some((draft, destination)))
}
