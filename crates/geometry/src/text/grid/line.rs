//! Tells a grid's rows from the lines that people put around them.

use super::legend::{Decoder, Meaning};

/// The fewest letters in a row that are taken for a word, and not for marks.
const WORD: usize = 3;

/// One line of the file that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// Every line, whether LF, CRLF or CR ends it.
pub(super) fn all_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines).map(|(number, text)| Line { number, text })
}

/// The lines that have a cell, each up to its last one.
pub(super) fn lines<'a>(
    text: &'a str,
    decoder: &'a Decoder<'_>,
) -> impl Iterator<Item = Line<'a>> + Clone {
    all_lines(text).filter_map(|line| line.trimmed(decoder))
}

fn is_separator(meaning: Meaning) -> bool {
    matches!(meaning, Meaning::Delimiter | Meaning::Padding)
}

/// What the rows of a grid have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Form {
    pub(super) width: usize,
    pub(super) is_separated: bool,
}

/// What a line consists of.
#[derive(Clone, Copy)]
pub(super) struct Census {
    pub(super) form: Form,
    /// The cells that the legend knows.
    known: usize,
    /// Whether separators stand between all of its cells or none, as in a row.
    is_even: bool,
    pub(super) is_numbers: bool,
    /// Whether it has a word with a letter that is small and unknown to the legend.
    has_word: bool,
    /// The length of its longest run of letters.
    most_letters: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    /// A row, sound or not.
    Row,
    Numbers,
    Title,
    /// It could be a damaged row, or not a row at all.
    Doubtful,
}

impl Line<'_> {
    /// The line up to its last cell; `None` if it has none.
    pub(super) fn trimmed(self, decoder: &Decoder<'_>) -> Option<Self> {
        let text = self.text.trim_end_matches(|c| is_separator(decoder.meaning(c)));
        (!text.is_empty()).then_some(Self { text, ..self })
    }

    /// The cells, with their columns in the line from 1.
    pub(super) fn cells(self, decoder: &Decoder<'_>) -> impl Iterator<Item = (usize, char)> {
        (1..).zip(self.text.chars()).filter(|&(_, c)| !is_separator(decoder.meaning(c)))
    }

    pub(super) fn census(self, decoder: &Decoder<'_>) -> Census {
        let (mut width, mut known, mut gaps, mut last_column) = (0, 0, 0, None);
        let (mut digits, mut signs) = (0, 0);
        let (mut letters, mut most_letters, mut has_small_letter, mut has_word) =
            (0, 0, false, false);
        for (column, c) in self.cells(decoder) {
            let is_known = decoder.meaning(c) != Meaning::Unknown;
            (width, known) = (width + 1, known + usize::from(is_known));
            gaps += usize::from(last_column.replace(column).is_some_and(|last| last + 1 < column));
            digits += usize::from(c.is_ascii_digit());
            signs += usize::from(c == '-' && !is_known);
            // Gaps do not end a word, so that a row is judged alike with and without separators.
            (letters, has_small_letter) = if c.is_alphabetic() {
                (letters + 1, has_small_letter || c.is_lowercase() && !is_known)
            } else {
                (0, false)
            };
            most_letters = most_letters.max(letters);
            has_word |= letters >= WORD && has_small_letter;
        }
        Census {
            form: Form { width, is_separated: gaps > 0 },
            known,
            is_even: gaps == 0 || gaps + 1 == width,
            is_numbers: digits + signs == width && signs <= digits,
            has_word,
            most_letters,
        }
    }

    /// What the line is, in a grid whose rows have `form`.
    pub(super) fn verdict(self, decoder: &Decoder<'_>, form: Form) -> Verdict {
        let census = self.census(decoder);
        let is_like_a_row = census.is_even && census.form == form;
        if census.is_numbers {
            return self.verdict_on_numbers(census, form);
        }
        // Alone, a letter or two are marks; more could as well be a title or the columns' names.
        let is_just_marks = form.width <= 2 && self.cells(decoder).all(|(_, c)| c.is_uppercase());
        if census.is_mostly_known() || is_like_a_row && is_just_marks {
            Verdict::Row
        } else if census.known >= 2 && self.has_outline_of_row(decoder, census, form) {
            Verdict::Doubtful
        } else if !census.is_even && census.most_letters >= WORD {
            Verdict::Title
        } else if census.known > 0 && !census.has_word {
            Verdict::Row
        } else if is_like_a_row || census.most_letters == 0 {
            Verdict::Doubtful
        } else {
            Verdict::Title
        }
    }

    /// Whether the line is just as long as a row, or nearly so and between two known cells.
    fn has_outline_of_row(self, decoder: &Decoder<'_>, census: Census, form: Form) -> bool {
        let is_known = |cell: Option<(usize, char)>| {
            cell.is_some_and(|(_, c)| decoder.meaning(c) != Meaning::Unknown)
        };
        let is_framed =
            is_known(self.cells(decoder).next()) && is_known(self.cells(decoder).last());
        let is_as_long = !form.is_separated && self.text.trim().chars().count() == form.width;
        let is_about_as_wide = census.form.width.abs_diff(form.width) <= 2;
        census.most_letters >= WORD && (is_as_long || is_framed && is_about_as_wide)
    }

    fn verdict_on_numbers(self, census: Census, form: Form) -> Verdict {
        let is_alike = census.is_even && census.form.is_separated == form.is_separated;
        let (is_as_wide, is_all_known) =
            (census.form.width == form.width, census.known == census.form.width);
        let numbers = || self.text.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty());
        let gives_the_width =
            numbers().count() <= 2 && numbers().any(|n| n == form.width.to_string());
        let is_binary = form.width > 2 && !self.text.contains(|c| ('2'..='9').contains(&c));
        match (is_alike, is_as_wide, is_all_known) {
            (true, true, true) => Verdict::Row,
            _ if gives_the_width => Verdict::Numbers,
            (true, false, true) => Verdict::Doubtful,
            (true, true, false) if census.known > 0 || is_binary => Verdict::Doubtful,
            _ => Verdict::Numbers,
        }
    }
}

impl Census {
    /// Whether the line may have a say in what the rows look like.
    pub(super) fn could_be_row(self) -> bool {
        let is_marks =
            self.most_letters > 0 && !self.has_word && (self.known > 0 || self.form.width <= 2);
        self.is_mostly_known() || self.is_even && is_marks
    }

    pub(super) fn is_mostly_known(self) -> bool {
        2 * self.known >= self.form.width
    }
}
