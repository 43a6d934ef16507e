//! Reads a position as programs print it.

use itertools::Itertools;

use super::Fen;
use crate::board::Square;
use crate::error::excerpt;
use crate::limits::MAX_DIAGRAM_BYTES;
use crate::piece::Side;
use crate::text::FenError;

const GLYPHS: &str = "♔♕♖♗♘♙♚♛♜♝♞♟";
const GLYPH_LETTERS: &str = "KQRBNPkqrbnp";
const EMPTY: &str = ".⭘·";
const WALLS: &str = "*#";
const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// The fewest letters together that make a word, and so a line of text.
const WORD: usize = 3;

/// Text that is not a diagram of a position. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagramError {
    /// The text is larger than [`MAX_DIAGRAM_BYTES`].
    #[error("the diagram is past the limit of {} MiB", MAX_DIAGRAM_BYTES >> 20)]
    TooLarge,
    /// No line is a rank.
    #[error("the diagram has no ranks: expected lines of pieces, with '.' for an empty square")]
    NoRanks,
    /// A line is no sound rank, and not safe to pass over.
    #[error(
        "line {line}: {text:?} is not a rank: expected a letter, a chess symbol, '.' or '*' for each square"
    )]
    #[non_exhaustive]
    BadRank {
        /// The line.
        line: usize,
        /// Its text, cut short if long.
        text: String,
    },
    /// A rank's width differs from that of the others.
    #[error("line {line}: the rank has {width} squares, expected {expected} as in the others")]
    #[non_exhaustive]
    Ragged {
        /// Its line.
        line: usize,
        /// Its width.
        width: usize,
        /// The commonest width.
        expected: usize,
    },
    /// The labels do not count the ranks, or the files, that are there.
    #[error("line {line}: the labels do not fit the board: is a rank or a file missing?")]
    #[non_exhaustive]
    Labels {
        /// The first line that does not fit.
        line: usize,
    },
    /// The board is past a limit.
    #[error(transparent)]
    Fen(#[from] FenError),
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// How a rank sets its squares apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Style {
    Packed,
    Spaced,
    Barred,
}

struct Rank<'a> {
    line: Line<'a>,
    style: Style,
    label: Option<usize>,
    /// Each square as a FEN writes it; nothing for an empty one.
    squares: Vec<String>,
}

impl Fen {
    /// Reads a position as programs print it: letters or chess symbols, with `.` or `⭘` for an
    /// empty square, with or without labels and borders.
    ///
    /// Labels tell a board that is seen from Black's side. Lines of words above and below are
    /// passed over, but a `Fen:` line of the same board gives the side to move.
    ///
    /// ```
    /// let fen = geometry::Fen::from_diagram("2 | ♚ | ⭘ |\n1 | ⭘ | R |\n    a   b")?;
    /// assert_eq!(fen.to_string(), "k1/1R");
    /// # Ok::<(), geometry::DiagramError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no such diagram, or is past [`MAX_DIAGRAM_BYTES`].
    pub fn from_diagram(text: &str) -> Result<Self, DiagramError> {
        if text.len() > MAX_DIAGRAM_BYTES {
            return Err(DiagramError::TooLarge);
        }
        // A variation selector only chooses how a symbol is drawn.
        let text = text.replace(['\u{feff}', '\u{fe0e}', '\u{fe0f}'], "").replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\n', '\r'])).map(|(number, text)| Line { number, text });
        let lines = lines.filter(|line| !line.is_border()).collect_vec();
        let (mut ranks, others) = sort_lines(&lines)?;
        check_widths(&ranks)?;
        orient(&mut ranks, &others)?;
        let fen: Self = (ranks.iter().map(Rank::field).join("/") + "[]").parse()?;
        let is_the_same = |other: &Self| other.shape == fen.shape && other.tokens == fen.tokens;
        let printed = others.iter().filter_map(|line| line.text.parse().ok()).find(is_the_same);
        let has_black_to_move = printed.is_some_and(|fen| fen.side_to_move() == Side::Black);
        Ok(Self { rest: if has_black_to_move { " b" } else { "" }.to_owned(), ..fen })
    }
}

/// The ranks, and the lines around them.
fn sort_lines<'a>(lines: &[Line<'a>]) -> Result<(Vec<Rank<'a>>, Vec<Line<'a>>), DiagramError> {
    let ranks = lines.iter().filter(|line| line.file_labels().is_none());
    let mut ranks = ranks.filter_map(|&line| Rank::read(line)).collect_vec();
    let votes = ranks.iter().counts_by(|rank| rank.style);
    let Some((_, style)) = votes.into_iter().map(|(style, count)| (count, style)).max() else {
        return Err(lines.first().map_or(DiagramError::NoRanks, |line| line.refusal()));
    };
    ranks.retain(|rank| rank.style == style);
    let board = ranks[0].line.number..=ranks[ranks.len() - 1].line.number;
    let is_rank = |line: &&Line<'_>| {
        ranks.binary_search_by_key(&line.number, |rank| rank.line.number).is_ok()
    };
    let others = lines.iter().filter(|line| !is_rank(line)).copied().collect_vec();
    let is_doubtful = |line: &&Line<'_>| {
        board.contains(&line.number) || line.file_labels().is_none() && !line.is_text(style)
    };
    match others.iter().find(is_doubtful) {
        Some(line) => Err(line.refusal()),
        None => Ok((ranks, others)),
    }
}

fn check_widths(ranks: &[Rank<'_>]) -> Result<(), DiagramError> {
    let votes = ranks.iter().counts_by(|rank| rank.squares.len());
    let commonest = votes.into_iter().max_by_key(|&(width, count)| (count, width));
    let expected = commonest.map_or(0, |(width, _)| width);
    match ranks.iter().find(|rank| rank.squares.len() != expected) {
        Some(Rank { line, squares, .. }) => {
            Err(DiagramError::Ragged { line: line.number, width: squares.len(), expected })
        }
        None => Ok(()),
    }
}

/// Puts the top rank first and file a on the left, as the labels say.
fn orient(ranks: &mut [Rank<'_>], others: &[Line<'_>]) -> Result<(), DiagramError> {
    let width = ranks[0].squares.len();
    let mut files = None;
    for (line, labels) in others.iter().filter_map(|line| Some((line, line.file_labels()?))) {
        if labels.len() != width {
            return Err(DiagramError::Labels { line: line.number });
        }
        files = Some(labels[0]);
    }
    // Shogi and xiangqi number the files, and their ranks may count down the page.
    let has_numbered_files = files.is_some_and(|first| first.parse::<usize>().is_ok());
    let is_upside_down = ranks[0].label < ranks[ranks.len() - 1].label;
    if ranks.iter().any(|rank| rank.label.is_some()) {
        let mut upward = ranks.iter().collect_vec();
        if !is_upside_down {
            upward.reverse();
        }
        let first = usize::from(upward[0].label != Some(0));
        if let Some((_, rank)) = (first..).zip(upward).find(|(n, rank)| rank.label != Some(*n)) {
            return Err(DiagramError::Labels { line: rank.line.number });
        }
    }
    let is_mirrored = files.map_or(is_upside_down, |first| !first.eq_ignore_ascii_case("a"));
    let is_turned = if ranks[0].label.is_some() { is_upside_down } else { is_mirrored };
    if is_turned && !has_numbered_files {
        ranks.reverse();
    }
    if is_mirrored && !has_numbered_files {
        for rank in ranks {
            rank.squares.reverse();
        }
    }
    Ok(())
}

impl<'a> Line<'a> {
    fn is_border(self) -> bool {
        let draws_a_box = |c| ('\u{2500}'..='\u{257f}').contains(&c) && !BARS.contains(&c);
        self.text.chars().all(|c| c.is_whitespace() || "+-=_".contains(c) || draws_a_box(c))
    }

    /// The labels, if the line names the files in order, from either side.
    fn file_labels(self) -> Option<Vec<&'a str>> {
        let words = self.text.split(|c: char| c.is_whitespace() || BARS.contains(&c));
        let mut labels = words.filter(|word| !word.is_empty()).collect_vec();
        if let [packed] = labels[..] {
            labels = packed.split_inclusive(|_| true).collect();
        }
        let names_file = |(file, label): (u32, &&str)| {
            label.eq_ignore_ascii_case(&Square::new(file, 0).file_name())
                || label.parse() == Ok(file + 1)
        };
        let is_in_order =
            (0..).zip(&labels).all(names_file) || (0..).zip(labels.iter().rev()).all(names_file);
        (is_in_order && labels.len() > 1).then_some(labels)
    }

    /// Whether the line is surely words, and no damaged rank of this style.
    fn is_text(self, style: Style) -> bool {
        let words = self.text.split(|c: char| !c.is_alphabetic());
        let words = words.filter(|word| word.chars().count() >= WORD).count();
        match style {
            Style::Packed => words > 1 && self.text.trim().contains(' ') || self.text.contains(':'),
            Style::Spaced => words > 0,
            Style::Barred => words > 0 && !self.text.contains(BARS),
        }
    }

    fn refusal(self) -> DiagramError {
        DiagramError::BadRank { line: self.number, text: excerpt(self.text.trim()) }
    }
}

impl<'a> Rank<'a> {
    fn read(line: Line<'a>) -> Option<Self> {
        let number = |text: &str| text.split_whitespace().next()?.parse().ok();
        if let Some((left, rest)) = line.text.split_once(BARS) {
            let (inner, right) = rest.rsplit_once(BARS).unwrap_or((rest, ""));
            // Anything but a label before the first bar would be a square that is lost.
            let label = if left.trim().is_empty() { number(right) } else { Some(number(left)?) };
            if squares(right.trim()).is_some_and(|lost| lost.len() == 1 && !is_row_letter(right)) {
                return None;
            }
            let squares = if inner.contains(BARS) {
                inner.split(BARS).map(|cell| square(cell.trim())).collect::<Option<_>>()?
            } else {
                inner.split_whitespace().map(squares).collect::<Option<Vec<_>>>()?.concat()
            };
            return (!squares.is_empty()).then_some(Self {
                line,
                style: Style::Barred,
                label,
                squares,
            });
        }
        let is_label = |c: char| c.is_ascii_digit() || c.is_whitespace();
        let inner = line.text.trim_matches(is_label);
        let (left, right) = line.text.split_once(inner).filter(|_| !inner.is_empty())?;
        let (style, squares) = if inner.contains(char::is_whitespace) {
            (Style::Spaced, inner.split_whitespace().map(square).collect::<Option<_>>()?)
        } else {
            (Style::Packed, squares(inner)?)
        };
        Some(Self { line, style, label: number(left).or(number(right)), squares })
    }

    fn field(&self) -> String {
        let runs = self.squares.iter().dedup_with_count();
        runs.map(
            |(count, square)| {
                if square.is_empty() { count.to_string() } else { square.repeat(count) }
            },
        )
        .collect()
    }
}

/// Shogi letters its rows on the right of the board, set off by a space.
fn is_row_letter(right_of_board: &str) -> bool {
    right_of_board.starts_with(' ') && right_of_board.trim().bytes().all(|b| b.is_ascii_lowercase())
}

/// One square as a FEN writes it.
fn square(text: &str) -> Option<String> {
    if text.is_empty() {
        Some(String::new())
    } else {
        squares(text)?.into_iter().exactly_one().ok()
    }
}

/// Squares with nothing between them.
fn squares(text: &str) -> Option<Vec<String>> {
    let (mut squares, mut symbols) = (Vec::new(), text.chars().peekable());
    while symbols.peek().is_some() {
        let mut square: String = symbols.next_if_eq(&'+').into_iter().collect();
        match symbols.next()? {
            letter if letter.is_ascii_alphabetic() => square.push(letter),
            _ if !square.is_empty() => return None,
            empty if EMPTY.contains(empty) => {}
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
