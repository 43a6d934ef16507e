//! The rules that forbid a move which a piece could make, or that add to what a move does.

use rules::{Facing, GameRules};

/// Such a rule takes effect only through a `match` on this, which asks: what a move does, in [`crate::make`];
/// what is wrong with it before it is made and after, in `generate::legality`; and which short cuts the rule allows,
/// in `generate::short_cuts`. So a new one does not compile until it has answered them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Blast,
    Check,
    PseudoRoyalty,
    FlyingGeneral,
    Bikjang,
    NoChecks,
    NoDropChecks,
    NoDropMates,
    MustCapture,
    Gating,
    Petrifying,
    Walling,
    MutualImmunity,
    Makpong,
    OppositeBishops,
    Sittuyin,
    FirstMoves,
    Cambodian,
    CapturesOnTheWay,
    ProtectedLion,
    CounterStrike,
}

impl Rule {
    /// Those of a game, in the order that they change the board, and that a move's faults are looked for.
    pub(super) fn all_in(game: &GameRules, has_captures_on_the_way: bool) -> Vec<Self> {
        let legality = &game.legality;
        let all = [
            (Self::Blast, game.blast_on_capture),
            (Self::Petrifying, !game.captures.petrifying.is_empty()),
            (Self::Walling, game.walling.rule.is_some()),
            (Self::Check, true),
            (Self::PseudoRoyalty, game.extinction.is_pseudo_royal),
            (Self::FlyingGeneral, legality.facing == Facing::Forbidden),
            (Self::Bikjang, legality.facing == Facing::Bikjang),
            (Self::NoChecks, !legality.may_check),
            (Self::NoDropChecks, !legality.may_check_by_drop),
            (Self::NoDropMates, legality.may_not_mate_by_drop.is_some()),
            (Self::MustCapture, legality.must_capture),
            (Self::Gating, game.drops.has_gating),
            (Self::MutualImmunity, !game.captures.mutually_immune.is_empty()),
            (Self::Makpong, !legality.may_flee_check),
            (Self::OppositeBishops, game.drops.on_opposite_colours.is_some()),
            (Self::Sittuyin, game.promotion.is_sittuyin),
            (Self::FirstMoves, game.first_moves.are_played()),
            (Self::Cambodian, game.first_moves.cambodian.is_some()),
            (Self::CapturesOnTheWay, has_captures_on_the_way),
            (Self::ProtectedLion, game.lions.spares_protected),
            (Self::CounterStrike, game.lions.forbids_counter_strike),
        ];
        all.into_iter().filter(|&(_, is_set)| is_set).map(|(rule, _)| rule).collect()
    }
}
