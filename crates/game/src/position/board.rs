//! The pieces on the board and in the pockets, with their key, and a log that takes changes back.

use geometry::{Shape, Side, Symbol};

use super::key::key_of_cell;
use super::region::ones;
use super::{Feature, Index, Region, key_of, square_at, words_for};
use crate::set::Set;

/// A piece's place in [`Variant::pieces`](rules::Variant::pieces): a symbol of one side.
pub(crate) type PieceId = u8;

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// What a rule may remember of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    /// Its piece has never moved, as far as some rule cares.
    Unmoved,
    /// The last move has marked it for en passant.
    Passed,
}

/// What takes one change back.
#[derive(Clone, Copy, Debug)]
enum Change {
    Lifted(Index, Cell),
    Put(Index),
    Flag(Index, Flag),
    Pocket(PieceId, u32),
}

/// A point in the log, to go back to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Checkpoint {
    length: usize,
    key: u64,
}

/// One word of each set of squares, but those of the single pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Word {
    occupied: u64,
    sides: [u64; 2],
    flags: [u64; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Counts {
    on_board: u32,
    in_pocket: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    cells: Box<[Cell]>,
    words: Box<[Word]>,
    /// By piece, the words of its squares.
    pieces: Box<[u64]>,
    /// By piece.
    counts: Box<[Counts]>,
    first_of_black: PieceId,
    /// The Zobrist key of all this, but for [`Flag::Passed`].
    key: u64,
    /// The same pieces, for moves that do not come from tables.
    mirror: Option<Box<rules::Position>>,
    log: Vec<Change>,
}

impl Board {
    /// An empty board. `mirror` is an empty position of its variant.
    pub(crate) fn new(
        shape: Shape,
        first_of_black: PieceId,
        mirror: Option<rules::Position>,
    ) -> Self {
        let (words, pieces) = (words_for(shape), 2 * usize::from(first_of_black));
        Self {
            cells: vec![Cell::Empty; shape.area()].into(),
            words: vec![Word::default(); words].into(),
            pieces: vec![0; pieces * words].into(),
            counts: vec![Counts::default(); pieces].into(),
            first_of_black,
            key: 0,
            mirror: mirror.map(Box::new),
            log: Vec::new(),
        }
    }

    pub(super) fn without_log(&self) -> Self {
        Self {
            cells: self.cells.clone(),
            words: self.words.clone(),
            pieces: self.pieces.clone(),
            counts: self.counts.clone(),
            mirror: self.mirror.clone(),
            log: Vec::new(),
            ..*self
        }
    }

    pub(super) fn has_same_contents(&self, other: &Self) -> bool {
        (&self.cells, &self.words, &self.counts) == (&other.cells, &other.words, &other.counts)
    }

    #[inline]
    pub(super) fn key(&self) -> u64 {
        self.key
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

    /// The piece on a square that is known to have one.
    #[inline]
    pub(crate) fn piece_on(&self, index: Index) -> PieceId {
        self.cell(index).piece().expect("a piece stands there")
    }

    #[inline]
    pub(crate) fn side_of(&self, piece: PieceId) -> Side {
        if piece < self.first_of_black { Side::White } else { Side::Black }
    }

    #[inline]
    pub(crate) fn count(&self, pieces: &[PieceId]) -> u32 {
        self.counts_of(pieces).on_board
    }

    #[inline]
    pub(crate) fn in_pocket(&self, pieces: &[PieceId]) -> u32 {
        self.counts_of(pieces).in_pocket
    }

    #[inline]
    fn counts_of(&self, pieces: &[PieceId]) -> Counts {
        // One piece is the usual case, for which a loop costs much more than its body.
        if let [piece] = *pieces {
            return self.counts[usize::from(piece)];
        }
        let each = pieces.iter().map(|&piece| self.counts[usize::from(piece)]);
        each.fold(Counts::default(), |a, b| Counts {
            on_board: a.on_board + b.on_board,
            in_pocket: a.in_pocket + b.in_pocket,
        })
    }

    pub(crate) fn mirror(&self) -> &rules::Position {
        self.mirror.as_ref().expect("a board has a mirror unless its moves come from tables")
    }

    #[inline]
    pub(crate) fn squares_of(&self, side: Side) -> impl Iterator<Item = Index> {
        ones(self.words.iter().map(move |word| word.sides[side as usize]))
    }

    #[inline]
    pub(crate) fn squares_with(&self, pieces: &[PieceId]) -> impl Iterator<Item = Index> {
        let length = self.words.len();
        pieces.iter().flat_map(move |&piece| {
            ones(self.pieces[usize::from(piece) * length..][..length].iter().copied())
        })
    }

    #[inline]
    pub(crate) fn empty_squares_in(&self, region: &Region) -> impl Iterator<Item = Index> {
        ones(region.words().iter().zip(&self.words).map(|(wanted, word)| wanted & !word.occupied))
    }

    pub(crate) fn walls(&self) -> impl Iterator<Item = Index> {
        ones(self.words.iter().map(|word| word.occupied & !word.sides[0] & !word.sides[1]))
    }

    #[inline]
    pub(crate) fn flagged(&self, flag: Flag) -> impl Iterator<Item = Index> {
        ones(self.words.iter().map(move |word| word.flags[flag as usize]))
    }

    /// The flagged squares where a side's pieces stand.
    #[inline]
    pub(crate) fn flagged_of(&self, flag: Flag, side: Side) -> impl Iterator<Item = Index> {
        ones(
            self.words
                .iter()
                .map(move |word| word.flags[flag as usize] & word.sides[side as usize]),
        )
    }

    #[inline]
    pub(crate) fn has_flag(&self, index: Index, flag: Flag) -> bool {
        self.words[usize::from(index) / 64].flags[flag as usize] >> (index % 64) & 1 == 1
    }

    /// On a board of `W` words, the squares with a piece or a wall.
    #[inline]
    pub(crate) fn occupied<const W: usize>(&self) -> Set<W> {
        Set::from_fn(|word| self.words[..W][word].occupied)
    }

    /// On such a board, the squares of a side.
    #[inline]
    pub(crate) fn side_set<const W: usize>(&self, side: Side) -> Set<W> {
        Set::from_fn(|word| self.words[..W][word].sides[side as usize])
    }

    /// On such a board, the squares of some pieces.
    #[inline]
    pub(crate) fn piece_set<const W: usize>(&self, pieces: &[PieceId]) -> Set<W> {
        let set_of = |piece: PieceId| Set::from_words(&self.pieces[usize::from(piece) * W..]);
        match *pieces {
            [] => Set::EMPTY,
            [piece] => set_of(piece),
            _ => pieces.iter().fold(Set::EMPTY, |all, &piece| all | set_of(piece)),
        }
    }

    /// Empties a square, and returns what stood there.
    #[inline]
    pub(crate) fn lift(&mut self, index: Index) -> Cell {
        let cell = self.clear(index);
        self.key ^= key_of_cell(index, cell);
        self.log.push(Change::Lifted(index, cell));
        cell
    }

    /// Puts a piece or a wall on an empty square.
    #[inline]
    pub(crate) fn put(&mut self, index: Index, cell: Cell) {
        self.fill(index, cell);
        self.key ^= key_of_cell(index, cell);
        self.log.push(Change::Put(index));
    }

    pub(crate) fn set_flag(&mut self, index: Index, flag: Flag, is_set: bool) {
        if self.has_flag(index, flag) == is_set {
            return;
        }
        self.toggle(index, flag);
        self.log.push(Change::Flag(index, flag));
        match flag {
            Flag::Unmoved => self.key ^= key_of(Feature::Unmoved, index.into(), 0),
            // Whether it bears on the game is for the rules to say.
            Flag::Passed => {}
        }
    }

    #[inline]
    pub(crate) fn add_to_pocket(&mut self, piece: PieceId, change: i32) {
        let count = &mut self.counts[usize::from(piece)].in_pocket;
        let old = std::mem::replace(count, count.saturating_add_signed(change));
        let key = |count| if count == 0 { 0 } else { key_of(Feature::Pocket, count, piece) };
        self.key ^= key(old) ^ key(*count);
        self.log.push(Change::Pocket(piece, old));
    }

    #[inline]
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { length: self.log.len(), key: self.key }
    }

    /// The squares that have been emptied or filled.
    #[inline]
    pub(crate) fn changed_since(&self, checkpoint: Checkpoint) -> impl Iterator<Item = Index> {
        self.log[checkpoint.length..].iter().filter_map(|change| match *change {
            Change::Lifted(index, _) | Change::Put(index) => Some(index),
            Change::Flag(..) | Change::Pocket(..) => None,
        })
    }

    #[inline]
    pub(crate) fn go_back_to(&mut self, checkpoint: Checkpoint) {
        for place in (checkpoint.length..self.log.len()).rev() {
            match self.log[place] {
                Change::Lifted(index, cell) => self.fill(index, cell),
                Change::Put(index) => _ = self.clear(index),
                Change::Flag(index, flag) => self.toggle(index, flag),
                Change::Pocket(piece, count) => self.counts[usize::from(piece)].in_pocket = count,
            }
        }
        self.log.truncate(checkpoint.length);
        self.key = checkpoint.key;
    }

    fn toggle(&mut self, index: Index, flag: Flag) {
        self.words[usize::from(index) / 64].flags[flag as usize] ^= 1 << (index % 64);
    }

    #[inline]
    fn clear(&mut self, index: Index) -> Cell {
        let cell = std::mem::replace(&mut self.cells[usize::from(index)], Cell::Empty);
        self.count_in(index, cell, -1);
        cell
    }

    #[inline]
    fn fill(&mut self, index: Index, cell: Cell) {
        debug_assert!(self.is_empty(index));
        self.cells[usize::from(index)] = cell;
        self.count_in(index, cell, 1);
    }

    /// Brings all else in step with a cell that has come to a square, or left it.
    #[expect(clippy::inline_always, reason = "a call costs as much as the work")]
    #[inline(always)]
    fn count_in(&mut self, index: Index, cell: Cell, change: i32) {
        debug_assert_ne!(cell, Cell::Empty);
        let (word, bit) = (usize::from(index) / 64, 1 << (index % 64));
        self.words[word].occupied ^= bit;
        if let Some(piece) = cell.piece() {
            self.words[word].sides[self.side_of(piece) as usize] ^= bit;
            self.pieces[usize::from(piece) * self.words.len() + word] ^= bit;
            let count = &mut self.counts[usize::from(piece)].on_board;
            *count = count.wrapping_add_signed(change);
        }
        if let Some(position) = &mut self.mirror {
            write_in(position, index, self.cells[usize::from(index)]);
        }
    }
}

/// Makes a square of a position hold what a cell does.
#[inline(never)]
pub(crate) fn write_in(position: &mut rules::Position, index: Index, cell: Cell) {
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
