//! Whole variants: a shape, an army and a start position.

mod army;
mod builders;
mod departure;
mod describe;
mod error;
mod game_rules;
mod glyph;
mod ini;
mod moves;
mod names;
mod one_word;
mod piece_type;
mod position;
mod reach;
mod review;
mod square_list;
mod square_pair;

use std::fmt;
use std::sync::Arc;

use geometry::{Board, Fen, Shape, Side, Symbol, Wrap};

pub use self::army::ArmyPiece;
pub use self::departure::Departure;
pub use self::describe::describe_region;
pub use self::error::{IniError, RuleError, VariantError};
use self::game_rules::in_lower_case;
pub use self::game_rules::{
    CambodianMoves, Captures, Castling, Claims, Drops, EnPassant, Endings, Extinction, Facing,
    FirstMoves, Flag, GameRules, Legality, Letters, Lions, Promotion, ShatarMate, Tiebreak, Value,
    Walling, WallingRule, Wing,
};
pub use self::glyph::{Chessman, Glyph, GlyphError, Style, Turn};
pub use self::ini::{
    IniNote, MAX_INI_BYTES, MAX_SECTIONS, Outline, ReplaceError, Variants, with_ini_key,
    with_type_replaced,
};
pub use self::moves::Mover;
pub use self::piece_type::PieceType;
pub use self::position::Position;
pub use self::review::{ArmyTotals, Mobility, PieceReview, Review, Warning};
pub use self::square_list::SquareList;
pub use self::square_pair::Move;
use crate::{Pawns, ValueModel};

/// The most squares on a variant's board.
pub const MAX_VARIANT_SQUARES: usize = 1 << 16;
/// The most types in a variant, with their promoted forms.
pub const MAX_TYPES: usize = 120;

/// One of the built-in variants: those of Fairy-Stockfish, and `chu`, `glinski` and `mccooey`.
///
/// ```
/// let xiangqi = rules::variant("xiangqi")?;
/// assert_eq!(xiangqi.start().moves().len(), 44);
/// # Ok::<(), rules::VariantError>(())
/// ```
///
/// # Errors
///
/// If there is none of this name.
pub fn variant(name: &str) -> Result<Variant, VariantError> {
    Variants::builtin().get(name)
}

/// A shape, an army and a start position. It knows where pieces can go, and holds the
/// [rules of its game](Variant::game_rules) as data, which the crate `rayboard-game` applies.
///
/// It is cheap to clone. [`variant`] and [`Variants`] give ready-made ones.
///
/// ```
/// use geometry::Side;
/// use rules::{PieceType, Variant};
///
/// let king = PieceType::new(rules::king()).with_zone(Side::White, "*1".parse()?);
/// let army = [('k', king), ('g', PieceType::named("gryphon")?)];
/// let variant = Variant::new("duel", "g1k2/5/5/5/2K1G", army)?;
/// assert_eq!(variant.start().moves().len(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Variant(Arc<Compiled>);

/// All that defines a variant.
#[derive(Clone, PartialEq)]
struct Definition {
    name: String,
    opening: Fen,
    wrap: Wrap,
    holes: SquareList,
    /// Each symbol in lower case, with its type.
    army: Vec<(Symbol, PieceType)>,
    /// Further letters that a FEN may use, each with the letter that it stands for.
    aliases: Vec<(char, char)>,
    unapplied_rules: Vec<&'static str>,
    game_rules: GameRules,
    /// Why those are not all its rules.
    rule_error: Option<RuleError>,
    style: Style,
    is_builtin: bool,
}

struct Compiled {
    definition: Definition,
    /// The board with its holes, and nothing on it.
    board: Board,
    /// White's pieces, and then Black's.
    pieces: Vec<ArmyPiece>,
}

impl Variant {
    /// The variant with this start position and these pieces. Each symbol serves both sides: `'n'`
    /// is White's `N` and Black's `n`.
    ///
    /// Its game is like chess: a `k` is royal and castles with an `r`, and on the last rank a `p`
    /// becomes any other piece but the king. [`Variant::with_game_rules`] changes that.
    ///
    /// # Errors
    ///
    /// If the FEN is faulty, is past [`MAX_VARIANT_SQUARES`] or has a piece that the army lacks,
    /// or if a symbol is no letter or is given twice, or there are more than [`MAX_TYPES`].
    pub fn new<S: Into<Symbol>>(
        name: &str,
        start_fen: &str,
        army: impl IntoIterator<Item = (S, PieceType)>,
    ) -> Result<Self, VariantError> {
        Self::from_opening(name, start_fen.parse()?, army)
    }

    /// The same for a FEN that has been read, and so may be [of hexagons](Fen::parse_on). The types must then be
    /// [made for them](PieceType::named_on).
    ///
    /// # Errors
    ///
    /// As [`Variant::new`].
    pub fn from_opening<S: Into<Symbol>>(
        name: &str,
        opening: Fen,
        army: impl IntoIterator<Item = (S, PieceType)>,
    ) -> Result<Self, VariantError> {
        let army: Vec<_> = army
            .into_iter()
            .map(|(symbol, kind)| (symbol.into().for_side(Side::Black), kind))
            .collect();
        Self::compile(Definition {
            name: name.to_owned(),
            game_rules: rules_like_chess(&army, opening.shape()),
            rule_error: None,
            opening,
            wrap: Wrap::None,
            holes: SquareList::default(),
            army,
            aliases: Vec::new(),
            unapplied_rules: Vec::new(),
            style: Style::Chess,
            is_builtin: false,
        })
    }

    fn compile(definition: Definition) -> Result<Self, VariantError> {
        let shape = definition.opening.shape().with_wrap(definition.wrap);
        if shape.area() > MAX_VARIANT_SQUARES {
            return Err(VariantError::TooLarge(shape));
        }
        if definition.army.len() > MAX_TYPES {
            return Err(VariantError::TooManyTypes(definition.army.len()));
        }
        for (index, &(symbol, _)) in definition.army.iter().enumerate() {
            let is_taken = definition.army[..index].iter().any(|&(earlier, _)| earlier == symbol);
            if is_taken || symbol.side().is_none() {
                return Err(VariantError::BadSymbol(symbol));
            }
        }
        let mut pieces = Vec::new();
        let glyphs = definition.glyphs();
        for (side, ((symbol, kind), &glyph)) in
            itertools::iproduct!(Side::BOTH, definition.army.iter().zip(&glyphs))
        {
            let symbol = symbol.for_side(side);
            let starts = definition.opening.symbols().filter(|&(_, other)| other == symbol);
            pieces.push(ArmyPiece::new(
                symbol,
                side,
                kind,
                glyph,
                starts.map(|(square, _)| square).collect(),
                shape,
                &definition.game_rules,
            )?);
        }
        let board = Board::new(shape)
            .with_holes(definition.holes.on(shape))?
            .with_absent(definition.opening.absent())?;
        let variant = Self(Arc::new(Compiled { definition, board, pieces }));
        Position::from_fen(&variant, variant.opening())?;
        Ok(variant)
    }

    /// Reads a FEN of its board, in any form that it takes. The pieces are not checked.
    ///
    /// # Errors
    ///
    /// If the text is no FEN.
    pub fn read_fen(&self, text: &str) -> Result<Fen, geometry::FenError> {
        Fen::parse_noting(text, Some(self.opening())).map(|(fen, _)| fen)
    }

    /// The rules of its game.
    ///
    /// # Errors
    ///
    /// If its file sets a rule that Rayboard lacks, or gives a rule a faulty value.
    pub fn game_rules(&self) -> Result<&GameRules, RuleError> {
        self.0.definition.rule_error.clone().map_or(Ok(self.known_rules()), Err)
    }

    /// Those of its rules that Rayboard has, even if it sets others too.
    #[must_use]
    pub fn known_rules(&self) -> &GameRules {
        &self.0.definition.game_rules
    }

    /// The tradition that it is drawn in.
    #[must_use]
    pub fn style(&self) -> Style {
        self.0.definition.style
    }

    /// Its name.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.0.definition.name
    }

    /// Whether it is one of the built-in ones, unchanged.
    #[must_use]
    pub fn is_builtin(&self) -> bool {
        self.0.definition.is_builtin
    }

    /// Its board's shape.
    #[must_use]
    pub fn shape(&self) -> Shape {
        self.0.board.shape()
    }

    /// Its board with nothing on it, but any holes.
    #[must_use]
    pub fn empty_board(&self) -> &Board {
        &self.0.board
    }

    /// Its board with any holes, and with the walls of the start position.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "the walls are on the board")]
    pub fn open_board(&self) -> Board {
        let walls = self.opening().symbols().filter(|&(_, symbol)| symbol == Symbol::WALL);
        self.empty_board()
            .clone()
            .with_walls(walls.map(|(square, _)| square))
            .expect("the start was checked")
    }

    /// The start position's FEN.
    #[must_use]
    pub fn opening(&self) -> &Fen {
        &self.0.definition.opening
    }

    /// The start position.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "the position was checked with the variant")]
    pub fn start(&self) -> Position {
        Position::from_fen(self, self.opening()).expect("the start position was checked")
    }

    /// Reads a position. `startpos` is the start, and the board's size tells a pocket from a rank.
    ///
    /// # Errors
    ///
    /// If the FEN is faulty, has another size, or has a piece that the army lacks.
    pub fn position(&self, fen: &str) -> Result<Position, VariantError> {
        Position::from_fen(self, &Fen::parse_noting(fen, Some(self.opening()))?.0)
    }

    /// Every piece that may stand on the board: White's, and then Black's.
    #[must_use]
    pub fn pieces(&self) -> &[ArmyPiece] {
        &self.0.pieces
    }

    /// The piece that a FEN means by a symbol.
    #[must_use]
    pub fn piece(&self, symbol: impl Into<Symbol>) -> Option<&ArmyPiece> {
        self.index_of(symbol.into()).map(|index| &self.0.pieces[index])
    }

    /// Whether a piece has something to promote to.
    #[must_use]
    pub fn promotes(&self, piece: &ArmyPiece) -> bool {
        let (rules, symbol) = (self.known_rules(), piece.symbol());
        let has_choices = !rules.promotion.choices[piece.side() as usize].is_empty();
        rules.is_pawn(piece) && has_choices
            || !symbol.is_promoted() && self.piece(symbol.promoted()).is_some()
    }

    /// The [estimate](crate::value) of one of its pieces, within its zone and among the walls of the start.
    ///
    /// # Errors
    ///
    /// If the piece has too many paths.
    pub fn value_of(&self, piece: &ArmyPiece) -> Result<Pawns, geometry::Error> {
        self.value_by(&ValueModel::FITTED, piece)
    }

    /// The same estimate, by a model with other constants.
    ///
    /// # Errors
    ///
    /// If the piece has too many paths.
    pub fn value_by(
        &self,
        model: &ValueModel,
        piece: &ArmyPiece,
    ) -> Result<Pawns, geometry::Error> {
        let board = piece
            .zone()
            .iter()
            .try_fold(self.open_board(), |board, &zone| board.with_zone(zone))?;
        model.estimate_for(piece.side(), piece.usual_moves(), &board)
    }

    /// The type that a piece was made from.
    fn type_of(&self, piece: &ArmyPiece) -> &PieceType {
        let mut army = self.0.definition.army.iter();
        let found = army.find(|(symbol, _)| symbol.for_side(piece.side()) == piece.symbol());
        &found.expect("the piece is of this variant").1
    }

    fn index_of(&self, symbol: Symbol) -> Option<usize> {
        let find = |symbol| self.0.pieces.iter().position(|piece| piece.symbol() == symbol);
        find(symbol).or_else(|| {
            let mut aliases = self.0.definition.aliases.iter();
            let &(_, letter) =
                aliases.find(|(alias, _)| *alias == in_lower_case(symbol.letter()))?;
            let meant = Symbol::from(letter).for_side(symbol.side()?);
            find(if symbol.is_promoted() { meant.promoted() } else { meant })
        })
    }

    /// The keys of the game rules that it sets and that would change its moves, such as
    /// `mustCapture`. A [`Position`] does not apply them.
    #[must_use]
    pub fn unapplied_rules(&self) -> &[&'static str] {
        &self.0.definition.unapplied_rules
    }
}

fn rules_like_chess(army: &[(Symbol, PieceType)], shape: Shape) -> GameRules {
    let letters =
        army.iter().filter(|(symbol, _)| !symbol.is_promoted()).map(|(symbol, _)| symbol.letter());
    let [king, pawn, rook] =
        ['k', 'p', 'r'].map(|role| letters.clone().find(|&letter| letter == role));
    let (mut rules, last) = (GameRules::with_roles(king, pawn, rook), shape.height() - 1);
    let choices: Letters = letters.filter(|letter| !"kp".contains(*letter)).collect();
    rules.promotion.choices = [choices.clone(), choices];
    rules.promotion.zones[0] = SquareList::ranks(last..=last);
    rules
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.definition == other.0.definition
    }
}

impl Eq for Variant {}

/// Its name.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Variant")
            .field("name", &self.name())
            .field("shape", &self.shape())
            .finish_non_exhaustive()
    }
}
