//! The terms of the evaluation.

/// Something that can be counted in a position of any variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// What its moves make a piece worth.
    Worth,
    /// Any piece but a royal one.
    Man,
    /// A piece of little worth that never goes back.
    Pawn,
    /// Worth, by the share of the board that the piece can never reach.
    Confined,
    /// Worth, by the share of its captures that nothing can block.
    Leaper,
    /// Worth, by the share of its captures that need a screen.
    Hopper,
    /// A weak piece that a zone keeps at home.
    Guard,
    /// How much more a piece attacks from its square than from others.
    Scope,
    /// The same for a pawn.
    PawnScope,
    /// A pawn's nearness to the middle files, once it has advanced.
    PawnCentre,
    /// How far up the board a pawn is.
    PawnAdvance,
    /// What a promotion would gain, over the square of the moves to it.
    Promise,
    /// What a promotion would gain, however far off.
    Promoter,
    /// Another piece's nearness to the centre.
    Centre,
    /// How far up the board it is.
    Advance,
    /// A light piece on its first rank.
    Undeveloped,
    /// The worth of a piece beyond a rook's.
    Heavy,
    /// How far up the board such a piece is.
    HeavyAdvance,
    /// The royal piece's nearness to the middle files, unless it has a zone.
    RoyalCentre,
    /// How far it is from its first rank, up to three ranks.
    RoyalAdvance,
    /// A royal piece with a zone, on its start square.
    RoyalHome,
    /// A piece's nearness to a region that wins.
    Goal,
    /// A piece in hand.
    InHand,
    /// Its worth.
    InHandWorth,
    /// The right to move.
    Tempo,
    /// Two pieces that each reach half the board.
    Pair,
    /// The piece that is nearest to its goal, by the moves that it needs.
    Race,
    /// The same, growing steeply at the end.
    Finish,
    /// How near a type is to an extinction that loses.
    Scarcity,
    /// How few checks a side must still give.
    Checks,
    /// The root of the safe moves of a piece of less than 4.2 pawns.
    LightMobility,
    /// The same up to 7 pawns.
    MiddleMobility,
    /// The same for the rest.
    HeavyMobility,
    /// Squares attacked in the other half of the board.
    Reach,
    /// The promise of a pawn that no pawn can stop.
    Passed,
    /// The same, if nothing stands in its way.
    PassedFree,
    /// The same, by how much nearer its own king is than the other.
    PassedEscort,
    /// A pawn behind another of its side.
    Doubled,
    /// A pawn that a pawn guards.
    Supported,
    /// A pawn that no pawn could ever guard.
    Isolated,
    /// A piece in the other half that a pawn guards.
    Outpost,
    /// A piece that a pawn attacks.
    Harried,
    /// A heavier piece that a light one attacks.
    Outranked,
    /// A piece or pawn that is attacked, and not guarded.
    Hanging,
    /// A pawn before its king.
    Shelter,
    /// Any piece beside its king.
    Escort,
    /// An attack on a square beside the enemy king.
    Siege,
    /// Those attacks, times the pieces that make them.
    Assault,
    /// Such a square that nothing but the king guards.
    Breach,
    /// The breaches and empty squares there, times the pieces in hand.
    Reserves,
    /// A piece that could give check from a square that is not attacked.
    SafeCheck,
    /// A type that would attack the king, if others stood otherwise.
    Aligned,
    /// The attacks and checks on a king that falls to them before any mate.
    Exposure,
    /// How near a lone king is to a corner, and the other king to it.
    Cornering,
}

/// How many there are.
pub const TERMS: usize = Term::Cornering as usize + 1;
