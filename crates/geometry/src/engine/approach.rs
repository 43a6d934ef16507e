//! The search for one target.
//!
//! It stops at a square from which one move reaches the target. That saves the widest layer, and
//! every capture but the one that matters.

use std::cell::Cell;
use std::convert::Infallible;

use super::aim::Aim;
use super::tile_data::sparse::Packets;
use super::words::{self, Word, Words};
use super::{Plan, Search, Walker};
use crate::board::layout::Layout;
use crate::board::{Board, Square};
use crate::compile::Stage;
use crate::piece::{History, Start, Usage};

/// How far each ray is first followed back from the target, so that a neighbour costs little.
const NEARBY_STOPS: usize = 16;
/// So many moves of a walk cost about as much as one tile of a search.
const MOVES_A_TILE: usize = 16;

/// What is known of a distance before a full search.
enum Estimate {
    Exactly(Option<u32>),
    AtMost(u32),
    Unknown,
}

/// What can be told without a search: the answer, or else the squares to search for.
enum Outset<'a> {
    Settled(Option<u32>),
    Open(Goal<'a>),
}

impl Plan {
    /// The distance, and about how many tiles were looked at to find it.
    pub(crate) fn distance_on_tiles(
        &self,
        board: &Board,
        start: Start<'_>,
        to: Square,
    ) -> (Option<u32>, usize) {
        let goal = match self.outset(board, start, to) {
            Outset::Settled(distance) => return (distance, 0),
            Outset::Open(goal) => goal,
        };
        let distance = match Aim::new(self, start, to).map(|aim| (goal.estimate(&aim), aim)) {
            Some((Estimate::Exactly(distance), _)) => distance,
            Some((Estimate::AtMost(most), aim)) => {
                let shorter = most - aim.granularity();
                goal.seek_quietly(|frontier, layer| aim.keep_within(frontier, layer, shorter))
                    .or(Some(most))
            }
            Some((Estimate::Unknown, _)) | None => goal.seek_quietly(|_, _| {}),
        };
        (distance, goal.tiles.get())
    }

    /// The distance to `to`. `on_layer` is shown each layer before the one that holds it, with at
    /// least the squares that lie on a shortest route, and with its number. It may be shown some
    /// layers, and then begin again from 0.
    pub(crate) fn approach<E>(
        &self,
        board: &Board,
        start: Start<'_>,
        to: Square,
        mut on_layer: impl FnMut(&Search, u32) -> Result<(), E>,
    ) -> Result<Option<u32>, E> {
        let goal = match self.outset(board, start, to) {
            Outset::Settled(Some(1)) => {
                return on_layer(&self.search(board, start), 0).map(|()| Some(1));
            }
            Outset::Settled(distance) => return Ok(distance),
            Outset::Open(goal) => goal,
        };
        let Some(aim) = Aim::new(self, start, to) else { return goal.seek(|_, _| {}, on_layer) };
        match goal.seek_in_beam(&aim, &mut on_layer)? {
            (distance, true) => Ok(distance),
            (Some(most), false) => {
                goal.seek(|frontier, layer| aim.keep_within(frontier, layer, most), on_layer)
            }
            (None, false) => goal.seek(|_, _| {}, on_layer),
        }
    }

    fn outset<'a>(&'a self, board: &'a Board, start: Start<'a>, to: Square) -> Outset<'a> {
        if start.contains(to) {
            return Outset::Settled(Some(0));
        }
        if self.keeps_colour && start.squares().all(|from| from.is_dark() != to.is_dark()) {
            return Outset::Settled(None);
        }
        let (walker, layout) = (Walker::new(board, start), Layout::of(board.shape()));
        if self.is_plainly_one_move(walker, start, to) {
            return Outset::Settled(Some(1));
        }
        let mut origins = Vec::new();
        walker.origins(self.backward(), to, History::Moved, |origin| {
            words::add(&mut origins, layout.locate(origin));
        });
        if origins.is_empty() {
            return Outset::Settled(None);
        }
        words::sort_from(&mut origins, 0);
        let tiles = Cell::new(origins.len());
        Outset::Open(Goal { plan: self, board, start, origins, tiles })
    }

    /// Whether the start is found by walking back from the target. A long ray is walked only a short
    /// way, to answer a near target cheaply. A first-move ray is walked in full, since the list of
    /// the target's origins leaves those rays out.
    fn is_plainly_one_move(&self, walker: Walker<'_>, start: Start<'_>, to: Square) -> bool {
        let Some(purpose) = walker.purpose_at(to) else { return false };
        self.backward().serving(purpose, start.history()).any(|track| {
            let mut stops_left = match track.usage {
                Usage::FirstMove => usize::MAX,
                Usage::Always if track.stages.iter().any(Stage::is_worth_remembering) => {
                    NEARBY_STOPS
                }
                Usage::Always => return false,
            };
            let found = walker.find(track, to, |origin, _| {
                stops_left -= 1;
                start.contains(origin) || stops_left == 0
            });
            found.is_some_and(|(origin, _)| start.contains(origin))
        })
    }
}

/// A query, with the squares from which one move reaches its target.
struct Goal<'a> {
    plan: &'a Plan,
    board: &'a Board,
    start: Start<'a>,
    origins: Vec<Word>,
    /// How many tiles its searches have reached, all together.
    tiles: Cell<usize>,
}

impl Goal<'_> {
    fn estimate(&self, aim: &Aim<'_>) -> Estimate {
        let layout = Layout::of(self.board.shape());
        let is_origin = |square| {
            let (index, bit) = layout.locate(square);
            words::get(&self.origins, index) & bit != 0
        };
        if aim.walk_straight(self.board, &self.plan.description, is_origin) {
            self.tiles.set(self.tiles.get() + aim.fewest as usize / MOVES_A_TILE);
            return Estimate::Exactly(Some(aim.fewest));
        }
        let Ok((found, is_whole)) = self.seek_in_beam(aim, |_, _| Ok::<_, Infallible>(()));
        match found {
            _ if is_whole || found == Some(aim.fewest) => Estimate::Exactly(found),
            Some(most) => Estimate::AtMost(most),
            None => Estimate::Unknown,
        }
    }

    /// A beam search, which keeps only the most promising tiles of each layer. It also tells
    /// whether it kept them all, and shows `on_layer` the layers only as long as it does.
    fn seek_in_beam<E>(
        &self,
        aim: &Aim<'_>,
        mut on_layer: impl FnMut(&Search, u32) -> Result<(), E>,
    ) -> Result<(Option<u32>, bool), E> {
        let is_whole = Cell::new(true);
        let found = self.seek(
            |frontier, layer| is_whole.set(aim.keep_beam(frontier, layer) && is_whole.get()),
            |search, layer| if is_whole.get() { on_layer(search, layer) } else { Ok(()) },
        )?;
        Ok((found, is_whole.get()))
    }

    fn seek_quietly(&self, thin: impl FnMut(&mut Packets, u32)) -> Option<u32> {
        let Ok(distance) = self.seek(thin, |_, _| Ok::<_, Infallible>(()));
        distance
    }

    /// `thin` may drop tiles from a frontier, given its distance.
    fn seek<E>(
        &self,
        mut thin: impl FnMut(&mut Packets, u32),
        mut on_layer: impl FnMut(&Search, u32) -> Result<(), E>,
    ) -> Result<Option<u32>, E> {
        let mut search = self.plan.search(self.board, self.start);
        search.skip_captures();
        let mut layer = 0;
        let distance = loop {
            on_layer(&search, layer)?;
            if self.is_met_by(&search) {
                break Some(layer + 1);
            }
            if let Search::Tiles(tiles) = &mut search {
                thin(tiles.frontier_mut(), layer);
            }
            if !search.advance(self.plan, self.board) {
                break None;
            }
            layer += 1;
        };
        if let Search::Tiles(tiles) = &search {
            self.tiles.set(self.tiles.get() + tiles.seen().len());
        }
        Ok(distance)
    }

    /// Whether the newest layer has a square from which one move reaches the target.
    #[inline]
    fn is_met_by(&self, search: &Search) -> bool {
        let mut shared = 0;
        search.for_each_word(|index, bits| shared |= words::get(&self.origins, index) & bits);
        shared != 0
    }
}
