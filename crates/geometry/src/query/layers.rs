use std::borrow::Cow;
use std::fmt;
use std::iter::FusedIterator;

use smallvec::SmallVec;

use crate::board::layout::Layout;
use crate::board::{Bitboard, Board, Shape, Square};
use crate::engine::words::Words;
use crate::engine::{Plan, Search};
use crate::piece::Start;

/// The squares at 0, 1, 2 and more moves from a start, until no more can be reached.
///
/// ```
/// use geometry::{Board, Piece, Range, Ray, Square, Step};
///
/// let leaper = Piece::symmetric(Ray::new(Step::new(1, 2)?, Range::ONE))?;
/// let board = Board::default();
/// let sizes = leaper.layers(&board, Square::new(0, 0))?.map(|layer| layer.len());
/// assert!(sizes.eq([1, 2, 9, 20, 21, 10, 1]));
/// # Ok::<(), geometry::Error>(())
/// ```
#[must_use = "iterators are lazy"]
pub struct Layers<'a> {
    plan: Cow<'a, Plan>,
    board: &'a Board,
    search: Search,
    next_distance: u32,
}

impl<'a> Layers<'a> {
    pub(super) fn new(plan: Cow<'a, Plan>, board: &'a Board, start: Start<'_>) -> Self {
        Self { search: plan.search(board, start), plan, board, next_distance: 0 }
    }
}

impl Iterator for Layers<'_> {
    type Item = Layer;

    fn next(&mut self) -> Option<Layer> {
        let distance = self.next_distance;
        if distance > 0 {
            self.search.advance(&self.plan, self.board);
        }
        let mut words = SmallVec::new();
        self.search.for_each_word(|index, bits| words.push((index, bits)));
        (!words.is_empty()).then(|| {
            self.next_distance += 1;
            Layer { shape: self.board.shape(), distance, words }
        })
    }
}

impl FusedIterator for Layers<'_> {}

impl fmt::Debug for Layers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layers").field("next_distance", &self.next_distance).finish_non_exhaustive()
    }
}

/// The squares at one distance; never none. Its size follows their number, not the board's area.
#[derive(Clone)]
pub struct Layer {
    shape: Shape,
    distance: u32,
    words: SmallVec<[(u32, u64); 2]>,
}

impl Layer {
    /// The number of moves to each of the squares.
    #[must_use]
    pub fn distance(&self) -> u32 {
        self.distance
    }

    /// The number of squares.
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "a layer is never empty")]
    pub fn len(&self) -> usize {
        self.words.iter().map(|(_, bits)| bits.count_ones() as usize).sum()
    }

    /// The squares, in no particular order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let layout = Layout::of(self.shape);
        self.words.iter().flat_map(move |&(word, bits)| layout.squares(word, bits))
    }

    /// The squares as a set.
    #[must_use]
    pub fn to_bitboard(&self) -> Bitboard {
        let mut set = Bitboard::new(self.shape);
        set.insert_words(self.words.iter().copied());
        set
    }
}

impl fmt::Debug for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layer {} ", self.distance)?;
        f.debug_set().entries(self.squares()).finish()
    }
}
