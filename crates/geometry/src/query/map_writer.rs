//! Writes the layers of a search into a map.

use smallvec::SmallVec;

use super::DistanceMap;
use crate::board::layout::ones;
use crate::board::{Bitboard, Board, Shape};
use crate::engine::Plan;
use crate::engine::words::{Word, Words};
use crate::error::Error;
use crate::piece::Start;

/// In a corridor, so many layers in a row differ only in their low planes, and write the rest together.
const RUN: u32 = 1 << LOW_DIGITS;
const LOW_DIGITS: usize = 4;

/// Writes a [`DistanceMap`] layer by layer.
pub(crate) struct MapWriter {
    map: DistanceMap,
}

impl MapWriter {
    pub(crate) fn new(shape: Shape) -> Self {
        Self { map: DistanceMap { shape, planes: SmallVec::new(), layer_count: 0 } }
    }

    #[inline]
    pub(crate) fn add_layer(&mut self, layer: &(impl Words + ?Sized)) -> Result<(), Error> {
        let number = self.map.layer_count + 1;
        if number.is_power_of_two() {
            self.map.planes.push(Bitboard::try_new(self.map.shape)?);
        }
        self.map.layer_count = number;
        let planes = self.map.planes.as_mut_slice();
        for plane in ones(number.into()) {
            let words = planes[plane as usize].words_mut();
            layer.for_each_word(|index, bits| words[index as usize] |= bits);
        }
        Ok(())
    }

    /// Adds a corridor's layers, of one square each, and empties their list. It writes one plane at
    /// a time, so that the cache holds the part of that plane that it works on.
    fn add_trail(&mut self, trail: &mut Vec<Word>) -> Result<(), Error> {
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

    pub(crate) fn finish(self) -> DistanceMap {
        self.map
    }
}

/// Consecutive layers of a corridor that lie in one tile, and agree in their high planes.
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
