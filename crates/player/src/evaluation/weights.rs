//! What each term is worth, in pawns. The example `tune` prints this table.

use rules::ValueModel;

use super::terms::{TERMS, Term};

/// A term has a weight for a middle game, an ending, a game with drops, and a losing game.
pub const COLUMNS: usize = 4;

/// Each term with its weights.
pub type Weights = [(Term, [f32; COLUMNS]); TERMS];

/// The estimate of a piece's worth that the weights were fitted with. The published one is fitted to this
/// player's games, so it must not steer them: its bonus for a hop would count on top of [`Term::Hopper`].
pub(super) const WORTH_MODEL: ValueModel = {
    let mut model = ValueModel::FITTED;
    (model.exponent, model.exponent_growth) = (1.26, 0.0);
    (model.jump_bonus, model.hop_bonus) = (0.15, 0.0);
    model
};

/// Fitted to self-play, over many variants at once.
pub const FITTED: Weights = [
    (Term::Worth, [1.000, 1.000, 1.000, 0.008]),
    (Term::Man, [0.363, -0.332, -0.001, -0.710]),
    (Term::Pawn, [-0.104, -0.084, -0.237, 0.005]),
    (Term::Confined, [-0.330, -0.246, -0.100, 0.034]),
    (Term::Leaper, [-0.130, -0.302, -0.253, 0.212]),
    (Term::Hopper, [0.629, -0.303, 0.160, 0.000]),
    (Term::Guard, [0.751, 0.003, 0.480, 0.000]),
    (Term::Scope, [0.061, 0.289, 0.112, 0.014]),
    (Term::PawnScope, [0.486, 0.194, 0.592, -0.119]),
    (Term::PawnCentre, [0.428, -0.006, 0.252, 0.143]),
    (Term::PawnAdvance, [-0.169, 0.196, -0.211, 0.085]),
    (Term::Promise, [0.078, 0.124, -0.112, -0.071]),
    (Term::Promoter, [-0.021, 0.062, 0.041, 0.018]),
    (Term::Centre, [0.104, 0.029, 0.043, -0.030]),
    (Term::Advance, [0.208, -0.128, 0.096, -0.256]),
    (Term::Undeveloped, [-0.038, -0.003, -0.182, 0.010]),
    (Term::Heavy, [-0.120, 0.018, -0.878, -0.113]),
    (Term::HeavyAdvance, [-0.228, 0.248, -0.270, 0.019]),
    (Term::RoyalCentre, [-0.530, 0.214, -0.939, 0.078]),
    (Term::RoyalAdvance, [-1.081, 0.460, -1.382, 0.002]),
    (Term::RoyalHome, [0.649, 0.014, 0.480, 0.000]),
    (Term::Goal, [0.271, 0.276, 0.300, 0.000]),
    (Term::InHand, [0.000, 0.000, 0.473, 0.000]),
    (Term::InHandWorth, [-0.065, -0.055, -0.108, 0.000]),
    (Term::Tempo, [0.346, 0.007, 0.550, 0.314]),
    (Term::Pair, [0.312, 0.125, 0.005, -0.113]),
    (Term::Race, [0.350, 0.666, 0.500, 0.000]),
    (Term::Finish, [5.975, 7.980, 6.000, 0.000]),
    (Term::Scarcity, [-2.875, -2.789, -3.000, 0.000]),
    (Term::Checks, [10.008, 9.994, 10.000, 0.000]),
    (Term::LightMobility, [0.161, -0.037, 0.248, 0.110]),
    (Term::MiddleMobility, [0.123, 0.204, 0.118, 0.166]),
    (Term::HeavyMobility, [-0.001, 0.351, 0.073, 0.153]),
    (Term::Reach, [0.028, 0.019, -0.031, -0.074]),
    (Term::Passed, [-0.022, 0.150, -0.021, 0.146]),
    (Term::PassedFree, [0.053, 0.096, 0.008, 0.034]),
    (Term::PassedEscort, [0.033, 0.039, -0.084, 0.003]),
    (Term::Doubled, [-0.168, 0.076, -0.023, -0.044]),
    (Term::Supported, [0.027, -0.057, 0.074, 0.072]),
    (Term::Isolated, [-0.023, -0.119, 0.070, 0.133]),
    (Term::Outpost, [-0.064, 0.204, 0.115, -0.009]),
    (Term::Harried, [-0.680, -0.144, -0.799, 0.037]),
    (Term::Outranked, [-0.579, -0.129, -0.595, 0.112]),
    (Term::Hanging, [-0.191, -0.278, -0.314, 0.491]),
    (Term::Shelter, [0.009, 0.077, 0.095, 0.021]),
    (Term::Escort, [0.038, -0.003, 0.187, 0.086]),
    (Term::Siege, [-0.067, 0.020, 0.292, -0.006]),
    (Term::Assault, [0.079, -0.012, -0.013, 0.035]),
    (Term::Breach, [0.204, -0.047, 0.164, 0.117]),
    (Term::Reserves, [0.000, 0.000, -0.052, 0.000]),
    (Term::SafeCheck, [0.313, 0.052, 0.629, 0.111]),
    (Term::Aligned, [0.097, 0.175, 0.219, 0.044]),
    (Term::Exposure, [0.276, 0.333, 0.480, 0.000]),
    (Term::Cornering, [0.150, 0.150, 0.000, 0.025]),
];
