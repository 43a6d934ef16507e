mod iter;
mod ops;

pub use iter::Squares;

use crate::board::layout::{Layout, TileGrid, corner, is_one_word, tile_corner};
use crate::board::{Shape, Square};
use crate::error::Error;

/// A set of squares of one board [`Shape`].
///
/// The operators `|`, `&`, `^`, `-` and `!` are those of sets. A board of up to 128 squares
/// allocates nothing.
///
/// ```
/// use geometry::{Bitboard, Shape};
///
/// let shape = Shape::new(4, 2)?;
/// let pair = Bitboard::from_squares(shape, ["a1".parse()?, "c2".parse()?])?;
/// assert_eq!(pair.to_string(), ". . x .\nx . . .\n");
/// assert_eq!((!&pair).len(), 6);
/// # Ok::<(), geometry::ParseError>(())
/// ```
///
/// # Panics
///
/// The operators and comparisons of two sets panic if their shapes differ; `==` is just false.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bitboard {
    shape: Shape,
    words: Words,
}

/// Bits that stand for no square are always clear.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Words {
    Rows([u64; 2]),
    Tiles(Box<[u64]>),
}

impl Bitboard {
    /// The set of no squares.
    #[must_use]
    #[inline]
    pub fn new(shape: Shape) -> Self {
        let words = match Layout::of(shape) {
            Layout::Rows { .. } => Words::Rows([0; 2]),
            Layout::Tiles(grid) => Words::Tiles(vec![0; grid.word_count()].into()),
        };
        Self { shape, words }
    }

    /// The set of no squares, for work that may need very many sets.
    pub(crate) fn try_new(shape: Shape) -> Result<Self, Error> {
        let Layout::Tiles(grid) = Layout::of(shape) else { return Ok(Self::new(shape)) };
        let mut words = crate::error::reserved(grid.word_count())?;
        words.resize(grid.word_count(), 0);
        Ok(Self { shape, words: Words::Tiles(words.into()) })
    }

    /// The set of all squares.
    #[must_use]
    pub fn full(shape: Shape) -> Self {
        !Self::new(shape)
    }

    /// The set of the given squares.
    ///
    /// # Errors
    ///
    /// If a square is off the board.
    pub fn from_squares(
        shape: Shape,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Error> {
        let mut set = Self::new(shape);
        for square in squares {
            shape.check_square(square)?;
            set.insert(square);
        }
        Ok(set)
    }

    /// The set whose squares are the bits `8 * rank + file`, as in most chess engines.
    ///
    /// # Errors
    ///
    /// If the board is not within 8 x 8, or a bit is off it.
    #[inline]
    pub fn from_u64(shape: Shape, bits: u64) -> Result<Self, Error> {
        if !is_one_word(shape) || bits & !tile_corner(shape.width(), shape.height()) != 0 {
            return Err(Error::BadBits { bits, shape });
        }
        Ok(Self::from_word(shape, bits))
    }

    /// The squares as the bits `8 * rank + file`; `None` unless the board is within 8 x 8.
    #[must_use]
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        is_one_word(self.shape).then(|| self.row_words()[0])
    }

    /// The set whose squares are the bits `width * rank + file`, as in engines for larger boards.
    ///
    /// # Errors
    ///
    /// If the board has more than 128 squares, or a bit is off it.
    pub fn from_u128(shape: Shape, bits: u128) -> Result<Self, Error> {
        let used = (u128::BITS - bits.leading_zeros()) as usize;
        if shape.area() > u128::BITS as usize || used > shape.area() {
            return Err(Error::BadWideBits { shape });
        }
        Self::from_squares(
            shape,
            (0..used).filter(|bit| bits >> bit & 1 == 1).map(|bit| shape.square_at(bit)),
        )
    }

    /// The squares as the bits `width * rank + file`; `None` on more than 128 squares.
    #[must_use]
    pub fn to_u128(&self) -> Option<u128> {
        let fits = self.shape.area() <= u128::BITS as usize;
        fits.then(|| self.iter().map(|square| 1 << self.shape.index(square)).sum())
    }

    /// The shape whose squares these are.
    #[must_use]
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The number of squares in the set.
    #[must_use]
    #[inline]
    pub fn len(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no squares.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    /// Whether the set has the square. No set has a square that is off its board.
    #[must_use]
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.shape.contains(square) && {
            let (word, bit) = self.layout().locate(square);
            self.words()[word as usize] & bit != 0
        }
    }

    /// Adds a square, and tells whether it is new.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, square: Square) -> bool {
        self.shape.assert_contains(square);
        let (word, bit) = self.layout().locate(square);
        let word = &mut self.words_mut()[word as usize];
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    /// Takes a square out, and tells whether it was there.
    #[inline]
    pub fn remove(&mut self, square: Square) -> bool {
        let was_there = self.contains(square);
        if was_there {
            let (word, bit) = self.layout().locate(square);
            self.words_mut()[word as usize] &= !bit;
        }
        was_there
    }

    /// The squares, rank by rank from a1.
    pub fn iter(&self) -> Squares<'_> {
        self.into_iter()
    }

    #[inline]
    pub(crate) fn layout(&self) -> Layout {
        match self.words {
            Words::Rows(_) => Layout::rows(self.shape),
            Words::Tiles(_) => Layout::Tiles(TileGrid { shape: self.shape }),
        }
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        match &self.words {
            Words::Rows(words) => words,
            Words::Tiles(words) => words,
        }
    }

    #[inline]
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        match &mut self.words {
            Words::Rows(words) => words,
            Words::Tiles(words) => words,
        }
    }

    /// A set in the row layout, from its bits.
    #[inline]
    pub(crate) fn from_rows(shape: Shape, bits: u128) -> Self {
        Self { shape, words: Words::Rows(halves(bits)) }
    }

    /// A set of a board within 8 x 8, from its bits.
    #[inline]
    pub(crate) fn from_word(shape: Shape, bits: u64) -> Self {
        Self { shape, words: Words::Rows([bits, 0]) }
    }

    /// The bits of a set in the row layout.
    #[inline]
    pub(crate) fn rows(&self) -> u128 {
        let &[low, high] = self.row_words();
        u128::from(high) << 64 | u128::from(low)
    }

    /// The same as two words, the low one first.
    #[inline]
    pub(crate) fn row_words(&self) -> &[u64; 2] {
        match &self.words {
            Words::Rows(words) => words,
            Words::Tiles(_) => unreachable!("the shape decides the layout"),
        }
    }

    /// Adds squares of one rank, given as a bit for each file, eight to a byte.
    pub(crate) fn insert_rank(&mut self, rank: u32, files: &[u8]) {
        match self.layout() {
            Layout::Rows { stride } => {
                let row = files.iter().rev().fold(0, |row, &byte| row << 8 | u128::from(byte));
                *self = Self::from_rows(self.shape, self.rows() | row << (rank * stride));
            }
            Layout::Tiles(grid) => {
                let band = &mut self.words_mut()[grid.index(0, rank / 8) as usize..];
                for (tile, &byte) in band.iter_mut().zip(files) {
                    *tile |= u64::from(byte) << (rank % 8 * 8);
                }
            }
        }
    }

    /// The set on a wider shape, with each rank moved to its [columns](Shape::columns) there.
    pub(crate) fn in_columns_of(&self, shape: Shape) -> Self {
        let (mut moved, layout, mut files) = (Self::new(shape), self.layout(), Vec::new());
        for rank in 0..shape.height() {
            let first = shape.columns(rank).start;
            let eight_files = |file| match layout {
                Layout::Tiles(grid) => self.words()[grid.index(file / 8, rank / 8) as usize]
                    .to_le_bytes()[rank as usize % 8],
                Layout::Rows { .. } => (0..8)
                    .map(|bit| u8::from(self.contains(Square::new(file + bit, rank))) << bit)
                    .sum(),
            };
            files.clear();
            files.resize(first as usize / 8, 0);
            let mut carry = 0;
            for byte in (0..self.shape.width()).step_by(8).map(eight_files) {
                let [low, high] = (u16::from(byte) << (first % 8)).to_le_bytes();
                files.push(low | std::mem::replace(&mut carry, high));
            }
            files.extend((carry != 0).then_some(carry));
            moved.insert_rank(rank, &files);
        }
        moved
    }

    /// Adds squares given as words with their indices.
    #[inline]
    pub(crate) fn insert_words(&mut self, added: impl Iterator<Item = (u32, u64)>) {
        let words = self.words_mut();
        added.for_each(|(word, bits)| words[word as usize] |= bits);
    }

    /// For a shape of the same size.
    pub(crate) fn set_shape(&mut self, shape: Shape) {
        self.shape = shape;
    }

    fn invert(&mut self) {
        match self.layout() {
            Layout::Rows { stride } => {
                let all = corner(self.shape.width(), self.shape.height(), stride);
                *self = Self::from_rows(self.shape, self.rows() ^ all);
            }
            Layout::Tiles(grid) => {
                for band in 0..grid.bands() {
                    let tiles = &mut self.words_mut()[grid.index(0, band) as usize..];
                    for (column, tile) in (0..grid.columns()).zip(tiles) {
                        *tile ^= grid.on_board(column, band);
                    }
                }
            }
        }
    }
}

/// The low word, then the high one.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "each cast takes one half")]
pub(crate) fn halves(bits: u128) -> [u64; 2] {
    [bits as u64, (bits >> 64) as u64]
}

/// Adds squares as [`Bitboard::insert`] does, with its panic.
impl Extend<Square> for Bitboard {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        for square in squares {
            self.insert(square);
        }
    }
}
