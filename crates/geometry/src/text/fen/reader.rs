//! Reads a bare FEN.

use itertools::Itertools;

use super::{Fen, FenError, FenNote, Symbol, Token};
use crate::board::Shape;
use crate::error::excerpt;

/// With no `opening`, only 8 x 8 is known to have a pocket after a last `/`.
pub(super) fn read(text: &str, opening: Option<&Fen>) -> Result<(Fen, Option<FenNote>), FenError> {
    let expected = opening.map(Fen::shape);
    let usual = expected.unwrap_or(Shape::STANDARD);
    let mut reader = Reader { text, rest: text.trim_start() };
    let (mut tokens, mut widths) = (Vec::new(), Vec::new());
    let (mut pocket, mut note) = ("", None);
    loop {
        widths.push(reader.rank(widths.len() as u64, &mut tokens)?);
        if !reader.eat('/') {
            break;
        }
        let is_complete = widths.len() == usual.height() as usize
            && widths.iter().all(|&width| width == u64::from(usual.width()));
        // A side to move shows that a FEN which ends in a slash was not cut short.
        if reader.rest.starts_with(char::is_whitespace) && !reader.rest.trim().is_empty() {
            break;
        }
        if let Some(letters) = is_complete.then(|| reader.last_letters()).flatten() {
            let count = letters.chars().filter(|&c| Symbol::is_letter(c)).count();
            if count == usual.width() as usize && expected.is_none() {
                note = Some(FenNote::MaybePocket);
            } else {
                pocket = letters;
                note = (count > 0 && expected.is_none()).then_some(FenNote::Pocket);
                reader.rest = &reader.rest[letters.len()..];
                break;
            }
        }
    }
    let rest = reader.tail(pocket)?;
    if let Some(opening) = opening {
        opening.spread(&mut widths, &mut tokens)?;
    }
    let width = common_width(&widths)?;
    let shape = Shape::from_lengths(width, widths.len() as u64).map_err(FenError::Limit)?;
    if shape.height() == 1 && expected.is_none() {
        note = Some(FenNote::OneRank(shape));
    }
    Ok((opening.into_iter().fold(Fen { shape, tokens, rest, ply: None }, Fen::on_board_of), note))
}

fn common_width(widths: &[u64]) -> Result<u64, FenError> {
    let counts = widths.iter().counts();
    let ranks = || (1..=widths.len()).rev().zip(widths.iter().copied());
    let commonest = ranks().min_by_key(|(_, width)| std::cmp::Reverse(counts[width]));
    let (model, expected) = commonest.unwrap_or_default();
    match ranks().find(|&(_, width)| width != expected) {
        Some((rank, width)) => Err(FenError::UnequalRanks { rank, width, expected, model }),
        None => Ok(expected),
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn eat(&mut self, wanted: char) -> bool {
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    fn eat_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !is_wanted(c)).unwrap_or(self.rest.len());
        let eaten;
        (eaten, self.rest) = self.rest.split_at(end);
        eaten
    }

    fn unexpected(&self, expected: &'static str) -> FenError {
        let position = self.text[..self.text.len() - self.rest.len()].chars().count() + 1;
        let found = if self.rest.is_empty() { "end".to_owned() } else { excerpt(self.rest) };
        FenError::Unexpected { found, position, expected }
    }

    /// Reads one rank, and returns its width.
    fn rank(&mut self, row: u64, tokens: &mut Vec<Token>) -> Result<u64, FenError> {
        let mut column = 0_u64;
        loop {
            let has_plus = self.eat('+');
            match self.rest.chars().next() {
                Some(symbol) if Symbol::is_letter(symbol) || "*-".contains(symbol) && !has_plus => {
                    self.eat(symbol);
                    let has_tilde = Symbol::is_letter(symbol) && self.eat('~');
                    let symbol = Symbol::from(symbol);
                    let symbol = if has_plus { symbol.promoted() } else { symbol };
                    tokens.push(Token { row, column, symbol, has_tilde });
                    column = column.saturating_add(1);
                }
                _ if has_plus => return Err(self.unexpected("a piece's letter after '+'")),
                Some('1'..='9') => {
                    let run = self.eat_while(|c| c.is_ascii_digit());
                    column = column.saturating_add(run.parse().unwrap_or(u64::MAX));
                }
                Some('\u{300}'..='\u{36f}') => {
                    return Err(self
                        .unexpected("a letter with its accent as one character, and not as two"));
                }
                Some(next) if next != '/' && next != '[' && !next.is_whitespace() => {
                    return Err(self.unexpected("a letter, a number from 1, '*', '-' or '/'"));
                }
                _ if column == 0 => return Err(self.unexpected("a rank of one square or more")),
                _ => return Ok(column),
            }
        }
    }

    /// What is left of the board field, if that is nothing but pieces.
    fn last_letters(&self) -> Option<&'a str> {
        let field = self.rest.split(char::is_whitespace).next()?;
        field.chars().all(|c| Symbol::is_letter(c) || c == '~').then_some(field)
    }

    /// Reads the pockets and the later fields. `pocket` is what stood after a last `/`.
    fn tail(&mut self, pocket: &str) -> Result<String, FenError> {
        let mut tail = if pocket.is_empty() { String::new() } else { format!("[{pocket}]") };
        if self.eat('[') {
            let pieces = self
                .eat_while(|c| Symbol::is_letter(c) || c.is_ascii_digit() || "+~-#".contains(c));
            if !self.eat(']') {
                return Err(self.unexpected("pieces in the pockets, then ']'"));
            }
            tail = format!("[{pieces}]");
        }
        let has_space = !self.eat_while(char::is_whitespace).is_empty();
        // Insisting on a side keeps a space typed in the board from cutting it short unnoticed.
        let side = self.rest.split_whitespace().next();
        if side.is_some_and(|side| !has_space || !matches!(side, "w" | "b" | "r")) {
            return Err(self.unexpected("the end, or a space and the side to move (w or b)"));
        }
        tail.extend(self.rest.split_whitespace().flat_map(|field| [" ", field]));
        Ok(tail)
    }
}
