//! What the example `tune` needs.

use game::{Game, Rules};

use crate::Player;
use crate::evaluation::Evaluator;
pub use crate::evaluation::{COLUMNS, FITTED, TERMS, Term, Weights};

/// All that an evaluation is made of.
#[derive(Clone, Copy, Debug)]
pub struct Measures {
    /// For each term, how much more the side to move has than the other.
    pub leads: [f32; TERMS],
    /// How much each column of the weights counts.
    pub shares: [f32; COLUMNS],
}

/// A player with other weights.
#[must_use]
pub fn player(rules: &Rules, weights: &Weights) -> Player {
    Player::with_weights(rules, 1 << 19, weights)
}

/// Measures positions. An evaluation is linear, so a column that weighs only one term gives that term's amount.
pub fn measurer(rules: &Rules) -> impl Fn(&Game) -> Measures + use<> {
    let unit_weights = |first: usize| {
        FITTED.map(|(term, _)| {
            (term, std::array::from_fn(|column| (term as usize == first + column).into()))
        })
    };
    let probes: Vec<_> = (0..TERMS)
        .step_by(COLUMNS)
        .map(|first| Evaluator::new(rules, &unit_weights(first)))
        .collect();
    move |game| {
        let node = game.node();
        let tallies: Vec<_> = probes
            .iter()
            .map(|probe| {
                let mut tallies = probe.tallies(&node);
                probe.add_activity(&node, &mut tallies);
                tallies
            })
            .collect();
        let lead = |term: usize| {
            let [own, other] = &tallies[term / COLUMNS];
            own.sum.columns[term % COLUMNS] - other.sum.columns[term % COLUMNS]
        };
        Measures {
            leads: std::array::from_fn(lead),
            shares: probes[0].shares(tallies[0][0].force + tallies[0][1].force),
        }
    }
}
