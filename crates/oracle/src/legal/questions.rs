//! The questions of one check: which positions, and how deep.

use game::{Game, Record, Rules};

use super::generator::Question;
use super::{LegalOracle, LegalPositions, LegalReport, Line};
use crate::Failure;

/// What the counts may come to: on average for each position, for a fixed one, and for one that is tried alone.
const NODES_EACH: u64 = 1500;
const NODES_FIXED: u64 = 10_000;
const NODES_ALONE: u64 = 200_000;
/// A hash that ignores a right needs three plies to come to a position twice, and two more to show it.
const DEEPEST: u8 = 5;

pub(super) struct Questions {
    positions: LegalPositions,
    only: Option<Game>,
    budget: u64,
    /// `None` for as deep as the nodes allow.
    depth: Option<u8>,
    /// What earlier positions have left of their nodes.
    spare_nodes: u64,
    pub(super) report: LegalReport,
}

impl Questions {
    pub(super) fn new(oracle: &LegalOracle) -> Result<Self, Failure> {
        let only = oracle.only.as_deref().map(|setup| set_up(oracle, setup)).transpose()?;
        Ok(Self {
            positions: LegalPositions::new(&oracle.variant, oracle.seed)?,
            budget: if only.is_some() { 1 } else { oracle.budget },
            only,
            depth: oracle.depth.map(Into::into),
            spare_nodes: 0,
            report: LegalReport { seed: oracle.seed, ..LegalReport::default() },
        })
    }

    fn depth_for(&mut self, game: &Game) -> (u8, u64) {
        if self.depth == Some(1) {
            (1, game.legal_moves().len() as u64)
        } else if let Some(depth) = self.depth {
            (depth, game.perft(depth))
        } else if self.only.is_some() {
            depth_within(game, NODES_ALONE)
        } else if self.positions.was_fixed() {
            depth_within(game, NODES_FIXED)
        } else {
            self.spare_nodes += NODES_EACH;
            let (depth, nodes) = depth_within(game, self.spare_nodes);
            self.spare_nodes = self.spare_nodes.saturating_sub(nodes);
            (depth, nodes)
        }
    }
}

impl Iterator for Questions {
    type Item = Question;

    fn next(&mut self) -> Option<Question> {
        if self.report.positions == self.budget {
            return None;
        }
        let mut game = self.only.clone().or_else(|| self.positions.next())?;
        self.report.positions += 1;
        for (situation, is_shown) in self.positions.situations_in(&game) {
            *self.report.situations.entry(situation).or_default() += u64::from(is_shown);
        }
        // Every third one is given as a FEN alone, which tries the engine's reading of rights and marks.
        if self.report.positions.is_multiple_of(3) {
            game = Line::ending(&game, 0).played(game.rules()).expect("its FEN reads back");
        }
        let (depth, nodes) = self.depth_for(&game);
        self.report.nodes += nodes;
        Some(Question { game, depth })
    }
}

fn set_up(oracle: &LegalOracle, setup: &str) -> Result<Game, Failure> {
    let record = Record::new(setup);
    let mut game = Rules::new(&oracle.variant)?.game(record.start.as_deref().unwrap_or(setup))?;
    if record.start.is_some() {
        let played = game.play_all(record.moves_in(&oracle.variant).iter());
        played.map_err(|error| Failure::Misfit(error.to_string()))?;
    }
    Ok(game)
}

/// The greatest depth whose count is within the allowance, and that count.
fn depth_within(game: &Game, allowance: u64) -> (u8, u64) {
    // The count at each depth, from 0.
    let mut counts = vec![1, game.legal_moves().len() as u64];
    for depth in 2..=DEEPEST {
        // A side has about as many moves as it had a turn before. A count that would be far too large is not made.
        let (turn_before, nodes) = (usize::from(depth).saturating_sub(3), counts[counts.len() - 1]);
        let moves =
            if depth == 2 { 2 } else { counts[turn_before + 1] / counts[turn_before].max(1) };
        let deeper = (nodes * moves <= allowance).then(|| game.perft(depth));
        match deeper {
            Some(deeper) if deeper <= allowance => counts.push(deeper),
            _ => return (depth - 1, nodes),
        }
    }
    (DEEPEST, counts[counts.len() - 1])
}
