//! The rules of a variant's game, as data. The crate `rayboard-game` applies them.

mod claims;
mod endings;
mod letters;

use std::collections::BTreeMap;

pub use self::claims::Claims;
pub use self::endings::{Endings, Extinction, Flag, Tiebreak, Value};
pub use self::letters::Letters;
use super::{ArmyPiece, SquareList};

/// The rules of a game. A field that is an array of two has White's and then Black's.
///
/// Each field's docs name its key in a variants file. A type is given by its letter in lower case.
/// The default has no king, no pawn and no special rule; [`Variant::game_rules`](crate::Variant::game_rules)
/// gives those of a variant, to change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameRules {
    /// The royal type: `king`.
    pub king: Option<char>,
    /// The type that moves as the pawn of chess: `pawn`.
    pub pawn: Option<char>,
    /// What forbids a move, besides check.
    pub legality: Legality,
    /// Promotion.
    pub promotion: Promotion,
    /// En passant.
    pub en_passant: EnPassant,
    /// Castling.
    pub castling: Castling,
    /// Pockets, drops and gating.
    pub drops: Drops,
    /// Whether a capture removes the capturer, and all but pawns around it: `blastOnCapture`.
    pub blast_on_capture: bool,
    /// Whether a side may pass: `pass`.
    pub passing: [bool; 2],
    /// The types that reset the clock by a move that they cannot take back: `nMoveRuleTypes`.
    pub clock_types: [Letters; 2],
    /// The loss of all pieces of a type.
    pub extinction: Extinction,
    /// The race to a region.
    pub flag: Flag,
    /// The other ways that a game ends.
    pub endings: Endings,
    /// Repetition and the count of moves.
    pub claims: Claims,
}

/// What forbids a move, besides check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule of its own")]
pub struct Legality {
    /// Whether a move may attack the enemy king: `checking`.
    pub may_check: bool,
    /// Whether a drop may: `dropChecks`.
    pub may_check_by_drop: bool,
    /// Whether the kings may face each other.
    pub facing: Facing,
    /// Whether no piece may go where it could never move again: `immobilityIllegal`.
    pub forbids_immobility: bool,
    /// Whether a side that can capture must: `mustCapture`.
    pub must_capture: bool,
    /// The type whose drop may not mate: the `shogiPawn`, with `shogiPawnDropMateIllegal`.
    pub may_not_mate_by_drop: Option<char>,
}

impl Default for Legality {
    fn default() -> Self {
        Self {
            may_check: true,
            may_check_by_drop: true,
            facing: Facing::Allowed,
            forbids_immobility: false,
            must_capture: false,
            may_not_mate_by_drop: None,
        }
    }
}

/// The rule for two kings on one file or rank with nothing between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Facing {
    /// It means nothing.
    Allowed,
    /// No move may leave them so: `flyingGeneral`.
    Forbidden,
    /// The next move must end it, or else be a pass that ends the game: `bikjangRule`.
    Bikjang,
}

/// Promotion. What a type becomes after a `+` is a matter of the army.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Promotion {
    /// Where it happens: `promotionRegion`.
    pub zones: [SquareList; 2],
    /// The types that promote as the pawn does: `promotionPawnTypes`.
    pub pawn_types: [Letters; 2],
    /// What those may become: `promotionPieceTypes`.
    pub choices: [Letters; 2],
    /// Whether they must: `mandatoryPawnPromotion`.
    pub is_mandatory_for_pawns: bool,
    /// Whether a type with a `+` form must take it: `mandatoryPiecePromotion`.
    pub is_mandatory_for_pieces: bool,
    /// No piece becomes a type while its side has so many of it: `promotionLimit`.
    pub limits: BTreeMap<char, u32>,
}

impl Default for Promotion {
    fn default() -> Self {
        Self {
            zones: [SquareList::ranks(7..=7), SquareList::ranks(0..=0)],
            pawn_types: [Letters::default(), Letters::default()],
            choices: [Letters::default(), Letters::default()],
            is_mandatory_for_pawns: true,
            is_mandatory_for_pieces: false,
            limits: BTreeMap::new(),
        }
    }
}

/// En passant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EnPassant {
    /// Where a side may capture so; `None` for anywhere: `enPassantRegion`.
    pub regions: [Option<SquareList>; 2],
    /// The types that may, besides the pawn: `enPassantTypes`.
    pub types: [Letters; 2],
}

/// Castling. Files and ranks count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Castling {
    /// Whether there is any: `castling`.
    pub is_allowed: bool,
    /// The type that castles: `castlingKingPiece`.
    pub kings: [Option<char>; 2],
    /// Its partners: `castlingRookPieces`.
    pub rooks: [Letters; 2],
    /// Its rank, from each side's own edge: `castlingRank`.
    pub rank: u32,
    /// The file of the king that castles, if the rank has several: `castlingKingFile`.
    pub king_file: u32,
    /// Where the king goes with a rook on a later file: `castlingKingsideFile`.
    pub kingside_file: u32,
    /// Where it goes with one on an earlier file: `castlingQueensideFile`.
    pub queenside_file: u32,
    /// The last file where a FEN's `K` looks for its rook: `castlingRookKingsideFile`.
    pub kingside_rook_file: u32,
    /// The first where `Q` does: `castlingRookQueensideFile`.
    pub queenside_rook_file: u32,
    /// Whether rights and moves are written by the rook's square: `chess960`.
    pub is_chess960: bool,
}

impl Default for Castling {
    fn default() -> Self {
        Self {
            is_allowed: true,
            kings: [None; 2],
            rooks: [Letters::default(), Letters::default()],
            rank: 0,
            king_file: 4,
            kingside_file: 6,
            queenside_file: 2,
            kingside_rook_file: u32::MAX,
            queenside_rook_file: 0,
            is_chess960: false,
        }
    }
}

/// Pockets, drops and gating.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule of its own")]
pub struct Drops {
    /// Whether a piece may be dropped from a pocket: `pieceDrops`.
    pub are_allowed: bool,
    /// Whether one may enter where a piece leaves its first square: `gating` with `seirawanGating`.
    pub has_gating: bool,
    /// Whether captured pieces go to a pocket: `capturesToHand`.
    pub captures_to_hand: bool,
    /// Whether a promoted piece goes there as what it has become: `dropLoop`.
    pub keeps_promotion: bool,
    /// Where a side may drop; `None` for anywhere: `dropRegion`.
    pub regions: [Option<SquareList>; 2],
    /// Whether the pawn may be dropped on its first rank: `firstRankPawnDrops`.
    pub pawn_on_first_rank: bool,
    /// Whether it may in its promotion zone: `promotionZonePawnDrops`.
    pub pawn_in_zone: bool,
    /// The type that may not be dropped on a file that has its like: `dropNoDoubled`.
    pub not_doubled: Option<char>,
    /// How many of them fill a file: `dropNoDoubledCount`.
    pub most_on_a_file: u32,
}

impl Default for Drops {
    fn default() -> Self {
        Self {
            are_allowed: false,
            has_gating: false,
            captures_to_hand: false,
            keeps_promotion: false,
            regions: [None, None],
            pawn_on_first_rank: false,
            pawn_in_zone: false,
            not_doubled: None,
            most_on_a_file: 1,
        }
    }
}

impl GameRules {
    /// The type that can be mated: the king, or else the only pseudo-royal type.
    #[must_use]
    pub fn royal(&self) -> Option<char> {
        match self.extinction.types.0[..] {
            [letter] if self.king.is_none() && self.extinction.is_pseudo_royal => Some(letter),
            _ => self.king,
        }
    }

    /// Whether a piece is the pawn, or promotes as the pawn does.
    pub(super) fn is_pawn(&self, piece: &ArmyPiece) -> bool {
        self.pawn.is_some_and(|pawn| piece.kind() == pawn)
            || self.promotion.pawn_types[piece.side() as usize].contains(piece.kind())
    }

    /// The same rules for types that have other letters.
    pub(super) fn relettered(mut self, new: impl Fn(char) -> char) -> Self {
        let new = |letter| if letter == Letters::ALL { letter } else { new(letter) };
        let (promotion, castling) = (&mut self.promotion, &mut self.castling);
        let lists = [
            &mut promotion.pawn_types,
            &mut promotion.choices,
            &mut self.en_passant.types,
            &mut castling.rooks,
            &mut self.clock_types,
        ];
        let listed = lists
            .into_iter()
            .flatten()
            .chain([&mut self.extinction.types])
            .flat_map(|list| &mut list.0);
        let [white_king, black_king] = &mut castling.kings;
        let single = [
            &mut self.king,
            &mut self.pawn,
            &mut self.legality.may_not_mate_by_drop,
            white_king,
            black_king,
            &mut self.drops.not_doubled,
        ];
        for letter in listed.chain(single.into_iter().flatten()).chain(&mut self.flag.pieces) {
            *letter = new(*letter);
        }
        let points = if let Some(Tiebreak::Points(points)) = &mut self.endings.tiebreak {
            Some(points)
        } else {
            None
        };
        for table in points.into_iter().chain([&mut promotion.limits]) {
            *table = table.iter().map(|(&letter, &number)| (new(letter), number)).collect();
        }
        self
    }

    /// The keys of the rules that are set and that change a position's moves, but for those of chess.
    pub(super) fn keys_that_change_moves(&self) -> impl Iterator<Item = &'static str> + use<> {
        let Self { legality, drops, .. } = self;
        let switches = [
            ("bikjangRule", legality.facing == Facing::Bikjang),
            ("blastOnCapture", self.blast_on_capture),
            ("checking", !legality.may_check),
            ("dropChecks", !legality.may_check_by_drop),
            ("extinctionPseudoRoyal", self.extinction.is_pseudo_royal),
            ("flyingGeneral", legality.facing == Facing::Forbidden),
            ("gating", drops.has_gating),
            ("immobilityIllegal", legality.forbids_immobility),
            ("mandatoryPiecePromotion", self.promotion.is_mandatory_for_pieces),
            ("mustCapture", legality.must_capture),
            ("pieceDrops", drops.are_allowed),
            ("seirawanGating", drops.has_gating),
        ];
        let keys = switches.into_iter().filter_map(|(key, is_on)| is_on.then_some(key));
        keys.chain(by_side(["pass", "passWhite", "passBlack"], self.passing))
    }

    /// The rules of chess with no promotion yet, for these types.
    pub(super) fn with_roles(king: Option<char>, pawn: Option<char>, rook: Option<char>) -> Self {
        let mut rules = Self { king, pawn, ..Self::default() };
        let both = |letter: Option<char>| [Letters::from_iter(letter), Letters::from_iter(letter)];
        (rules.castling.kings, rules.castling.rooks) = ([king; 2], both(rook));
        (rules.promotion.pawn_types, rules.en_passant.types, rules.clock_types) =
            (both(pawn), both(pawn), both(pawn));
        rules
    }
}

/// Of a key for both sides, for White and for Black, the one that says who has a rule.
pub(super) fn by_side(
    [both, white, black]: [&'static str; 3],
    has_rule: [bool; 2],
) -> Option<&'static str> {
    match has_rule {
        [true, true] => Some(both),
        [true, false] => Some(white),
        [false, true] => Some(black),
        [false, false] => None,
    }
}
