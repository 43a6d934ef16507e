//! Writes the layers of a search into a map.

use smallvec::SmallVec;

use super::DistanceMap;
use crate::board::layout::{Layout, ones};
use crate::board::{Bitboard, Board, Shape};
use crate::engine::words::{Word, Words};
use crate::engine::{Marks, Plan};
use crate::error::Error;
use crate::piece::Start;

/// How many layers write their high planes together.
const RUN: u32 = 1 << LOW_DIGITS;
const LOW_DIGITS: usize = 4;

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

    /// Adds layers of one word each, and empties their list. Plane by plane is kinder to the cache.
    fn add_trail(&mut self, trail: &mut Vec<Word>) -> Result<(), Error> {
        self.end_run();
        let first = self.map.layer_count + 1;
        let stretches = Stretch::all(trail, &mut self.map.layer_count);
        let last = self.map.layer_count;
        trail.clear();
        while last >> self.map.planes.len() != 0 {
            self.map.planes.push(Bitboard::try_new(self.map.shape)?);
        }
        for (digit, plane) in self.map.planes.iter_mut().enumerate() {
            let stretches = stretches.iter();
            if digit < LOW_DIGITS {
                plane.insert_words(stretches.map(|stretch| (stretch.tile, stretch.low[digit])));
            } else if first >> digit != last >> digit || last >> digit & 1 == 1 {
                plane.insert_words(stretches.map(|stretch| {
                    (stretch.tile, stretch.squares * u64::from(stretch.number >> digit & 1))
                }));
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

/// Layers of one run that follow each other in one tile.
#[derive(Default)]
struct Stretch {
    tile: u32,
    /// The number of its first layer.
    number: u32,
    squares: u64,
    /// Its squares in each of the low planes.
    low: [u64; LOW_DIGITS],
}

impl Stretch {
    /// The layers are numbered on from `count`.
    fn all(trail: &[Word], count: &mut u32) -> Vec<Self> {
        let (mut all, mut number) = (Vec::with_capacity(trail.len()), *count);
        let mut stretch = Self { number: number + 1, ..Self::default() };
        for &(tile, bits) in trail {
            number += 1;
            if tile != stretch.tile || number.is_multiple_of(RUN) {
                all.push(std::mem::replace(&mut stretch, Self { tile, number, ..Self::default() }));
            }
            stretch.squares |= bits;
            for (digit, low) in stretch.low.iter_mut().enumerate() {
                *low |= bits * u64::from(number >> digit & 1);
            }
        }
        all.push(stretch);
        *count = number;
        all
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
                writer.add_trail(&mut trail)?;
            }
            has_layer = search.advance(plan, board);
        }
        Ok(writer.finish())
    }
}
