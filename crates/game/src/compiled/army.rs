//! What the rules say of one side.

use geometry::{Side, Square, Symbol};
use rules::{GameRules, Letters, Variant};

use super::piece::{id_of, ids_where};
use crate::position::{Index, PieceId, Region, index_of};

pub(crate) struct Army {
    pub(crate) all: Vec<PieceId>,
    pub(crate) kings: Vec<PieceId>,
    /// Whether a promotion could give it another king.
    pub(crate) may_crown: bool,
    pub(crate) pawns: Vec<PieceId>,
    pub(crate) en_passant_capturers: Vec<PieceId>,
    /// Whether those are more than its pawns.
    pub(crate) has_other_capturers: bool,
    /// Where it may capture en passant.
    pub(crate) en_passant_region: Region,
    pub(crate) promotion_choices: Vec<PieceId>,
    pub(crate) promotion_zone: Region,
    /// What a piece marked `~` is in this side's pocket.
    pub(crate) former_pawn: Option<PieceId>,
    /// `None` if the board is too low to have it.
    pub(crate) castling_rank: Option<u32>,
    /// Where its king and its rook go, on the kingside and on the queenside; `None` if the board lacks a square.
    pub(crate) castling_ends: [Option<[Index; 2]>; 2],
    /// The pieces of each type that can become extinct.
    pub(crate) endangered: Vec<Vec<PieceId>>,
    pub(crate) flag_bearers: Vec<PieceId>,
    pub(crate) flag_region: Option<Region>,
}

impl Army {
    pub(super) fn new(side: Side, variant: &Variant, game: &GameRules) -> Self {
        let (own, shape) = (side as usize, variant.shape());
        let of_types =
            |types: &Letters| ids_where(variant, side, |piece| types.contains(piece.kind()));
        let of_type = |letter: Option<char>| of_types(&letter.into_iter().collect());
        let mut choices = of_types(&game.promotion.choices[own]);
        choices.retain(|&piece| !variant.pieces()[usize::from(piece)].symbol().is_promoted());
        let former_pawn =
            game.promotion.pawn_types[!side as usize].iter().next_back().or(game.pawn);
        let (kings, capturers) = (of_type(game.king), &game.en_passant.types[own]);
        let is_for_en_passant = |&square: &Square| {
            game.en_passant.regions[own].as_ref().is_none_or(|region| region.contains(square))
        };
        let from_top = (shape.height() - 1).checked_sub(game.castling.rank);
        let castling_rank = from_top
            .map(|from_top| if side == Side::White { game.castling.rank } else { from_top });
        let (open, goal) = (variant.empty_board().empty_squares(), &game.flag.regions[own]);
        let castling_ends = |king: u32, rook: Option<u32>| {
            let ends = [Square::new(king, castling_rank?), Square::new(rook?, castling_rank?)];
            ends.iter().all(|&end| open.contains(end)).then(|| ends.map(|end| index_of(shape, end)))
        };
        let (kingside, queenside) = (game.castling.kingside_file, game.castling.queenside_file);
        Self {
            all: of_type(Some(Letters::ALL)),
            may_crown: kings.len() > 1 || kings.iter().any(|king| choices.contains(king)),
            kings,
            pawns: of_type(game.pawn),
            en_passant_capturers: of_types(&capturers.iter().chain(game.pawn).collect()),
            has_other_capturers: capturers
                .iter()
                .any(|letter| Some(letter) != game.pawn && letter.is_ascii()),
            en_passant_region: Region::new(shape, open.iter().filter(is_for_en_passant)),
            promotion_choices: choices,
            promotion_zone: Region::new(shape, game.promotion.zones[own].on(shape)),
            former_pawn: former_pawn
                .and_then(|letter| id_of(variant, Symbol::from(letter).for_side(side))),
            castling_rank,
            castling_ends: [
                castling_ends(kingside, kingside.checked_sub(1)),
                castling_ends(queenside, queenside.checked_add(1)),
            ],
            endangered: game.extinction.types.iter().map(|letter| of_type(Some(letter))).collect(),
            flag_bearers: of_type(Some(game.flag.pieces[own])),
            flag_region: (!goal.is_empty()).then(|| Region::new(shape, goal.on(shape))),
        }
    }
}
