//! Reads the lines of a perft, in the many ways that engines print them.

use itertools::Itertools;

use crate::legal::generator::Counts;

/// How an engine prints a perft, as its answer in the start position shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    lists_moves: bool,
    total: Option<TotalLine>,
}

/// The words before a total, with `None` for any number; and the first letter after it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct TotalLine {
    before: Vec<Option<String>>,
    after: Option<char>,
}

impl TotalLine {
    fn at(words: &[&str], place: usize) -> Self {
        let fixed = |word: &&str| (!word.starts_with(is_digit)).then(|| (*word).to_owned());
        let after = words.get(place + 1).and_then(|word| word.chars().next());
        Self {
            before: words[..place].iter().map(fixed).collect(),
            after: after.filter(|c| c.is_alphabetic()),
        }
    }

    fn number_in(&self, line: &str) -> Option<u64> {
        let (words, place) = (words(line), self.before.len());
        number(words.get(place)?).filter(|_| Self::at(&words, place) == *self)
    }
}

impl Layout {
    /// For the answer to a position whose total is `right`; `None` if it has no counts, or none yet.
    pub(super) fn of(lines: &[String], right: u64) -> Option<Self> {
        let (mut sum, mut lists_moves, mut numbers) = (0_u64, false, Vec::new());
        for line in lines {
            let words = words(line);
            if let Some((_, count)) = move_and_count(&words) {
                (sum, lists_moves) = (sum.saturating_add(count), true);
                continue;
            }
            lists_moves |= words.first().is_some_and(|word| is_move(word));
            let places = words.iter().enumerate();
            numbers.extend(
                places.filter_map(|(place, word)| {
                    Some((number(word)?, TotalLine::at(&words, place)))
                }),
            );
        }
        let is_stockfishs = |line: &TotalLine| {
            line.before.iter().flatten().join(" ").eq_ignore_ascii_case("nodes searched")
        };
        // The engine may be wrong even here, but not by half.
        let is_total = |(number, line): &(u64, TotalLine)| {
            is_stockfishs(line)
                || lists_moves && *number == sum
                || !lists_moves && (right / 2..=right * 2).contains(number)
        };
        let totals = numbers.into_iter().filter(is_total);
        let total = totals.min_by_key(|(number, _)| number.abs_diff(right)).map(|(_, line)| line);
        (lists_moves || total.is_some()).then_some(Self { lists_moves, total })
    }

    pub(super) fn has_total(&self) -> bool {
        self.total.is_some()
    }

    /// The last such line counts, since some engines print one for each depth.
    pub(super) fn total_in<'a>(&self, lines: &'a [String]) -> Option<(u64, &'a String)> {
        let total = self.total.as_ref()?;
        lines.iter().rev().find_map(|line| Some((total.number_in(line)?, line)))
    }

    /// Other lines are passed over, and the total shows if a move's was among them.
    pub(super) fn counts_in(&self, lines: &[String]) -> Result<Counts, String> {
        let total = self.total_in(lines);
        if !self.lists_moves {
            return Ok(Counts::Total(total.map_or(0, |(total, _)| total)));
        }
        let counts = lines.iter().filter_map(|line| move_and_count(&words(line))).collect_vec();
        let sum = counts.iter().fold(0_u64, |sum, &(_, count)| sum.saturating_add(count));
        match total {
            Some((total, line)) if total != sum => Err(format!(
                "the engine said {:?}, but its lines of a move and a count add up to {sum}",
                excerpt(line)
            )),
            _ => Ok(Counts::ByMove(counts)),
        }
    }
}

pub(super) fn excerpt(line: &str) -> String {
    line.chars().take(80).collect()
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Splits at spaces and punctuation, but not within `e8=Q`, `e2e4,e4d5` or `1,200`.
fn words(line: &str) -> Vec<&str> {
    let (bytes, mut words, mut start) = (line.as_bytes(), Vec::new(), 0);
    for (place, &byte) in bytes.iter().enumerate().chain([(bytes.len(), &b' ')]) {
        let (word, rest) = (&bytes[start..place], bytes.get(place + 1..).unwrap_or_default());
        let follows_move =
            word.iter().any(u8::is_ascii_digit) && word.iter().any(u8::is_ascii_alphabetic);
        let letters = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let is_square_next =
            (1..=2).contains(&letters) && rest.get(letters).is_some_and(u8::is_ascii_digit);
        let is_in_number = word.first().is_some_and(u8::is_ascii_digit)
            && !word.iter().any(u8::is_ascii_alphabetic)
            && rest.iter().take_while(|byte| byte.is_ascii_digit()).count() == 3;
        let splits = match byte {
            b'=' => !follows_move || letters != 1 || is_square_next,
            b',' => !(follows_move && is_square_next || is_in_number),
            b'-' => rest.first() == Some(&b'>'),
            _ => b" \t:;|>()[]{}\"".contains(&byte),
        };
        if splits {
            words.push(line[start..place].trim_matches(['.', '\'']));
            start = place + 1;
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Its thousands may be set apart.
fn number(word: &str) -> Option<u64> {
    let mut groups = word.split([',', '.', '\'', '_']);
    let mut digits = groups.next().filter(|first| first.starts_with(is_digit))?.to_owned();
    for group in groups {
        digits += Some(group).filter(|group| group.len() == 3)?;
    }
    digits.parse().ok()
}

/// Whether a word has the form of a move, legal or not. `perft2`, `D2` and `12ms` do not.
fn is_move(word: &str) -> bool {
    let bare = word.trim_end_matches(['+', '#']).replace(['o', '0'], "O");
    if ["O-O", "O-O-O"].iter().any(|castling| bare.split('/').next() == Some(castling)) {
        return true;
    }
    let pairs = word.chars().tuple_windows();
    let squares = pairs.filter(|&(file, rank): &(char, char)| {
        (file.is_ascii_alphabetic() || "@*".contains(file)) && is_digit(rank)
    });
    let longest_letters =
        word.split(|c: char| !c.is_alphabetic()).map(|run| run.chars().count()).max();
    let is_depth = word.strip_prefix('D').and_then(number).is_some();
    !is_depth
        && squares.count() > 0
        && longest_letters <= Some(4)
        && !word.contains(['.', '/', '_'])
}

fn is_square(word: &str) -> bool {
    word.strip_prefix(|c: char| c.is_ascii_lowercase())
        .is_some_and(|rank| rank.parse::<u8>().is_ok())
}

/// The last move before the first number that follows a move.
fn move_and_count(words: &[&str]) -> Option<(String, u64)> {
    // A FEN may end in `e3 0 1`.
    if words.iter().any(|word| word.matches('/').count() > 1) {
        return None;
    }
    let (mut text, mut is_last_word) = (String::new(), false);
    for &word in words {
        if let Some(count) = number(word).filter(|_| !text.is_empty()) {
            return Some((text, count));
        }
        // Some print the parts of a move apart: `e7 e8 q`.
        let is_part = is_square(&text) && is_square(word)
            || word.len() == 1 && word.starts_with(|c: char| c.is_ascii_alphabetic());
        if is_last_word && is_part {
            text += word;
        } else if is_move(word) {
            (text, is_last_word) = (word.to_owned(), true);
        } else {
            is_last_word &= word == "-";
        }
    }
    None
}
