//! Promotion, en passant, castling and drops.

use geometry::{Coordinates, Square, Symbol};
use itertools::Itertools;
use rules::{ArmyPiece, Move};

use super::{Prose, View, a, any, counted, joined, subject, those_that_hold};
use crate::text::capitalised;

fn must_or_may(is_mandatory: bool) -> &'static str {
    if is_mandatory { "must" } else { "may" }
}

impl Prose<'_> {
    pub(super) fn promotion(&self) -> Vec<String> {
        let promotion = &self.rules.promotion;
        let mut sentences = self.by_side(|view| self.pawn_promotion(view));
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
            view.own(&promotion.pawn_types).contains(piece.kind()) || self.is_pawn(piece)
        };
        let (pawns, zone) = (subject(&view.names(is_pawn))?, view.place(&promotion.zones)?);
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
            Some(format!("A piece that can promote {verb} do so with any move that starts or ends on {zone}, and is then marked with a +."))
        });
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

    fn is_pawn(&self, piece: &ArmyPiece) -> bool {
        self.rules.pawn.is_some_and(|pawn| piece.kind() == pawn)
    }

    pub(super) fn en_passant(&self) -> Vec<String> {
        let has_first_move = |piece: &ArmyPiece| {
            piece
                .local_moves()
                .iter()
                .flat_map(|moves| moves.piece().rays())
                .any(|ray| piece.first_moves().rays().contains(ray))
        };
        self.by_side(|view| {
            let types = view.own(&self.rules.en_passant.types);
            let capturers = subject(&view.names(|piece| self.is_pawn(piece) || types.contains(piece.kind())))?;
            let victims = self.names(|piece| piece.side() != view.side && has_first_move(piece));
            let victims = Some(joined(&victims, "or")).filter(|victims| !victims.is_empty())?;
            let within = view.limit(&self.rules.en_passant.regions)?;
            let has_others = !view.names(|piece| !self.is_pawn(piece) && types.contains(piece.kind())).is_empty();
            let unless = if has_others { " This does not apply where it could move to that square anyway." } else { "" };
            Some(format!(
                "{capturers} may capture an enemy {victims} that has just used its long first move to pass a square{within} where it could have been captured. \
                 It moves to that square, and may do so only on the very next turn.{unless}"
            ))
        })
    }

    pub(super) fn castling(&self) -> Vec<String> {
        let Ok(start) = &self.start else { return Vec::new() };
        let name = |square| start.piece_at(square).map_or(String::new(), ArmyPiece::title);
        let file = |square: Square| Coordinates::new(self.variant.shape()).file_label(square);
        let way = |one: Move| {
            if one.from == one.to {
                format!("the {} stays on file {}", name(one.from), file(one.to))
            } else {
                format!(
                    "the {} goes from file {} to file {}",
                    name(one.from),
                    file(one.from),
                    file(one.to)
                )
            }
        };
        let mut sentences = self.by_side(|view| {
            let ways = start.castling_rights(view.side).into_iter().map(|[king, rook]| format!("{} and {}", way(king), way(rook))).join(", or ");
            (!ways.is_empty()).then(|| format!("Once in a game a player may castle, which moves two pieces along their rank in one turn: {ways}."))
        });
        let all = geometry::Side::BOTH.into_iter().flat_map(|side| start.castling_rights(side));
        let Some(king) = all.map(|[king, _]| name(king.from)).next() else { return sentences };
        let is_royal =
            self.name(self.rules.king).into_iter().chain(self.pseudo_royals()).contains(&king);
        sentences.extend(those_that_hold([
            (true, "Neither piece may have moved before, and no other piece may stand on a square that they cross or land on."),
            (is_royal, &format!("The {king} may not castle out of check, into check, or across a square where it would be in check.")),
            (self.rules.castling.is_chess960, "If the game begins with the first rank shuffled, as in Chess960, the two pieces castle to those same files."),
        ]));
        sentences
    }

    pub(super) fn drops(&self) -> Vec<String> {
        let drops = &self.rules.drops;
        if !drops.are_allowed && !drops.has_gating {
            return Vec::new();
        }
        let mut sentences = self.by_side(|view| {
            let letters = self.variant.opening().pockets()?.chars().map(Symbol::from);
            let own = letters
                .filter_map(|symbol| self.variant.piece(symbol))
                .filter(|piece| piece.side() == view.side);
            let counts = own.map(ArmyPiece::title).sorted().dedup_with_count();
            let held = counts.map(|(count, name)| counted(count, &name)).collect_vec();
            (!held.is_empty()).then(|| {
                format!("A player begins with {} in hand, beside the board.", joined(&held, "and"))
            })
        });
        let can_promote = drops.captures_to_hand && !self.promotion().is_empty();
        sentences.extend(those_that_hold([
            (drops.captures_to_hand, "A captured piece changes sides, and goes to the hand of the player who captured it."),
            (can_promote && drops.keeps_promotion, "A promoted piece stays what it has become."),
            (can_promote && !drops.keeps_promotion, "A promoted piece goes there as what it was before its promotion."),
            (drops.has_gating, "When a piece leaves its square on the first rank for the first time, its player may put a piece from the hand on that square, in the same turn. Castling leaves two such squares, and either may be used."),
        ]));
        if drops.are_allowed {
            sentences.extend(self.by_side(|view| {
                Some(format!("Instead of moving, a player may drop a piece from the hand on any empty square{}.", view.limit(&drops.regions)?))
            }));
            sentences.extend(self.limits_on_drops());
        }
        sentences
    }

    fn limits_on_drops(&self) -> Vec<String> {
        let (rules, drops) = (self.rules, &self.rules.drops);
        let mut sentences = self.by_side(|view| {
            let first = (!drops.pawn_on_first_rank).then(|| "its first rank".to_owned());
            let zone = view.place(&rules.promotion.zones).filter(|_| !drops.pawn_in_zone);
            let barred = first
                .into_iter()
                .chain(zone)
                .reduce(|first, zone| format!("{first} or on {zone}"))?;
            Some(format!("No {} may be dropped on {barred}.", self.name(rules.pawn)?))
        });
        sentences.extend(self.name(drops.not_doubled).map(|name| {
            let count = if drops.most_on_a_file == 1 { "one".to_owned() } else { drops.most_on_a_file.to_string() };
            format!("No {name} may be dropped on a file where its player already has {count} unpromoted.")
        }));
        sentences.extend(
            self.name(rules.legality.may_not_mate_by_drop)
                .map(|name| format!("No {name} may be dropped so as to give checkmate.")),
        );
        if self.pieces.iter().any(|piece| piece.zone().is_some()) {
            sentences.push("A piece is dropped only where its moves may end.".to_owned());
        }
        sentences
    }
}
