//! Gives a position's moves in their likely order of merit, and lists none before they are needed.

use game::{Effect, Node, PackedMove, Selection, SquareIndex};

use super::memory::{Gesture, Memory};
use super::{exchange, walls};
use crate::evaluation::Evaluator;
use crate::with_view;

/// A quiet move that ranks above this is forcing, or is a killer. No history gets there.
const URGENT: i32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListCaptures,
    GoodCaptures,
    Quiet,
    BadCaptures,
    OtherWalls,
}

/// A move's second try, with another wall. It has no third.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Retry {
    None,
    Next(PackedMove),
    UnderWay,
}

/// The lists of one ply, which are kept so that a search does not allocate.
#[derive(Default)]
pub(super) struct Lists {
    pub(super) listed: Vec<PackedMove>,
    ranked: Vec<(i32, PackedMove)>,
    bad_captures: Vec<PackedMove>,
    /// The moves with all their walls, of which only the likeliest were listed.
    all_walls: Vec<PackedMove>,
}

/// What the order of quiet moves goes by.
#[derive(Clone, Copy, Default)]
pub(super) struct Hints {
    pub(super) killers: [Option<PackedMove>; 2],
    pub(super) before: [Gesture; 2],
    /// The last wall that blocked a reply at this ply.
    pub(super) wall: Option<SquareIndex>,
}

pub(super) struct Picker {
    pub(super) lists: Lists,
    stage: Stage,
    remembered: Option<PackedMove>,
    hints: Hints,
    selection: Selection,
    /// Whether the quiet moves that are not urgent are left out.
    pub(super) skips_quiet: bool,
    /// Whether every move so far has lost, so that no wall may be left out.
    pub(super) is_lost: bool,
    /// Whether all walls are listed from the first.
    pub(super) wants_all_walls: bool,
    retry: Retry,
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
        lists.all_walls.clear();
        Self {
            lists,
            stage: Stage::Remembered,
            remembered,
            hints,
            selection,
            skips_quiet: false,
            is_lost: true,
            wants_all_walls: false,
            retry: Retry::None,
        }
    }

    /// Gives a move once more, with a wall that blocks the reply which refuted it. Returns that wall.
    pub(super) fn retry(
        &mut self,
        node: &Node,
        failed: PackedMove,
        reply: &Effect,
    ) -> Option<SquareIndex> {
        if self.retry == Retry::UnderWay || self.stage == Stage::OtherWalls {
            return None;
        }
        let shape = node.rules().variant().shape();
        let other = self.lists.all_walls.iter().copied().find(|other| {
            other.without_wall() == failed.without_wall()
                && other.wall().is_some_and(|wall| walls::blocks(shape, wall, reply))
        })?;
        self.retry = Retry::Next(other);
        other.wall()
    }

    pub(super) fn next(
        &mut self,
        node: &mut Node,
        evaluator: &Evaluator,
        memory: &Memory,
    ) -> Option<PackedMove> {
        if let Retry::Next(one) = self.retry {
            self.retry = Retry::UnderWay;
            return Some(one);
        }
        self.retry = Retry::None;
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
                    self.list(node, evaluator, Selection::Captures);
                    self.rank(node, |_, effect| {
                        Some(
                            64 * exchange::gain(evaluator, effect)
                                - evaluator.profile(effect.piece).price,
                        )
                    });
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
                Stage::BadCaptures => match self.lists.bad_captures.pop() {
                    Some(one) => return Some(one),
                    None => self.stage = Stage::OtherWalls,
                },
                Stage::OtherWalls => {
                    return if self.is_lost { self.lists.all_walls.pop() } else { None };
                }
            }
        }
    }

    fn list_quiet(&mut self, node: &mut Node, evaluator: &Evaluator, memory: &Memory) {
        self.list(node, evaluator, Selection::Quiet);
        let (node, king) = (&*node, node.royal(!node.side_to_move()));
        with_view!(
            node,
            view => self.rank_quiet(node, evaluator, memory, |effect| king.is_some_and(|king| exchange::aims_in(&view, effect, king))),
            self.rank_quiet(node, evaluator, memory, |_| false)
        );
    }

    #[inline]
    fn rank_quiet(
        &mut self,
        node: &Node,
        evaluator: &Evaluator,
        memory: &Memory,
        is_check: impl Fn(&Effect) -> bool,
    ) {
        let (Hints { killers, before, .. }, skips_quiet) = (self.hints, self.skips_quiet);
        self.rank(node, |one, effect| {
            let urgency = if killers[0] == Some(one) {
                5 * URGENT
            } else if killers[1] == Some(one) {
                4 * URGENT
            } else if is_ambitious(evaluator, effect) {
                3 * URGENT + 16 * exchange::gain(evaluator, effect)
            } else if is_check(effect)
                && (evaluator.traits.has_frail_king
                    || exchange::wins_at_least(evaluator, node, effect, 0))
            {
                2 * URGENT
            } else if skips_quiet {
                return None;
            } else {
                0
            };
            Some(urgency + memory.history(before, Gesture::of(effect)))
        });
    }

    #[inline]
    fn list(&mut self, node: &mut Node, evaluator: &Evaluator, selection: Selection) {
        self.lists.listed.clear();
        node.add_moves(selection, &mut self.lists.listed);
        if evaluator.traits.has_walls && !self.wants_all_walls && !self.lists.listed.is_empty() {
            self.lists.all_walls.extend(&self.lists.listed);
            walls::keep_likeliest(node, &mut self.lists.listed, self.hints.wall);
        }
    }

    /// A move with no rank is left out.
    #[inline]
    fn rank(&mut self, node: &Node, rank: impl Fn(PackedMove, &Effect) -> Option<i32>) {
        for &one in &self.lists.listed {
            if Some(one) != self.remembered
                && let Some(rank) = rank(one, &node.effect(one))
            {
                self.lists.ranked.push((rank, one));
            }
        }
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
