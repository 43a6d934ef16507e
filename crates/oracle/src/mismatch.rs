use std::collections::BTreeSet;
use std::fmt;

use geometry::{Board, Fen, History, Square};
use itertools::Itertools;

use crate::answer::Comparison;
use crate::reference::Question;
use crate::reproduce::Reproduction;
use crate::{Target, picture};

/// The most squares that a line lists, here and in the `rayboard` command.
const MOST_LISTED: usize = 500;

/// A position where an engine's moves or attacks differ from the reference's.
///
/// It prints, by `Debug` too, as a picture, a FEN and the `rayboard` command that gives the right
/// answer.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
pub struct Mismatch {
    /// `None` if the piece has no notation.
    piece: Option<String>,
    board: Board,
    from: Square,
    history: History,
    comparisons: Vec<Comparison>,
    /// The position as its author wrote it, where there is one.
    pub(crate) fen: Option<Fen>,
}

impl Mismatch {
    pub(crate) fn new(
        piece: Option<String>,
        board: Board,
        from: Square,
        history: History,
        comparisons: Vec<Comparison>,
    ) -> Self {
        Self { piece, board, from, history, comparisons, fen: None }
    }

    /// The board, without the mover.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The mover's square.
    #[must_use]
    pub fn square(&self) -> Square {
        self.from
    }

    /// The squares that the engine left out.
    #[must_use]
    pub fn missing(&self) -> BTreeSet<Square> {
        self.comparisons.iter().flat_map(Comparison::missing).collect()
    }

    /// What the engine gave, and should not have.
    #[must_use]
    pub fn extra(&self) -> BTreeSet<Target> {
        self.comparisons.iter().flat_map(Comparison::extra).collect()
    }

    fn list(
        &self,
        f: &mut fmt::Formatter<'_>,
        label: &str,
        mut targets: impl Iterator<Item = Target>,
    ) -> fmt::Result {
        let name = |target| match target {
            Target::Square(square) if self.board.shape().contains(square) => {
                self.board.shape().name(square).to_string()
            }
            stray => format!("{stray} (off the board)"),
        };
        let names = targets.by_ref().take(MOST_LISTED).map(name).join(" ");
        match targets.count() {
            _ if names.is_empty() => Ok(()),
            0 => writeln!(f, "{label}: {names}"),
            more => writeln!(f, "{label}: {names} and {more} more"),
        }
    }

    /// The flags with which `rayboard moves` shows all that was wrong.
    fn flags(&self) -> String {
        let mut wrong = self.comparisons.iter().filter(|comparison| !comparison.agrees());
        let flags = [
            (self.history == History::Unmoved, " --unmoved"),
            (
                wrong.clone().any(|comparison| comparison.question == Question::Attacks),
                " --attacks",
            ),
            (wrong.any(|comparison| comparison.expected.len() > MOST_LISTED), " --json"),
        ];
        flags.into_iter().filter_map(|(is_needed, flag)| is_needed.then_some(flag)).collect()
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { piece, board, from, .. } = self;
        let name = piece.as_deref().unwrap_or("the piece");
        writeln!(
            f,
            "mismatch for {name} on {} of the {} board",
            board.shape().name(*from),
            board.shape()
        )?;
        for comparison in &self.comparisons {
            let name = comparison.question.name();
            self.list(f, &format!("missing {name}"), comparison.missing().map(Target::Square))?;
            self.list(f, &format!("extra {name}"), comparison.extra())?;
        }
        let (missing, extra) = (self.missing(), self.extra());
        let mark =
            |square| match (missing.contains(&square), extra.contains(&Target::Square(square))) {
                (true, true) => '!',
                (true, false) => '-',
                (false, true) => '+',
                _ if self
                    .comparisons
                    .iter()
                    .any(|comparison| comparison.expected.contains(&square)) =>
                {
                    '*'
                }
                _ => ' ',
            };
        writeln!(f)?;
        picture::draw(f, board, *from, mark)?;
        let is_misfiled = missing.iter().any(|&square| mark(square) == '!');
        let misfiled = if is_misfiled { ", ! in the wrong list" } else { "" };
        writeln!(f, "\n{}; * right, - missing, + extra{misfiled}", picture::legend(board))?;
        let reproduction = Reproduction {
            command: "moves",
            piece: piece.as_deref(),
            target: None,
            flags: self.flags(),
            board,
            mover: *from,
            fen: self.fen.as_ref(),
        };
        reproduction.fmt(f)
    }
}

impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
