//! Reads a file of FROM TO pairs.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::{Lines, name};
use crate::messages;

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
    /// The table's form, if it has columns besides those.
    wider: Option<WiderTable>,
}

/// A table with columns that are no part of a pair, such as a name or an expected answer.
struct WiderTable {
    /// `None` if spaces separate.
    delimiter: Option<u8>,
    /// For each column, whether it is FROM or TO, or a part of one.
    is_wanted: Vec<bool>,
}

impl WiderTable {
    /// The table that a line heads, and its wanted headings.
    fn headed_by(line: &str) -> Option<(Self, Vec<(End, Part)>)> {
        let delimiter = [b'\t', b';', b','].into_iter().find(|byte| line.as_bytes().contains(byte));
        let headings = cells(line, delimiter).iter().map(|cell| heading(cell.trim())).collect_vec();
        let wanted = headings.iter().flatten().copied().collect_vec();
        let parts = |end| {
            wanted.iter().filter(move |&&(own, _)| own == end).map(|&(_, part)| part).sorted()
        };
        let is_whole =
            |end| matches!(parts(end).as_slice(), [Part::Square] | [Part::Row, Part::Column]);
        let table = Self { delimiter, is_wanted: headings.iter().map(Option::is_some).collect() };
        (is_whole(End::From) && is_whole(End::To)).then_some((table, wanted))
    }

    /// The wanted cells of a line; `None` if it does not have a cell under each heading.
    fn narrowed(&self, line: &str) -> Option<String> {
        let cells = Some(cells(line, self.delimiter))
            .filter(|cells| cells.len() == self.is_wanted.len())?;
        Some(
            cells
                .iter()
                .zip(&self.is_wanted)
                .filter_map(|(cell, &is_wanted)| is_wanted.then_some(cell))
                .join(" "),
        )
    }
}

fn cells(line: &str, delimiter: Option<u8>) -> Vec<String> {
    let Some(delimiter) = delimiter else {
        return line.split_whitespace().map(str::to_owned).collect();
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .from_reader(line.as_bytes());
    reader
        .records()
        .flatten()
        .flat_map(|record| record.iter().map(str::to_owned).collect_vec())
        .collect()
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
            wider: None,
        })
    }

    /// The next FROM and TO. `is_square` tells a damaged pair from a title.
    pub fn next_pair(&mut self, is_square: impl Fn(&str) -> bool) -> Result<Option<[String; 2]>> {
        while let Some(line) = self.lines.next_line()? {
            self.line = line;
            let narrowed = self.wider.as_ref().and_then(|table| table.narrowed(&self.line));
            let words = words(narrowed.as_ref().unwrap_or(&self.line));
            if self.is_extra(&words, &is_square) {
                messages::tell(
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
            messages::tell(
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
                self.order = order_of(&headings);
            }
            return true;
        }
        if self.count > 0 {
            return false;
        }
        if let Some((table, headings)) = WiderTable::headed_by(&self.line) {
            (self.wider, self.order) = (Some(table), order_of(&headings));
            return true;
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

fn order_of(headings: &[(End, Part)]) -> Vec<usize> {
    (0..headings.len()).sorted_by_key(|&column| headings[column]).collect()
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
