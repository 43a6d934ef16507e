//! A variant with pieces on its squares.

use std::fmt;
use std::hash::{Hash, Hasher};

use geometry::{Bitboard, Board, Cell, Fen, Shape, Side, Square, Symbol, Wrap};
use itertools::Itertools;

use super::{ArmyPiece, Move, Variant, VariantError};

/// A [`Variant`] with pieces on its squares, and a side to move. It prints as a FEN.
///
/// Kings are ordinary pieces here, and there is no check, castling, en passant or promotion.
///
/// ```
/// let mut position = rules::variant("chess")?.start();
/// position.play("e2e4".parse()?)?;
/// position.play("d7d5".parse()?)?;
/// let d5 = position.square("d5")?;
/// assert_eq!(position.piece_at(d5).unwrap().name(), "pawn");
/// assert_eq!(position.attackers(d5).iter().map(|from| from.to_string()).collect::<Vec<_>>(), ["e4", "d8"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    /// For each square, rank by rank, the index of its piece in [`Variant::pieces`].
    pieces: Vec<Option<u8>>,
    /// The board as each side sees it, White's first.
    boards: [Board; 2],
    /// The board with all janggi cannons removed, if the army has any.
    pub(super) without_shunned: Option<Board>,
    side_to_move: Side,
}

impl Position {
    /// The position of a FEN.
    ///
    /// # Errors
    ///
    /// If it has another size than the variant, a piece that the army lacks, or one on a hole.
    pub fn from_fen(variant: &Variant, fen: &Fen) -> Result<Self, VariantError> {
        let (found, expected) = (fen.shape(), variant.shape().with_wrap(Wrap::None));
        if (found.width(), found.height()) != (expected.width(), expected.height()) {
            return Err(VariantError::WrongSize { found, expected });
        }
        if let Some(square) = fen.absent().find(|&square| !variant.empty_board().is_absent(square))
        {
            return Err(VariantError::OtherOutline(square));
        }
        let mut position = Self::empty(variant).with_side_to_move(fen.side_to_move());
        fen.symbols().try_for_each(|(square, symbol)| position.put(square, symbol))?;
        Ok(position)
    }

    /// The position with nothing on the board, and White to move.
    #[must_use]
    pub fn empty(variant: &Variant) -> Self {
        let board = variant.empty_board();
        Self {
            pieces: vec![None; board.shape().area()],
            boards: [board.clone(), board.clone()],
            without_shunned: variant
                .pieces()
                .iter()
                .any(ArmyPiece::shuns_its_kind)
                .then(|| board.clone()),
            side_to_move: Side::White,
            variant: variant.clone(),
        }
    }

    /// Its variant.
    #[must_use]
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Its board's shape.
    #[must_use]
    pub fn shape(&self) -> Shape {
        self.variant.shape()
    }

    /// The side to move.
    #[must_use]
    pub fn side_to_move(&self) -> Side {
        self.side_to_move
    }

    /// The position with another side to move.
    #[must_use]
    pub fn with_side_to_move(self, side_to_move: Side) -> Self {
        Self { side_to_move, ..self }
    }

    /// Reads a square of its board.
    ///
    /// # Errors
    ///
    /// If the text is no square, or one that is off the board.
    pub fn square(&self, text: &str) -> Result<Square, geometry::ParseError> {
        self.variant.shape().parse_square(text)
    }

    /// The board as a side sees it: its own pieces and each `*` are walls, and the rest enemies.
    #[must_use]
    #[inline]
    pub fn board(&self, side: Side) -> &Board {
        &self.boards[side as usize]
    }

    /// The squares of a side's pieces.
    #[must_use]
    #[inline]
    pub fn squares_of(&self, side: Side) -> &Bitboard {
        self.board(!side).enemies()
    }

    /// The squares of the pieces that a FEN writes with a symbol: `'K'` finds White's king.
    #[must_use]
    pub fn squares_with(&self, symbol: impl Into<Symbol>) -> Bitboard {
        let (wanted, mut squares) = (symbol.into(), Bitboard::new(self.shape()));
        let wanted = self.variant.piece(wanted).map_or(wanted, ArmyPiece::symbol);
        squares.extend(
            self.occupied().iter().filter(|&square| self.symbol_at(square) == Some(wanted)),
        );
        squares
    }

    /// The squares with a piece or a wall on them.
    #[must_use]
    pub fn occupied(&self) -> Bitboard {
        self.boards[0].walls() | self.boards[0].enemies()
    }

    /// The piece on a square; `None` if it is empty, a wall or off the board.
    #[must_use]
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<&ArmyPiece> {
        self.variant.pieces().get(usize::from(self.pieces[self.index(square)?]?))
    }

    /// What a FEN writes on a square; `None` if it is empty, a hole or off the board.
    #[must_use]
    pub fn symbol_at(&self, square: Square) -> Option<Symbol> {
        match self.piece_at(square) {
            Some(piece) => Some(piece.symbol()),
            None if self.boards[0].get(square) == Some(Cell::Wall) => Some(Symbol::WALL),
            None => None,
        }
    }

    /// The pieces of both sides with their squares, rank by rank from a1.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, &ArmyPiece)> {
        let squares = self.squares_of(Side::White) | self.squares_of(Side::Black);
        squares.into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    #[inline]
    fn index(&self, square: Square) -> Option<usize> {
        let shape = self.boards[0].shape();
        shape.contains(square).then(|| (square.rank() * shape.width() + square.file()) as usize)
    }

    /// Puts a piece on a square, or a wall for `'*'`, in place of what was there.
    ///
    /// # Errors
    ///
    /// If the square is off the board, absent or a hole, or the army has no such piece.
    pub fn put(&mut self, square: Square, symbol: impl Into<Symbol>) -> Result<(), VariantError> {
        let symbol = symbol.into();
        if self.boards[0].get(square) == Some(Cell::Hole) {
            return Err(VariantError::OnHole(square));
        }
        if self.boards[0].is_absent(square) {
            return Err(VariantError::OtherOutline(square));
        }
        let index = self.variant.index_of(symbol);
        let piece = index.map(|index| &self.variant.pieces()[index]);
        if piece.is_none() && symbol != Symbol::WALL {
            let known = self.variant.pieces().iter().map(ArmyPiece::symbol).join(" ");
            return Err(VariantError::UnknownPiece { symbol, square, shape: self.shape(), known });
        }
        for (board, side) in self.boards.iter_mut().zip(Side::BOTH) {
            board
                .set(square, if symbol.side() == Some(!side) { Cell::Enemy } else { Cell::Wall })?;
        }
        if let Some(board) = &mut self.without_shunned {
            let is_shunned = piece.is_some_and(ArmyPiece::shuns_its_kind);
            board.set(square, if is_shunned { Cell::Empty } else { Cell::Wall })?;
        }
        if let Some(place) = self.index(square) {
            self.pieces[place] = index.and_then(|index| index.try_into().ok());
        }
        Ok(())
    }

    /// Takes a piece or a wall off the board, and returns it.
    pub fn remove(&mut self, square: Square) -> Option<Symbol> {
        let (symbol, place) = (self.symbol_at(square)?, self.index(square)?);
        self.pieces[place] = None;
        for board in self.boards.iter_mut().chain(&mut self.without_shunned) {
            board.set(square, Cell::Empty).ok()?;
        }
        Some(symbol)
    }

    /// Its board as a FEN, with no later field.
    #[must_use]
    pub fn board_fen(&self) -> Fen {
        let absent = |square| self.boards[0].is_absent(square).then_some(Symbol::ABSENT);
        Fen::from_fn(self.shape(), |square| self.symbol_at(square).or(absent(square)))
    }

    /// Makes a move of the side to move, gives the turn to the other, and returns any piece that
    /// was captured.
    ///
    /// # Errors
    ///
    /// If it is not among [`Position::moves`]. The position is then unchanged.
    pub fn play(&mut self, played: Move) -> Result<Option<Symbol>, VariantError> {
        let mover = self.piece_at(played.from).filter(|piece| piece.side() == self.side_to_move);
        let symbol = match mover {
            Some(piece) if self.moves_from(played.from).contains(played.to) => piece.symbol(),
            _ => return Err(VariantError::NoSuchMove(played)),
        };
        let captured = self.remove(played.to);
        self.remove(played.from);
        self.put(played.to, symbol)?;
        self.side_to_move = !self.side_to_move;
        Ok(captured)
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.pieces, self.side_to_move).hash(state);
    }
}

/// The FEN's board field, and the side to move.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.board_fen().customary();
        let side = if self.side_to_move == Side::White { 'w' } else { 'b' };
        write!(f, "{board} {side}")
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({:?}, {self})", self.variant.name())
    }
}
