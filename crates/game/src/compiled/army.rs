//! What the rules say of one side.

use geometry::{Side, Square, Symbol};
use rules::{ArmyPiece, GameRules, Letters, SquareList, Variant, Wing};

use super::piece::{PieceRules, id_of, ids_where, promotion_region};
use crate::position::{Index, PieceId, Region, index_of};

pub(crate) struct Army {
    pub(crate) all: Vec<PieceId>,
    pub(crate) kings: Vec<PieceId>,
    /// Whether a promotion could give it another king.
    pub(crate) may_crown: bool,
    pub(crate) pawns: Vec<PieceId>,
    pub(crate) capturing_on_the_way: Vec<PieceId>,
    pub(crate) lions: Vec<PieceId>,
    pub(crate) en_passant_capturers: Vec<PieceId>,
    /// Whether those are more than its pawns.
    pub(crate) has_other_capturers: bool,
    /// Where it may capture en passant.
    pub(crate) en_passant_region: Region,
    /// What its pawns may become, each with where.
    pub(crate) promotion_choices: Vec<(PieceId, Region)>,
    pub(crate) promotion_zone: Region,
    /// What a piece marked `~` is in this side's pocket.
    pub(crate) former_pawn: Option<PieceId>,
    /// `None` if the board is too low to have it.
    pub(crate) castling_rank: Option<u32>,
    pub(crate) castlings: Vec<CastlingWay>,
    /// What it may drop, each with what leaves the pocket for that.
    pub(crate) drops: Vec<(PieceId, PieceId)>,
    /// The pieces that must be dropped before any other move.
    pub(crate) forced_drops: Vec<PieceId>,
    /// Those that must be dropped evenly on the two colours.
    pub(crate) bishops: Vec<PieceId>,
    pub(crate) walling_region: Region,
    /// The pieces of each type that can become extinct.
    pub(crate) endangered: Vec<Vec<PieceId>>,
    pub(crate) flag_bearers: Vec<PieceId>,
    pub(crate) flag_region: Option<Region>,
}

/// One of a side's castlings.
pub(crate) struct CastlingWay {
    pub(crate) wing: Wing,
    /// Where the king and the rook go; `None` if the board lacks a square.
    pub(crate) ends: Option<[Index; 2]>,
}

impl Army {
    pub(super) fn new(
        side: Side,
        variant: &Variant,
        game: &GameRules,
        pieces: &[PieceRules],
    ) -> Self {
        let (own, shape) = (side as usize, variant.shape());
        let of_types =
            |types: &Letters| ids_where(variant, side, |piece| types.contains(piece.kind()));
        let of_type = |letter: Option<char>| of_types(&letter.into_iter().collect());
        let mut choices = of_types(&game.promotion.choices[own]);
        choices.retain(|&piece| !variant.pieces()[usize::from(piece)].symbol().is_promoted());
        let former_pawn =
            game.promotion.pawn_types[!side as usize].iter().next_back().or(game.pawn);
        let (kings, capturers) = (of_type(game.king), &game.en_passant.types[own]);
        let from_top = (shape.height() - 1).checked_sub(game.castling.rank);
        let castling_rank = from_top
            .map(|from_top| if side == Side::White { game.castling.rank } else { from_top });
        let (open, goal) = (variant.empty_board().empty_squares(), &game.flag.regions[own]);
        let castling_ends = |king: u32, rook: Option<u32>| {
            let ends = [Square::new(king, castling_rank?), Square::new(rook?, castling_rank?)];
            ends.iter().all(|&end| open.contains(end)).then(|| ends.map(|end| index_of(shape, end)))
        };
        let on_wing = |wing| {
            let rook_file = move |king: u32| match wing {
                Wing::Kingside => king.checked_sub(1),
                Wing::Queenside => king.checked_add(1),
            };
            let files = game.castling.files(side, wing).iter();
            files.map(move |&file| CastlingWay { wing, ends: castling_ends(file, rook_file(file)) })
        };
        let within = |list: &Option<SquareList>| {
            let is_listed =
                |&square: &Square| list.as_ref().is_none_or(|list| list.contains(square));
            Region::new(shape, open.iter().filter(is_listed))
        };
        let piece = |id: PieceId| &variant.pieces()[usize::from(id)];
        let with_region =
            |&id: &PieceId| (id, Region::new(shape, promotion_region(game, piece(id)).on(shape)));
        let may_become_king =
            |other: &PieceRules| other.demoted.is_some_and(|form| kings.contains(&form));
        let changes_king =
            kings.iter().any(|king| choices.contains(king)) || pieces.iter().any(may_become_king);
        let all = of_type(Some(Letters::ALL));
        let mut en_passant_capturers = of_types(&capturers.iter().chain(game.pawn).collect());
        // En passant ends on the square that is attacked, and a capture on the way does not.
        en_passant_capturers.retain(|&id| !piece(id).has_captures_on_the_way());
        Self {
            may_crown: kings.len() > 1 || changes_king,
            kings,
            pawns: of_type(game.pawn),
            capturing_on_the_way: ids_where(variant, side, ArmyPiece::has_captures_on_the_way),
            lions: of_types(&game.lions.types),
            en_passant_capturers,
            has_other_capturers: capturers.iter().any(|letter| {
                Some(letter) != game.pawn && (letter == Letters::ALL || Symbol::is_letter(letter))
            }),
            en_passant_region: within(&game.en_passant.regions[own]),
            promotion_choices: choices.iter().map(with_region).collect(),
            promotion_zone: Region::new(shape, game.promotion.zones[own].on(shape)),
            former_pawn: former_pawn
                .and_then(|letter| id_of(variant, Symbol::from(letter).for_side(side))),
            castling_rank,
            castlings: Wing::BOTH.into_iter().flat_map(on_wing).collect(),
            drops: all
                .iter()
                .map(|&id| (id, pieces[usize::from(id)].dropped_from.unwrap_or(id)))
                .collect(),
            forced_drops: of_type(game.drops.forced),
            bishops: of_type(game.drops.on_opposite_colours),
            walling_region: within(&game.walling.regions[own]),
            all,
            endangered: game.extinction.types.iter().map(|letter| of_type(Some(letter))).collect(),
            flag_bearers: of_type(Some(game.flag.pieces[own])),
            flag_region: (!goal.is_empty()).then(|| Region::new(shape, goal.on(shape))),
        }
    }
}
