//! What each term is worth, in pawns. The example `tune` prints this table.

use super::terms::{TERMS, Term};

/// A term has a weight for a middle game, an ending, a game with drops, and a losing game.
pub const COLUMNS: usize = 4;

/// Each term with its weights.
pub type Weights = [(Term, [f32; COLUMNS]); TERMS];

/// Fitted to self-play, over many variants at once.
pub const FITTED: Weights = [
    (Term::Worth, [1.000, 1.000, 0.800, 0.000]),
    (Term::Man, [0.000, 0.000, 0.300, -0.600]),
    (Term::Pawn, [0.000, 0.150, 0.000, 0.000]),
    (Term::Confined, [-0.100, -0.200, 0.000, 0.000]),
    (Term::Leaper, [0.000, -0.050, 0.100, 0.000]),
    (Term::Hopper, [0.400, 0.000, 0.100, 0.000]),
    (Term::Guard, [0.700, 0.400, 0.300, 0.000]),
    (Term::Scope, [0.250, 0.250, 0.250, 0.000]),
    (Term::PawnScope, [0.200, 0.300, 0.200, 0.000]),
    (Term::PawnCentre, [0.250, 0.000, 0.250, 0.000]),
    (Term::PawnAdvance, [0.000, 0.300, 0.200, 0.000]),
    (Term::Promise, [0.050, 0.060, 0.080, 0.000]),
    (Term::Promoter, [0.000, 0.020, 0.010, 0.000]),
    (Term::Centre, [0.100, 0.150, 0.100, 0.000]),
    (Term::Advance, [0.000, 0.100, 0.200, 0.000]),
    (Term::Undeveloped, [-0.150, -0.050, -0.150, 0.000]),
    (Term::Heavy, [0.000, 0.100, -0.400, 0.000]),
    (Term::HeavyAdvance, [-0.200, 0.100, -0.200, 0.000]),
    (Term::RoyalCentre, [-0.500, 0.400, -0.500, 0.000]),
    (Term::RoyalAdvance, [-0.800, 0.500, -1.200, 0.000]),
    (Term::RoyalHome, [0.300, 0.100, 0.300, 0.000]),
    (Term::Goal, [0.300, 0.300, 0.300, 0.000]),
    (Term::InHand, [0.000, 0.000, 0.200, 0.000]),
    (Term::InHandWorth, [-0.050, -0.050, 0.050, 0.000]),
    (Term::Tempo, [0.120, 0.080, 0.300, 0.000]),
    (Term::Pair, [0.300, 0.450, 0.200, 0.000]),
    (Term::Race, [0.500, 0.800, 0.500, 0.000]),
    (Term::Finish, [6.000, 8.000, 6.000, 0.000]),
    (Term::Scarcity, [-3.000, -3.000, -3.000, 0.000]),
    (Term::Checks, [10.000, 10.000, 10.000, 0.000]),
    (Term::LightMobility, [0.200, 0.200, 0.150, 0.300]),
    (Term::MiddleMobility, [0.150, 0.300, 0.100, 0.300]),
    (Term::HeavyMobility, [0.080, 0.250, 0.050, 0.300]),
    (Term::Reach, [0.010, 0.010, 0.010, 0.000]),
    (Term::Passed, [0.060, 0.120, 0.000, 0.000]),
    (Term::PassedFree, [0.030, 0.150, 0.000, 0.000]),
    (Term::PassedEscort, [0.000, 0.030, 0.000, 0.000]),
    (Term::Doubled, [-0.100, -0.200, -0.100, 0.000]),
    (Term::Supported, [0.080, 0.080, 0.080, 0.000]),
    (Term::Isolated, [-0.100, -0.100, -0.100, 0.000]),
    (Term::Outpost, [0.150, 0.100, 0.150, 0.000]),
    (Term::Harried, [-0.400, -0.300, -0.400, 0.000]),
    (Term::Outranked, [-0.300, -0.200, -0.300, 0.000]),
    (Term::Hanging, [-0.120, -0.150, -0.150, 0.000]),
    (Term::Shelter, [0.150, 0.000, 0.200, 0.000]),
    (Term::Escort, [0.020, 0.000, 0.100, 0.000]),
    (Term::Siege, [0.040, 0.020, 0.100, 0.000]),
    (Term::Assault, [0.025, 0.000, 0.040, 0.000]),
    (Term::Breach, [0.120, 0.020, 0.250, 0.000]),
    (Term::Reserves, [0.000, 0.000, 0.060, 0.000]),
    (Term::SafeCheck, [0.250, 0.080, 0.350, 0.000]),
    (Term::Aligned, [0.050, 0.020, 0.080, 0.000]),
    (Term::Exposure, [0.300, 0.300, 0.300, 0.000]),
    (Term::Cornering, [0.150, 0.150, 0.000, 0.000]),
];
