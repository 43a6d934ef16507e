//! Promotion and demotion.

use geometry::Side;
use itertools::Itertools;
use rules::{ArmyPiece, SquareList};

use super::{Prose, View, a, any, subject};
use crate::text::capitalised;

fn must_or_may(is_mandatory: bool) -> &'static str {
    if is_mandatory { "must" } else { "may" }
}

impl Prose<'_> {
    pub(super) fn promotion(&self) -> Vec<String> {
        let promotion = &self.rules.promotion;
        let mut sentences = self.by_side(|view| self.pawn_promotion(view));
        sentences.extend(self.by_side(|view| self.sittuyin_promotion(view)));
        sentences.extend(self.piece_promotion());
        let limits = promotion
            .limits
            .iter()
            .filter_map(|(&letter, most)| Some(format!("{} {most}", self.name(Some(letter))?)))
            .collect_vec();
        if !sentences.is_empty() && !limits.is_empty() {
            sentences.push(format!("No promotion may give a player more of a piece on the board than these numbers: {}.", limits.join(", ")));
        }
        sentences
    }

    fn pawn_promotion(&self, view: View<'_>) -> Option<String> {
        let promotion = &self.rules.promotion;
        let is_pawn = |piece: &ArmyPiece| {
            if self.is_pawn(piece) {
                !promotion.is_sittuyin
            } else {
                view.own(&promotion.pawn_types).contains(piece.kind())
            }
        };
        let pawns = subject(&view.names(is_pawn))?;
        if !view.own(&promotion.regions).is_empty() {
            let choices = self.choices_by_region(view, "on")?;
            let must = match view.place(&promotion.zones) {
                Some(zone) if promotion.is_mandatory_for_pawns => {
                    format!(" It may move to {zone} only by promoting.")
                }
                _ => String::new(),
            };
            return Some(format!(
                "{pawns} may promote at once, by the square that it moves to: {choices}.{must}"
            ));
        }
        let zone = view.place(&promotion.zones)?;
        let choices = view.names(|piece| view.own(&promotion.choices).contains(piece.kind()));
        let has_other_form = self.promotable().any(|(piece, _)| is_pawn(piece));
        match any(&choices) {
            Some(choices) => Some(format!(
                "{pawns} that moves to {zone} {} at once become {choices}.",
                must_or_may(promotion.is_mandatory_for_pawns)
            )),
            None => (promotion.is_mandatory_for_pawns && !has_other_form)
                .then(|| format!("{pawns} may not move to {zone}.")),
        }
    }

    /// `a queen on d8; a rook or a bishop on a8, h8`.
    fn choices_by_region(&self, view: View<'_>, preposition: &str) -> Option<String> {
        let promotion = &self.rules.promotion;
        let regions = |letter| -> [SquareList; 2] {
            Side::BOTH.map(|side| {
                let side = side as usize;
                promotion.regions[side].get(&letter).unwrap_or(&promotion.zones[side]).clone()
            })
        };
        let choices = view.own(&promotion.choices);
        let pieces = self
            .pieces
            .iter()
            .filter(|piece| piece.side() == view.side && choices.contains(piece.kind()));
        let placed = pieces.filter_map(|piece| {
            Some((view.place(&regions(piece.kind().letter()))?, piece.title()))
        });
        let placed = placed.unique().collect_vec();
        let phrases = placed.iter().map(|(place, _)| place).unique().filter_map(|place| {
            let names =
                placed.iter().filter(|(other, _)| other == place).map(|(_, name)| name.clone());
            Some(format!("to {} {preposition} {place}", any(&names.collect_vec())?))
        });
        phrases.reduce(|all, phrase| format!("{all}; {phrase}"))
    }

    fn sittuyin_promotion(&self, view: View<'_>) -> Option<String> {
        if !self.rules.promotion.is_sittuyin {
            return None;
        }
        let (pawn, choices) = (self.name(self.rules.pawn)?, self.choices_by_region(view, "from")?);
        Some(format!(
            "Instead of moving, {} may promote {choices}, and a player's last {pawn} may do so from anywhere. \
             It stays where it is, or makes one move as its new piece to an empty square. \
             It may not then attack any enemy piece, nor uncover a check.",
            a(&pawn)
        ))
    }

    fn piece_promotion(&self) -> Vec<String> {
        let promotion = &self.rules.promotion;
        let changes = self
            .promotable()
            .map(|(piece, promoted)| (promoted.title(), piece.title()))
            .unique()
            .collect_vec();
        if changes.is_empty() {
            return Vec::new();
        }
        let mut sentences = self.by_side(|view| {
            let (zone, verb) = (view.place(&promotion.zones)?, must_or_may(promotion.is_mandatory_for_pieces));
            let kind = if promotion.needs_capture { "capture" } else { "move" };
            let is_everywhere = view.own(&promotion.zones).on(self.variant.shape()).len() == self.variant.shape().area();
            let when = if is_everywhere {
                format!("any {}", if promotion.needs_entry { "capture" } else { kind })
            } else if promotion.needs_entry && !promotion.needs_capture {
                format!("any move that enters {zone}, or any capture that starts or ends there")
            } else { format!("any {kind} that starts or ends on {zone}") };
            let back = if promotion.has_demotion { format!(" A piece so marked {verb} turn back with any such {kind}.") } else { String::new() };
            Some(format!("A piece that can promote {verb} do so with {when}, and is then marked with a +.{back}"))
        });
        if promotion.needs_entry && !promotion.needs_capture {
            let verb = must_or_may(promotion.is_mandatory_for_pieces);
            let pieces = subject(&self.types(&promotion.last_rank_types));
            sentences.extend(pieces.map(|pieces| {
                format!("{pieces} {verb} also promote when it comes to the last rank.")
            }));
        }
        if promotion.happens_once {
            sentences.push("A piece that has promoted never promotes again.".to_owned());
        }
        for promoted in changes.iter().map(|(promoted, _)| promoted).unique() {
            let before = changes
                .iter()
                .filter(|(after, _)| after == promoted)
                .map(|(_, before)| before.clone());
            sentences.extend(
                subject(&before.collect_vec())
                    .map(|before| format!("{before} becomes {}.", a(promoted))),
            );
        }
        if let Some((pawn, _)) = self.promotable().find(|(piece, _)| self.is_pawn(piece)) {
            let (pawn, verb) =
                (capitalised(&a(&pawn.title())), must_or_may(promotion.is_mandatory_for_pawns));
            sentences.push(format!(
                "{pawn} promotes only with a move that ends there, and {verb} then do so."
            ));
        }
        sentences
    }

    pub(super) fn is_pawn(&self, piece: &ArmyPiece) -> bool {
        self.rules.pawn.is_some_and(|pawn| piece.kind() == pawn)
    }
}
