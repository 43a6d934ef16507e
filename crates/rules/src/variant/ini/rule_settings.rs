//! The rules that a section and its ancestors have set. A fault in one stops the game, and not its variant.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;

use geometry::Symbol;

use super::rule_keys::Keys;
use super::settings::Settings;
use super::syntax::Section;
use super::types::{index_behind, stand_in, stand_in_of};
use super::values::{is_on, switch, truth, value, whole_number};
use crate::variant::{CambodianMoves, Claims, Facing, GameRules, IniError, Letters, RuleError};

/// The rules that no game here applies. Each is off if it is `false`, `none`, `0` or `-`.
const UNSUPPORTED: &str = "enclosingDrop dropOnTop freeDrops wallOrMove flipEnclosedPieces connectN \
    connectNxN collinearN connectRegion1White connectRegion1Black adjudicateFullBoard hexBoard";

/// Switches whose meaning depends on another key, and so is settled after the last section.
const PAIRED: [&str; 7] = [
    "gating",
    "seirawanGating",
    "cambodianMoves",
    "flyingGeneral",
    "bikjangRule",
    "shogiPawnDropMateIllegal",
    "mustDrop",
];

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

#[derive(Clone)]
pub(super) struct RuleSettings {
    rules: GameRules,
    /// Those of [`UNSUPPORTED`] and [`PAIRED`] that are on.
    switched_on: BTreeSet<&'static str>,
    must_drop_type: Option<char>,
    /// The keys whose last value was faulty.
    faults: BTreeMap<String, IniError>,
}

impl Default for RuleSettings {
    fn default() -> Self {
        let [king, pawn, rook] = ["king", "pawn", "rook"].map(stand_in_of);
        let rules = GameRules::with_roles(king, pawn, rook);
        Self { rules, switched_on: BTreeSet::new(), must_drop_type: None, faults: BTreeMap::new() }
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
        keys.read_into(&mut self.rules);
        keys.set("mustDropType", &mut self.must_drop_type, |text| settings.type_in(text));
        apply_claims(section, &mut self.rules.claims);
        let unsupported = UNSUPPORTED.split(' ').map(|key| (key, section.value(key).map(is_on)));
        for (key, state) in unsupported.chain(PAIRED.map(|key| (key, keys.get(key, switch)))) {
            match state {
                Some(true) => _ = self.switched_on.insert(key),
                Some(false) => _ = self.switched_on.remove(key),
                None => {}
            }
        }
    }

    /// The rules, with each type by its last letter.
    pub(super) fn finish(&self, settings: &Settings<'_>) -> GameRules {
        let letter = |kind| settings.types[index_behind(kind)].letter.unwrap_or(kind);
        let mut rules = self.settled().relettered(letter);
        for role in [&mut rules.king, &mut rules.pawn] {
            role.take_if(|letter| !Symbol::is_letter(*letter));
        }
        rules
    }

    /// Why the rules that it has are not all that the file means.
    pub(super) fn error(&self) -> Option<RuleError> {
        let unsupported = Some(self.unsupported()).filter(|keys| !keys.is_empty());
        let faults = self.faults.iter().filter(|(key, _)| !self.is_idle(key));
        let fault = faults.map(|(_, fault)| fault).min_by_key(|fault| fault.line);
        unsupported
            .map(RuleError::Unsupported)
            .or(fault.map(|fault| RuleError::BadValue(Box::new(fault.clone()))))
    }

    /// The rules with the [`PAIRED`] switches worked in.
    fn settled(&self) -> GameRules {
        let (mut rules, is_on) = (self.rules.clone(), |key| self.switched_on.contains(key));
        rules.drops.has_gating = is_on("gating") && is_on("seirawanGating");
        if is_on("gating") && is_on("cambodianMoves") {
            let [fers, rook] = ["fers", "rook"].map(stand_in_of);
            rules.first_moves.cambodian = Some(CambodianMoves { fers, rook });
        }
        if is_on("shogiPawnDropMateIllegal") {
            rules.legality.may_not_mate_by_drop = stand_in_of("shogiPawn");
        }
        if is_on("mustDrop") {
            rules.drops.forced = self.must_drop_type.or(Some(Letters::ALL));
        }
        // Kings that may never face have no need of the rule for when they do.
        rules.legality.facing = match (is_on("flyingGeneral"), is_on("bikjangRule")) {
            (true, _) => Facing::Forbidden,
            (false, true) => Facing::Bikjang,
            (false, false) => Facing::Allowed,
        };
        rules
    }

    fn unsupported(&self) -> Vec<&'static str> {
        let is_on = |key| self.switched_on.contains(key);
        let lacks_support = |&key: &&str| match key {
            "gating" => !is_on("seirawanGating") && !is_on("cambodianMoves"),
            "seirawanGating" | "cambodianMoves" => !is_on("gating"),
            _ => !PAIRED.contains(&key),
        };
        self.switched_on.iter().copied().filter(lacks_support).collect()
    }

    /// Whether a key only qualifies a rule that is off, so that a fault in it does no harm.
    fn is_idle(&self, key: &str) -> bool {
        match key {
            "mustDropType" => !self.switched_on.contains("mustDrop"),
            "petrifyBlastPieces" => !self.rules.blast_on_capture,
            _ => key.starts_with("wallingRegion") && self.rules.walling.rule.is_none(),
        }
    }

    /// The keys that are set and that would change a position's plain moves, but for those of chess.
    pub(super) fn changing_moves(&self) -> Vec<&'static str> {
        let keys: BTreeSet<_> =
            self.settled().keys_that_change_moves().chain(self.unsupported()).collect();
        keys.into_iter().collect()
    }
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
