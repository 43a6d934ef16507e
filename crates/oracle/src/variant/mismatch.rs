use std::collections::BTreeSet;
use std::fmt;

use geometry::{Side, Square};
use itertools::Itertools;
use rules::{Move, Position};

use crate::reproduce::variant_flags;
use crate::{picture, reference};

/// The most moves that a line lists.
const MOST_LISTED: usize = 100;

/// A position where an engine's moves differ from the reference's.
///
/// It prints, by `Debug` too, as a picture of the first piece at fault, a FEN, and the `rayboard`
/// command that gives the right answer.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
pub struct PositionMismatch {
    position: Position,
    expected: BTreeSet<Move>,
    given: BTreeSet<Move>,
    ini_file: Option<String>,
}

impl PositionMismatch {
    pub(super) fn find(position: &Position, given: BTreeSet<Move>) -> Option<Self> {
        let expected = reference::position_moves(position);
        (given != expected).then(|| Self {
            position: position.clone(),
            expected,
            given,
            ini_file: None,
        })
    }

    /// The mismatch with the name of its variant's file, which the command needs.
    #[must_use]
    pub fn with_ini_file(self, name: &str) -> Self {
        Self { ini_file: Some(name.to_owned()), ..self }
    }

    /// The position.
    #[must_use]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that the engine left out.
    #[must_use]
    pub fn missing(&self) -> BTreeSet<Move> {
        &self.expected - &self.given
    }

    /// The moves that the engine gave, and should not have.
    #[must_use]
    pub fn extra(&self) -> BTreeSet<Move> {
        &self.given - &self.expected
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>, from: Square) -> fmt::Result {
        let (position, board) = (&self.position, self.position.board(Side::White));
        let has_promoted = position.pieces().any(|(_, piece)| piece.symbol().is_promoted());
        let width = 1 + usize::from(has_promoted);
        let middle = if board.shape().contains(from) { from } else { Square::new(0, 0) };
        picture::draw_cells(f, board, middle, width + 1, |to| {
            let mark = match [&self.expected, &self.given]
                .map(|moves| moves.contains(&Move { from, to }))
            {
                [true, true] => '*',
                [true, false] => '-',
                [false, true] => '+',
                [false, false] if to == from => '<',
                [false, false] => ' ',
            };
            match position.piece_at(to) {
                Some(piece) => format!("{:>width$}{mark}", piece.symbol()),
                None => format!("{:>width$}{mark}", picture::glyph(board, to)),
            }
        })
    }
}

impl fmt::Display for PositionMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let from = self.expected.symmetric_difference(&self.given).next().ok_or(fmt::Error)?.from;
        let piece = self.position.piece_at(from).map_or("no piece".to_owned(), |piece| {
            format!("the {} {}", piece.side(), piece.name().escape_debug())
        });
        writeln!(
            f,
            "mismatch in {}, for {piece} on {}",
            self.position.variant().name().escape_debug(),
            self.position.shape().name(from)
        )?;
        for (label, moves) in [("missing", self.missing()), ("extra", self.extra())] {
            let more = if moves.len() > MOST_LISTED { " ..." } else { "" };
            if !moves.is_empty() {
                writeln!(
                    f,
                    "{label} moves: {}{more}",
                    moves
                        .iter()
                        .take(MOST_LISTED)
                        .map(|one| one.name(self.position.shape()))
                        .format(" ")
                )?;
            }
        }
        writeln!(f)?;
        self.draw(f, from)?;
        let fen = self.position.to_string();
        write!(f, "\n< the piece; * right, - missing, + extra\nFEN: {fen}")?;
        let flags = variant_flags(self.position.variant(), self.ini_file.as_deref(), Some(&fen));
        flags.map_or(Ok(()), |flags| write!(f, "\nreproduce: rayboard position {flags}"))
    }
}

impl fmt::Debug for PositionMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
