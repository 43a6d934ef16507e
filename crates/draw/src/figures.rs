//! The pieces that a picture shows by their own signs.

use std::collections::BTreeMap;

use geometry::{Fen, Piece, Side, Square, Symbol};
use rules::{ArmyPiece, Position, Variant};

/// The orthodox six, which have glyphs of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Orthodox {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

const ORTHODOX: [(Orthodox, char, &str, &str); 6] = [
    (Orthodox::King, 'k', "king", "K"),
    (Orthodox::Queen, 'q', "queen", "Q"),
    (Orthodox::Rook, 'r', "rook", "R"),
    (Orthodox::Bishop, 'b', "bishop", "B"),
    (Orthodox::Knight, 'n', "knight", "N"),
    (Orthodox::Pawn, 'p', "pawn", "fmWfcF"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// With no glyph it is a lettered disc.
    Piece(Symbol, Option<Orthodox>),
    /// An example of any piece, for a hopper to jump.
    Hurdle,
}

/// The pieces that a picture draws, by square. The orthodox six have glyphs, and others are lettered.
#[derive(Clone, Debug, Default)]
pub struct Figures(BTreeMap<Square, Figure>);

impl Figure {
    /// A piece has a glyph if it has an orthodox piece's name and its moves.
    pub(crate) fn of(piece: &ArmyPiece) -> Self {
        let is_it = |&&(_, _, name, betza): &&(Orthodox, char, &str, &str)| {
            piece.name() == name
                && rules::betza::parse(betza)
                    .is_ok_and(|moves| moves.for_side(piece.side()) == *piece.piece())
        };
        Self::Piece(piece.symbol(), ORTHODOX.iter().find(is_it).map(|&(glyph, ..)| glyph))
    }
}

impl Figures {
    /// The pieces of a position.
    #[must_use]
    pub fn of_position(position: &Position) -> Self {
        Self(position.pieces().map(|(square, piece)| (square, Figure::of(piece))).collect())
    }

    /// Pieces of no kind and no side, for a hopper to jump.
    #[must_use]
    pub fn of_hurdles(squares: &[Square]) -> Self {
        Self(squares.iter().map(|&square| (square, Figure::Hurdle)).collect())
    }

    /// The pieces of a FEN. With no variant, a letter is taken for its chess piece; but not on the
    /// boards of xiangqi and shogi, where the same letters mean others.
    #[must_use]
    pub fn of_fen(fen: &Fen, variant: Option<&Variant>) -> Self {
        let glyph = |symbol: Symbol| {
            let found = ORTHODOX
                .iter()
                .find(|&&(_, letter, ..)| Symbol::from(letter) == symbol.for_side(Side::Black));
            found.map(|&(glyph, ..)| glyph)
        };
        let pieces = || fen.symbols().filter(|&(_, symbol)| symbol != Symbol::WALL);
        let shape = fen.shape();
        let is_eastern = shape.width() == 9 && matches!(shape.height(), 9 | 10);
        let figure = |symbol| match variant {
            Some(variant) => variant.piece(symbol).map_or(Figure::Piece(symbol, None), Figure::of),
            None => Figure::Piece(symbol, glyph(symbol).filter(|_| !is_eastern)),
        };
        Self(pieces().map(|(square, symbol)| (square, figure(symbol))).collect())
    }

    /// The figures with one more piece, whose moves are given as White makes them.
    #[must_use]
    pub fn with_piece(mut self, square: Square, symbol: Symbol, moves: &Piece) -> Self {
        let is_it = |&&(.., betza): &&(Orthodox, char, &str, &str)| {
            rules::betza::parse(betza).as_ref() == Ok(moves)
        };
        self.insert(
            square,
            Figure::Piece(symbol, ORTHODOX.iter().find(is_it).map(|&(glyph, ..)| glyph)),
        );
        self
    }

    pub(crate) fn get(&self, square: Square) -> Option<Figure> {
        self.0.get(&square).copied()
    }

    pub(crate) fn insert(&mut self, square: Square, figure: Figure) {
        self.0.insert(square, figure);
    }

    /// Keeps only the pieces on some squares.
    pub fn retain(&mut self, is_kept: impl Fn(Square) -> bool) {
        self.0.retain(|&square, _| is_kept(square));
    }

    pub(crate) fn has_hurdle(&self) -> bool {
        self.0.values().any(|&figure| figure == Figure::Hurdle)
    }

    pub(crate) fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.0.values().filter_map(|figure| match *figure {
            Figure::Piece(symbol, _) => Some(symbol),
            Figure::Hurdle => None,
        })
    }
}
