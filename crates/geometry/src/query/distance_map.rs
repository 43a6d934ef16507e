#![expect(clippy::inline_always, reason = "vector code must inline into its dispatch")]

use std::fmt;
use std::hash::{Hash, Hasher};

use itertools::Itertools;
use smallvec::SmallVec;

use crate::board::layout::{Layout, TileGrid};
use crate::board::{Bitboard, Shape, Square};
use crate::engine::{SquareArray, VectorPath, with_vectors};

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
#[derive(Clone)]
pub struct DistanceMap {
    pub(super) shape: Shape,
    pub(super) store: Store,
    pub(super) layer_count: u32,
}

/// Plane `k` has the squares where bit `k` of the distance plus one is set. So a layer is written a
/// word at a time, and a square takes only the bits that the farthest needs.
pub(super) type Planes = SmallVec<[Bitboard; 8]>;

#[derive(Clone)]
pub(super) enum Store {
    Planes(Planes),
    /// For corridors and mazes.
    Array(SquareArray),
}

impl DistanceMap {
    /// What [`DistanceMap::read_into`] writes for a square that cannot be reached.
    pub const UNREACHABLE: u32 = u32::MAX;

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
        let planes = match &self.store {
            Store::Planes(planes) => planes,
            Store::Array(array) => return array.distances_from(square).next().and_then(known),
        };
        let (word, bit) = Layout::of(self.shape).locate(square);
        let digits = planes.iter().rev().map(|plane| plane.words()[word as usize] & bit != 0);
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
        let mut reached = Bitboard::new(self.shape);
        match &self.store {
            Store::Planes(planes) => planes.iter().for_each(|plane| reached |= plane),
            Store::Array(_) => {
                reached.extend(self.shape.squares().filter(|&square| self.get(square).is_some()));
            }
        }
        reached
    }

    /// The distances as a page shows them: rows from the top, each from the left. A row has its [columns](Shape::columns).
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<u32>>> {
        (0..self.shape.height()).rev().map(|rank| {
            let files = self.shape.columns(rank);
            let first = Square::new(files.start / 8 * 8, rank);
            let mut row: SmallVec<[u32; 16]> =
                SmallVec::from_elem(0, (first.file()..files.end).len());
            self.read_from(first, &mut row);
            Row { next: row.len() - files.len(), distances: row }
        })
    }

    /// Writes every distance, in the order of [`Shape::rows`], with
    /// [`DistanceMap::UNREACHABLE`] where there is none. It is the fastest way to read them all.
    ///
    /// # Panics
    ///
    /// If the slice does not have one place for each square.
    pub fn read_into(&self, distances: &mut [u32]) {
        assert_eq!(distances.len(), self.shape.area(), "expected a place for each square");
        let rows = distances.chunks_mut(self.shape.width() as usize);
        rows.zip((0..self.shape.height()).rev())
            .for_each(|(row, rank)| self.read_from(Square::new(0, rank), row));
    }

    /// The memory that its distances take.
    pub(super) fn bytes(&self) -> usize {
        match &self.store {
            Store::Planes(planes) => planes.iter().map(|plane| size_of_val(plane.words())).sum(),
            Store::Array(array) => array.len() * size_of::<u32>(),
        }
    }

    /// Reads along a rank, from the first file of a tile.
    fn read_from(&self, first: Square, row: &mut [u32]) {
        let planes = match &self.store {
            Store::Planes(planes) => planes,
            Store::Array(array) => {
                let distances = array.distances_from(first);
                return row
                    .iter_mut()
                    .zip(distances)
                    .for_each(|(place, distance)| *place = distance);
            }
        };
        let Layout::Tiles(grid) = Layout::of(self.shape) else {
            let distance =
                |file| self.get(Square::new(file, first.rank())).unwrap_or(Self::UNREACHABLE);
            return (first.file()..).zip(row).for_each(|(file, place)| *place = distance(file));
        };
        with_vectors!(VectorPath::best(), _ => read_planes(planes, grid, first, row));
    }
}

#[inline(always)]
fn read_planes(planes: &[Bitboard], grid: TileGrid, first: Square, row: &mut [u32]) {
    // The planes hold the distance plus one, so a square that is in none of them stays at this.
    row.fill(DistanceMap::UNREACHABLE);
    for (first_tile, stretch) in
        (first.file() / 8..).step_by(STRETCH).zip(row.chunks_mut(8 * STRETCH))
    {
        for (shift, planes) in (0..).step_by(8).zip(planes.chunks(8)) {
            let digits = eight_digits(planes, grid, first_tile, first.rank());
            for (distance, &digits) in stretch.iter_mut().zip(digits.as_flattened()) {
                *distance = distance.wrapping_add(u32::from(digits) << shift);
            }
        }
    }
}

/// How many tiles of a rank are read at a time.
const STRETCH: usize = 32;

/// For a stretch of a rank, a byte for each square with its bits of up to eight planes.
#[inline(always)]
fn eight_digits(
    planes: &[Bitboard],
    grid: TileGrid,
    first_tile: u32,
    rank: u32,
) -> [[u8; 8]; STRETCH] {
    // For each tile, a byte for each plane with a bit for each file.
    let mut bytes = [0_u64; STRETCH];
    for plane in planes.iter().rev() {
        let tiles = &plane.words()[grid.index(first_tile, rank / 8) as usize..];
        for (bytes, tile) in bytes.iter_mut().zip(tiles) {
            *bytes = *bytes << 8 | tile >> (rank % 8 * 8) & 0xff;
        }
    }
    let mut digits = [[0; 8]; STRETCH];
    for (digits, &bytes) in digits.iter_mut().zip(&bytes) {
        *digits = transposed(bytes).to_le_bytes();
    }
    digits
}

/// An 8 x 8 matrix of bits, flipped about its diagonal by three delta swaps.
#[inline(always)]
fn transposed(bits: u64) -> u64 {
    let swap = |bits: u64, delta: u32, mask: u64| {
        let differing = (bits ^ bits >> delta) & mask;
        bits ^ differing ^ differing << delta
    };
    let bits = swap(bits, 7, 0x00aa_00aa_00aa_00aa);
    let bits = swap(bits, 14, 0x0000_cccc_0000_cccc);
    swap(bits, 28, 0x0000_0000_f0f0_f0f0)
}

/// The distances of one rank.
struct Row {
    distances: SmallVec<[u32; 16]>,
    next: usize,
}

impl Iterator for Row {
    type Item = Option<u32>;

    #[inline]
    fn next(&mut self) -> Option<Option<u32>> {
        let &distance = self.distances.get(self.next)?;
        self.next += 1;
        Some(known(distance))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.distances.len() - self.next;
        (left, Some(left))
    }

    /// A loop over the slice, which the compiler can vectorise.
    #[inline]
    fn fold<B, F: FnMut(B, Option<u32>) -> B>(self, first: B, step: F) -> B {
        self.distances[self.next..].iter().copied().map(known).fold(first, step)
    }
}

#[inline]
fn known(distance: u32) -> Option<u32> {
    (distance != DistanceMap::UNREACHABLE).then_some(distance)
}

/// Maps are equal if their shapes and their distances are, however those are stored.
impl PartialEq for DistanceMap {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape && self.rows().flatten().eq(other.rows().flatten())
    }
}

impl Eq for DistanceMap {}

impl Hash for DistanceMap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shape.hash(state);
        self.rows().flatten().for_each(|distance| distance.hash(state));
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
