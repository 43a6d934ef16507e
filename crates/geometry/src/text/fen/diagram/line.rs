//! One line of a diagram, and the squares in it.

use itertools::Itertools;

use crate::text::Symbol;

use super::DiagramError;
use crate::board::Square;
use crate::error::excerpt;

const GLYPHS: &str = "♔♕♖♗♘♙♚♛♜♝♞♟";
const GLYPH_LETTERS: &str = "KQRBNPkqrbnp";
const DOTS: [char; 3] = ['.', '⭘', '·'];
/// These are empty squares in some diagrams, and borders in others.
pub(super) const DASHES: [char; 2] = ['-', '_'];
const WALLS: &str = "*#";
pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

pub(super) struct Rank<'a> {
    pub(super) line: Line<'a>,
    pub(super) label: Option<usize>,
    /// Each square as a FEN writes it; nothing for an empty one.
    pub(super) squares: Vec<String>,
}

impl<'a> Line<'a> {
    /// Whether it is blank, or a border that no layout could take for a rank.
    pub(super) fn is_border(self) -> bool {
        let is_rule =
            |c| "+=".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c) && !BARS.contains(&c);
        let is_drawn = |c: char| c.is_whitespace() || is_rule(c) || DASHES.contains(&c);
        self.text.trim().is_empty()
            || self.text.contains(is_rule)
                && self.text.chars().all(|c| is_drawn(c) || BARS.contains(&c))
    }

    /// Whether it has dashes and no other squares, and so is a border or an empty rank.
    pub(super) fn is_dashes(self) -> bool {
        let is_drawn = |c: char| c.is_whitespace() || DASHES.contains(&c) || BARS.contains(&c);
        self.text.contains(DASHES) && self.text.chars().all(is_drawn)
    }

    /// The labels, if the line names the files in order, from either side.
    pub(super) fn file_labels(self) -> Option<Vec<&'a str>> {
        let words = self.text.split(|c: char| c.is_whitespace() || BARS.contains(&c));
        let mut labels = words.filter(|word| !word.is_empty()).collect_vec();
        if let [packed] = labels[..] {
            labels = packed.split_inclusive(|_| true).collect();
        }
        let names: [fn(u32) -> String; 3] = [
            |file| Square::new(file, 0).file_name(),
            |file| Square::new(file, 0).file_name().to_uppercase(),
            |file| (file + 1).to_string(),
        ];
        let is_in_order = |name: fn(u32) -> String| {
            let names_file = |(file, label): (u32, &&str)| *label == name(file);
            (0..).zip(&labels).all(names_file) || (0..).zip(labels.iter().rev()).all(names_file)
        };
        (labels.len() > 1 && names.into_iter().any(is_in_order)).then_some(labels)
    }

    /// Its rank's label, and what stands between its first bar and its last.
    pub(super) fn in_frame(self) -> Option<(Option<usize>, &'a str)> {
        let (left, rest) = self.text.split_once(BARS)?;
        let (inner, right) = rest.rsplit_once(BARS).unwrap_or((rest, ""));
        // Anything but a label outside the bars would be a square that is lost.
        let label = if left.trim().is_empty() { number(right) } else { Some(number(left)?) };
        let is_lost = squares(right.trim()).is_some_and(|lost| lost.len() == 1);
        (!is_lost || is_row_letter(right)).then_some((label, inner))
    }

    /// Its rank's label, and the rest of a line that has no frame.
    pub(super) fn between_labels(self) -> Option<(Option<usize>, &'a str)> {
        let inner = self.text.trim_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
        let (left, right) = self.text.split_once(inner).filter(|_| !inner.is_empty())?;
        Some((number(left).or(number(right)), inner))
    }

    pub(super) fn refusal(self) -> DiagramError {
        DiagramError::BadRank { line: self.number, text: excerpt(self.text.trim()) }
    }
}

impl Rank<'_> {
    pub(super) fn has_empty_square(&self) -> bool {
        self.squares.iter().any(String::is_empty)
    }

    /// The rank as a FEN writes it.
    pub(super) fn field(&self) -> String {
        let run = |(count, square): (usize, &String)| {
            if square.is_empty() { count.to_string() } else { square.repeat(count) }
        };
        self.squares.iter().dedup_with_count().map(run).collect()
    }
}

fn number(text: &str) -> Option<usize> {
    text.split_whitespace().next()?.parse().ok()
}

/// Shogi letters its rows on the right of the board, set off by a space.
fn is_row_letter(right_of_board: &str) -> bool {
    right_of_board.starts_with(' ') && right_of_board.trim().bytes().all(|b| b.is_ascii_lowercase())
}

/// One square as a FEN writes it. A blank is an empty square.
pub(super) fn square(text: &str) -> Option<String> {
    match text.trim() {
        "" => Some(String::new()),
        text => squares(text)?.into_iter().exactly_one().ok(),
    }
}

/// Squares with nothing between them.
pub(super) fn squares(text: &str) -> Option<Vec<String>> {
    let (mut squares, mut symbols) = (Vec::new(), text.chars().peekable());
    while symbols.peek().is_some() {
        let mut square: String = symbols.next_if_eq(&'+').into_iter().collect();
        match symbols.next()? {
            letter if Symbol::is_letter(letter) => square.push(letter),
            _ if !square.is_empty() => return None,
            empty if DOTS.contains(&empty) || DASHES.contains(&empty) => {}
            wall if WALLS.contains(wall) => square.push('*'),
            glyph => {
                let (_, letter) =
                    GLYPHS.chars().zip(GLYPH_LETTERS.chars()).find(|&(known, _)| known == glyph)?;
                square.push(letter);
            }
        }
        if square.ends_with(char::is_alphabetic) {
            square.extend(symbols.next_if_eq(&'~'));
        }
        squares.push(square);
    }
    Some(squares)
}
