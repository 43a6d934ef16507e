//! A variant's rules, worked out for its board and its army.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use geometry::{
    Bitboard, Board as Cells, Fen, History, Leg, Path, Piece, Pivot, PreparedPiece, Ray, Shape,
    Side, Square, Symbol,
};
use rules::{ArmyPiece, GameRules, Letters, Position, Variant};

use crate::board::{Board, Index, PieceId, Region, index_of, square_at};
use crate::plain::{Engine, PlainMoves, Source, Tables};
use crate::{Game, SetupError, rule};

/// A variant's rules, ready for play. They take some milliseconds to make, and are cheap to clone,
/// so make them once for many positions.
///
/// ```
/// let shogi = game::Rules::new(&rules::variant("shogi")?)?;
/// assert_eq!(shogi.start()?.legal_moves().len(), 30);
/// assert_eq!(shogi.game("sfen 4k4/9/9/9/9/9/9/9/4K4 b G 1")?.legal_moves().len(), 84);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Rules(pub(crate) Arc<Compiled>);

impl Rules {
    /// The rules of a variant. On up to 128 squares its moves come from tables.
    ///
    /// # Errors
    ///
    /// If it has a rule that is unsupported or faulty.
    pub fn new(variant: &Variant) -> Result<Self, SetupError> {
        let source =
            || Tables::new(variant).map_or(Source::Other(Box::new(Engine)), Source::Tables);
        Compiled::new(variant, source).map(Arc::new).map(Self)
    }

    /// The same rules on another source of plain moves. They then take no short cut: each move is
    /// made, and the position after it is looked at.
    ///
    /// # Errors
    ///
    /// As [`Rules::new`].
    pub fn with_plain_moves(
        variant: &Variant,
        moves: impl PlainMoves + 'static,
    ) -> Result<Self, SetupError> {
        Compiled::new(variant, || Source::Other(Box::new(moves))).map(Arc::new).map(Self)
    }

    /// Their variant.
    #[must_use]
    pub fn variant(&self) -> &Variant {
        &self.0.variant
    }

    /// A game in the start position.
    ///
    /// # Errors
    ///
    /// If the rules cannot go on from it.
    pub fn start(&self) -> Result<Game, SetupError> {
        self.game_from(self.variant().opening())
    }

    /// A game in the position of a FEN or an SFEN, which may be given as people paste it.
    ///
    /// # Errors
    ///
    /// If the text is faulty, or the rules cannot go on from the position.
    pub fn game(&self, fen: &str) -> Result<Game, SetupError> {
        self.game_from(&Fen::parse_noting(fen, Some(self.variant().opening()))?.0)
    }

    /// A game in a position that has been read.
    ///
    /// # Errors
    ///
    /// If a later field is faulty, or the rules cannot go on from the position.
    pub fn game_from(&self, fen: &Fen) -> Result<Game, SetupError> {
        Ok(Game::at(self, self.0.read(fen)?))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.variant().name()).finish()
    }
}

pub(crate) struct Compiled {
    pub(crate) variant: Variant,
    pub(crate) shape: Shape,
    pub(crate) game: GameRules,
    pub(crate) source: Source,
    /// In the order of [`Variant::pieces`].
    pub(crate) pieces: Vec<PieceRules>,
    pub(crate) armies: [Army; 2],
    /// The board with nothing on it, not even holes.
    pub(crate) bare_board: Cells,
}

/// What the rules say of one side's piece.
#[expect(clippy::struct_excessive_bools, reason = "each is a role of its own")]
pub(crate) struct PieceRules {
    pub(crate) symbol: Symbol,
    pub(crate) kind: Symbol,
    pub(crate) side: Side,
    /// Its side's pieces of the same type, itself among them: gold and tokin.
    pub(crate) alike: Vec<PieceId>,
    pub(crate) is_king: bool,
    pub(crate) is_pawn: bool,
    pub(crate) promotes_as_pawn: bool,
    /// What it is after a `+`.
    pub(crate) promoted: Option<PieceId>,
    /// What it is in the enemy's pocket.
    pub(crate) captured_as: PieceId,
    pub(crate) resets_clock: bool,
    /// Where it could never move again, if it may not go there.
    pub(crate) dead_ends: Option<Region>,
    pub(crate) drop_squares: Region,
    /// Its moves with no regard to regions or hurdles: the usual ones, and any first ones.
    pub(crate) usual_moves: PreparedPiece,
    pub(crate) first_moves: Option<PreparedPiece>,
}

/// What the rules say of one side.
pub(crate) struct Army {
    pub(crate) all: Vec<PieceId>,
    pub(crate) kings: Vec<PieceId>,
    pub(crate) pawns: Vec<PieceId>,
    pub(crate) en_passant_capturers: Vec<PieceId>,
    pub(crate) promotion_choices: Vec<PieceId>,
    pub(crate) promotion_zone: Region,
    /// What a piece marked `~` is in this side's pocket.
    pub(crate) former_pawn: Option<PieceId>,
    /// The pieces of each type that can become extinct.
    pub(crate) endangered: Vec<Vec<PieceId>>,
    pub(crate) flag_bearers: Vec<PieceId>,
    pub(crate) flag_region: Option<Region>,
}

impl Compiled {
    fn new(variant: &Variant, source: impl FnOnce() -> Source) -> Result<Self, SetupError> {
        let refusal = |cause| SetupError::Rules { variant: variant.name().to_owned(), cause };
        let (game, shape) = (variant.game_rules().map_err(refusal)?, variant.shape());
        Ok(Self {
            pieces: variant
                .pieces()
                .iter()
                .map(|piece| PieceRules::new(piece, variant, game))
                .collect(),
            armies: Side::BOTH.map(|side| Army::new(side, variant, game)),
            source: source(),
            bare_board: Cells::new(shape),
            game: game.clone(),
            variant: variant.clone(),
            shape,
        })
    }

    pub(crate) fn empty_board(&self) -> Board {
        let mirror =
            matches!(self.source, Source::Other(_)).then(|| Position::empty(&self.variant));
        let first_of_black = self.army(Side::Black).all.first().copied().unwrap_or(0);
        Board::new(self.shape.area(), first_of_black, mirror)
    }

    #[inline]
    pub(crate) fn piece(&self, piece: PieceId) -> &PieceRules {
        &self.pieces[usize::from(piece)]
    }

    pub(crate) fn army_piece(&self, piece: PieceId) -> &ArmyPiece {
        &self.variant.pieces()[usize::from(piece)]
    }

    #[inline]
    pub(crate) fn army(&self, side: Side) -> &Army {
        &self.armies[side as usize]
    }

    #[inline]
    pub(crate) fn square(&self, index: Index) -> Square {
        square_at(self.shape, index)
    }

    #[inline]
    pub(crate) fn index(&self, square: Square) -> Index {
        index_of(self.shape, square)
    }

    /// The piece that a FEN means by a symbol, which may be an alias.
    pub(crate) fn piece_with(&self, symbol: Symbol) -> Option<PieceId> {
        id_of(&self.variant, self.variant.piece(symbol)?.symbol())
    }
}

impl PieceRules {
    fn new(piece: &ArmyPiece, variant: &Variant, game: &GameRules) -> Self {
        let (symbol, kind, side, shape) =
            (piece.symbol(), piece.kind(), piece.side(), variant.shape());
        let is = |role: Option<char>| role.is_some_and(|letter| kind == letter);
        let unpromoted =
            if game.drops.keeps_promotion { kind } else { Symbol::from(symbol.letter()) };
        let captured_as =
            id_of(variant, unpromoted.for_side(!side)).or(id_of(variant, symbol.for_side(!side)));
        let usual_moves = unhindered(piece.usual_moves()).prepare(shape);
        let dead_ends = game.legality.forbids_immobility.then(|| dead_ends(piece, shape));
        let has_first_moves = !piece.first_moves().rays().is_empty();
        Self {
            symbol,
            kind,
            side,
            alike: ids_where(variant, side, |other| other.kind() == kind),
            is_king: is(game.king),
            is_pawn: is(game.pawn),
            promotes_as_pawn: is(game.pawn)
                || game.promotion.pawn_types[side as usize].contains(kind),
            promoted: id_of(variant, kind.for_side(side).promoted())
                .filter(|_| !kind.is_promoted()),
            captured_as: captured_as.expect("both sides have each symbol"),
            resets_clock: game.clock_types[side as usize].contains(kind),
            drop_squares: rule::drops::squares_for(piece, variant, game, dead_ends.as_ref()),
            dead_ends,
            usual_moves,
            first_moves: has_first_moves.then(|| unhindered(piece.first_moves()).prepare(shape)),
        }
    }
}

impl Army {
    fn new(side: Side, variant: &Variant, game: &GameRules) -> Self {
        let (own, shape) = (side as usize, variant.shape());
        let of_types =
            |types: &Letters| ids_where(variant, side, |piece| types.contains(piece.kind()));
        let of_type = |letter: Option<char>| of_types(&letter.into_iter().collect());
        let region = |squares: Bitboard| Region::new(shape, squares);
        let mut choices = of_types(&game.promotion.choices[own]);
        choices.retain(|&piece| !variant.pieces()[usize::from(piece)].symbol().is_promoted());
        let former_pawn =
            game.promotion.pawn_types[!side as usize].iter().next_back().or(game.pawn);
        Self {
            all: of_type(Some(Letters::ALL)),
            kings: of_type(game.king),
            pawns: of_type(game.pawn),
            en_passant_capturers: of_types(
                &game.en_passant.types[own].iter().chain(game.pawn).collect(),
            ),
            promotion_choices: choices,
            promotion_zone: region(game.promotion.zones[own].on(shape)),
            former_pawn: former_pawn
                .and_then(|letter| id_of(variant, Symbol::from(letter).for_side(side))),
            endangered: game.extinction.types.iter().map(|letter| of_type(Some(letter))).collect(),
            flag_bearers: of_type(Some(game.flag.pieces[own])),
            flag_region: Some(&game.flag.regions[own])
                .filter(|list| !list.is_empty())
                .map(|list| region(list.on(shape))),
        }
    }
}

fn ids_where(
    variant: &Variant,
    side: Side,
    is_wanted: impl Fn(&ArmyPiece) -> bool,
) -> Vec<PieceId> {
    let pieces = (0..).zip(variant.pieces());
    pieces.filter(|(_, piece)| piece.side() == side && is_wanted(piece)).map(|(id, _)| id).collect()
}

fn id_of(variant: &Variant, symbol: Symbol) -> Option<PieceId> {
    (0..).zip(variant.pieces()).find(|(_, piece)| piece.symbol() == symbol).map(|(id, _)| id)
}

/// The squares from which a piece has no quiet move, however the others stand.
fn dead_ends(piece: &ArmyPiece, shape: Shape) -> Region {
    /// A piece with so many paths from a square is taken to have a move there.
    const MOST_STEPS: usize = 1 << 12;
    let quiet = piece.usual_moves().rays().iter().copied().filter(|ray| ray.mode().moves());
    let quiet = Piece::new(quiet).expect("it has no more rays than the piece").prepare(shape);
    let is_dead_end = |&square: &Square| {
        let mut can_move = false;
        let search = quiet.visit_conditional_moves(square, History::Moved, MOST_STEPS, |_| {
            can_move = true;
            ControlFlow::Break(())
        });
        search.is_ok() && !can_move
    };
    Region::new(shape, shape.squares().filter(is_dead_end))
}

/// A piece's quiet moves, with no need of a hurdle.
fn unhindered(piece: &Piece) -> Piece {
    let freed = |leg: Leg| leg.with_path(Path::Plain).with_pivot(Pivot::Empty);
    let free_ray = |ray: &Ray| {
        let first = Ray::new(ray.step(), ray.range()).with_curve(ray.legs()[0].curve());
        ray.legs()[1..].iter().copied().map(freed).try_fold(first, Ray::then)
    };
    let rays: Result<Vec<_>, _> =
        piece.rays().iter().filter(|ray| ray.mode().moves()).map(free_ray).collect();
    rays.and_then(Piece::new).expect("it has no more rays or legs than the piece")
}
