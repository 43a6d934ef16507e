//! The keys of a game's rules. A fault in one stops the game, and not its variant.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;

use geometry::Side;

use super::settings::Settings;
use super::syntax::Section;
use super::types::TYPES;
use super::values::{count, file_count, halves, truth, whole_number};
use crate::variant::game_rules::by_side;
use crate::variant::{
    Claims, Facing, GameRules, IniError, Letters, RuleError, SquareList, Tiebreak, Value,
};

/// The rules that no game here applies. Each is off if it is `false`, `none`, `0` or `-`.
const UNSUPPORTED: &str = "twoBoards sittuyinPromotion sittuyinRookDrop piecePromotionOnCapture \
    pieceDemotion dropPromoted blastImmuneTypes mutuallyImmuneTypes petrifyOnCaptureTypes \
    castlingDroppedPiece oppositeCastling castlingWins mustDrop enclosingDrop dropOnTop \
    dropOppositeColoredBishop freeDrops wallingRule wallOrMove cambodianMoves makpongRule \
    flipEnclosedPieces shatarMateRule dupleCheck flagPieceSafe flagPieceBlockedWin connectN \
    connectNxN collinearN connectRegion1White connectRegion1Black adjudicateFullBoard hexBoard";

/// Switches whose meaning depends on another key, and so is settled after the last section.
const PAIRED: [&str; 5] =
    ["gating", "seirawanGating", "flyingGeneral", "bikjangRule", "shogiPawnDropMateIllegal"];

const CLAIMS: [&str; 8] = [
    "nMoveRule",
    "nFoldRule",
    "nFoldValue",
    "nFoldValueAbsolute",
    "perpetualCheckIllegal",
    "moveRepetitionIllegal",
    "chasingRule",
    "countingRule",
];

const JANGGI_POINTS: [(&str, u32); 6] = [
    ("rook", 13),
    ("janggiCannon", 7),
    ("horse", 5),
    ("janggiElephant", 3),
    ("wazir", 3),
    ("soldier", 2),
];

/// A child may give a type another letter, so until the last section a type goes by a character of
/// Unicode's private use area. One that ends with no letter keeps it, and matches no piece.
const FIRST_STAND_IN: u32 = 0xe000;

fn stand_in(index: usize) -> char {
    let index = u32::try_from(index).expect("there are few types");
    char::from_u32(FIRST_STAND_IN + index).expect("the private use area has room")
}

fn stand_in_of(key: &str) -> Option<char> {
    TYPES.iter().position(|kind| kind.key == key).map(stand_in)
}

#[derive(Clone)]
pub(super) struct RuleSettings {
    rules: GameRules,
    /// Those of [`UNSUPPORTED`] and [`PAIRED`] that are on.
    switched_on: BTreeSet<&'static str>,
    pass_on_stalemate: [bool; 2],
    /// The keys whose last value was faulty.
    faults: BTreeMap<String, IniError>,
}

impl Default for RuleSettings {
    fn default() -> Self {
        let [king, pawn, rook] = ["king", "pawn", "rook"].map(stand_in_of);
        let rules = GameRules::with_roles(king, pawn, rook);
        Self {
            rules,
            switched_on: BTreeSet::new(),
            pass_on_stalemate: [false; 2],
            faults: BTreeMap::new(),
        }
    }
}

impl RuleSettings {
    /// A type that loses its letter is no longer one to promote to.
    pub(super) fn forget_promotion_to(&mut self, index: usize) {
        for choices in &mut self.rules.promotion.choices {
            choices.0.retain(|&kind| kind != stand_in(index));
        }
    }

    pub(super) fn allow_en_passant_by(&mut self, index: usize) {
        for types in &mut self.rules.en_passant.types {
            types.0.push(stand_in(index));
        }
    }

    /// `settings` already has the section's board and pieces.
    pub(super) fn apply(&mut self, section: &Section, settings: &Settings<'_>) {
        let mut keys = Keys { section, settings, faults: &mut self.faults };
        let rules = &mut self.rules;
        if let Some(types) = keys.get("pawnTypes", |text| settings.types_in(text)) {
            for lists in [
                &mut rules.promotion.pawn_types,
                &mut rules.en_passant.types,
                &mut rules.clock_types,
            ] {
                *lists = [types.clone(), types.clone()];
            }
        }
        keys.set("checking", &mut rules.legality.may_check, truth);
        keys.set("dropChecks", &mut rules.legality.may_check_by_drop, truth);
        keys.set("immobilityIllegal", &mut rules.legality.forbids_immobility, truth);
        keys.set("mustCapture", &mut rules.legality.must_capture, truth);
        keys.set("blastOnCapture", &mut rules.blast_on_capture, truth);
        keys.set_both("pass", &mut rules.passing, truth);
        keys.set_both("passOnStalemate", &mut self.pass_on_stalemate, truth);
        keys.set_both("nMoveRuleTypes", &mut rules.clock_types, |text| settings.types_in(text));
        keys.set_both("enPassantTypes", &mut rules.en_passant.types, |text| {
            settings.types_in(text)
        });
        keys.set_both("enPassantRegion", &mut rules.en_passant.regions, |text| {
            squares(text).map(Some)
        });
        keys.promotion(rules);
        keys.castling(rules);
        keys.drops(rules);
        keys.endings(rules);
        apply_claims(section, &mut rules.claims);
        let unsupported = UNSUPPORTED.split(' ').map(|key| (key, section.value(key).map(is_on)));
        for (key, state) in unsupported.chain(PAIRED.map(|key| (key, keys.get(key, truth)))) {
            match state {
                Some(true) => _ = self.switched_on.insert(key),
                Some(false) => _ = self.switched_on.remove(key),
                None => {}
            }
        }
    }

    /// The rules, with each type by its last letter.
    pub(super) fn finish(&self, settings: &Settings<'_>) -> GameRules {
        let letter = |kind: char| {
            settings.types[(u32::from(kind) - FIRST_STAND_IN) as usize].letter.unwrap_or(kind)
        };
        let mut rules = self.settled().relettered(letter);
        for role in [&mut rules.king, &mut rules.pawn] {
            role.take_if(|letter| !letter.is_ascii());
        }
        rules
    }

    /// Why the rules that it has are not all that the file means.
    pub(super) fn error(&self) -> Option<RuleError> {
        let unsupported = Some(self.unsupported()).filter(|keys| !keys.is_empty());
        let fault = self.faults.values().min_by_key(|fault| fault.line);
        unsupported
            .map(RuleError::Unsupported)
            .or(fault.map(|fault| RuleError::BadValue(Box::new(fault.clone()))))
    }

    /// The rules with the [`PAIRED`] switches worked in.
    fn settled(&self) -> GameRules {
        let (mut rules, is_on) = (self.rules.clone(), |key| self.switched_on.contains(key));
        rules.drops.has_gating = is_on("gating") && is_on("seirawanGating");
        rules.legality.may_not_mate_by_drop =
            stand_in_of("shogiPawn").filter(|_| is_on("shogiPawnDropMateIllegal"));
        // Kings that may never face have no need of the rule for when they do.
        rules.legality.facing = match (is_on("flyingGeneral"), is_on("bikjangRule")) {
            (true, _) => Facing::Forbidden,
            (false, true) => Facing::Bikjang,
            (false, false) => Facing::Allowed,
        };
        rules
    }

    fn unsupported(&self) -> Vec<&'static str> {
        let mut keys = self.switched_on.clone();
        let has_half_of_gating = keys.contains("gating") != keys.contains("seirawanGating");
        keys.retain(|key| !PAIRED.contains(key) || has_half_of_gating && key.ends_with("ating"));
        keys.extend(by_side(
            ["passOnStalemate", "passOnStalemateWhite", "passOnStalemateBlack"],
            self.pass_on_stalemate,
        ));
        keys.into_iter().collect()
    }

    /// The keys that are set and that would change a position's plain moves, but for those of chess.
    pub(super) fn changing_moves(&self) -> Vec<&'static str> {
        let keys: BTreeSet<_> =
            self.settled().keys_that_change_moves().chain(self.unsupported()).collect();
        keys.into_iter().collect()
    }
}

fn is_on(text: &str) -> bool {
    !["false", "none", "0", "-"].iter().any(|off| text.eq_ignore_ascii_case(off))
}

/// No claim stops a game, so a faulty one is only named among the others.
fn apply_claims(section: &Section, claims: &mut Claims) {
    let limit = |text| whole_number(text).map(NonZeroU32::new);
    for (_, key, text) in section.entries() {
        let Some(&key) = CLAIMS.iter().find(|&&claim| claim == key) else { continue };
        let is_understood = match key {
            "nMoveRule" => limit(text).map(|limit| claims.move_limit = limit).is_ok(),
            "nFoldRule" => limit(text).map(|limit| claims.repetitions = limit).is_ok(),
            "nFoldValue" => value(text).map(|value| claims.repetition_value = value).is_ok(),
            "nFoldValueAbsolute" => {
                truth(text).map(|is_so| claims.repetition_value_is_whites = is_so).is_ok()
            }
            "perpetualCheckIllegal" => {
                truth(text).map(|is_so| claims.forbids_perpetual_check = is_so).is_ok()
            }
            "moveRepetitionIllegal" => {
                truth(text).map(|is_so| claims.forbids_move_repetition = is_so).is_ok()
            }
            _ => !is_on(text),
        };
        claims.others.retain(|&other| other != key);
        if !is_understood {
            claims.others.push(key);
        }
    }
    claims.others.sort_unstable();
}

/// Reads one section's keys, and keeps their faults.
struct Keys<'a> {
    section: &'a Section,
    settings: &'a Settings<'a>,
    faults: &'a mut BTreeMap<String, IniError>,
}

impl Keys<'_> {
    fn get<T>(&mut self, key: &str, read: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        let value = self.section.read(key, read).transpose()?;
        self.faults.remove(key);
        value.map_err(|fault| self.faults.insert(key.to_owned(), fault)).ok()
    }

    fn set<T>(&mut self, key: &str, setting: &mut T, read: impl Fn(&str) -> Result<T, String>) {
        if let Some(value) = self.get(key, read) {
            *setting = value;
        }
    }

    /// A key that has only the forms for White and for Black.
    fn set_each<T>(
        &mut self,
        key: &str,
        settings: &mut [T; 2],
        read: impl Fn(&str) -> Result<T, String>,
    ) {
        for (side, setting) in Side::BOTH.into_iter().zip(settings) {
            self.set(&format!("{key}{side:?}"), setting, &read);
        }
    }

    /// A key for both sides, which those forms override.
    fn set_both<T: Clone>(
        &mut self,
        key: &str,
        settings: &mut [T; 2],
        read: impl Fn(&str) -> Result<T, String>,
    ) {
        if let Some(value) = self.get(key, &read) {
            *settings = [value.clone(), value];
        }
        self.set_each(key, settings, read);
    }

    fn promotion(&mut self, GameRules { promotion, .. }: &mut GameRules) {
        let settings = self.settings;
        if let Some(rank) = self.get("promotionRank", count) {
            promotion.zones = Side::BOTH.map(|side| settings.ranks_from_edge(side, rank, u32::MAX));
        }
        self.set_each("promotionRegion", &mut promotion.zones, squares);
        self.set_both("promotionPawnTypes", &mut promotion.pawn_types, |text| {
            settings.types_in(text)
        });
        self.set_both("promotionPieceTypes", &mut promotion.choices, |text| {
            settings.types_in(text)
        });
        self.set("mandatoryPawnPromotion", &mut promotion.is_mandatory_for_pawns, truth);
        self.set("mandatoryPiecePromotion", &mut promotion.is_mandatory_for_pieces, truth);
        let limit = |pair: &str| {
            let (letter, most) = halves(pair)?;
            Ok((stand_in(settings.lettered(letter)?), whole_number(most)?))
        };
        let limits = |text: &str| -> Result<Vec<_>, String> {
            text.split_whitespace().filter(|&pair| pair != "-").map(limit).collect()
        };
        promotion.limits.extend(self.get("promotionLimit", limits).unwrap_or_default());
        promotion.limits.retain(|_, most| *most > 0);
    }

    fn castling(&mut self, GameRules { castling, .. }: &mut GameRules) {
        let (settings, file) =
            (self.settings, |text: &str| file_count(text).map(|count| count - 1));
        self.set("castling", &mut castling.is_allowed, truth);
        self.set("chess960", &mut castling.is_chess960, truth);
        self.set_both("castlingKingPiece", &mut castling.kings, |text| settings.type_in(text));
        if let Some(rooks) = self.get("castlingRookPiece", |text| settings.types_in(text)) {
            castling.rooks = [rooks.clone(), rooks];
        }
        self.set_both("castlingRookPieces", &mut castling.rooks, |text| settings.types_in(text));
        self.set("castlingRank", &mut castling.rank, |text| count(text).map(|rank| rank - 1));
        self.set("castlingKingFile", &mut castling.king_file, file);
        self.set("castlingKingsideFile", &mut castling.kingside_file, file);
        self.set("castlingQueensideFile", &mut castling.queenside_file, file);
        self.set("castlingRookKingsideFile", &mut castling.kingside_rook_file, file);
        self.set("castlingRookQueensideFile", &mut castling.queenside_rook_file, file);
    }

    fn drops(&mut self, GameRules { drops, .. }: &mut GameRules) {
        let (settings, region) = (self.settings, |text: &str| squares(text).map(Some));
        self.set("pieceDrops", &mut drops.are_allowed, truth);
        self.set("capturesToHand", &mut drops.captures_to_hand, truth);
        self.set("dropLoop", &mut drops.keeps_promotion, truth);
        self.set("whiteDropRegion", &mut drops.regions[0], region);
        self.set("blackDropRegion", &mut drops.regions[1], region);
        self.set_each("dropRegion", &mut drops.regions, region);
        self.set("firstRankPawnDrops", &mut drops.pawn_on_first_rank, truth);
        self.set("promotionZonePawnDrops", &mut drops.pawn_in_zone, truth);
        self.set("dropNoDoubled", &mut drops.not_doubled, |text| settings.type_in(text));
        self.set("dropNoDoubledCount", &mut drops.most_on_a_file, whole_number);
    }

    fn endings(&mut self, GameRules { extinction, flag, endings, .. }: &mut GameRules) {
        let settings = self.settings;
        let value_or_none =
            |text: &str| if text == "none" { Ok(None) } else { value(text).map(Some) };
        self.set("extinctionValue", &mut extinction.value, value_or_none);
        self.set("extinctionPieceTypes", &mut extinction.types, |text| settings.types_in(text));
        self.set("extinctionPieceCount", &mut extinction.count, whole_number);
        self.set("extinctionOpponentPieceCount", &mut extinction.opponent_count, whole_number);
        self.set("extinctionClaim", &mut extinction.allows_reply, truth);
        self.set("extinctionPseudoRoyal", &mut extinction.is_pseudo_royal, truth);
        self.set_both("flagPiece", &mut flag.pieces, |text| {
            Ok(settings.type_in(text)?.unwrap_or(Letters::ALL))
        });
        self.set("whiteFlag", &mut flag.regions[0], squares);
        self.set("blackFlag", &mut flag.regions[1], squares);
        self.set_both("flagRegion", &mut flag.regions, squares);
        self.set("flagPieceCount", &mut flag.count, count);
        self.set("flagMove", &mut flag.allows_reply, truth);
        self.set("checkmateValue", &mut endings.checkmate, value);
        self.set("stalemateValue", &mut endings.stalemate, value);
        self.set("stalematePieceCount", &mut endings.stalemate_goes_by_count, truth);
        self.set("checkCounting", &mut endings.counts_checks, truth);
        self.set("materialCounting", &mut endings.tiebreak, tiebreak);
    }
}

impl Settings<'_> {
    fn types_in(&self, text: &str) -> Result<Letters, String> {
        let kind = |letter: char| match letter {
            Letters::ALL => Ok(letter),
            _ => self.lettered(&letter.to_string()).map(stand_in),
        };
        Letters::from(text).iter().map(kind).collect()
    }

    /// Of several types, a key that wants one takes the last.
    fn type_in(&self, text: &str) -> Result<Option<char>, String> {
        Ok(self.types_in(text)?.iter().next_back())
    }
}

fn squares(text: &str) -> Result<SquareList, String> {
    text.parse().map_err(|error: geometry::ParseError| error.to_string())
}

fn value(text: &str) -> Result<Value, String> {
    match text.to_ascii_lowercase().as_str() {
        "win" => Ok(Value::Win),
        "loss" => Ok(Value::Loss),
        "draw" => Ok(Value::Draw),
        _ => Err(format!("expected win, loss or draw, and found {text:?}")),
    }
}

fn tiebreak(text: &str) -> Result<Option<Tiebreak>, String> {
    let points =
        JANGGI_POINTS.into_iter().filter_map(|(key, points)| Some((stand_in_of(key)?, points)));
    Ok(Some(match text.to_ascii_lowercase().as_str() {
        "none" => return Ok(None),
        "whitedrawodds" => Tiebreak::DrawOdds(Side::White),
        "blackdrawodds" => Tiebreak::DrawOdds(Side::Black),
        "unweighted" => Tiebreak::PieceCount,
        "janggi" => Tiebreak::Points(points.collect()),
        _ => {
            return Err(format!(
                "expected none, whitedrawodds, blackdrawodds, unweighted or janggi, and found {text:?}"
            ));
        }
    }))
}
