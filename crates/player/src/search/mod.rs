//! Iterative deepening, with an aspiration window at each depth.

mod alpha_beta;
mod exchange;
mod good_moves;
mod memory;
mod picker;
mod quiescence;
mod score;
mod walls;

use std::ops::ControlFlow;

use game::{Effect, Game, Move, Node, PackedMove, SquareIndex};

pub(crate) use self::good_moves::good_moves;
pub(crate) use self::memory::Memory;
use self::memory::{Bound, Entry, Gesture, narrow};
use self::picker::{Hints, Lists};
use self::score::{DECIDED, INFINITE, MOST_ESTIMATE, MOST_PLIES};
use crate::evaluation::{Evaluation, Evaluator};
use crate::{Choice, Event, Limits};

const MOST_DEPTH: u8 = 100;
/// The caller is asked after so many nodes, which take about a millisecond. Without tables a few take as long.
const NODES_PER_EVENT: u64 = 1 << 10;
const FIRST_WINDOW: i32 = 20;

type Watch<'a> = &'a mut dyn FnMut(Event<'_>) -> ControlFlow<()>;

/// The search was stopped, so no score on the way back means anything.
struct Stopped;

/// What the pieces' activity adds for the side to move, as it was so many plies ago.
#[derive(Clone, Copy, Default)]
struct Activity {
    score: i32,
    age: i32,
}

/// What is kept for one ply.
#[derive(Default)]
struct Frame {
    lists: Lists,
    killers: [Option<PackedMove>; 2],
    /// The move that is being searched; `None` for a null move.
    gesture: Option<Gesture>,
    is_check: bool,
    /// `None` in check.
    evaluation: Option<i32>,
    activity: Activity,
    /// The best play from here.
    line: Vec<PackedMove>,
    /// The quiet moves that have failed.
    tried: Vec<Gesture>,
    /// Where moves place walls: the best move found here, and the last wall that blocked a reply.
    reply: Option<Effect>,
    wall: Option<SquareIndex>,
}

struct Search<'a> {
    node: Node,
    evaluator: &'a Evaluator,
    memory: &'a mut Memory,
    frames: Vec<Frame>,
    first_moves: Vec<PackedMove>,
    /// Whether those are only some of the legal ones.
    is_restricted: bool,
    nodes: u64,
    most_nodes: u64,
    nodes_per_event: u64,
    watch: Watch<'a>,
    /// The depth of the iteration.
    depth: usize,
    /// The best line that any finished first move has given, with its score.
    best: (Vec<PackedMove>, i32),
}

/// The choice, with its score as the search counts it.
pub(crate) fn deepen<'a>(
    game: &Game,
    evaluator: &'a Evaluator,
    memory: &'a mut Memory,
    limits: &Limits,
    watch: Watch<'a>,
) -> (Choice, i32) {
    if let Some(outcome) = game.outcome() {
        let score = score::of_ending(outcome, game.side_to_move(), 0);
        let choice =
            Choice { line: Vec::new(), score: score::published(score), depth: 0, nodes: 0 };
        return (choice, score);
    }
    memory.begin_search();
    let mut search = Search::new(game, evaluator, memory, limits, watch);
    let mut finished = 0;
    for depth in 1..=limits.depth.unwrap_or(MOST_DEPTH).clamp(1, MOST_DEPTH) {
        if search.iterate(depth).is_err() {
            break;
        }
        finished = depth;
        let choice = search.choice(game, depth);
        // Reductions may hide a quicker ending, so the search goes well past the one that it has found.
        let is_settled = limits.depth.is_none()
            && score::distance(search.best.1).is_some_and(|plies| 2 * plies + 6 <= depth.into());
        if (search.watch)(Event::Deepened(&choice)).is_break() || is_settled {
            break;
        }
    }
    (search.choice(game, finished), search.best.1)
}

impl<'a> Search<'a> {
    /// For a game that is not over.
    fn new(
        game: &Game,
        evaluator: &'a Evaluator,
        memory: &'a mut Memory,
        limits: &Limits,
        watch: Watch<'a>,
    ) -> Self {
        let mut first_moves: Vec<_> = limits
            .first_moves
            .iter()
            .filter(|&&one| game.is_legal(one))
            .map(|one| one.packed())
            .collect();
        if first_moves.is_empty() {
            first_moves.extend(game.legal_moves().iter().map(|one| one.packed()));
        }
        let mut search = Search {
            best: (vec![first_moves[0]], 0),
            node: game.node(),
            evaluator,
            memory,
            frames: std::iter::repeat_with(Frame::default).take(MOST_PLIES + 2).collect(),
            is_restricted: first_moves.len() < game.legal_moves().len(),
            first_moves,
            nodes: 0,
            most_nodes: limits.nodes.unwrap_or(u64::MAX),
            nodes_per_event: if game.rules().has_tables() { NODES_PER_EVENT } else { 1 },
            watch,
            depth: 0,
        };
        search.frames[0].is_check = game.is_check();
        search.best.1 = search.evaluate([-INFINITE, INFINITE], 0);
        search
    }

    fn iterate(&mut self, depth: u8) -> Result<(), Stopped> {
        self.depth = depth.into();
        let mut window =
            if depth < 4 || self.best.1.abs() >= DECIDED { 2 * INFINITE } else { FIRST_WINDOW };
        let (mut alpha, mut beta) =
            ((self.best.1 - window).max(-INFINITE), (self.best.1 + window).min(INFINITE));
        loop {
            let score = self.alpha_beta(alpha, beta, depth.into(), 0)?;
            window *= 2;
            if score <= alpha {
                alpha = (score - window).max(-INFINITE);
            } else if score >= beta {
                beta = (score + window).min(INFINITE);
            } else {
                self.best = (self.frames[0].line.clone(), score);
                return Ok(());
            }
        }
    }

    fn choice(&self, game: &Game, depth: u8) -> Choice {
        let mut node = game.node();
        let unpack = |&one: &PackedMove| -> Move {
            let unpacked = node.unpack(one);
            node.make(one);
            unpacked
        };
        Choice {
            line: self.best.0.iter().map(unpack).collect(),
            score: score::published(self.best.1),
            depth,
            nodes: self.nodes,
        }
    }

    #[inline]
    fn make(
        &mut self,
        one: PackedMove,
        gesture: Option<Gesture>,
        ply: usize,
    ) -> Result<(), Stopped> {
        let is_due = self.nodes & (self.nodes_per_event - 1) == self.nodes_per_event - 1;
        if self.nodes >= self.most_nodes || is_due && (self.watch)(Event::Working).is_break() {
            return Err(Stopped);
        }
        self.nodes += 1;
        self.frames[ply].gesture = gesture;
        let Activity { score, age } = self.frames[ply].activity;
        self.frames[ply + 1].activity = Activity { score: -score, age: age + 1 };
        self.node.make(one);
        self.frames[ply + 1].reply = None;
        self.frames[ply + 1].is_check = self.node.is_check();
        Ok(())
    }

    #[inline]
    fn hints(&self, ply: usize) -> Hints {
        let before = |plies| {
            ply.checked_sub(plies).and_then(|ply| self.frames[ply].gesture).unwrap_or_default()
        };
        let Frame { killers, wall, .. } = self.frames[ply];
        Hints { killers, before: [before(1), before(2)], wall }
    }

    /// Activity changes slowly, so that of an earlier ply will do for a position that is well outside the window.
    #[inline]
    fn evaluate(&mut self, [alpha, beta]: [i32; 2], ply: usize) -> i32 {
        let guess = self.frames[ply].activity;
        let margin = self.margin() * guess.age / 2;
        let of_interest = alpha - guess.score - margin..=beta - guess.score + margin;
        let Evaluation { placement, activity } = self.evaluator.evaluate(&self.node, of_interest);
        let activity = activity.map_or(guess, |score| Activity { score, age: 0 });
        self.frames[ply].activity = activity;
        self.faded((placement + activity.score).clamp(-MOST_ESTIMATE, MOST_ESTIMATE))
    }

    /// How much a ply may change the evaluation. It is more where the king is easier to get at.
    #[inline]
    fn margin(&self) -> i32 {
        let traits = self.evaluator.traits;
        if traits.has_drops || traits.has_frail_king { 150 } else { 80 }
    }

    /// A lead fades as the move limit draws near, so the leader makes progress.
    #[inline]
    fn faded(&self, evaluation: i32) -> i32 {
        let Some(limit) = self.evaluator.move_limit else { return evaluation };
        let share = 128 * u64::from(self.node.halfmove_clock()) / (2 * u64::from(limit.get()));
        evaluation * (256 - i32::try_from(share.min(128)).unwrap_or(128)) / 256
    }

    /// The score of a position that has no legal move.
    fn ending(&mut self, ply: usize) -> Option<i32> {
        self.node.outcome().map(|outcome| score::of_ending(outcome, self.node.side_to_move(), ply))
    }

    #[inline]
    fn remember(&mut self, found: &Found, window: [i32; 2], depth: i32, ply: usize) {
        let bound = match found.score {
            score if score >= window[1] => Bound::AtLeast,
            score if score <= window[0] => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.memory.store(Entry {
            key: found.key,
            best: found.best,
            score: narrow(score::further(found.score, -score::plies(ply))),
            depth: u8::try_from(depth).unwrap_or(0),
            bound,
            age: self.memory.age,
        });
    }
}

/// What a position's search has come to so far.
struct Found {
    key: u64,
    score: i32,
    best: Option<PackedMove>,
}

impl Entry {
    #[inline]
    fn score_at(&self, ply: usize) -> i32 {
        score::further(self.score.into(), score::plies(ply))
    }

    /// Its score, if that shows the truth to lie outside a window.
    #[inline]
    fn settles(&self, alpha: i32, beta: i32, ply: usize) -> Option<i32> {
        let score = self.score_at(ply);
        let is_settled = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= beta,
            Bound::AtMost => score <= alpha,
        };
        is_settled.then_some(score)
    }
}
