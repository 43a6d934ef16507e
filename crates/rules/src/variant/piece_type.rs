//! A type of piece, as a designer gives it.

use std::str::FromStr;
use std::sync::LazyLock;

use geometry::{Lattice, Piece, Side, Usage};

use super::{Glyph, SquareList};
use crate::betza::Dialect;
use crate::{Entry, Game, PieceError, betza, catalogue};

/// A kind of piece in an army: its moves as White makes them, and for each side its zone and the
/// moves that it has only from certain squares.
///
/// ```
/// use geometry::Side;
///
/// let sideways = rules::piece("sW")?;
/// let soldier = rules::PieceType::new(rules::piece("fW")?)
///     .with_name("soldier")
///     .with_moves_from(Side::White, "a6-i10".parse()?, sideways.clone())
///     .with_moves_from(Side::Black, "a1-i5".parse()?, sideways);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceType {
    pub(super) name: String,
    /// Whether its author chose the name.
    pub(super) is_named: bool,
    pub(super) piece: Piece,
    /// The glyph that its author chose.
    pub(super) glyph: Option<Glyph>,
    /// Its own letter in a file, which the types that are promoted to it do not have.
    pub(super) letter: Option<char>,
    /// The moves as their author spelled them.
    pub(super) betza: Option<String>,
    pub(super) zones: Vec<(Side, SquareList)>,
    pub(super) local: Vec<Local>,
    /// Whether it neither hops nor captures a piece that has this too, as janggi's cannon.
    pub(super) shuns_its_kind: bool,
    /// By side, where a file lets it make its first moves. There are none if it has no such moves.
    pub(super) first_move_regions: [Vec<SquareList>; 2],
    /// Why Fairy-Stockfish would not move it as its file means it.
    pub(super) dialect: Option<Dialect>,
    /// For a piece on hexagons, what its notation means on squares. It gets the glyph of that.
    pub(super) on_squares: Option<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Local {
    pub(super) side: Side,
    pub(super) piece: Piece,
    pub(super) from: SquareList,
    pub(super) to: Option<SquareList>,
    pub(super) is_first_move: bool,
}

impl PieceType {
    /// A type with these moves. It has the catalogue's name for them, or else their notation.
    ///
    /// A position has no history, so the piece has its first-move rays wherever it stands on one
    /// of its start squares.
    #[must_use]
    pub fn new(piece: Piece) -> Self {
        let name = catalogue_name(&piece).map(str::to_owned).or_else(|| betza::print(&piece).ok());
        Self::called(name.as_deref().unwrap_or("piece"), piece)
    }

    pub(super) fn called(name: &str, piece: Piece) -> Self {
        let betza = betza::print(&piece).ok();
        Self {
            name: name.to_owned(),
            is_named: false,
            piece,
            glyph: None,
            letter: None,
            betza,
            zones: Vec::new(),
            local: Vec::new(),
            shuns_its_kind: false,
            first_move_regions: Default::default(),
            dialect: None,
            on_squares: None,
        }
    }

    /// The type with its author's spelling, if that is notation and not a name.
    pub(super) fn spelled(self, text: &str) -> Self {
        let betza = betza::parse(text).map(|_| text.to_owned()).ok().or(self.betza);
        Self { betza, ..self }
    }

    /// The type that has a name of the catalogue, or some Betza notation.
    ///
    /// # Errors
    ///
    /// As [`piece`](crate::piece).
    pub fn named(text: &str) -> Result<Self, PieceError> {
        crate::piece(text).map(|piece| Self::called(text.trim(), piece).spelled(text.trim()))
    }

    /// The same for a variant on some lattice.
    ///
    /// # Errors
    ///
    /// As [`piece_on`](crate::piece_on).
    pub fn named_on(text: &str, lattice: Lattice) -> Result<Self, PieceError> {
        Self::named(text)?.moved_to(lattice, text)
    }

    /// A type that was made for squares, with the moves that its text means on a lattice.
    pub(super) fn moved_to(self, lattice: Lattice, text: &str) -> Result<Self, PieceError> {
        if !lattice.is_hexagonal() || text.is_empty() {
            return Ok(self);
        }
        let (piece, betza) = (crate::piece_on(text, lattice)?, crate::notation(text)?.to_owned());
        Ok(Self {
            on_squares: Some(self.piece.clone()),
            piece,
            betza: Some(betza),
            dialect: None,
            ..self
        })
    }

    /// The type with another name.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        Self { name: name.to_owned(), is_named: true, ..self }
    }

    /// The type with a glyph, in place of the one that fits its moves.
    #[must_use]
    pub fn with_glyph(self, glyph: Glyph) -> Self {
        Self { glyph: Some(glyph), ..self }
    }

    /// The type with a zone for one side: the only squares where its moves may end.
    #[must_use]
    pub fn with_zone(mut self, side: Side, squares: SquareList) -> Self {
        self.zones.retain(|&(other, _)| other != side);
        self.zones.push((side, squares));
        self
    }

    /// The type with more moves for one side, which it has only from these squares. The moves are
    /// given as White makes them, and its first-move rays count like any others.
    #[must_use]
    pub fn with_moves_from(mut self, side: Side, squares: SquareList, moves: Piece) -> Self {
        self.local.push(Local {
            side,
            piece: moves,
            from: squares,
            to: None,
            is_first_move: false,
        });
        self
    }

    pub(super) fn with_first_moves(mut self, side: Side, from: SquareList, piece: Piece) -> Self {
        self.local.push(Local { side, piece, from, to: None, is_first_move: true });
        self
    }
}

impl From<Piece> for PieceType {
    fn from(piece: Piece) -> Self {
        Self::new(piece)
    }
}

/// As [`PieceType::named`].
impl FromStr for PieceType {
    type Err = PieceError;

    fn from_str(text: &str) -> Result<Self, PieceError> {
        Self::named(text)
    }
}

/// The name of a piece's lasting moves, unless it belongs to one game's own army.
pub(super) fn catalogue_name(piece: &Piece) -> Option<&'static str> {
    static NAMES: LazyLock<Vec<(Piece, &str)>> = LazyLock::new(|| {
        let is_general =
            |entry: &&Entry| matches!(entry.game(), Game::Chess | Game::Fairy | Game::Shogi);
        let general = catalogue().iter().filter(is_general);
        general.map(|entry| (split_first_moves(&entry.piece()).0, entry.name())).collect()
    });
    let (lasting, _) = split_first_moves(piece);
    NAMES.iter().find(|(known, _)| *known == lasting).map(|&(_, name)| name)
}

/// The lasting moves, and those for the first move only.
pub(super) fn split_first_moves(piece: &Piece) -> (Piece, Piece) {
    let (lasting, first): (Vec<_>, _) =
        piece.rays().iter().copied().partition(|ray| ray.usage() == Usage::Always);
    [lasting, first]
        .map(|rays| Piece::new(rays).expect("a part of a piece is within its limits"))
        .into()
}
