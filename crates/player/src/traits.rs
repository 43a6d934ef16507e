//! What a variant's rules mean for a search: which of the usual assumptions hold.

use rules::{ArmyPiece, Value, Variant, WallingRule};

#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a trait of its own")]
pub(crate) struct Traits {
    /// A side wins by losing its men or its moves, so it may well prefer not to move.
    pub(crate) is_losing_game: bool,
    /// A side wins only by being mated, so all that is good in chess is bad.
    pub(crate) is_misere: bool,
    /// Every move is a capture, so no position is ever quiet.
    pub(crate) has_only_captures: bool,
    /// A side that can capture cannot stand still instead.
    pub(crate) must_capture: bool,
    /// Captured pieces come back.
    pub(crate) has_drops: bool,
    /// Each move places a wall.
    pub(crate) has_walls: bool,
    /// Those stay, and a side loses by having no room to move.
    pub(crate) is_about_territory: bool,
    /// A capture removes its victim and nothing else, so an exchange can be counted out.
    pub(crate) has_plain_captures: bool,
    /// An attack on the king tells long before it is a mate.
    pub(crate) has_frail_king: bool,
    /// A game is won by giving checkmate, and in no other way.
    pub(crate) only_mate_wins: bool,
}

impl Traits {
    pub(crate) fn of(variant: &Variant) -> Self {
        let rules = variant.known_rules();
        let moves_quietly = |piece: &ArmyPiece| {
            piece
                .usual_moves()
                .rays()
                .iter()
                .any(|ray| ray.mode().moves() && !ray.captures_on_the_way())
        };
        let (endings, must_capture) = (&rules.endings, rules.legality.must_capture);
        Self {
            is_losing_game: rules.extinction.value == Some(Value::Win)
                || must_capture && endings.stalemate == Value::Win,
            is_misere: endings.checkmate == Value::Win && rules.extinction.value.is_none(),
            has_only_captures: !rules.drops.are_allowed
                && !variant.pieces().iter().any(moves_quietly),
            must_capture,
            has_drops: rules.drops.captures_to_hand && rules.drops.are_allowed,
            has_walls: rules.walling.rule.is_some(),
            is_about_territory: rules.walling.rule.is_some_and(|rule| rule != WallingRule::Duck)
                && endings.stalemate == Value::Loss
                && rules.royal().is_none(),
            has_plain_captures: !rules.blast_on_capture && rules.captures.petrifying.is_empty(),
            has_frail_king: rules.blast_on_capture || endings.counts_checks,
            only_mate_wins: (endings.checkmate, endings.stalemate) == (Value::Loss, Value::Draw)
                && rules.extinction.value.is_none()
                && rules.flag.regions.iter().all(rules::SquareList::is_empty)
                && rules.castling.winning.is_empty()
                && endings.shatar.is_none()
                && !endings.counts_checks
                && endings.tiebreak.is_none(),
        }
    }

    /// Whether a side can count on doing at least as well as its position looks. Null moves and futility rest on that.
    pub(crate) fn moves_help(self) -> bool {
        !(self.is_losing_game || self.is_misere || self.must_capture || self.has_only_captures)
    }
}
