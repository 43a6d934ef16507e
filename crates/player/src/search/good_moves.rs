//! Finds the moves that are nearly as good as the best, by a null-window search of each.

use game::{Game, Move, PackedMove};
use rules::Pawns;

use super::memory::Gesture;
use super::score::WON;
use super::{Memory, Search, Stopped, Watch, deepen, walls};
use crate::Limits;
use crate::evaluation::Evaluator;

/// The other moves may take so many times the nodes of the first search.
const MOST_TIMES: u64 = 8;

pub(crate) fn good_moves(
    game: &Game,
    evaluator: &Evaluator,
    memory: &mut Memory,
    limits: &Limits,
    margin: Pawns,
    watch: Watch<'_>,
) -> Vec<Move> {
    let (choice, score) = deepen(game, evaluator, memory, limits, watch);
    let Some(best) = choice.best_move() else { return Vec::new() };
    #[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
    let least = score.saturating_sub((100.0 * margin.0).round() as i32).clamp(-WON, WON);
    let mut search = Search::new(game, evaluator, memory, limits, watch);
    search.most_nodes = search.most_nodes.saturating_mul(MOST_TIMES);
    search.depth = choice.depth.into();
    let mut good = vec![best];
    let mut others = search.first_moves.clone();
    if evaluator.traits.has_walls && !search.is_restricted {
        walls::keep_likeliest(&search.node, &mut others, best.packed().wall());
    }
    for one in others.into_iter().filter(|&one| one != best.packed()) {
        match search.scores_at_least(one, least, choice.depth.into()) {
            Ok(true) => good.push(search.node.unpack(one)),
            Ok(false) => {}
            Err(Stopped) => break,
        }
    }
    good
}

impl Search<'_> {
    fn scores_at_least(
        &mut self,
        one: PackedMove,
        least: i32,
        depth: i32,
    ) -> Result<bool, Stopped> {
        self.make(one, Some(Gesture::of(&self.node.effect(one))), 0)?;
        let score = -self.alpha_beta(-least, 1 - least, depth - 1, 1)?;
        self.node.unmake();
        Ok(score >= least)
    }
}
