//! Turns, and check.

use geometry::Side;
use rules::Facing;

use super::{Prose, a, any, joined, subject, those_that_hold};
use crate::text::capitalised;

impl Prose<'_> {
    pub(super) fn turns(&self) -> Vec<String> {
        let (rules, first) = (self.rules, self.variant.opening().side_to_move());
        let mut sentences = vec![
            format!("{first:?} moves first, and then the players take turns, one move at a time."),
            "A piece moves to an empty square, or captures an enemy piece by taking its square and removing it.".to_owned(),
            "Unless its description says otherwise, a piece that moves along a line cannot pass another piece, but a leap passes over anything.".to_owned(),
        ];
        let unless = if self.has_check() { ", unless in check" } else { "" };
        sentences.extend(self.by_side(|view| {
            view.own(&rules.passing)
                .then(|| format!("A player may pass instead of moving{unless}."))
        }));
        sentences.extend(self.by_side(|view| {
            (*view.own(&rules.passing_in_stalemate) && !view.own(&rules.passing))
                .then(|| format!("A player who has no legal move passes{unless}."))
        }));
        sentences.extend(those_that_hold([
            (
                rules.legality.must_capture,
                "A player who can capture must capture, and may choose among the captures.",
            ),
            (
                rules.legality.forbids_immobility,
                "No piece may be put on a square from which it could never move again.",
            ),
        ]));
        sentences.extend(self.captures());
        sentences.extend(self.walls());
        sentences
    }

    /// The types whose last pieces can be in check.
    pub(super) fn pseudo_royals(&self) -> Vec<String> {
        let extinction = &self.rules.extinction;
        if extinction.is_pseudo_royal { self.types(&extinction.types) } else { Vec::new() }
    }

    pub(super) fn has_check(&self) -> bool {
        self.name(self.rules.king).is_some() || !self.pseudo_royals().is_empty()
    }

    pub(super) fn check(&self) -> Vec<String> {
        if !self.has_check() {
            return vec![
                "There is no check: any piece may be left where it can be captured.".to_owned(),
            ];
        }
        let mut sentences = self.by_side(|view| {
            let king = view
                .names(|piece| self.rules.king.is_some_and(|king| piece.kind() == king))
                .pop()?;
            Some(format!("A player is in check when an enemy piece could capture their {king}."))
        });
        let (royals, most) = (self.pseudo_royals(), self.rules.extinction.count.saturating_add(1));
        sentences.extend(royals.iter().map(|royal| match most {
            1 if self.is_always_alone(royal) => format!("A player is in check when an enemy piece could capture their {royal}."),
            1 => format!("A player with only one {royal} is in check when an enemy piece could capture it."),
            _ if most as usize >= self.variant.shape().area() => format!("A player is in check when an enemy piece could capture any {royal} of theirs."),
            _ => format!("A player is in check when an enemy piece could capture {} of theirs, and they have no more than {most}.", a(royal)),
        }));
        if self.rules.extinction.has_duple_check
            && let Some(royal) = any(&royals)
        {
            sentences.push(format!("A player with more may lose {royal} like any other piece, but is in check when all of them are attacked at once."));
        }
        sentences.push("No player may make a move that leaves them in check.".to_owned());
        if let Some(royal) = subject(&royals).filter(|_| self.rules.blast_on_capture) {
            let name = joined(&royals, "or");
            sentences.extend([
                format!("No move may blow up the player's own {name}."),
                format!("A move that blows up the enemy {name} is allowed even in check."),
                format!("{royal} that stands next to the enemy {name} is never in check."),
            ]);
        }
        let petrifying = self.types(&self.rules.captures.petrifying);
        if let Some(royal) = royals.iter().find(|royal| petrifying.contains(royal)) {
            sentences.push(format!("Such {} may not capture, since it would turn into a wall, and so it gives no check.", a(royal)));
        }
        if self.rules.blast_on_capture && !petrifying.is_empty() {
            sentences.push(
                "A capture must be legal even without the walls that its explosion leaves."
                    .to_owned(),
            );
        }
        sentences.extend(self.limits_on_kings());
        sentences
    }

    /// Whether no side starts with two of a piece, or can get another.
    fn is_always_alone(&self, name: &str) -> bool {
        let start = self.variant.start();
        let count = |side| {
            start
                .pieces()
                .filter(|(_, piece)| piece.side() == side && piece.title() == name)
                .count()
        };
        let choices = self.rules.promotion.choices.iter().flat_map(|choices| self.types(choices));
        Side::BOTH.into_iter().all(|side| count(side) == 1)
            && self.variant.opening().pockets().is_none()
            && choices
                .chain(self.promotable().map(|(_, promoted)| promoted.title()))
                .all(|other| other != name)
    }

    fn limits_on_kings(&self) -> Vec<String> {
        let (Some(king), legality) = (self.name(self.rules.king), &self.rules.legality) else {
            return Vec::new();
        };
        let facing =
            format!("one {king} faces the other, on a file or a rank with nothing between them");
        let cambodian = self.rules.first_moves.cambodian.as_ref();
        let rook = self.name(cambodian.and_then(|moves| moves.rook));
        those_that_hold([
            (!legality.may_check, "No move may give check."),
            (
                !legality.may_flee_check,
                &format!(
                    "{} in check may not move, except to capture its only attacker.",
                    capitalised(&a(&king))
                ),
            ),
            (
                cambodian.is_some(),
                &format!("{} in check may not make its first leap.", capitalised(&a(&king))),
            ),
            (
                rook.is_some(),
                &format!(
                    "It loses that leap for good when an enemy {} moves to its rank or its file, whatever stands between them.",
                    rook.as_deref().unwrap_or_default()
                ),
            ),
            (
                legality.may_check && !legality.may_check_by_drop && self.rules.drops.are_allowed,
                "No drop may give check.",
            ),
            (
                legality.facing == Facing::Forbidden,
                &format!("No move may leave a position where {facing}."),
            ),
            (
                legality.facing == Facing::Bikjang,
                &format!(
                    "When {facing}, the player to move must end the facing or pass, even in check."
                ),
            ),
        ])
    }
}
