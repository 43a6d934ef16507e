//! The pieces of an army: as a designer gives them, and as each side has them on the board.

use std::str::FromStr;
use std::sync::LazyLock;

use geometry::{
    Bitboard, Board, Error, Lattice, LocalMoves, Mode, Piece, PreparedPiece, Shape, Side, Square,
    Symbol, Usage,
};

use super::{GameRules, Glyph, SquareList};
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
    name: String,
    /// Whether its author chose the name.
    is_named: bool,
    pub(super) piece: Piece,
    /// The glyph that its author chose.
    pub(super) glyph: Option<Glyph>,
    /// Its own letter in a file, which the types that are promoted to it do not have.
    pub(super) letter: Option<char>,
    /// The moves as their author spelled them.
    betza: Option<String>,
    zones: Vec<(Side, SquareList)>,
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

/// A piece as one side has it on a variant's board.
#[derive(Clone, Debug)]
pub struct ArmyPiece {
    symbol: Symbol,
    kind: Symbol,
    first_moves: Piece,
    usual_moves: Piece,
    /// The moves that it has until it first moves, if the rules give it any.
    pub(super) until_moved: Option<(Piece, PreparedPiece)>,
    side: Side,
    name: String,
    is_named: bool,
    glyph: Glyph,
    betza: Option<String>,
    piece: Piece,
    local: Vec<LocalMoves>,
    zone: Option<Bitboard>,
    has_captures_on_the_way: bool,
    pub(super) prepared: PreparedPiece,
    /// For a janggi cannon, each ray as a piece of its own, so that its hurdle can be tested.
    pub(super) single_rays: Option<Vec<(LocalMoves, PreparedPiece)>>,
}

impl ArmyPiece {
    pub(super) fn new(
        symbol: Symbol,
        side: Side,
        kind: &PieceType,
        glyph: Glyph,
        starts: SquareList,
        shape: Shape,
        rules: &GameRules,
    ) -> Result<Self, Error> {
        let letter = kind.letter.map_or(symbol.for_side(Side::Black), Symbol::from);
        let goes_by_history = rules.first_moves.types.contains(letter);
        let (piece, first_moves) = split_first_moves(&kind.piece);
        let (piece, kind) =
            (piece.for_side(side), kind.clone().with_first_moves(side, starts, first_moves));
        let (mut local, mut first_moves, mut usual_moves) =
            (Vec::new(), Piece::default(), piece.clone());
        for Local { piece, from, to, is_first_move, .. } in
            kind.local.iter().filter(|local| local.side == side)
        {
            let rays = piece.rays().iter().map(|ray| ray.with_usage(Usage::Always));
            let moves = LocalMoves::new(Piece::new(rays)?.for_side(side)).only_from(from.on(shape));
            if *is_first_move {
                first_moves = first_moves.union(moves.piece())?;
                if goes_by_history {
                    continue;
                }
            } else if to.is_none() {
                // Past the limit of rays, the moves that it has everywhere must stand for them all.
                usual_moves = usual_moves.union(moves.piece()).unwrap_or(usual_moves);
            }
            if !moves.piece().rays().is_empty()
                && moves.starts().is_some_and(|starts| !starts.is_empty())
            {
                local.push(to.iter().fold(moves, |moves, to| moves.only_to(to.on(shape))));
            }
        }
        let single_rays =
            kind.shuns_its_kind.then(|| single_rays(&piece, &local, shape)).transpose()?;
        let mut until_moved = rules.cambodian_leaps(letter).for_side(side);
        if goes_by_history {
            let own = without_captures(&first_moves);
            // At the limit of rays there is no room for a leap.
            until_moved = own.union(&until_moved).unwrap_or(own);
        }
        let prepared = piece.prepare_with(shape, &local)?;
        let has_captures_on_the_way =
            local.iter().map(LocalMoves::piece).chain([&piece]).any(Piece::has_captures_on_the_way);
        // Whether its captures on the way are within their limit does not depend on the position.
        prepared.can_pass(&Board::new(shape), Square::new(0, 0))?;
        Ok(Self {
            symbol,
            kind: letter,
            until_moved: (!until_moved.rays().is_empty()).then(|| {
                let prepared = until_moved.prepare(shape);
                (until_moved, prepared)
            }),
            first_moves,
            usual_moves,
            side,
            name: kind.name.clone(),
            is_named: kind.is_named,
            glyph,
            betza: kind.betza.clone(),
            zone: kind
                .zones
                .iter()
                .find(|&&(other, _)| other == side)
                .map(|(_, zone)| zone.on(shape)),
            has_captures_on_the_way,
            prepared,
            piece,
            local,
            single_rays,
        })
    }

    /// How a FEN writes it.
    #[must_use]
    pub fn symbol(&self) -> Symbol {
        self.symbol
    }

    /// Its type, by which the [rules of a game](crate::GameRules) know it: its own symbol in lower
    /// case, or for a promoted piece that of the type that it has become. Shogi's `+P` is a `g`.
    #[must_use]
    pub fn kind(&self) -> Symbol {
        self.kind
    }

    /// Its first moves, wherever it has them. Unless it has them [until it moves](ArmyPiece::moves_until_moved),
    /// they are among its [local moves](ArmyPiece::local_moves).
    #[must_use]
    pub fn first_moves(&self) -> &Piece {
        &self.first_moves
    }

    /// The moves that the [rules](crate::FirstMoves) give it on any square until it first moves, turned for its side.
    #[must_use]
    pub fn moves_until_moved(&self) -> Option<&Piece> {
        self.until_moved.as_ref().map(|(piece, _)| piece)
    }

    /// All its other moves, wherever it has them, but for those along a palace's diagonals.
    #[must_use]
    pub fn usual_moves(&self) -> &Piece {
        &self.usual_moves
    }

    /// Whose it is.
    #[must_use]
    #[inline]
    pub fn side(&self) -> Side {
        self.side
    }

    /// Its name.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name for a player: a commoner that stands in for the king is a king, and a piece that has
    /// only its notation for a name goes by its letter, as in `L piece`. A name that its author
    /// chose always stands.
    #[must_use]
    pub fn title(&self) -> String {
        match self.name() {
            name if self.is_named => name.to_owned(),
            "commoner" if self.glyph == Glyph::KING => "king".to_owned(),
            name if self.betza() == Some(name) => {
                format!("{} piece", self.kind.for_side(Side::White))
            }
            name => name.to_owned(),
        }
    }

    /// Its sign in a picture.
    #[must_use]
    pub fn glyph(&self) -> Glyph {
        self.glyph
    }

    /// Its moves in Betza notation, as its own side sees them; `None` if they have no spelling.
    #[must_use]
    pub fn betza(&self) -> Option<&str> {
        self.betza.as_deref()
    }

    /// The moves that it has on every square, turned for its side.
    #[must_use]
    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    /// The moves that it has only on some squares, turned for its side.
    #[must_use]
    pub fn local_moves(&self) -> &[LocalMoves] {
        &self.local
    }

    /// Both kinds of move together, for a board that has its [zone](ArmyPiece::zone).
    #[must_use]
    pub fn prepared(&self) -> &PreparedPiece {
        &self.prepared
    }

    /// The only squares where its moves may end; `None` if they may end anywhere.
    #[must_use]
    #[inline]
    pub fn zone(&self) -> Option<&Bitboard> {
        self.zone.as_ref()
    }

    /// Whether it captures on the way, from some square at least.
    #[must_use]
    pub fn has_captures_on_the_way(&self) -> bool {
        self.has_captures_on_the_way
    }

    /// Whether it neither hops nor captures a piece of its own kind, as janggi's cannon.
    #[must_use]
    pub fn shuns_its_kind(&self) -> bool {
        self.single_rays.is_some()
    }
}

fn single_rays(
    piece: &Piece,
    local: &[LocalMoves],
    shape: Shape,
) -> Result<Vec<(LocalMoves, PreparedPiece)>, Error> {
    let mut singles = Vec::new();
    for moves in std::iter::once(&LocalMoves::new(piece.clone())).chain(local) {
        let [from, to] = [moves.starts(), moves.ends()]
            .map(|set| set.cloned().unwrap_or_else(|| Bitboard::full(shape)));
        for &ray in moves.piece().rays() {
            let single =
                LocalMoves::new(Piece::new([ray])?).only_from(from.clone()).only_to(to.clone());
            let prepared = Piece::default().prepare_with(shape, std::slice::from_ref(&single))?;
            singles.push((single, prepared));
        }
    }
    Ok(singles)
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

/// The moves that do not capture.
pub(super) fn without_captures(piece: &Piece) -> Piece {
    let quiet = piece.rays().iter().filter(|ray| ray.mode().moves() && !ray.captures_on_the_way());
    Piece::new(quiet.map(|ray| ray.with_mode(Mode::MoveOnly)))
        .expect("it has no more rays than the piece")
}
