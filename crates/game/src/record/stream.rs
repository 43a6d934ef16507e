//! Reads the games of a file one by one, in memory that does not grow with the file.

use std::io::{self, BufRead, Read};

use super::Record;

/// Why [`Records`] has no record for a game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The game is longer than [`Records::MAX_BYTES`]. The next may still be read.
    #[error("the game is past the limit of {} MiB", MAX_BYTES >> 20)]
    TooLong,
    /// The file cannot be read any further.
    #[error(transparent)]
    Io(#[from] io::Error),
}

const MAX_BYTES: usize = 1 << 20;

/// The games of a file in UTF-8. A byte that is not UTF-8 is read as U+FFFD.
///
/// ```
/// let file = "[White \"A\"]\n1. e4 1-0\n\n[White \"B\"]\n1. d4 d5 *".as_bytes();
/// let lengths: Vec<_> = game::Records::new(file).map(|record| record.unwrap().moves.len()).collect();
/// assert_eq!(lengths, [1, 2]);
/// ```
#[derive(Debug)]
pub struct Records<R> {
    /// `None` once all has been read.
    reader: Option<R>,
    text: String,
    /// How much of the text has been used.
    place: usize,
}

impl<R: BufRead> Records<R> {
    /// The longest game, with its tags and comments.
    pub const MAX_BYTES: usize = MAX_BYTES;

    /// Nothing is read until the first game is asked for.
    pub fn new(reader: R) -> Self {
        Self { reader: Some(reader), text: String::new(), place: 0 }
    }

    /// Reads on until the text that is left has more than the longest game.
    fn refill(&mut self) -> io::Result<()> {
        while self.text.len() - self.place <= MAX_BYTES {
            let Some(mut reader) = self.reader.take() else { break };
            let mut bytes = Vec::new();
            reader.by_ref().take(MAX_BYTES as u64).read_to_end(&mut bytes)?;
            let is_end = bytes.len() < MAX_BYTES;
            // No character is cut in two: it has at most three more bytes.
            for _ in 0..if is_end { 0 } else { 3 } {
                let Some(&byte @ 0x80..0xc0) = reader.fill_buf()?.first() else { break };
                bytes.push(byte);
                reader.consume(1);
            }
            self.text.drain(..std::mem::take(&mut self.place));
            self.text += &String::from_utf8_lossy(&bytes);
            self.reader = if is_end { None } else { Some(reader) };
        }
        Ok(())
    }

    fn read(&mut self) -> Result<Option<Record>, RecordError> {
        self.refill()?;
        match Record::first_in(&self.text[self.place..]) {
            Some((record, length)) if length <= MAX_BYTES => {
                self.place += length;
                Ok(Some(record))
            }
            None if self.reader.is_none() => Ok(None),
            _ => {
                self.skip_game()?;
                Err(RecordError::TooLong)
            }
        }
    }

    /// Goes on to the next line that begins a game's tags.
    fn skip_game(&mut self) -> io::Result<()> {
        const NEXT_GAME: &str = "\n[Event ";
        let mut first = self.text[self.place..].find(']').unwrap_or(0);
        loop {
            let rest = &self.text[self.place + first..];
            if let Some(found) = rest.find(NEXT_GAME) {
                self.place += first + found;
                return Ok(());
            }
            if self.reader.is_none() {
                self.place = self.text.len();
                return Ok(());
            }
            let overlap = (NEXT_GAME.len()..).map(|kept| self.text.len() - kept);
            self.place =
                overlap.into_iter().find(|&place| self.text.is_char_boundary(place)).unwrap_or(0);
            first = 0;
            self.refill()?;
        }
    }
}

impl<R: BufRead> Iterator for Records<R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let outcome = self.read();
        if matches!(outcome, Err(RecordError::Io(_))) {
            self.place = self.text.len();
        }
        outcome.transpose()
    }
}
