//! Pieces in hand.

use geometry::Symbol;
use itertools::Itertools;
use rules::{ArmyPiece, Letters};

use super::{Prose, a, counted, joined, those_that_hold};

impl Prose<'_> {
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
            (drops.has_two_boards, "This is one board of a game for two teams. A player's hand gains the pieces that a partner captures on the other board."),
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
        sentences.extend(
            self.name(drops.on_first_rank_only)
                .map(|name| format!("No {name} may be dropped beyond its first rank.")),
        );
        sentences.extend(self.name(drops.on_opposite_colours).map(|name| {
            format!("While a player has {} in hand, their drops must leave room for such pieces to stand evenly on light and dark squares.", a(&name))
        }));
        sentences.extend(match drops.forced {
            Some(Letters::ALL) => Some("A player who can drop a piece must do so.".to_owned()),
            kind => self.name(kind).map(|name| {
                format!(
                    "A player with {} in hand may drop nothing else, and must drop it if they can.",
                    a(&name)
                )
            }),
        });
        if drops.may_be_promoted && self.promotable().next().is_some() {
            sentences.push("A piece may be dropped in its promoted form too.".to_owned());
        }
        if self.pieces.iter().any(|piece| piece.zone().is_some()) {
            sentences.push("A piece is dropped only where its moves may end.".to_owned());
        }
        sentences
    }
}
