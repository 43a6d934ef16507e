//! The rules of a variant's game, as data. The crate `rayboard-game` applies them.

mod captures;
mod castling;
mod claims;
mod drops;
mod endings;
mod first_moves;
mod letters;
mod lions;
mod promotion;
mod walling;

use std::collections::BTreeMap;

pub use self::captures::Captures;
pub use self::castling::{Castling, Wing};
pub use self::claims::Claims;
pub use self::drops::Drops;
pub use self::endings::{Endings, Extinction, Flag, ShatarMate, Tiebreak, Value};
pub use self::first_moves::{CambodianMoves, FirstMoves};
pub use self::letters::Letters;
pub(super) use self::letters::in_lower_case;
pub use self::lions::Lions;
pub use self::promotion::Promotion;
pub use self::walling::{Walling, WallingRule};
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
    /// Immunity, and pieces that turn into walls.
    pub captures: Captures,
    /// What limits the capture of a lion.
    pub lions: Lions,
    /// The wall that a move places.
    pub walling: Walling,
    /// The moves that a piece has until it first moves.
    pub first_moves: FirstMoves,
    /// Whether a side may pass: `pass`.
    pub passing: [bool; 2],
    /// Whether it may when it has no other move: `passOnStalemate`.
    pub passing_in_stalemate: [bool; 2],
    /// Whether the game goes on after two passes in a row: `playOnAfterPasses`.
    pub plays_on_after_passes: bool,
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
    /// Whether a king in check may move, other than by capturing its one attacker: `makpongRule` ends that.
    pub may_flee_check: bool,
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
            may_flee_check: true,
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

/// En passant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EnPassant {
    /// Where a side may capture so; `None` for anywhere: `enPassantRegion`.
    pub regions: [Option<SquareList>; 2],
    /// The types that may, besides the pawn: `enPassantTypes`.
    pub types: [Letters; 2],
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
        let (captures, first_moves) = (&mut self.captures, &mut self.first_moves);
        let mut lists: Vec<_> = lists.into_iter().flatten().collect();
        lists.extend([
            &mut self.extinction.types,
            &mut captures.blast_immune,
            &mut captures.mutually_immune,
            &mut captures.petrifying,
            &mut first_moves.types,
            &mut promotion.last_rank_types,
            &mut self.lions.types,
            &mut self.lions.pawn_types,
        ]);
        let [white_king, black_king] = &mut castling.kings;
        let mut single = vec![
            &mut self.king,
            &mut self.pawn,
            &mut self.legality.may_not_mate_by_drop,
            white_king,
            black_king,
            &mut self.drops.not_doubled,
            &mut self.drops.forced,
            &mut self.drops.on_opposite_colours,
            &mut self.drops.on_first_rank_only,
        ];
        if let Some(cambodian) = &mut first_moves.cambodian {
            single.extend([&mut cambodian.fers, &mut cambodian.rook]);
        }
        if let Some(shatar) = &mut self.endings.shatar {
            lists.push(&mut shatar.shak_types);
            single.push(&mut shatar.may_not_mate);
        }
        let listed = lists.into_iter().flat_map(|list| &mut list.0);
        for letter in listed.chain(single.into_iter().flatten()).chain(&mut self.flag.pieces) {
            *letter = new(*letter);
        }
        if let Some(Tiebreak::Points(points)) = &mut self.endings.tiebreak {
            reletter(points, new);
        }
        reletter(&mut promotion.limits, new);
        for regions in &mut promotion.regions {
            reletter(regions, new);
        }
        self
    }

    /// The keys of the rules that are set and that change a position's moves, but for those of chess.
    pub(super) fn keys_that_change_moves(&self) -> impl Iterator<Item = &'static str> + use<> {
        let Self { legality, promotion, castling, drops, captures, first_moves, flag, .. } = self;
        let switches = [
            ("bikjangRule", legality.facing == Facing::Bikjang),
            ("blastImmuneTypes", !captures.blast_immune.is_empty()),
            ("blastOnCapture", self.blast_on_capture),
            ("cambodianMoves", first_moves.cambodian.is_some()),
            ("castlingDroppedPiece", castling.by_dropped_pieces),
            ("castlingWins", !castling.winning.is_empty()),
            ("checking", !legality.may_check),
            ("counterStrikeRule", self.lions.forbids_counter_strike),
            ("dropChecks", !legality.may_check_by_drop),
            ("dropOppositeColoredBishop", drops.on_opposite_colours.is_some()),
            ("dropPromoted", drops.may_be_promoted),
            ("dupleCheck", self.extinction.has_duple_check),
            ("extinctionPseudoRoyal", self.extinction.is_pseudo_royal),
            ("firstMoveTypes", !first_moves.types.is_empty()),
            ("flagPieceBlockedWin", flag.wins_when_blocked),
            ("flagPieceSafe", flag.must_be_safe),
            ("flyingGeneral", legality.facing == Facing::Forbidden),
            ("gating", drops.has_gating || first_moves.cambodian.is_some()),
            ("immobilityIllegal", legality.forbids_immobility),
            ("makpongRule", !legality.may_flee_check),
            ("mandatoryPiecePromotion", promotion.is_mandatory_for_pieces),
            ("mustCapture", legality.must_capture),
            ("mustDrop", drops.forced.is_some()),
            ("mutuallyImmuneTypes", !captures.mutually_immune.is_empty()),
            ("oppositeCastling", castling.is_opposite),
            ("petrifyOnCaptureTypes", !captures.petrifying.is_empty()),
            ("pieceDemotion", promotion.has_demotion),
            ("pieceDrops", drops.are_allowed),
            ("piecePromotionOnCapture", promotion.needs_capture),
            ("promotionOnEntry", promotion.needs_entry),
            ("protectedLionRule", self.lions.spares_protected),
            ("seirawanGating", drops.has_gating),
            ("shatarMateRule", self.endings.shatar.is_some()),
            ("sittuyinPromotion", promotion.is_sittuyin),
            ("sittuyinRookDrop", drops.on_first_rank_only.is_some()),
            ("twoBoards", drops.has_two_boards),
            ("wallingRule", self.walling.rule.is_some()),
        ];
        let keys = switches.into_iter().filter_map(|(key, is_on)| is_on.then_some(key));
        let in_stalemate = ["passOnStalemate", "passOnStalemateWhite", "passOnStalemateBlack"];
        keys.chain(by_side(["pass", "passWhite", "passBlack"], self.passing))
            .chain(by_side(in_stalemate, self.passing_in_stalemate))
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

fn reletter<T>(table: &mut BTreeMap<char, T>, new: impl Fn(char) -> char) {
    *table =
        std::mem::take(table).into_iter().map(|(letter, value)| (new(letter), value)).collect();
}

/// Of a key for both sides, for White and for Black, the one that says who has a rule.
fn by_side([both, white, black]: [&'static str; 3], has_rule: [bool; 2]) -> Option<&'static str> {
    match has_rule {
        [true, true] => Some(both),
        [true, false] => Some(white),
        [false, true] => Some(black),
        [false, false] => None,
    }
}
