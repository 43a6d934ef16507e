//! The pieces that a picture shows by their own signs.

use std::collections::BTreeMap;

use geometry::{Fen, Piece, Side, Square, Symbol};
use rules::{ArmyPiece, Chessman, Glyph, Position, Turn, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Piece(Symbol, Glyph),
    /// An example of any piece, for a hopper to jump.
    Hurdle,
}

/// The pieces that a picture draws, by square, each with its [`Glyph`].
#[derive(Clone, Debug, Default)]
pub struct Figures {
    by_square: BTreeMap<Square, Figure>,
    names: BTreeMap<Symbol, String>,
}

impl Figure {
    pub(crate) fn of(piece: &ArmyPiece) -> Self {
        Self::Piece(piece.symbol(), piece.glyph())
    }

    pub(crate) fn side(self) -> Option<Side> {
        match self {
            Self::Piece(symbol, _) => symbol.side(),
            Self::Hurdle => None,
        }
    }
}

impl Figures {
    /// The pieces of a position.
    #[must_use]
    pub fn of_position(position: &Position) -> Self {
        let mut figures = Self::default();
        position.pieces().for_each(|(square, piece)| figures.insert(square, piece));
        figures
    }

    /// Pieces of no kind and no side, for a hopper to jump.
    #[must_use]
    pub fn of_hurdles(squares: &[Square]) -> Self {
        Self {
            by_square: squares.iter().map(|&square| (square, Figure::Hurdle)).collect(),
            ..Self::default()
        }
    }

    /// The pieces of a FEN. With no variant, a letter is taken for its chess piece; but not on the
    /// boards of xiangqi and shogi, where the same letters mean others.
    #[must_use]
    pub fn of_fen(fen: &Fen, variant: Option<&Variant>) -> Self {
        let shape = fen.shape();
        let is_eastern = shape.width() == 9 && matches!(shape.height(), 9 | 10);
        let is_chess = variant.is_none() && !is_eastern;
        let mut figures = Self::default();
        for (square, symbol) in fen.symbols().filter(|&(_, symbol)| symbol != Symbol::WALL) {
            if let Some(piece) = variant.and_then(|variant| variant.piece(symbol)) {
                figures.insert(square, piece);
                continue;
            }
            let man = "kqrbnp"
                .chars()
                .zip(Chessman::ALL)
                .find(|&(letter, _)| is_chess && symbol.for_side(Side::Black) == letter);
            let glyph = man.map_or(Glyph::Disc, |(_, man)| Glyph::Single(man, Turn::Up));
            figures.by_square.insert(square, Figure::Piece(symbol, glyph));
        }
        figures
    }

    /// The figures with one more piece, whose moves are given as White makes them.
    #[must_use]
    pub fn with_piece(mut self, square: Square, symbol: Symbol, moves: &Piece) -> Self {
        self.by_square
            .insert(square, Figure::Piece(symbol, Glyph::fitting(moves).unwrap_or(Glyph::Disc)));
        self
    }

    pub(crate) fn get(&self, square: Square) -> Option<Figure> {
        self.by_square.get(&square).copied()
    }

    pub(crate) fn insert(&mut self, square: Square, piece: &ArmyPiece) {
        self.by_square.insert(square, Figure::of(piece));
        self.add_name(piece);
    }

    pub(crate) fn add_name(&mut self, piece: &ArmyPiece) {
        self.names.entry(piece.symbol()).or_insert_with(|| piece.title());
    }

    /// A figure in words, with its side.
    pub(crate) fn name(&self, figure: Figure) -> String {
        let Figure::Piece(symbol, glyph) = figure else { return "any piece".to_owned() };
        let name = match (self.names.get(&symbol), glyph) {
            (Some(name), _) => name.clone(),
            (None, Glyph::Single(man, Turn::Up)) => man.to_string(),
            (None, _) => format!("{} piece", symbol.for_side(Side::White)),
        };
        format!("{} {name}", symbol.side().unwrap_or_default())
    }

    /// Keeps only the pieces on some squares.
    pub fn retain(&mut self, is_kept: impl Fn(Square) -> bool) {
        self.by_square.retain(|&square, _| is_kept(square));
    }

    pub(crate) fn has_hurdle(&self) -> bool {
        self.by_square.values().any(|&figure| figure == Figure::Hurdle)
    }

    pub(crate) fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.by_square.values().filter_map(|figure| match *figure {
            Figure::Piece(symbol, _) => Some(symbol),
            Figure::Hurdle => None,
        })
    }
}
