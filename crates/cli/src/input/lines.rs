//! Reads a stream line by line.

use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::{decoded, name, open, unreadable};

const MAX_LINE_BYTES: usize = oracle::Vector::MAX_BYTES;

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
        let (file, _) = open(path).with_context(|| unreadable(path))?;
        Ok(Self {
            reader: BufReader::new(Box::new(decoded(file))),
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
