//! A piece and a shape, compiled to the one description of its moves.
//!
//! A ray becomes a [`Track`], and each of its legs a [`Stage`]: a small automaton that reads the
//! squares along the way. Only `stage.rs` knows the kinds of leg. The engine reads the automata.

mod bound;
mod properties;
mod stage;
mod unroll;
mod wrapping;

use std::sync::Arc;

use smallvec::SmallVec;

pub(crate) use self::bound::Bound;
pub(crate) use self::properties::{Beyond, Colour, Pattern};
pub(crate) use self::stage::{Stage, State, StateId};
pub(crate) use self::unroll::ShortPath;
pub(crate) use self::wrapping::flat_steps;
use crate::board::{Bitboard, Shape};
use crate::piece::{
    Curve, History, INLINE_RAYS, LocalMoves, Mode, Path, Piece, Range, Ray, Step, Usage,
};

/// What a move is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Purpose {
    Quiet,
    Capture,
}

/// A ray on one shape.
#[derive(Clone, Debug)]
pub(crate) struct Track {
    pub(crate) stages: SmallVec<[Stage; 1]>,
    pub(crate) mode: Mode,
    pub(crate) usage: Usage,
    /// The only squares that it may start on, and end on.
    pub(crate) from: Option<Arc<Bitboard>>,
    pub(crate) to: Option<Arc<Bitboard>>,
    /// Whether its ray is one plain leap. A slide is none, even with room for only one step.
    pub(crate) is_leap: bool,
    /// Whether its last leg goes on until it is blocked.
    pub(crate) is_unlimited: bool,
    /// Whether some move may come to a square twice, or back to its start.
    pub(crate) may_cross_itself: bool,
}

impl Track {
    /// The steps of the move whose stages have these lengths.
    pub(crate) fn steps(&self, lengths: &[u64]) -> impl Iterator<Item = Step> {
        let stages = self.stages.iter().zip(lengths);
        stages.flat_map(|(stage, &length)| stage.course().zip(0..length)).map(|(step, _)| step)
    }

    #[inline]
    pub(crate) fn is_usable(&self, history: History) -> bool {
        match self.usage {
            Usage::Always => true,
            Usage::FirstMove => history == History::Unmoved,
        }
    }

    #[inline]
    pub(crate) fn serves(&self, purpose: Purpose, history: History) -> bool {
        let has_mode = match purpose {
            Purpose::Quiet => self.mode.moves(),
            Purpose::Capture => self.mode.captures(),
        };
        has_mode && self.is_usable(history)
    }
}

/// All the moves of a piece that have room on a shape.
#[derive(Clone, Debug)]
pub(crate) struct Description {
    pub(crate) shape: Shape,
    pub(crate) tracks: SmallVec<[Track; INLINE_RAYS]>,
    /// The tracks that capture on the way, and those by which such a piece may pass. A search never changes its
    /// board, so it sees none of them.
    pub(crate) on_the_way: Vec<Track>,
    /// The different steps, so that a kernel compiles each once. A state has its step's place here.
    pub(crate) steps: SmallVec<[Step; INLINE_RAYS]>,
}

impl Description {
    pub(crate) fn new(piece: &Piece, local: &[LocalMoves], shape: Shape) -> Self {
        let mut description =
            Self { shape, tracks: SmallVec::new(), on_the_way: Vec::new(), steps: SmallVec::new() };
        for ray in piece.rays() {
            description.add(ray, None, None);
        }
        for moves in local {
            let [from, to] = [moves.starts(), moves.ends()].map(|set| set.cloned().map(Arc::new));
            for ray in moves.piece().rays() {
                description.add(ray, from.clone(), to.clone());
            }
        }
        if piece.has_captures_on_the_way() {
            let loops = description
                .tracks
                .iter()
                .filter(|track| track.may_cross_itself && track.mode.moves());
            let passes = loops.map(|track| Track { mode: Mode::MoveOnly, ..track.clone() });
            description.on_the_way.extend(passes);
        }
        description
    }

    fn add(&mut self, ray: &Ray, from: Option<Arc<Bitboard>>, to: Option<Arc<Bitboard>>) {
        let ends_before_start = ray.is_straight();
        let stages = ray.legs().iter();
        let stages =
            stages.map(|&leg| Stage::new(leg, ends_before_start, self.shape, &mut self.steps));
        let Some(stages) = stages.collect::<Option<SmallVec<_>>>() else { return };
        let track = Track {
            is_leap: (ray.path(), ray.range()) == (Path::Plain, Range::ONE),
            is_unlimited: ray.legs().last().is_some_and(|leg| {
                leg.range() == Range::Unlimited
                    && leg.path() != Path::HopAndLand
                    && !matches!(leg.curve(), Curve::Circle(_))
            }),
            may_cross_itself: properties::may_cross_itself(&stages, self.shape),
            stages,
            mode: ray.mode(),
            usage: ray.usage(),
            from,
            to,
        };
        if ray.captures_on_the_way() {
            self.on_the_way.push(track);
        } else {
            self.tracks.push(track);
        }
    }

    /// The moves into a square: each track from its end to its start.
    pub(crate) fn reversed(&self) -> Self {
        let reverse = |track: &Track| {
            let mut stages: SmallVec<[Stage; 1]> =
                track.stages.iter().rev().map(Stage::reversed).collect();
            // A pivot lies between two stages, and belongs to the later one.
            for (stage, later) in stages.iter_mut().skip(1).zip(track.stages.iter().rev()) {
                stage.pivot = later.pivot;
            }
            Track { stages, from: track.to.clone(), to: track.from.clone(), ..*track }
        };
        Self {
            shape: self.shape,
            tracks: self.tracks.iter().map(reverse).collect(),
            on_the_way: Vec::new(),
            steps: self.steps.iter().map(|&step| -step).collect(),
        }
    }

    pub(crate) fn serving(
        &self,
        purpose: Purpose,
        history: History,
    ) -> impl Iterator<Item = &Track> + Clone {
        self.tracks.iter().filter(move |track| track.serves(purpose, history))
    }
}
