//! How a game's way of winning differs from that of chess.

use std::fmt;

use geometry::{Side, Symbol};
use itertools::Itertools;

use super::{ArmyPiece, Facing, GameRules, Letters, Value, Variant};

/// A rule that changes what it means to force mate. It prints as a clause, such as "captures explode".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Departure {
    /// No type is royal, or only one side starts with it.
    NoKing,
    /// Captures explode.
    Blasts,
    /// No move may give check.
    NoChecks,
    /// A checkmate is no win for the side that gives it.
    MateDoesNotWin,
    /// The loss of certain pieces ends the game.
    Extinction,
    /// A race can win the game.
    Race,
    /// A number of checks wins.
    CheckCount,
    /// A side that can capture must.
    ForcedCaptures,
    /// It has a rule that is unsupported or faulty.
    UnknownRule,
    /// A side loses when it is down to its last few pieces.
    BareKing,
    /// A stalemate is no draw.
    StalemateDecides,
    /// A side may pass.
    Passing,
    /// The kings may not stay facing each other.
    Facing,
    /// Each move places a wall.
    Walls,
    /// Captures turn pieces into walls.
    Petrifying,
    /// Some pieces may not capture their like.
    Immunity,
    /// Promoted pieces turn back.
    Demotion,
    /// A king may not flee from check.
    Makpong,
    /// A mate wins only after certain checks.
    Shatar,
    /// Castling can win the game.
    CastlingWins,
}

impl Departure {
    /// Whether the army with the greater value may then well be the worse one.
    #[must_use]
    pub fn outweighs_material(self) -> bool {
        match self {
            Self::NoKing
            | Self::Blasts
            | Self::NoChecks
            | Self::MateDoesNotWin
            | Self::Extinction
            | Self::Race
            | Self::CheckCount
            | Self::ForcedCaptures
            | Self::Walls
            | Self::Petrifying
            | Self::Demotion
            | Self::CastlingWins
            | Self::UnknownRule => true,
            Self::Immunity
            | Self::Makpong
            | Self::Shatar
            | Self::BareKing
            | Self::StalemateDecides
            | Self::Passing
            | Self::Facing => false,
        }
    }
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::NoKing => "a side has no king to be mated",
            Self::Blasts => "captures explode",
            Self::NoChecks => "no move may give check",
            Self::MateDoesNotWin => "a checkmate does not win",
            Self::Extinction => "the loss of certain pieces ends the game",
            Self::Race => "a race can win the game",
            Self::CheckCount => "checks alone can win the game",
            Self::ForcedCaptures => "captures are forced",
            Self::UnknownRule => "it has rules that Rayboard cannot apply",
            Self::BareKing => "a side loses once it is down to its last pieces",
            Self::StalemateDecides => "a stalemate is no draw",
            Self::Passing => "a side may pass",
            Self::Facing => "the kings may not stay facing each other",
            Self::Walls => "each move places a wall",
            Self::Petrifying => "captures turn pieces into walls",
            Self::Immunity => "some pieces may not capture their like",
            Self::Demotion => "promoted pieces turn back",
            Self::Makpong => "a king may not flee from check",
            Self::Shatar => "a mate wins only after certain checks",
            Self::CastlingWins => "castling can win the game",
        })
    }
}

impl Variant {
    /// The rules that change what mate means in its game. Chess has none.
    ///
    /// ```
    /// assert_eq!(rules::variant("atomic")?.departures(), [rules::Departure::Blasts]);
    /// # Ok::<(), rules::VariantError>(())
    /// ```
    #[must_use]
    pub fn departures(&self) -> Vec<Departure> {
        let rules = self.known_rules();
        let GameRules { legality, extinction, endings, flag, .. } = rules;
        let has_extinction = extinction.value.is_some() || extinction.is_pseudo_royal;
        let is_only = |letter| extinction.types.iter().eq(letter);
        let is_loss = extinction.value.is_none_or(|value| value == Value::Loss);
        let is_royalty = is_loss && extinction.count == 0 && is_only(rules.royal());
        let is_bareness = is_loss && is_only(Some(Letters::ALL));
        let stalemate_decides = endings.stalemate != Value::Draw || endings.tiebreak.is_some();
        let all = [
            (Departure::NoKing, !self.has_two_royal_sides()),
            (Departure::Blasts, rules.blast_on_capture),
            (Departure::NoChecks, !legality.may_check),
            (Departure::MateDoesNotWin, endings.checkmate != Value::Loss),
            (Departure::Extinction, has_extinction && !is_royalty && !is_bareness),
            (Departure::Race, flag.regions.iter().any(|region| !region.is_empty())),
            (Departure::CheckCount, endings.counts_checks),
            (Departure::ForcedCaptures, legality.must_capture),
            (Departure::UnknownRule, self.game_rules().is_err()),
            (Departure::BareKing, has_extinction && is_bareness && extinction.count > 0),
            (Departure::StalemateDecides, stalemate_decides),
            (Departure::Passing, [rules.passing, rules.passing_in_stalemate] != [[false; 2]; 2]),
            (Departure::Facing, legality.facing != Facing::Allowed),
            (Departure::Walls, rules.walling.rule.is_some()),
            (Departure::Petrifying, !rules.captures.petrifying.is_empty()),
            (Departure::Immunity, !rules.captures.mutually_immune.is_empty()),
            (Departure::Demotion, rules.promotion.has_demotion),
            (Departure::Makpong, !legality.may_flee_check),
            (Departure::Shatar, endings.shatar.is_some()),
            (Departure::CastlingWins, !rules.castling.winning.is_empty()),
        ];
        all.into_iter().filter(|&(_, applies)| applies).map(|(departure, _)| departure).collect()
    }

    /// A start with no royal piece at all is taken to be unfinished.
    fn has_two_royal_sides(&self) -> bool {
        let Some(royal) = self.known_rules().royal() else { return false };
        let opening = self.opening();
        let in_hand = opening.pockets().unwrap_or_default().chars().map(Symbol::from);
        let symbols = opening.symbols().map(|(_, symbol)| symbol).chain(in_hand);
        let royals =
            symbols.filter_map(|symbol| self.piece(symbol)).filter(|piece| piece.kind() == royal);
        let sides = royals.map(ArmyPiece::side).collect_vec();
        sides.contains(&Side::White) == sides.contains(&Side::Black)
    }
}
