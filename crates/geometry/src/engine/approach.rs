//! The search for one target.
//!
//! It stops at a square from which one move reaches the target. That saves the widest layer, and
//! every capture but the one that matters.

use std::convert::Infallible;

use super::aim::Aim;
use super::tiling::sparse::Packets;
use super::words::{self, Word, Words};
use super::{Plan, Search, Walker};
use crate::board::layout::Layout;
use crate::board::{Board, Square};
use crate::piece::{History, Start};

/// How far each ray is first followed back from the target, so that a neighbour costs little.
const NEARBY_STOPS: usize = 16;

/// What is known of a distance before a full search.
enum Estimate {
    Exactly(Option<u32>),
    AtMost(u32),
    Unknown,
}

impl Plan {
    pub(super) fn distance_on_tiles(
        &self,
        board: &Board,
        start: Start<'_>,
        to: Square,
    ) -> Option<u32> {
        let goal = match Goal::new(self, board, start, to) {
            Ok(goal) => goal,
            Err(distance) => return distance,
        };
        match Aim::new(self, start, to).map(|aim| (goal.estimate(&aim), aim)) {
            Some((Estimate::Exactly(distance), _)) => distance,
            Some((Estimate::AtMost(most), aim)) => {
                let shorter = most - aim.granularity();
                goal.seek_quietly(|frontier, layer| {
                    aim.keep_within(frontier, shorter.saturating_sub(layer));
                })
                .or(Some(most))
            }
            Some((Estimate::Unknown, _)) | None => goal.seek_quietly(|_, _| {}),
        }
    }

    /// The distance to `to`. `on_layer` is shown each layer before the one that holds it, with at
    /// least the squares that lie on a shortest route.
    pub(crate) fn approach<E>(
        &self,
        board: &Board,
        start: Start<'_>,
        to: Square,
        mut on_layer: impl FnMut(&Search) -> Result<(), E>,
    ) -> Result<Option<u32>, E> {
        let goal = match Goal::new(self, board, start, to) {
            Ok(goal) => goal,
            Err(Some(1)) => return on_layer(&self.search(board, start)).map(|()| Some(1)),
            Err(distance) => return Ok(distance),
        };
        match Aim::new(self, start, to).map(|aim| (goal.estimate(&aim), aim)) {
            Some((Estimate::Exactly(None), _)) => Ok(None),
            Some((Estimate::Exactly(Some(most)) | Estimate::AtMost(most), aim)) => goal.seek(
                |frontier, layer| aim.keep_within(frontier, most.saturating_sub(layer)),
                on_layer,
            ),
            Some((Estimate::Unknown, _)) | None => goal.seek(|_, _| {}, on_layer),
        }
    }
}

/// A query, with the squares from which one move reaches its target.
struct Goal<'a> {
    plan: &'a Plan,
    board: &'a Board,
    start: Start<'a>,
    origins: Vec<Word>,
}

impl<'a> Goal<'a> {
    /// The error is the answer, where that needs no search.
    fn new(
        plan: &'a Plan,
        board: &'a Board,
        start: Start<'a>,
        to: Square,
    ) -> Result<Self, Option<u32>> {
        if start.contains(to) {
            return Err(Some(0));
        }
        if plan.keeps_colour && start.squares().all(|from| from.is_dark() != to.is_dark()) {
            return Err(None);
        }
        let (walker, layout) = (Walker::new(board, start), Layout::of(board.shape()));
        let purpose = walker.purpose_at(to).ok_or(None)?;
        // The first move's own rays are in no later search, so they are followed to their ends.
        let most = if start.history() == History::Unmoved { usize::MAX } else { NEARBY_STOPS };
        for track in plan
            .backward()
            .serving(purpose, start.history())
            .filter(|track| most == usize::MAX || track.stages[0].is_unlimited)
        {
            let mut count = 0;
            let found = walker.find(track, to, |origin, _| {
                count += 1;
                start.contains(origin) || count == most
            });
            if found.is_some_and(|(origin, _)| start.contains(origin)) {
                return Err(Some(1));
            }
        }
        let mut origins = Vec::new();
        walker.origins(plan.backward(), to, History::Moved, |origin| {
            words::add(&mut origins, layout.locate(origin));
        });
        words::sort_from(&mut origins, 0);
        if origins.is_empty() { Err(None) } else { Ok(Self { plan, board, start, origins }) }
    }

    /// A beam search, which keeps only the most promising tiles of each layer.
    fn estimate(&self, aim: &Aim<'_>) -> Estimate {
        let mut is_whole = true;
        let found = self.seek_quietly(|frontier, layer| is_whole &= aim.keep_beam(frontier, layer));
        match found {
            _ if is_whole || found == Some(aim.fewest) => Estimate::Exactly(found),
            Some(most) => Estimate::AtMost(most),
            None => Estimate::Unknown,
        }
    }

    fn seek_quietly(&self, thin: impl FnMut(&mut Packets, u32)) -> Option<u32> {
        let Ok(distance) = self.seek(thin, |_| Ok::<_, Infallible>(()));
        distance
    }

    /// `thin` may drop tiles from a frontier, given its distance.
    fn seek<E>(
        &self,
        mut thin: impl FnMut(&mut Packets, u32),
        mut on_layer: impl FnMut(&Search) -> Result<(), E>,
    ) -> Result<Option<u32>, E> {
        let mut search = self.plan.search(self.board, self.start);
        search.skip_captures();
        on_layer(&search)?;
        let mut layer = 0;
        while !self.is_met_by(&search) {
            if let Search::Tiles(tiles) = &mut search {
                thin(tiles.frontier_mut(), layer);
            }
            if !search.advance(self.plan, self.board) {
                return Ok(None);
            }
            on_layer(&search)?;
            layer += 1;
        }
        Ok(Some(layer + 1))
    }

    /// Whether the search has reached an origin, which no earlier layer has.
    #[inline]
    fn is_met_by(&self, search: &Search) -> bool {
        match search {
            Search::Tiles(tiles) if self.origins.len() <= 8 * tiles.width() => {
                self.origins.iter().any(|&(tile, bits)| tiles.seen()[tile as usize] & bits != 0)
            }
            _ => {
                let mut shared = 0;
                search
                    .for_each_word(|index, bits| shared |= words::get(&self.origins, index) & bits);
                shared != 0
            }
        }
    }
}
