//! The parts of a mismatch's message.

use std::fmt;
use std::ops::Range;

use geometry::{Board, Cell, Fen, Square, Wrap};

/// The most files and ranks that are drawn.
const WINDOW: u32 = 26;
/// The largest board, in squares, whose FEN is printed.
const LARGEST_FEN: usize = 1 << 16;

/// Draws the board, or the part of a large one around the mover. Each square shows `M` for the
/// mover or what stands on it, and then its `mark`.
pub(crate) fn draw(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    mover: Square,
    mark: impl Fn(Square) -> char,
) -> fmt::Result {
    let around = |middle: u32, side: u32| -> Range<u32> {
        let first = middle.saturating_sub(WINDOW / 2).min(side.saturating_sub(WINDOW));
        first..side.min(first + WINDOW)
    };
    let files = around(mover.file(), board.shape().width());
    let ranks = around(mover.rank(), board.shape().height());
    let name = |file| Square::new(file, 0).file_name();
    let (margin, width) = (ranks.end.to_string().len() + 2, name(files.end - 1).len().max(2));
    let mut row = |label: &str, cells: &mut dyn Iterator<Item = String>| {
        let cells = itertools::join(cells.map(|cell| format!("{cell:width$}")), " ");
        writeln!(f, "{label:>margin$}  {}", cells.trim_end())
    };
    for rank in ranks.rev() {
        let cell = |square| {
            let content = match board.get(square) {
                _ if square == mover => 'M',
                Some(Cell::Empty) => '.',
                Some(Cell::Enemy) => 'e',
                _ => '#',
            };
            format!("{content}{}", mark(square))
        };
        row(&(rank + 1).to_string(), &mut files.clone().map(|file| cell(Square::new(file, rank))))?;
    }
    row("", &mut files.map(name))
}

/// Writes the position's FEN, and `command` with the flags that set the position up.
pub(crate) fn reproduce(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    mover: Square,
    fen: Option<&Fen>,
    command: &str,
) -> fmt::Result {
    let made;
    let fen = match fen {
        Some(fen) => fen,
        None if board.shape().area() > LARGEST_FEN => {
            return write!(f, "the board is too large for a FEN");
        }
        None => {
            made = Fen::with_mover(board, mover).map_err(|_| fmt::Error)?;
            &made
        }
    };
    writeln!(f, "FEN: {fen}")?;
    write!(f, "reproduce: rayboard {command} --fen {}", quoted(&fen.to_string()))?;
    match board.shape().wrap() {
        Wrap::None => Ok(()),
        wrap => write!(f, " --wrap {wrap}"),
    }
}

/// Text as one word for a shell.
pub(crate) fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
