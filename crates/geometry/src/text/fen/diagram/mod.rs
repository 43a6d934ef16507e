//! Reads a position as programs print it.
//!
//! One line alone is often ambiguous: `--------` is a border or an empty rank, and `b - -` a rank
//! or a FEN's fields. So the lines that can only be ranks decide the layout, and it decides the rest.

mod caption;
mod frame;
mod layout;
mod line;

use itertools::Itertools;

use self::caption::Caption;
use self::layout::Layout;
use self::line::{Line, Rank};
use super::Fen;
use crate::limits::MAX_DIAGRAM_BYTES;
use crate::piece::Side;
use crate::text::FenError;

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
    /// Empty squares are blank, and the board could have several widths.
    #[error(
        "the diagram's width is unclear, since its empty squares are blank: add a line of file letters"
    )]
    UnclearWidth,
    /// The first and the last line are dashes, and nothing tells whether they are ranks.
    #[error(
        "line {line}: the dashes could be a border or an empty rank: label the ranks, or write '.' for an empty square"
    )]
    #[non_exhaustive]
    UnclearDashes {
        /// The first of the two lines.
        line: usize,
    },
    /// The board is past a limit.
    #[error(transparent)]
    Fen(#[from] FenError),
}

impl Fen {
    /// Reads a position as programs print it: letters or chess symbols, with or without labels and
    /// borders. An empty square is `.`, `-`, `_` or `⭘`, or blank inside a frame.
    ///
    /// Labels tell a board that is seen from Black's side. Lines of words above and below are
    /// passed over, unless they give the side to move. The result has only the board and that side.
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
        let fen = Self::from_diagram_with_fields(text)?;
        let side = if fen.side_to_move() == Side::Black { " b" } else { "" };
        Ok(Self { rest: side.to_owned(), ..fen })
    }

    /// As [`Fen::from_diagram`], with all that the lines around the board say of the game: pieces
    /// in hand (`P*2`), a FEN's later fields (`b KQkq -`), or a whole FEN of the same board.
    ///
    /// # Errors
    ///
    /// As [`Fen::from_diagram`].
    pub fn from_diagram_with_fields(text: &str) -> Result<Self, DiagramError> {
        if text.len() > MAX_DIAGRAM_BYTES {
            return Err(DiagramError::TooLarge);
        }
        // A variation selector only chooses how a symbol is drawn.
        let text = text.replace(['\u{feff}', '\u{fe0e}', '\u{fe0f}'], "").replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\n', '\r'])).map(|(number, text)| Line { number, text });
        let lines = lines.filter(|line| !line.is_border()).collect_vec();
        let layout = Layout::of(&lines)?;
        let (mut ranks, others) = layout.sort(&lines)?;
        let span = ranks[0].line.number..=ranks[ranks.len() - 1].line.number;
        orient(&mut ranks, &others)?;
        let board: Self = (ranks.iter().map(Rank::field).join("/") + "[]").parse()?;
        let mut caption = Caption::default();
        for line in others {
            let is_understood = !span.contains(&line.number)
                && (caption.read(line.text, &board)
                    || line.file_labels().is_some()
                    || layout.is_prose(line));
            if !is_understood {
                return Err(line.refusal());
            }
        }
        Ok(caption.added_to(board))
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
