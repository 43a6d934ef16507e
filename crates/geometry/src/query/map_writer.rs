//! Writes the layers of a search into a map.

use smallvec::SmallVec;

use super::DistanceMap;
use crate::board::layout::{Layout, ones};
use crate::board::{Bitboard, Board, Shape};
use crate::engine::words::{Word, Words};
use crate::engine::{Marks, Plan};
use crate::error::Error;
use crate::piece::Start;

/// How many layers write their high planes together; a power of two.
const RUN: u32 = 16;

/// Writes a [`DistanceMap`] layer by layer.
pub(crate) struct MapWriter {
    map: DistanceMap,
    /// The layers of one run differ only in their low planes, so they write the rest together.
    run: Option<Marks>,
}

impl MapWriter {
    pub(crate) fn new(shape: Shape) -> Self {
        let run = match Layout::of(shape) {
            Layout::Tiles(grid) => Some(Marks::new(grid.word_count())),
            Layout::Rows { .. } => None,
        };
        Self { map: DistanceMap { shape, planes: SmallVec::new(), layer_count: 0 }, run }
    }

    #[inline]
    pub(crate) fn add_layer(&mut self, layer: &(impl Words + ?Sized)) -> Result<(), Error> {
        let number = self.map.layer_count + 1;
        if number.is_multiple_of(RUN) {
            self.end_run();
        }
        if number.is_power_of_two() {
            self.map.planes.push(Bitboard::try_new(self.map.shape)?);
        }
        self.map.layer_count = number;
        let planes = self.map.planes.as_mut_slice();
        for plane in ones(if self.run.is_some() { number % RUN } else { number }.into()) {
            let words = planes[plane as usize].words_mut();
            layer.for_each_word(|index, bits| words[index as usize] |= bits);
        }
        if let Some(run) = &mut self.run {
            let mut run = run.marker();
            layer.for_each_word(|tile, bits| run.add(tile, bits));
        }
        Ok(())
    }

    /// Adds layers of one word each.
    pub(crate) fn add_trail(&mut self, mut trail: &[Word]) -> Result<(), Error> {
        while let Some((first, rest)) = trail.split_first() {
            // The first layer of a run ends the last run, and may need a new plane.
            self.add_layer(std::slice::from_ref(first))?;
            let count = self.map.layer_count;
            let room = if count < RUN { 0 } else { RUN - 1 - count % RUN };
            let same_run;
            (same_run, trail) = rest.split_at(rest.len().min(room as usize));
            for (digit, plane) in self.map.planes.iter_mut().take(RUN.ilog2() as usize).enumerate()
            {
                let words = plane.words_mut();
                for (number, &(tile, bits)) in (count + 1..).zip(same_run) {
                    words[tile as usize] |= bits * u64::from(number >> digit & 1);
                }
            }
            let mut run = self.run.as_mut().expect("only a search on tiles has a trail").marker();
            for &(tile, bits) in same_run {
                run.add(tile, bits);
                self.map.layer_count += 1;
            }
        }
        Ok(())
    }

    fn end_run(&mut self) {
        if let Some(run) = &mut self.run {
            let number = self.map.layer_count;
            for plane in ones((number - number % RUN).into()) {
                self.map.planes[plane as usize].insert_words(run.iter());
            }
            run.clear();
        }
    }

    pub(crate) fn finish(mut self) -> DistanceMap {
        self.end_run();
        self.map
    }
}

impl DistanceMap {
    pub(crate) fn new(plan: &Plan, board: &Board, start: Start<'_>) -> Result<Self, Error> {
        let mut search = plan.search(board, start);
        let mut writer = MapWriter::new(board.shape());
        let mut trail = Vec::new();
        let mut has_layer = start.squares().next().is_some();
        while has_layer {
            writer.add_layer(&search)?;
            search.follow_corridor(board, &mut trail);
            if !trail.is_empty() {
                writer.add_trail(&trail)?;
                trail.clear();
            }
            has_layer = search.advance(plan, board);
        }
        Ok(writer.finish())
    }
}
