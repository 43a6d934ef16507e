use std::fmt;

use itertools::Itertools;
use smallvec::SmallVec;

use crate::board::layout::{Layout, ones};
use crate::board::{Bitboard, Board, Shape, Square};
use crate::engine::words::Words;
use crate::engine::{Marks, Plan};
use crate::error::Error;
use crate::piece::Start;

/// How many layers write their high planes together; a power of two.
const RUN: u32 = 16;

/// The distance from a start to every square.
///
/// ```
/// use geometry::{Board, Piece, Range, Ray, Shape, Square, Step};
///
/// let leaper = Piece::symmetric(Ray::new(Step::new(1, 2)?, Range::ONE))?;
/// let map = leaper.distance_map(&Board::new(Shape::square(3)?), Square::new(0, 0))?;
/// assert_eq!(map.to_string(), "2 1 4\n3 . 1\n0 3 2\n");
/// assert_eq!(map.get(Square::new(2, 2)), Some(4));
/// # Ok::<(), geometry::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DistanceMap {
    shape: Shape,
    /// Plane `k` has the squares where bit `k` of the distance plus one is set. So a layer is
    /// written a word at a time, and a square takes only the bits that the farthest needs.
    planes: SmallVec<[Bitboard; 8]>,
    layer_count: u32,
}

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
        let mut has_layer = start.squares().next().is_some();
        while has_layer {
            writer.add_layer(&search)?;
            has_layer = search.advance(plan, board);
        }
        Ok(writer.finish())
    }

    /// The shape of the board that was searched.
    #[must_use]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The distance to a square; `None` if it cannot be reached.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    #[must_use]
    #[inline]
    #[track_caller]
    pub fn get(&self, square: Square) -> Option<u32> {
        self.shape.assert_contains(square);
        let (word, bit) = Layout::of(self.shape).locate(square);
        let digits = self.planes.iter().rev().map(|plane| plane.words()[word as usize] & bit != 0);
        digits.fold(0, |number, digit| number << 1 | u32::from(digit)).checked_sub(1)
    }

    /// The greatest distance; `None` only from an empty set of starts.
    #[must_use]
    pub fn greatest(&self) -> Option<u32> {
        self.layer_count.checked_sub(1)
    }

    /// The squares that have a distance.
    #[must_use]
    pub fn reachable(&self) -> Bitboard {
        self.planes.iter().fold(Bitboard::new(self.shape), |reached, plane| reached | plane)
    }

    /// The distances as a page shows them: rows from the top, each from the left.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<u32>>> {
        self.shape.rows().map(|row| row.map(|square| self.get(square)))
    }
}

/// A table of the distances, with `.` for a square that cannot be reached.
impl fmt::Display for DistanceMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.greatest().unwrap_or(0).to_string().len();
        self.rows().try_for_each(|row| {
            let cells = row.format_with(" ", |distance, write| match distance {
                Some(distance) => write(&format_args!("{distance:width$}")),
                None => write(&format_args!("{:>width$}", '.')),
            });
            writeln!(f, "{cells}")
        })
    }
}

impl fmt::Debug for DistanceMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DistanceMap {}\n{self}", self.shape)
    }
}
