//! Reads a file of FROM TO pairs.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::{Lines, name};
use crate::output;

/// What a table may call its first square and its second.
const FROM_HEADINGS: [&str; 3] = ["from", "start", "source"];
const TO_HEADINGS: [&str; 4] = ["to", "end", "target", "goal"];
/// The fewest letters together that make a word, and no mistyped square.
const WORD: usize = 3;
/// The most characters of a line that a message quotes.
const QUOTED: usize = 60;

pub struct Pairs {
    lines: Lines,
    name: String,
    line: String,
    count: u64,
    /// The number of pairs, if a line above them gives it.
    promised: Option<u64>,
    /// By the headings, the columns of FROM and then of TO, each row before its column.
    order: Vec<usize>,
}

impl Pairs {
    pub fn open(path: &Path) -> Result<Self> {
        let lines = Lines::open(path)?;
        Ok(Self {
            lines,
            name: name(path),
            line: String::new(),
            count: 0,
            promised: None,
            order: Vec::new(),
        })
    }

    /// The next FROM and TO. `is_square` tells a damaged pair from a title.
    pub fn next_pair(&mut self, is_square: impl Fn(&str) -> bool) -> Result<Option<[String; 2]>> {
        while let Some(line) = self.lines.next_line()? {
            self.line = line;
            let words = words(&self.line);
            if self.is_extra(&words, &is_square) {
                output::tell(
                    "note",
                    format_args!("{}: passed over {}", self.lines.place(), self.quoted()),
                );
                continue;
            }
            self.count += 1;
            let squares = self.in_order(squares(&self.in_order(words, 4)), 2);
            let found = squares.len();
            let Ok(pair) = squares.try_into() else {
                bail!("{}: expected two squares, FROM and TO, and found {found}", self.place());
            };
            return Ok(Some(pair));
        }
        let Self { name, count, promised, .. } = self;
        ensure!(*count > 0, "{name} has no pairs: expected FROM TO on each line");
        if let Some(promised) = promised.filter(|promised| promised != count) {
            output::tell(
                "note",
                format_args!("{name}: its count says {promised} pairs, and it has {count}"),
            );
        }
        Ok(None)
    }

    /// Where the last pair is, and its line, for a message.
    pub fn place(&self) -> String {
        format!("{}, {}", self.lines.place(), self.quoted())
    }

    /// Whether the next pair may have to be waited for.
    pub fn is_drained(&self) -> bool {
        self.lines.is_drained()
    }

    /// Sorts the cells of a line, if it and the headings both have `count` of them.
    fn in_order(&self, cells: Vec<String>, count: usize) -> Vec<String> {
        if cells.len() != count || self.order.len() != count {
            return cells;
        }
        self.order.iter().map(|&column| cells[column].clone()).collect()
    }

    fn quoted(&self) -> String {
        let cut = if self.line.chars().count() > QUOTED { "..." } else { "" };
        format!("{:?}{cut}", self.line.chars().take(QUOTED).collect::<String>())
    }

    /// Whether the line is a heading, or else a count, a `sep=` or a title above the pairs.
    fn is_extra(&mut self, words: &[String], is_square: impl Fn(&str) -> bool) -> bool {
        if let Some(headings) = words.iter().map(|word| heading(word)).collect::<Option<Vec<_>>>() {
            if !headings.is_empty() {
                self.order =
                    (0..headings.len()).sorted_by_key(|&column| headings[column]).collect();
            }
            return true;
        }
        if self.count > 0 {
            return false;
        }
        if let [number] = words
            && let Ok(count) = number.parse()
        {
            self.promised = Some(count);
            return true;
        }
        let runs = self.line.split(|c: char| !c.is_alphabetic());
        let word_count = runs.filter(|run| run.chars().count() >= WORD).count();
        let squares = squares(words);
        let has_square = squares.iter().any(|square| is_square(square));
        let ends_in_digit = |square: &String| square.ends_with(|c: char| c.is_ascii_digit());
        let is_like_a_pair = squares.len() == 2 && squares.iter().all(ends_in_digit);
        !is_like_a_pair && (word_count > 1 || word_count == 1 && !has_square)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum End {
    From,
    To,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Square,
    Row,
    Column,
}

/// What a heading such as `from` or `to_row` names.
fn heading(word: &str) -> Option<(End, Part)> {
    let word = word.to_lowercase();
    let part_after = |names: &[&str]| {
        let rest = names.iter().find_map(|name| word.strip_prefix(name))?;
        match rest.trim_start_matches(['_', '-']) {
            "" | "square" => Some(Part::Square),
            "row" | "y" => Some(Part::Row),
            "col" | "column" | "x" => Some(Part::Column),
            _ => None,
        }
    };
    let from = part_after(&FROM_HEADINGS).map(|part| (End::From, part));
    from.or_else(|| part_after(&TO_HEADINGS).map(|part| (End::To, part)))
}

/// The words of a line, however they are separated.
fn words(line: &str) -> Vec<String> {
    let words = line.split(|c: char| c.is_whitespace() || ",;\"[]()".contains(c));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Two numbers in a row are one square.
fn squares(words: &[String]) -> Vec<String> {
    let is_number = |word: &String| word.bytes().all(|byte| byte.is_ascii_digit());
    let (mut words, mut squares) = (words.iter().peekable(), Vec::new());
    while let Some(word) = words.next() {
        let column = words.next_if(|next| is_number(word) && is_number(next));
        squares.push(column.map_or_else(|| word.clone(), |column| format!("{word},{column}")));
    }
    squares
}
