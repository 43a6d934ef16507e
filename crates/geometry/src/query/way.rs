//! The path of one move.

use std::fmt;

use itertools::Itertools;

use crate::board::{Shape, Square};
use crate::compile::{Description, Purpose, Track};
use crate::engine::{Lengths, Walker};
use crate::piece::{History, Mode, Step};

/// How one move gets from its start to its end: a leap in one step, a slide in several alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Way {
    shape: Shape,
    from: Square,
    to: Square,
    steps: Vec<Step>,
    mode: Mode,
    is_leap: bool,
    is_unlimited: bool,
}

impl Way {
    /// The shortest way that is free.
    pub(super) fn find(
        description: &Description,
        walker: Walker<'_>,
        history: History,
        from: Square,
        to: Square,
    ) -> Option<Self> {
        let tracks = description.serving(walker.purpose_at(to)?, history);
        let ways = tracks.filter_map(|track| {
            let (_, lengths) = walker.find(track, from, |stop, _| stop == to)?;
            Some(Self::along(track, &lengths, description.shape, [from, to]))
        });
        ways.min_by_key(|way| (way.length(), way.steps.len()))
    }

    /// Every way from a square to one that the piece moves to or attacks.
    pub(super) fn all<'a>(
        description: &'a Description,
        walker: Walker<'a>,
        history: History,
        from: Square,
    ) -> impl Iterator<Item = Self> {
        description.tracks.iter().flat_map(move |track| {
            let [moves, captures] =
                [Purpose::Quiet, Purpose::Capture].map(|purpose| track.serves(purpose, history));
            let mut ends = Vec::new();
            if moves {
                walker.find(track, from, |to, lengths| {
                    let is_quiet = walker.purpose_at(to) == Some(Purpose::Quiet);
                    ends.extend(is_quiet.then_some((to, *lengths)));
                    false
                });
            }
            if captures {
                walker.attacks(track, from, |to, lengths| ends.push((to, *lengths)));
            }
            ends.into_iter().unique().map(move |(to, lengths)| {
                Self::along(track, &lengths, description.shape, [from, to])
            })
        })
    }

    fn along(track: &Track, lengths: &Lengths, shape: Shape, [from, to]: [Square; 2]) -> Self {
        Self {
            shape,
            from,
            to,
            steps: track.steps(lengths).collect(),
            mode: track.mode,
            is_leap: track.is_leap,
            is_unlimited: track.is_unlimited,
        }
    }

    pub(super) fn of_steps(
        shape: Shape,
        [from, to]: [Square; 2],
        steps: Vec<Step>,
        mode: Mode,
    ) -> Self {
        Self { shape, from, to, steps, mode, is_leap: false, is_unlimited: false }
    }

    /// The square where it begins.
    #[must_use]
    pub fn start(&self) -> Square {
        self.from
    }

    /// The square where it ends.
    #[must_use]
    pub fn end(&self) -> Square {
        self.to
    }

    /// Whether its ray moves, captures or does both.
    #[must_use]
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether its ray is a single leap, and no slide that happens to end after one step.
    #[must_use]
    pub fn is_leap(&self) -> bool {
        self.is_leap
    }

    /// Whether its ray's last leg goes on until it is blocked, as a rook's does.
    #[must_use]
    pub fn is_unlimited(&self) -> bool {
        self.is_unlimited
    }

    /// The files and the ranks that its steps cross, added up.
    #[must_use]
    pub fn length(&self) -> u64 {
        self.steps
            .iter()
            .map(|step| u64::from(step.dx().unsigned_abs() + step.dy().unsigned_abs()))
            .sum()
    }

    /// The steps, in order. On a wrapped board they tell which edges the move crosses.
    #[must_use]
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The start, the squares that the move passes, and its end. A leap passes none, and a lame
    /// leap those that could block it.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let mut steps = self.steps.iter();
        std::iter::successors(Some(self.from), move |&square| {
            self.shape.step(square, *steps.next()?)
        })
    }
}

/// The squares, with spaces between them.
impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.squares().format(" "))
    }
}
