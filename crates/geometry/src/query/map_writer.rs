//! Writes the layers of a search into a map.

use super::DistanceMap;
use super::distance_map::{Planes, Store};
use crate::board::layout::ones;
use crate::board::{Bitboard, Board, Shape};
use crate::engine::words::Words;
use crate::engine::{Marks, Plan, SquareArray};
use crate::error::Error;
use crate::piece::Start;

/// A search is judged once, when it has a layer for every so many squares, and no fewer layers than
/// this. Little is lost if it then begins again as a queue.
const TRIAL: usize = 512;

/// So many layers in a row differ only in the low planes, and so are written to the others together.
const BATCH: u32 = 8;
const FIRST_BATCHED: u32 = 8 * BATCH;

/// Writes a [`DistanceMap`] layer by layer.
pub(crate) struct MapWriter {
    shape: Shape,
    planes: Planes,
    layer_count: u32,
    /// The layers of this [`BATCH`], which are not yet in the high planes. The first few batches go without.
    recent: Option<Marks>,
}

impl MapWriter {
    pub(crate) fn new(shape: Shape) -> Self {
        Self { shape, planes: Planes::new(), layer_count: 0, recent: None }
    }

    #[inline]
    pub(crate) fn add_layer(&mut self, layer: &(impl Words + ?Sized)) -> Result<(), Error> {
        let number = self.layer_count + 1;
        if number.is_multiple_of(BATCH) {
            self.write_batch();
        }
        if number.is_power_of_two() {
            self.planes.push(Bitboard::try_new(self.shape)?);
        }
        if number == FIRST_BATCHED {
            self.recent = Some(Marks::new(self.planes[0].words().len()));
        }
        self.layer_count = number;
        let (planes, mut digits) = (self.planes.as_mut_slice(), number);
        if let Some(recent) = &mut self.recent {
            let mut recent = recent.marker();
            layer.for_each_word(|index, bits| recent.add(index, bits));
            digits %= BATCH;
        }
        for plane in ones(digits.into()) {
            let words = planes[plane as usize].words_mut();
            layer.for_each_word(|index, bits| words[index as usize] |= bits);
        }
        Ok(())
    }

    fn write_batch(&mut self) {
        let Some(recent) = &mut self.recent else { return };
        for plane in ones((self.layer_count - self.layer_count % BATCH).into()) {
            let words = self.planes[plane as usize].words_mut();
            recent.for_each(|index, bits| words[index as usize] |= bits);
        }
        recent.clear();
    }

    pub(crate) fn finish(mut self) -> DistanceMap {
        self.write_batch();
        let Self { shape, planes, layer_count, .. } = self;
        DistanceMap { shape, store: Store::Planes(planes), layer_count }
    }
}

impl DistanceMap {
    pub(crate) fn new(plan: &Plan, board: &Board, start: Start<'_>) -> Result<Self, Error> {
        let (shape, mut search) = (board.shape(), plan.search(board, start));
        let (mut writer, trial) = (MapWriter::new(shape), TRIAL.max(shape.area() / TRIAL));
        let mut has_layer = start.squares().next().is_some();
        while has_layer {
            writer.add_layer(&search)?;
            if writer.layer_count as usize == trial
                && search.is_thin(trial)
                && let Some(mut array) = SquareArray::new(&plan.description, board, start.history())
            {
                drop(writer);
                let layer_count = array.search(board, start);
                return Ok(Self { shape, store: Store::Array(array), layer_count });
            }
            has_layer = search.advance(plan, board);
        }
        Ok(writer.finish())
    }
}
