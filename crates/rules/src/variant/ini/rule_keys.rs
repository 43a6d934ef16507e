//! Reads one section's keys for the rules of its game.

use std::collections::BTreeMap;

use geometry::Side;

use super::settings::Settings;
use super::syntax::Section;
use super::types::{stand_in, stand_in_of};
use super::values::{
    castlings, count, file_count, files, halves, is_on, switch, truth, value, walling_rule,
    whole_number,
};
use crate::variant::{GameRules, IniError, Letters, ShatarMate, Tiebreak, Value};

const JANGGI_POINTS: [(&str, u32); 6] = [
    ("rook", 13),
    ("janggiCannon", 7),
    ("horse", 5),
    ("janggiElephant", 3),
    ("wazir", 3),
    ("soldier", 2),
];

/// Reads one section's keys, and keeps their faults.
pub(super) struct Keys<'a> {
    pub(super) section: &'a Section,
    pub(super) settings: &'a Settings<'a>,
    pub(super) faults: &'a mut BTreeMap<String, IniError>,
}

impl Keys<'_> {
    pub(super) fn get<T>(
        &mut self,
        key: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        let value = self.section.read(key, read).transpose()?;
        self.faults.remove(key);
        value.map_err(|fault| self.faults.insert(key.to_owned(), fault)).ok()
    }

    pub(super) fn set<T>(
        &mut self,
        key: &str,
        setting: &mut T,
        read: impl Fn(&str) -> Result<T, String>,
    ) {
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

    /// A key for where the king goes on a wing. One file for both sides needs no lists.
    fn set_files(&mut self, key: &str, usual: &mut u32, by_side: &mut [Vec<u32>; 2]) {
        match self.get(key, files).as_deref() {
            None => {}
            Some(&[file]) => (*usual, *by_side) = (file, Default::default()),
            Some(several) => (*usual, *by_side) = (several[0], [several.into(), several.into()]),
        }
        self.set_each(key, by_side, files);
    }

    pub(super) fn read_into(&mut self, rules: &mut GameRules) {
        let settings = self.settings;
        let squares = |text: &str| settings.squares(text);
        if let Some(types) = self.get("pawnTypes", |text| settings.types_in(text)) {
            for lists in [
                &mut rules.promotion.pawn_types,
                &mut rules.en_passant.types,
                &mut rules.clock_types,
            ] {
                *lists = [types.clone(), types.clone()];
            }
        }
        self.set("checking", &mut rules.legality.may_check, truth);
        self.set("dropChecks", &mut rules.legality.may_check_by_drop, truth);
        self.set("immobilityIllegal", &mut rules.legality.forbids_immobility, truth);
        self.set("mustCapture", &mut rules.legality.must_capture, truth);
        self.set("makpongRule", &mut rules.legality.may_flee_check, |text| Ok(!switch(text)?));
        self.set("firstMoveTypes", &mut rules.first_moves.types, |text| {
            settings.types_unless_off(text)
        });
        self.set("wallingRule", &mut rules.walling.rule, walling_rule);
        self.set_both("wallingRegion", &mut rules.walling.regions, |text| squares(text).map(Some));
        self.set_both("pass", &mut rules.passing, truth);
        self.set_both("passOnStalemate", &mut rules.passing_in_stalemate, truth);
        self.set("playOnAfterPasses", &mut rules.plays_on_after_passes, truth);
        self.set_both("nMoveRuleTypes", &mut rules.clock_types, |text| settings.types_in(text));
        self.set_both("enPassantTypes", &mut rules.en_passant.types, |text| {
            settings.types_in(text)
        });
        self.set_both("enPassantRegion", &mut rules.en_passant.regions, |text| {
            squares(text).map(Some)
        });
        self.captures(rules);
        self.promotion(rules);
        self.castling(rules);
        self.drops(rules);
        self.endings(rules);
    }

    fn captures(&mut self, GameRules { captures, blast_on_capture, lions, .. }: &mut GameRules) {
        let settings = self.settings;
        let types = |text: &str| settings.types_unless_off(text);
        self.set("blastOnCapture", blast_on_capture, truth);
        self.set("blastImmuneTypes", &mut captures.blast_immune, types);
        self.set("mutuallyImmuneTypes", &mut captures.mutually_immune, types);
        self.set("petrifyOnCaptureTypes", &mut captures.petrifying, types);
        self.set("petrifyBlastPieces", &mut captures.petrifies_blasted, switch);
        self.set("lionTypes", &mut lions.types, types);
        self.set("lionPawnTypes", &mut lions.pawn_types, types);
        self.set("protectedLionRule", &mut lions.spares_protected, truth);
        self.set("counterStrikeRule", &mut lions.forbids_counter_strike, truth);
    }

    fn promotion(&mut self, GameRules { promotion, .. }: &mut GameRules) {
        let settings = self.settings;
        let squares = |text: &str| settings.squares(text);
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
        self.set("pieceDemotion", &mut promotion.has_demotion, switch);
        self.set("piecePromotionOnCapture", &mut promotion.needs_capture, switch);
        self.set("sittuyinPromotion", &mut promotion.is_sittuyin, switch);
        self.set("promotionOnEntry", &mut promotion.needs_entry, truth);
        self.set("lastRankPromotionTypes", &mut promotion.last_rank_types, |text| {
            settings.types_unless_off(text)
        });
        self.set("singlePromotion", &mut promotion.happens_once, truth);
        for index in 0..settings.types.len() {
            for (key, regions) in
                settings.kind(index).promotion_keys.iter().zip(&mut promotion.regions)
            {
                regions.extend(self.get(key, squares).map(|region| (stand_in(index), region)));
            }
        }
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
        self.set_files(
            "castlingKingsideFile",
            &mut castling.kingside_file,
            &mut castling.kingside_files,
        );
        self.set_files(
            "castlingQueensideFile",
            &mut castling.queenside_file,
            &mut castling.queenside_files,
        );
        self.set("castlingRookKingsideFile", &mut castling.kingside_rook_file, file);
        self.set("castlingRookQueensideFile", &mut castling.queenside_rook_file, file);
        self.set("castlingDroppedPiece", &mut castling.by_dropped_pieces, switch);
        self.set("oppositeCastling", &mut castling.is_opposite, switch);
        self.set("castlingWins", &mut castling.winning, castlings);
    }

    fn drops(&mut self, GameRules { drops, .. }: &mut GameRules) {
        let settings = self.settings;
        let region = |text: &str| settings.squares(text).map(Some);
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
        self.set("dropPromoted", &mut drops.may_be_promoted, switch);
        self.set("twoBoards", &mut drops.has_two_boards, switch);
        self.set("dropOppositeColoredBishop", &mut drops.on_opposite_colours, type_if_on("bishop"));
        self.set("sittuyinRookDrop", &mut drops.on_first_rank_only, type_if_on("rook"));
    }

    fn endings(&mut self, GameRules { extinction, flag, endings, .. }: &mut GameRules) {
        let settings = self.settings;
        let squares = |text: &str| settings.squares(text);
        let value_or_none =
            |text: &str| if text == "none" { Ok(None) } else { value(text).map(Some) };
        self.set("extinctionValue", &mut extinction.value, value_or_none);
        self.set("extinctionPieceTypes", &mut extinction.types, |text| settings.types_in(text));
        self.set("extinctionPieceCount", &mut extinction.count, whole_number);
        self.set("extinctionOpponentPieceCount", &mut extinction.opponent_count, whole_number);
        self.set("extinctionClaim", &mut extinction.allows_reply, truth);
        self.set("extinctionPseudoRoyal", &mut extinction.is_pseudo_royal, truth);
        self.set("dupleCheck", &mut extinction.has_duple_check, switch);
        self.set_both("flagPiece", &mut flag.pieces, |text| {
            Ok(settings.type_in(text)?.unwrap_or(Letters::ALL))
        });
        self.set("whiteFlag", &mut flag.regions[0], squares);
        self.set("blackFlag", &mut flag.regions[1], squares);
        self.set_both("flagRegion", &mut flag.regions, squares);
        self.set("flagPieceCount", &mut flag.count, count);
        self.set("flagMove", &mut flag.allows_reply, truth);
        self.set("flagPieceSafe", &mut flag.must_be_safe, switch);
        self.set("flagPieceBlockedWin", &mut flag.wins_when_blocked, switch);
        self.set("shatarMateRule", &mut endings.shatar, shatar_mate);
        self.set("checkmateValue", &mut endings.checkmate, value);
        let or_quarter = |text: &str| {
            if text == "quarter" { Ok((Value::Draw, true)) } else { Ok((value(text)?, false)) }
        };
        if let Some(stalemate) = self.get("stalemateValue", or_quarter) {
            (endings.stalemate, endings.stalemate_scores_a_quarter) = stalemate;
        }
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

    fn types_unless_off(&self, text: &str) -> Result<Letters, String> {
        self.types_in(if is_on(text) { text } else { "" })
    }

    /// Of several types, a key that wants one takes the last.
    pub(super) fn type_in(&self, text: &str) -> Result<Option<char>, String> {
        Ok(self.types_in(text)?.iter().next_back())
    }
}

/// Reads a switch that is about one type.
fn type_if_on(key: &str) -> impl Fn(&str) -> Result<Option<char>, String> {
    move |text| Ok(if switch(text)? { stand_in_of(key) } else { None })
}

fn shatar_mate(text: &str) -> Result<Option<ShatarMate>, String> {
    Ok(switch(text)?.then(|| ShatarMate {
        shak_types: ["knight", "rook", "bers"].into_iter().filter_map(stand_in_of).collect(),
        may_not_mate: stand_in_of("knight"),
    }))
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
