//! Gives a position's moves in their likely order of merit, and lists none before they are needed.

use game::{Effect, Node, PackedMove, Selection};

use super::exchange;
use super::memory::{Gesture, Memory};
use crate::evaluation::Evaluator;

/// A quiet move that ranks above this is forcing, or is a killer. No history gets there.
const URGENT: i32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListCaptures,
    GoodCaptures,
    Quiet,
    BadCaptures,
}

/// The lists of one ply, which are kept so that a search does not allocate.
#[derive(Default)]
pub(super) struct Lists {
    pub(super) listed: Vec<PackedMove>,
    ranked: Vec<(i32, PackedMove)>,
    bad_captures: Vec<PackedMove>,
}

/// What the order of quiet moves goes by.
#[derive(Clone, Copy, Default)]
pub(super) struct Hints {
    pub(super) killers: [Option<PackedMove>; 2],
    pub(super) before: [Gesture; 2],
}

pub(super) struct Picker {
    pub(super) lists: Lists,
    stage: Stage,
    remembered: Option<PackedMove>,
    hints: Hints,
    selection: Selection,
    /// Whether the quiet moves that are not urgent are left out.
    pub(super) skips_quiet: bool,
}

impl Picker {
    /// With [`Selection::Captures`], it leaves out those that lose material too.
    #[inline]
    pub(super) fn new(
        mut lists: Lists,
        selection: Selection,
        remembered: Option<PackedMove>,
        hints: Hints,
    ) -> Self {
        lists.ranked.clear();
        lists.bad_captures.clear();
        Self { lists, stage: Stage::Remembered, remembered, hints, selection, skips_quiet: false }
    }

    pub(super) fn next(
        &mut self,
        node: &mut Node,
        evaluator: &Evaluator,
        memory: &Memory,
    ) -> Option<PackedMove> {
        loop {
            match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::ListCaptures;
                    if self.remembered.is_some() {
                        return self.remembered;
                    }
                }
                Stage::ListCaptures => {
                    self.stage = Stage::GoodCaptures;
                    let rank = |_: &Node, _, effect: &Effect| {
                        64 * exchange::gain(evaluator, effect)
                            - evaluator.profile(effect.piece).price
                    };
                    self.list(node, Selection::Captures, rank);
                }
                Stage::GoodCaptures => match self.take_best() {
                    Some((_, one))
                        if exchange::wins_at_least(evaluator, node, &node.effect(one), -40) =>
                    {
                        return Some(one);
                    }
                    Some((_, one)) => self.lists.bad_captures.push(one),
                    None if self.selection == Selection::Captures => return None,
                    None => {
                        self.stage = Stage::Quiet;
                        self.lists.bad_captures.reverse();
                        self.list_quiet(node, evaluator, memory);
                    }
                },
                Stage::Quiet => match self.take_best() {
                    Some((rank, one)) if !self.skips_quiet || rank >= URGENT => return Some(one),
                    _ => self.stage = Stage::BadCaptures,
                },
                Stage::BadCaptures => return self.lists.bad_captures.pop(),
            }
        }
    }

    fn list_quiet(&mut self, node: &mut Node, evaluator: &Evaluator, memory: &Memory) {
        let (Hints { killers, before }, king) = (self.hints, node.royal(!node.side_to_move()));
        let skips_quiet = self.skips_quiet;
        self.list(node, Selection::Quiet, |node, one, effect| {
            let history = if skips_quiet { 0 } else { memory.history(before, Gesture::of(effect)) };
            let is_check = || king.is_some_and(|king| exchange::aims_at(node, effect, king));
            if killers[0] == Some(one) || killers[1] == Some(one) {
                4 * URGENT + i32::from(killers[0] == Some(one))
            } else if is_ambitious(evaluator, effect) {
                3 * URGENT + history + 16 * exchange::gain(evaluator, effect)
            } else if is_check()
                && (evaluator.traits.has_frail_king
                    || exchange::wins_at_least(evaluator, node, effect, 0))
            {
                2 * URGENT + history
            } else {
                history
            }
        });
    }

    #[inline]
    fn list(
        &mut self,
        node: &mut Node,
        selection: Selection,
        rank: impl Fn(&Node, PackedMove, &Effect) -> i32,
    ) {
        let Lists { listed, ranked, .. } = &mut self.lists;
        listed.clear();
        node.add_moves(selection, listed);
        let others = listed.iter().filter(|&&one| Some(one) != self.remembered);
        ranked.extend(others.map(|&one| (rank(node, one, &node.effect(one)), one)));
    }

    #[inline]
    fn take_best(&mut self) -> Option<(i32, PackedMove)> {
        let ranked = &mut self.lists.ranked;
        let (mut place, mut best) = (0, ranked.first()?.0);
        for (other, &(rank, _)) in ranked.iter().enumerate() {
            if rank > best {
                (place, best) = (other, rank);
            }
        }
        Some(ranked.swap_remove(place))
    }
}

/// Whether a move is a promotion worth a pawn, or brings a piece to its goal or next to it.
#[inline]
pub(super) fn is_ambitious(evaluator: &Evaluator, effect: &Effect) -> bool {
    let profile = evaluator.profile(effect.becomes);
    effect.becomes != effect.piece && exchange::gain(evaluator, effect) >= 100
        || profile.races && profile.post(effect.to).to_goal <= 1
}
