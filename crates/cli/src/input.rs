//! Reads files, or standard input for `-`, within their limits.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use geometry::limits::MAX_GRID_BYTES;
use geometry::{Grid, GridError, Legend};

const MAX_LINE_BYTES: usize = oracle::Vector::MAX_BYTES;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The path as a message names it.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// The file, and its length where that is known ahead.
fn open(path: &Path) -> io::Result<(Box<dyn Read>, u64)> {
    if is_stdin(path) {
        return Ok((Box::new(io::stdin().lock()), 0));
    }
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    Ok((Box::new(file), length))
}

pub fn grid(path: &Path, legend: &Legend) -> Result<Grid> {
    let unreadable = || format!("cannot read {}", name(path));
    let (file, length) = open(path).with_context(unreadable)?;
    let grid = match usize::try_from(length) {
        Ok(length @ ..=MAX_GRID_BYTES) => {
            let mut bytes = Vec::with_capacity(length);
            file.take(MAX_GRID_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
                .with_context(unreadable)?;
            Grid::from_bytes(&bytes, legend)
        }
        _ => Err(GridError::TooLarge),
    };
    grid.map_err(|error| {
        let hint = match error {
            GridError::ZerosAndOnes { .. } => ": give --wall-chars 1 or --wall-chars 0",
            GridError::UnknownCharacter { .. } | GridError::Doubtful { .. } => {
                "; --wall-chars and --free-chars add characters"
            }
            _ => "",
        };
        anyhow::anyhow!("{}: {error}{hint}", name(path))
    })
}

/// A text file's lines that are not blank, one at a time.
pub struct Lines {
    reader: BufReader<Box<dyn Read>>,
    name: String,
    number: u64,
    /// Whether the last line ended in CR, so that an LF next is part of that ending.
    is_after_cr: bool,
}

impl Lines {
    pub fn open(path: &Path) -> Result<Self> {
        let (file, _) = open(path).with_context(|| format!("cannot read {}", name(path)))?;
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(file);
        Ok(Self {
            reader: BufReader::new(Box::new(text)),
            name: name(path),
            number: 0,
            is_after_cr: false,
        })
    }

    /// The number of the line last read, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Where the line last read is, for a message.
    pub fn place(&self) -> String {
        format!("{}: line {}", self.name, self.number)
    }

    /// Whether the next line may have to be waited for.
    pub fn is_drained(&self) -> bool {
        self.reader.buffer().iter().all(u8::is_ascii_whitespace)
    }

    pub fn next_line(&mut self) -> Result<Option<String>> {
        while let Some(line) =
            self.read_line().with_context(|| format!("cannot read {}", self.name))?
        {
            self.number += 1;
            if line.len() > MAX_LINE_BYTES {
                bail!("{}: the line is past the limit of 1 MiB", self.place());
            }
            // Files that were joined end to end keep their byte-order marks.
            let line = String::from_utf8_lossy(&line);
            let line = line.trim_start_matches('\u{feff}').trim_end();
            if !line.is_empty() {
                return Ok(Some(line.to_owned()));
            }
        }
        Ok(None)
    }

    /// Reads up to an LF, a CRLF or a CR, or until the line is past the limit.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in self.reader.by_ref().bytes() {
            let byte = byte?;
            match (byte, std::mem::replace(&mut self.is_after_cr, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => return Ok(Some(line)),
                _ if line.len() > MAX_LINE_BYTES => break,
                _ => line.push(byte),
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}
