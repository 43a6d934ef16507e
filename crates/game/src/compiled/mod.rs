//! A variant's rules, worked out for its board and its army. They are data, which [`crate::rule`] applies.

mod army;
mod bare_moves;
mod in_force;
mod piece;

use geometry::{Shape, Side, Square, Step, Symbol};
use rules::{ArmyPiece, GameRules, Variant};

pub(crate) use self::army::Army;
pub(crate) use self::bare_moves::{forwards, passed_by_pawn};
pub(crate) use self::in_force::Rule;
pub(crate) use self::piece::PieceRules;
use crate::SetupError;
use crate::plain::Source;
use crate::position::{Board, Index, MOST_WALL_SQUARES, PieceId, Region, index_of, square_at};

pub(crate) struct Compiled {
    pub(crate) variant: Variant,
    pub(crate) shape: Shape,
    pub(crate) game: GameRules,
    pub(crate) in_force: Vec<Rule>,
    pub(crate) source: Source,
    /// In the order of [`Variant::pieces`].
    pub(crate) pieces: Vec<PieceRules>,
    pub(crate) armies: [Army; 2],
    /// The squares where nothing can stand, the absent ones among them.
    pub(crate) holes: Region,
    /// Whether it has passes, first moves, sittuyin's promotions or captures on the way.
    pub(crate) has_rare_moves: bool,
    /// Whether it has tables and no king, and no rule that forbids a move but those on lions.
    pub(crate) forbids_only_lions_moves: bool,
    /// Whether it can end in another way than by a lack of moves.
    pub(crate) has_sudden_endings: bool,
}

impl Compiled {
    pub(crate) fn new(
        variant: &Variant,
        source: impl FnOnce() -> Source,
    ) -> Result<Self, SetupError> {
        let refusal = |cause| SetupError::Rules { variant: variant.name().to_owned(), cause };
        let (game, shape) = (variant.game_rules().map_err(refusal)?, variant.shape());
        let has_captures_on_the_way =
            variant.pieces().iter().any(ArmyPiece::has_captures_on_the_way);
        if let Some(reason) = clash_in(game, shape, has_captures_on_the_way) {
            return Err(SetupError::Clash { variant: variant.name().to_owned(), reason });
        }
        let source = source();
        let piece = |piece| PieceRules::new(piece, variant, game, source.has_tables());
        let pieces: Vec<_> = variant.pieces().iter().map(piece).collect();
        let may_pass = game.passing.contains(&true) || has_captures_on_the_way;
        let in_force = Rule::all_in(game, has_captures_on_the_way);
        let is_lenient = |rule: &Rule| {
            matches!(
                rule,
                Rule::Check | Rule::CapturesOnTheWay | Rule::ProtectedLion | Rule::CounterStrike
            )
        };
        Ok(Self {
            forbids_only_lions_moves: source.has_tables()
                && game.king.is_none()
                && in_force.iter().all(is_lenient),
            armies: Side::BOTH.map(|side| Army::new(side, variant, game, &pieces)),
            pieces,
            in_force,
            holes: Region::new(shape, !variant.empty_board().empty_squares()),
            has_rare_moves: may_pass || game.first_moves.are_played() || game.promotion.is_sittuyin,
            has_sudden_endings: may_pass
                || game.passing_in_stalemate.contains(&true)
                || game.extinction.value.is_some()
                || game.flag.regions.iter().any(|region| !region.is_empty())
                || !game.castling.winning.is_empty()
                || game.endings.counts_checks,
            source,
            game: game.clone(),
            variant: variant.clone(),
            shape,
        })
    }

    pub(crate) fn empty_board(&self) -> Board {
        let mirror = (!self.source.has_tables()).then(|| rules::Position::empty(&self.variant));
        let first_of_black = self.army(Side::Black).all.first().copied().unwrap_or(0);
        Board::new(self.shape, first_of_black, mirror)
    }

    /// Whether a promoted pawn is marked with `~`, since it would go to a pocket as a pawn.
    #[inline]
    pub(crate) fn marks_former_pawns(&self) -> bool {
        let drops = &self.game.drops;
        drops.captures_to_hand && !drops.keeps_promotion || drops.has_two_boards
    }

    #[inline]
    pub(crate) fn piece(&self, piece: PieceId) -> &PieceRules {
        &self.pieces[usize::from(piece)]
    }

    #[inline]
    pub(crate) fn piece_at(&self, board: &Board, index: Index) -> Option<&PieceRules> {
        board.cell(index).piece().map(|piece| self.piece(piece))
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

    /// What a user calls a square.
    pub(crate) fn name(&self, index: Index) -> impl std::fmt::Display + use<> {
        self.shape.name(self.square(index))
    }

    #[inline]
    pub(crate) fn is_absent(&self, index: Index) -> bool {
        self.holes.contains(index) && self.variant.empty_board().is_absent(self.square(index))
    }

    /// The cells that touch one, which are eight squares or six hexagons but at an edge.
    pub(crate) fn neighbours(&self, index: Index) -> impl Iterator<Item = Index> {
        let is_hexagonal = self.shape.lattice().is_hexagonal();
        let touching = itertools::iproduct!(-1..=1, -1..=1)
            .filter(move |(dx, dy)| !(is_hexagonal && dx * dy < 0));
        let steps = touching.filter_map(|(dx, dy)| Step::new(dx, dy).ok());
        let centre = self.square(index);
        steps.filter_map(move |step| self.shape.step(centre, step)).map(|square| self.index(square))
    }

    /// The piece that a FEN means by a symbol, which may be an alias.
    pub(crate) fn piece_with(&self, symbol: Symbol) -> Option<PieceId> {
        piece::id_of(&self.variant, self.variant.piece(symbol)?.symbol())
    }
}

/// Why some rules cannot be played together.
fn clash_in(game: &GameRules, shape: Shape, has_captures_on_the_way: bool) -> Option<&'static str> {
    let has_walls = game.walling.rule.is_some();
    if game.drops.has_gating && has_walls {
        Some("a move cannot both gate and place a wall")
    } else if game.drops.has_gating && game.first_moves.are_played() {
        Some("a FEN's rights cannot tell gates from first moves")
    } else if has_captures_on_the_way && (has_walls || game.drops.has_gating) {
        Some("a move cannot both capture on the way and gate or place a wall")
    } else if shape.lattice().is_hexagonal()
        && (game.first_moves.cambodian.is_some() || game.drops.on_opposite_colours.is_some())
    {
        Some("Cambodian leaps and bishops of opposite colours need a board of squares")
    } else if has_walls && shape.area() > MOST_WALL_SQUARES {
        Some("its board is too large for moves that place walls")
    } else {
        None
    }
}
