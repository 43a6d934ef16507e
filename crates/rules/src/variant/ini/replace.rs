//! Replaces one type of a variant by another, in the text of its section.

use geometry::{Side, Symbol};
use itertools::Itertools;

use super::syntax::Section;
use super::{Variants, with_ini_key};
use crate::variant::{GameRules, Letters, Variant, VariantError};

/// Why one type cannot replace another.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplaceError {
    /// The variant has no type of this letter, or it is given twice.
    #[error("expected two different types of the variant, and found {0:?}")]
    NoSuchType(char),
    /// No other type has the king's rules.
    #[error("a king cannot be replaced, but it can have other moves, as in king = k:KN")]
    King,
    /// The variant is faulty, or would be.
    #[error(transparent)]
    Variant(#[from] VariantError),
}

/// A variants file in which one section's type `new` stands wherever `old` did: on the board, in the pockets, in
/// promotions and in every other rule. The variant then no longer has `old`. Other lines stay as they are.
///
/// ```
/// let text = rules::with_type_replaced("[mine:chess]\ncustomPiece1 = z:Z", "mine", 'n', 'z')?;
/// assert!(text.contains("knight = -") && text.contains("promotionPieceTypes = bqrz"));
/// # Ok::<(), rules::ReplaceError>(())
/// ```
///
/// # Errors
///
/// If the variant is faulty or lacks either type, or `old` is its king.
#[expect(
    clippy::missing_panics_doc,
    reason = "the section is there, and no value has a line break"
)]
pub fn with_type_replaced(
    text: &str,
    name: &str,
    old: char,
    new: char,
) -> Result<String, ReplaceError> {
    let variants: Variants = text.parse()?;
    let (variant, index) = (variants.get(name)?, variants.by_name[name]);
    let settings = variants.settings(index).map_err(|fault| VariantError::Ini(Box::new(fault)))?;
    let [old, new] = [old, new].map(|letter| Symbol::from(letter).for_side(Side::Black).letter());
    let type_of = |letter| {
        let place = settings.types.iter().position(|kind| kind.letter == Some(letter));
        place
            .filter(|_| old != new && index >= variants.builtin_count)
            .ok_or(ReplaceError::NoSuchType(letter))
    };
    let (place, _) = (type_of(old)?, type_of(new)?);
    if variant.known_rules().king == Some(old) {
        return Err(ReplaceError::King);
    }
    let mut change = Change { old, new, section: &variants.sections[index].0, keys: Vec::new() };
    change.set(&settings.kind(place).key, "-".to_owned());
    change.in_start(&variant);
    change.in_pairs(&variant);
    change.in_rules(variant.known_rules());
    let with_key = |text: String, (key, value): &(String, String)| {
        with_ini_key(&text, name, key, value).expect("the section is there")
    };
    let changed = change.keys.iter().fold(text.to_owned(), with_key);
    changed.parse::<Variants>()?.get(name)?;
    Ok(changed)
}

struct Change<'a> {
    old: char,
    new: char,
    section: &'a Section,
    keys: Vec<(String, String)>,
}

impl Change<'_> {
    /// An empty value would leave the key out, and so keep the parent's.
    fn set(&mut self, key: &str, value: String) {
        self.keys.push((key.to_owned(), if value.is_empty() { "-".to_owned() } else { value }));
    }

    fn letter(&self, letter: char) -> char {
        let [old, new] = [self.old, self.new].map(Symbol::from);
        let side = Side::BOTH.into_iter().find(|&side| old.for_side(side) == letter);
        side.map_or(letter, |side| new.for_side(side).letter())
    }

    /// The later fields have no letters of pieces.
    fn in_start(&mut self, variant: &Variant) {
        let fen = variant.opening().to_string();
        let (men, fields) = fen.split_at(fen.find(' ').unwrap_or(fen.len()));
        let changed: String = men.chars().map(|letter| self.letter(letter)).collect();
        if changed != men {
            self.set("startFen", changed + fields);
        }
    }

    /// The keys of pairs such as `p:g`. A child's pairs add to its parent's.
    fn in_pairs(&mut self, variant: &Variant) {
        let (old, new) = (Symbol::from(self.old), Symbol::from(self.new));
        let promoted = variant
            .pieces()
            .iter()
            .filter(|piece| piece.symbol().is_promoted() && piece.side() == Side::Black);
        let promotions = promoted.filter(|piece| !piece.kind().is_promoted()).filter_map(|piece| {
            let (base, form) = (piece.symbol().letter(), piece.kind().letter());
            let is_taken = base == self.old && variant.piece(new.promoted()).is_some();
            (old == base || old == form)
                .then(|| format!("{}:{}", self.letter(base), self.letter(form)))
                .filter(|_| !is_taken)
        });
        let limit = variant.known_rules().promotion.limits.get(&self.old);
        let added = [
            ("promotedPieceType", promotions.collect_vec()),
            ("promotionLimit", limit.iter().map(|most| format!("{new}:{most}")).collect()),
            ("pieceAliases", Vec::new()),
            ("pieceGlyphs", Vec::new()),
            ("pieceNames", Vec::new()),
        ];
        for (key, added) in added {
            let (own, joint) = (
                self.section.value(key).unwrap_or_default(),
                if ["pieceNames", "pieceGlyphs"].contains(&key) { ", " } else { " " },
            );
            let pairs =
                own.split(|c: char| c == ',' || joint == " " && c.is_whitespace()).map(str::trim);
            let names_old = |pair: &&str| {
                let sides =
                    if ["promotedPieceType", "pieceAliases"].contains(&key) { 2 } else { 1 };
                pair.split(':').take(sides).any(|letter| {
                    letter.trim().trim_start_matches('+').to_lowercase() == old.to_string()
                })
            };
            let (gone, kept): (Vec<_>, Vec<_>) =
                pairs.filter(|pair| !pair.is_empty()).partition(names_old);
            if !gone.is_empty() || !added.is_empty() {
                let value = kept.into_iter().map(str::to_owned).chain(added).join(joint);
                self.keys.push((key.to_owned(), value));
            }
        }
    }

    fn in_rules(&mut self, rules: &GameRules) {
        let GameRules { promotion, captures, castling, drops, lions, .. } = rules;
        let one = |letter: Option<char>| letter.into_iter().collect::<Letters>();
        // A pawn has its roles without being listed.
        let with_pawn = |lists: &[Letters; 2]| {
            lists.each_ref().map(|list| {
                list.iter().chain(rules.pawn.filter(|&pawn| pawn == self.old)).collect()
            })
        };
        let by_side = [
            ("promotionPieceTypes", promotion.choices.clone()),
            ("promotionPawnTypes", with_pawn(&promotion.pawn_types)),
            ("enPassantTypes", with_pawn(&rules.en_passant.types)),
            ("nMoveRuleTypes", rules.clock_types.clone()),
            ("castlingRookPieces", castling.rooks.clone()),
            ("castlingKingPiece", castling.kings.map(one)),
            ("flagPiece", rules.flag.pieces.map(|letter| one(Some(letter)))),
        ];
        for (key, lists) in by_side
            .iter()
            .filter(|(_, lists)| lists.iter().any(|list| list.iter().contains(&self.old)))
            .collect_vec()
        {
            self.in_list(key, &lists[0]);
            for (side, list) in Side::BOTH.into_iter().zip(lists) {
                let key = format!("{key}{side:?}");
                if *list != lists[0] || self.section.value(&key).is_some() {
                    self.in_list(&key, list);
                }
            }
        }
        let written = |key| Letters::from(self.section.value(key).unwrap_or_default());
        let for_both = [
            ("pawnTypes", written("pawnTypes")),
            ("castlingRookPiece", written("castlingRookPiece")),
            ("extinctionPieceTypes", rules.extinction.types.clone()),
            ("blastImmuneTypes", captures.blast_immune.clone()),
            ("mutuallyImmuneTypes", captures.mutually_immune.clone()),
            ("petrifyOnCaptureTypes", captures.petrifying.clone()),
            ("lionTypes", lions.types.clone()),
            ("lionPawnTypes", lions.pawn_types.clone()),
            ("lastRankPromotionTypes", promotion.last_rank_types.clone()),
            ("firstMoveTypes", rules.first_moves.types.clone()),
            ("dropNoDoubled", one(drops.not_doubled)),
            ("mustDropType", one(drops.forced)),
        ];
        for (key, list) in for_both {
            if list.iter().contains(&self.old) {
                self.in_list(key, &list);
            }
        }
    }

    fn in_list(&mut self, key: &str, list: &Letters) {
        self.set(key, list.iter().map(|letter| self.letter(letter)).sorted().dedup().collect());
    }
}
