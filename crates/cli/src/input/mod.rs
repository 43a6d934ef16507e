//! Reads files, or standard input for `-`, within their limits.

mod boards;
mod lines;
mod pairs;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use draw::text::printable;
use encoding_rs_io::DecodeReaderBytesBuilder;

pub use self::boards::{diagram, grid};
pub use self::lines::Lines;
pub use self::pairs::Pairs;

pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// Refuses two inputs that would both read standard input.
pub fn check_one_stdin(files: &[Flagged<'_>]) -> Result<()> {
    let mut flags = files.iter().filter(|(_, path)| path.is_some_and(is_dash));
    if let (Some((first, _)), Some((second, _))) = (flags.next(), flags.next()) {
        bail!("{first} and {second} are both -: expected a file for one of them");
    }
    Ok(())
}

/// A flag, and the file that it names.
pub type Flagged<'a> = (&'static str, Option<&'a Path>);

/// The path as a message names it.
pub fn name(path: &Path) -> String {
    if is_dash(path) { "standard input".to_owned() } else { printable(&path.to_string_lossy()) }
}

fn unreadable(path: &Path) -> String {
    format!("cannot read {}", name(path))
}

/// The file, and its length where that is known ahead.
fn open(path: &Path) -> io::Result<(Box<dyn Read>, u64)> {
    if is_dash(path) {
        return Ok((Box::new(io::stdin().lock()), 0));
    }
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    Ok((Box::new(file), length))
}

/// A file of any length, to read bit by bit.
pub fn stream(path: &Path) -> Result<Box<dyn Read>> {
    Ok(open(path).with_context(|| unreadable(path))?.0)
}

/// A file of no more than `limit` bytes.
fn bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let too_large = || format!("{}: the file is past the limit of {} MiB", name(path), limit >> 20);
    let (file, length) = open(path).with_context(|| unreadable(path))?;
    ensure!(length <= limit as u64, too_large());
    let mut bytes = Vec::with_capacity(length.try_into()?);
    file.take(limit as u64 + 1).read_to_end(&mut bytes).with_context(|| unreadable(path))?;
    ensure!(bytes.len() <= limit, too_large());
    Ok(bytes)
}

/// The text of a file of no more than `limit` bytes.
pub fn text(path: &Path, limit: usize) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&bytes(path, limit)?).0.into_owned())
}

/// The same for text that will be published, where a character that cannot be read would be lost.
pub fn prose(path: &Path, limit: usize) -> Result<String> {
    let bytes = bytes(path, limit)?;
    let (text, _, has_faults) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(
        !has_faults && !text.contains('\0'),
        "{}: the file is not UTF-8: save it with that encoding",
        name(path)
    );
    Ok(text.into_owned())
}

/// UTF-8, or UTF-16 with a byte-order mark, as UTF-8.
fn decoded(file: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(file)
}
