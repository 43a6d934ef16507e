//! The pieces on the board and in the pockets, with a log that takes changes back.

use geometry::{Shape, Side, Square, Symbol};
use rules::Position;

/// A square's place on its board, rank by rank from a1.
pub(crate) type Index = u16;
/// A piece's place in [`Variant::pieces`](rules::Variant::pieces): a symbol of one side.
pub(crate) type PieceId = u8;

#[expect(clippy::cast_possible_truncation, reason = "a variant has at most 2^16 squares")]
pub(crate) fn index_of(shape: Shape, square: Square) -> Index {
    (square.rank() * shape.width() + square.file()) as Index
}

pub(crate) fn square_at(shape: Shape, index: Index) -> Square {
    Square::new(u32::from(index) % shape.width(), u32::from(index) / shape.width())
}

/// The places of a word's bits, where the word stands for the squares from `first` on.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "a variant has at most 2^16 squares")]
pub(crate) fn ones(mut bits: u128, first: usize) -> impl Iterator<Item = Index> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some((first + lowest as usize) as Index)
    })
}

/// Some squares, 128 to a word.
#[derive(Clone, Debug, Default)]
pub(crate) struct Region(Vec<u128>);

impl Region {
    pub(crate) fn new(shape: Shape, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut words = vec![0; shape.area().div_ceil(128)];
        for index in squares.into_iter().map(|square| usize::from(index_of(shape, square))) {
            words[index / 128] |= 1 << (index % 128);
        }
        Self(words)
    }

    #[inline]
    pub(crate) fn contains(&self, index: Index) -> bool {
        self.0.get(usize::from(index) / 128).is_some_and(|word| word >> (index % 128) & 1 == 1)
    }

    /// On a board of up to 128 squares, all of them.
    #[inline]
    pub(crate) fn bits(&self) -> u128 {
        self.0.first().copied().unwrap_or(0)
    }

    fn words(&self) -> &[u128] {
        &self.0
    }
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cell {
    Empty,
    Wall,
    Piece(PieceId),
    /// A piece that a FEN marks with `~`, and that goes to a pocket as a pawn.
    FormerPawn(PieceId),
}

impl Cell {
    #[inline]
    pub(crate) fn piece(self) -> Option<PieceId> {
        match self {
            Self::Piece(piece) | Self::FormerPawn(piece) => Some(piece),
            Self::Empty | Self::Wall => None,
        }
    }
}

/// What a square or a pocket held before it was changed.
#[derive(Clone, Copy, Debug)]
enum Change {
    Square(Index, Cell),
    Pocket(PieceId, u32),
}

/// The sets of squares that a board keeps, in their order. Those of the single pieces follow.
const OCCUPIED: usize = 0;
const SIDES: usize = 1;
const PIECES: usize = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Board {
    cells: Vec<Cell>,
    /// Each set takes `words` in a row.
    sets: Vec<u128>,
    words: usize,
    /// By piece, how many stand on the board, and how many are in its side's pocket.
    counts: Vec<u32>,
    pockets: Vec<u32>,
    first_of_black: PieceId,
    /// The same position, for moves that do not come from tables.
    mirror: Option<Box<Position>>,
    log: Vec<Change>,
}

impl Board {
    /// An empty board. `mirror` is an empty position of its variant.
    pub(crate) fn new(area: usize, first_of_black: PieceId, mirror: Option<Position>) -> Self {
        let (words, pieces) = (area.div_ceil(128), 2 * usize::from(first_of_black));
        Self {
            cells: vec![Cell::Empty; area],
            sets: vec![0; (PIECES + pieces) * words],
            words,
            counts: vec![0; pieces],
            pockets: vec![0; pieces],
            first_of_black,
            mirror: mirror.map(Box::new),
            log: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn cell(&self, index: Index) -> Cell {
        self.cells[usize::from(index)]
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[inline]
    pub(crate) fn is_empty(&self, index: Index) -> bool {
        self.cell(index) == Cell::Empty
    }

    #[inline]
    pub(crate) fn count(&self, pieces: &[PieceId]) -> u32 {
        pieces.iter().map(|&piece| self.counts[usize::from(piece)]).sum()
    }

    #[inline]
    pub(crate) fn in_pocket(&self, pieces: &[PieceId]) -> u32 {
        pieces.iter().map(|&piece| self.pockets[usize::from(piece)]).sum()
    }

    pub(crate) fn pockets(&self) -> &[u32] {
        &self.pockets
    }

    pub(crate) fn mirror(&self) -> &Position {
        self.mirror.as_ref().expect("a board has a mirror unless its moves come from tables")
    }

    #[inline]
    fn squares_in(&self, set: usize) -> impl Iterator<Item = Index> {
        let words = self.sets[set * self.words..][..self.words].iter();
        words.enumerate().flat_map(|(word, &bits)| ones(bits, 128 * word))
    }

    #[inline]
    pub(crate) fn squares_of(&self, side: Side) -> impl Iterator<Item = Index> {
        self.squares_in(SIDES + side as usize)
    }

    #[inline]
    pub(crate) fn squares_with(&self, pieces: &[PieceId]) -> impl Iterator<Item = Index> {
        pieces.iter().flat_map(|&piece| self.squares_in(PIECES + usize::from(piece)))
    }

    #[inline]
    pub(crate) fn empty_squares_in(&self, region: &Region) -> impl Iterator<Item = Index> {
        let words = region.words().iter().zip(&self.sets[OCCUPIED..]).enumerate();
        words.flat_map(|(word, (wanted, occupied))| ones(wanted & !occupied, 128 * word))
    }

    /// On a board of up to 128 squares, the squares with a piece or a wall.
    #[inline]
    pub(crate) fn occupied_bits(&self) -> u128 {
        self.sets[OCCUPIED]
    }

    /// On such a board, the squares of a side.
    #[inline]
    pub(crate) fn side_bits(&self, side: Side) -> u128 {
        self.sets[SIDES + side as usize]
    }

    /// On such a board, the squares of each piece.
    #[inline]
    pub(crate) fn piece_bits(&self) -> &[u128] {
        &self.sets[PIECES..]
    }

    /// Replaces what stands on a square, and returns that.
    #[inline]
    pub(crate) fn replace(&mut self, index: Index, cell: Cell) -> Cell {
        let old = self.write(index, cell);
        self.log.push(Change::Square(index, old));
        old
    }

    #[inline]
    pub(crate) fn add_to_pocket(&mut self, piece: PieceId, change: i32) {
        let count = &mut self.pockets[usize::from(piece)];
        self.log.push(Change::Pocket(piece, *count));
        *count = count.saturating_add_signed(change);
    }

    /// A point in the log, to go back to.
    #[inline]
    pub(crate) fn checkpoint(&self) -> usize {
        self.log.len()
    }

    #[inline]
    pub(crate) fn changed_since(&self, checkpoint: usize) -> impl Iterator<Item = Index> {
        self.log[checkpoint..].iter().filter_map(|change| match *change {
            Change::Square(index, _) => Some(index),
            Change::Pocket(..) => None,
        })
    }

    #[inline]
    pub(crate) fn go_back_to(&mut self, checkpoint: usize) {
        while self.log.len() > checkpoint {
            match self.log.pop() {
                Some(Change::Square(index, cell)) => _ = self.write(index, cell),
                Some(Change::Pocket(piece, count)) => self.pockets[usize::from(piece)] = count,
                None => {}
            }
        }
    }

    pub(crate) fn without_log(&self) -> Self {
        Self {
            cells: self.cells.clone(),
            sets: self.sets.clone(),
            counts: self.counts.clone(),
            pockets: self.pockets.clone(),
            mirror: self.mirror.clone(),
            log: Vec::new(),
            ..*self
        }
    }

    #[inline]
    fn write(&mut self, index: Index, cell: Cell) -> Cell {
        let old = std::mem::replace(&mut self.cells[usize::from(index)], cell);
        let (word, bit) = (usize::from(index) / 128, 1_u128 << (index % 128));
        if (old == Cell::Empty) != (cell == Cell::Empty) {
            self.sets[OCCUPIED * self.words + word] ^= bit;
        }
        for (piece, change) in [(old.piece(), -1), (cell.piece(), 1)] {
            let Some(piece) = piece else { continue };
            let side = usize::from(piece >= self.first_of_black);
            self.sets[(SIDES + side) * self.words + word] ^= bit;
            self.sets[(PIECES + usize::from(piece)) * self.words + word] ^= bit;
            let count = &mut self.counts[usize::from(piece)];
            *count = count.wrapping_add_signed(change);
        }
        if let Some(position) = &mut self.mirror {
            write_in(position, index, cell);
        }
        old
    }
}

/// Makes a square of a position hold what a cell does.
#[inline(never)]
pub(crate) fn write_in(position: &mut Position, index: Index, cell: Cell) {
    let square = square_at(position.shape(), index);
    let symbol = match cell {
        Cell::Empty => {
            position.remove(square);
            return;
        }
        Cell::Wall => Symbol::WALL,
        Cell::Piece(piece) | Cell::FormerPawn(piece) => {
            position.variant().pieces()[usize::from(piece)].symbol()
        }
    };
    position.put(square, symbol).expect("no piece of a game comes to stand on a hole");
}
