//! What the solving of an endgame finds.

use std::fmt;

use geometry::Square;
use itertools::Itertools;
use rules::Move;

/// How an [`Endgame`](super::Endgame) turns out with best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mates {
    /// All the positions with White to move and Black not in check.
    pub tally: Tally,
    /// The same, by the colours of the pieces that keep theirs. It is empty if none does.
    pub cases: Vec<Case>,
    /// One of the longest mates; `None` if no position is won.
    pub longest: Option<Line>,
}

/// Some positions, and how many of them White wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The number of positions.
    pub positions: u64,
    /// The number in which White can force mate.
    pub won: u64,
}

impl Tally {
    /// The share that is won, from 0 to 1. It is 0 if there is no position.
    #[must_use]
    #[expect(clippy::cast_precision_loss, reason = "a table has far fewer than 2^53 positions")]
    pub fn share(self) -> f64 {
        self.won as f64 / self.positions.max(1) as f64
    }

    /// That share in a word.
    #[must_use]
    pub fn verdict(self) -> Verdict {
        match self.share() {
            _ if self.won == 0 => Verdict::Never,
            _ if self.won == self.positions => Verdict::Always,
            0.75.. => Verdict::Usually,
            0.1.. => Verdict::Sometimes,
            _ => Verdict::Rarely,
        }
    }
}

/// How often White can force mate. It prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// In no position.
    Never,
    /// In less than a tenth of them, as when Black's king is already in a corner.
    Rarely,
    /// In less than three quarters.
    Sometimes,
    /// In more. The rest are mostly those where Black wins a piece at once.
    Usually,
    /// In all.
    Always,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// The colour of a square, where a1 is dark. It prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// That of b1.
    Light,
    /// That of a1.
    Dark,
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// The positions that have the colourbound pieces on certain colours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// Each piece's colour; `None` for one that can change it, and for all on hexagons.
    pub colours: Vec<Option<Colour>>,
    /// The same on any board, since hexagons have three colours.
    pub shades: Vec<Option<geometry::Shade>>,
    /// Those positions.
    pub tally: Tally,
}

/// Where the men stand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Placement {
    /// White's king.
    pub white_king: Square,
    /// White's pieces, in the order that they were given; `None` for one that has been captured.
    pub pieces: Vec<Option<Square>>,
    /// Black's king.
    pub black_king: Square,
}

impl Placement {
    /// The squares of White's king, the pieces that are left, and Black's king.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let pieces = self.pieces.iter().flatten().copied();
        [self.white_king].into_iter().chain(pieces).chain([self.black_king])
    }
}

/// A mate with best play: White's is the quickest, and Black's the slowest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub(super) placements: Vec<Placement>,
}

impl Line {
    /// The number of White's moves, the mate included.
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a table has fewer than 2^32 positions")]
    pub fn length(&self) -> u32 {
        (self.placements.len() / 2) as u32
    }

    /// The start, and then the position after each move of either side.
    #[must_use]
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// The moves of both sides, White's first. A pass leads from White's king's square to the same.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.placements.iter().tuple_windows().map(|(before, after)| {
            let black = (before.black_king, after.black_king);
            let mut ends = [black].into_iter().chain(before.squares().zip(after.squares()));
            let (from, to) = ends
                .find(|(from, to)| from != to)
                .unwrap_or((before.white_king, before.white_king));
            Move::new(from, to)
        })
    }
}
