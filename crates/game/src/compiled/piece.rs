//! What the rules say of one side's piece.

use geometry::{Side, Square, Symbol};
use rules::{ArmyPiece, GameRules, SquareList, Variant};

use super::bare_moves::{BareMoves, dead_ends};
use crate::position::{PieceId, Region, index_of};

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
    /// What it is without its `+`, if it may turn back.
    pub(crate) demoted: Option<PieceId>,
    /// No piece becomes this while its side has so many.
    pub(crate) limit: Option<u32>,
    /// What it is in the enemy's pocket.
    pub(crate) captured_as: PieceId,
    /// What leaves the pocket when it is dropped, if that is not itself.
    pub(crate) dropped_from: Option<PieceId>,
    pub(crate) resets_clock: bool,
    /// Where it could never move again, if it may not go there.
    pub(crate) dead_ends: Option<Region>,
    /// A move is simply a plain one, with no promotion and no dead end, unless it starts on one of the
    /// first squares or ends on one of the second. `None` if all are.
    pub(crate) special_squares: Option<[Region; 2]>,
    /// Where it may be dropped, whatever the position.
    pub(crate) drop_squares: Region,
    pub(crate) may_not_be_doubled: bool,
    pub(crate) may_not_mate_by_drop: bool,
    pub(crate) bare_moves: BareMoves,
}

impl PieceRules {
    /// With `is_tabled`, its [`BareMoves`] are listed beforehand.
    pub(super) fn new(
        piece: &ArmyPiece,
        variant: &Variant,
        game: &GameRules,
        is_tabled: bool,
    ) -> Self {
        let (symbol, kind, side, shape) =
            (piece.symbol(), piece.kind(), piece.side(), variant.shape());
        let is = |role: Option<char>| role.is_some_and(|letter| kind == letter);
        let bare = Symbol::from(symbol.letter());
        // Where a piece may be dropped in either form, a pocket holds only the bare one.
        let is_kept =
            game.drops.keeps_promotion && !(game.drops.may_be_promoted && kind.is_promoted());
        let unpromoted = if is_kept { kind } else { bare };
        let has_demotion = game.promotion.has_demotion && symbol.is_promoted();
        let demoted = if has_demotion { id_of(variant, bare) } else { None };
        let captured_as =
            id_of(variant, unpromoted.for_side(!side)).or(id_of(variant, symbol.for_side(!side)));
        let is_final = kind.is_promoted() || symbol.is_promoted() && game.promotion.happens_once;
        let promoted = if is_final { None } else { id_of(variant, kind.for_side(side).promoted()) };
        let limit =
            game.promotion.limits.get(&kind.letter()).copied().filter(|_| !kind.is_promoted());
        let promotes_as_pawn =
            is(game.pawn) || game.promotion.pawn_types[side as usize].contains(kind);
        let dead_ends = if game.legality.forbids_immobility {
            dead_ends(piece, variant.empty_board())
        } else {
            Vec::new()
        };
        let mut starts = Vec::new();
        if promoted.or(demoted).is_some() {
            starts.extend(game.promotion.zones[side as usize].on(shape));
        }
        let mut ends = [&starts[..], &dead_ends].concat();
        if promotes_as_pawn {
            let own_regions = game.promotion.regions[side as usize].values();
            let regions = own_regions.chain([&game.promotion.zones[side as usize]]);
            ends.extend(regions.flat_map(|region| region.on(shape)));
        }
        let dead_ends = (!dead_ends.is_empty()).then(|| Region::new(shape, dead_ends));
        let resets_clock = game.clock_types[side as usize].contains(kind);
        let mut bare_moves = BareMoves::new(piece, shape, is(game.pawn));
        if is(game.royal()) && piece.moves_until_moved().is_some() {
            bare_moves.leave_no_marks();
        }
        if is_tabled {
            bare_moves.list_beforehand(resets_clock);
        }
        Self {
            symbol,
            kind,
            side,
            alike: ids_where(variant, side, |other| other.kind() == kind),
            is_king: is(game.king),
            is_pawn: is(game.pawn),
            promotes_as_pawn,
            promoted,
            demoted,
            dropped_from: if game.drops.may_be_promoted && symbol.is_promoted() {
                id_of(variant, bare)
            } else {
                None
            },
            limit,
            captured_as: captured_as.expect("both sides have each symbol"),
            resets_clock,
            special_squares: (!ends.is_empty())
                .then(|| [starts, ends].map(|squares| Region::new(shape, squares))),
            drop_squares: drop_squares(piece, variant, game, dead_ends.as_ref()),
            dead_ends,
            may_not_be_doubled: is(game.drops.not_doubled),
            may_not_mate_by_drop: is(game.legality.may_not_mate_by_drop),
            bare_moves,
        }
    }
}

fn drop_squares(
    piece: &ArmyPiece,
    variant: &Variant,
    game: &GameRules,
    dead_ends: Option<&Region>,
) -> Region {
    let (drops, shape, side) = (&game.drops, variant.shape(), piece.side());
    if !drops.are_allowed && !drops.has_gating {
        return Region::new(shape, []);
    }
    let is_pawn = game.pawn.is_some_and(|pawn| piece.kind() == pawn);
    let keeps_to_first_rank = drops.on_first_rank_only.is_some_and(|rook| piece.kind() == rook);
    let first_rank = if side == Side::White { 0 } else { shape.height() - 1 };
    let suits_pawn = |square: Square| {
        (drops.pawn_on_first_rank || square.rank() != first_rank)
            && (drops.pawn_in_zone || !game.promotion.zones[side as usize].contains(square))
    };
    let is_allowed = |&square: &Square| {
        drops.regions[side as usize].as_ref().is_none_or(|region| region.contains(square))
            && piece.zone().is_none_or(|zone| zone.contains(square))
            && !dead_ends.is_some_and(|squares| squares.contains(index_of(shape, square)))
            && (!is_pawn || suits_pawn(square))
            && (!keeps_to_first_rank || square.rank() == first_rank)
    };
    Region::new(shape, variant.empty_board().empty_squares().iter().filter(is_allowed))
}

/// Where a pawn may become a piece.
pub(super) fn promotion_region<'a>(game: &'a GameRules, piece: &ArmyPiece) -> &'a SquareList {
    let (promotion, side) = (&game.promotion, piece.side() as usize);
    promotion.regions[side].get(&piece.kind().letter()).unwrap_or(&promotion.zones[side])
}

pub(super) fn ids_where(
    variant: &Variant,
    side: Side,
    is_wanted: impl Fn(&ArmyPiece) -> bool,
) -> Vec<PieceId> {
    let pieces = (0..).zip(variant.pieces());
    pieces.filter(|(_, piece)| piece.side() == side && is_wanted(piece)).map(|(id, _)| id).collect()
}

pub(super) fn id_of(variant: &Variant, symbol: Symbol) -> Option<PieceId> {
    (0..).zip(variant.pieces()).find(|(_, piece)| piece.symbol() == symbol).map(|(id, _)| id)
}
