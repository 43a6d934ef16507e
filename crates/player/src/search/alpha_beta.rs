//! Principal variation search, with null moves, futility and late move reductions where the rules allow them.

use game::{Effect, PackedMove, Selection, Termination};

use super::memory::Gesture;
use super::picker::{Hints, Picker, is_ambitious};
use super::score::{self, DECIDED, INFINITE, MOST_PLIES, WON};
use super::{Found, Search, Stopped, exchange};

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
struct Prospect {
    depth: i32,
    ply: usize,
    is_principal: bool,
    /// `None` in check.
    evaluation: Option<i32>,
    /// Whether that is better than at the side's last turn.
    is_improving: bool,
}

impl Search<'_> {
    pub(super) fn alpha_beta(
        &mut self,
        alpha: i32,
        beta: i32,
        mut depth: i32,
        ply: usize,
    ) -> Result<i32, Stopped> {
        self.frames[ply].line.clear();
        let key = if depth > 0 { self.node.key() } else { 0 };
        self.memory.prefetch(key);
        if ply > 0
            && let Some(score) = self.verdict(ply)
        {
            return Ok(score);
        }
        if depth <= 0 || ply >= MOST_PLIES {
            return self.quiesce(alpha, beta, 0, ply);
        }
        let is_principal = beta - alpha > 1;
        // No ending can come sooner than the next ply.
        let (alpha, beta) = (alpha.max(score::plies(ply) - WON), beta.min(WON - score::plies(ply)));
        if alpha >= beta {
            return Ok(alpha);
        }
        let entry = self.memory.entry(key);
        let deep_enough = entry.filter(|entry| !is_principal && i32::from(entry.depth) >= depth);
        if let Some(score) = deep_enough.and_then(|entry| entry.settles(alpha, beta, ply)) {
            return Ok(score);
        }
        let evaluation = (!self.frames[ply].is_check).then(|| self.evaluate([alpha, beta], ply));
        let earlier = ply.checked_sub(2).and_then(|ply| self.frames[ply].evaluation);
        (self.frames[ply].evaluation, self.frames[ply + 1].killers) = (evaluation, [None; 2]);
        let remembered =
            if ply == 0 { Some(self.best.0[0]) } else { entry.and_then(|entry| entry.best) };
        if remembered.is_none() && depth >= 4 {
            depth -= 1;
        }
        let prospect =
            Prospect { depth, ply, is_principal, evaluation, is_improving: evaluation > earlier };
        if let Some(evaluation) = evaluation.filter(|_| !is_principal && beta.abs() < DECIDED) {
            let guess = entry.and_then(|entry| entry.settles(evaluation, evaluation, ply));
            if let Some(score) = self.stands_above(
                beta,
                guess.filter(|guess| guess.abs() < DECIDED).unwrap_or(evaluation),
                prospect,
            )? {
                return Ok(score);
            }
        }
        let mut found = Found { key, score: -INFINITE, best: None };
        self.try_moves([alpha, beta], remembered, prospect, &mut found)?;
        if found.score == -INFINITE {
            return Ok(self.ending(ply).expect("a position with no move has ended"));
        }
        // The root may have been held to some of its moves.
        if ply > 0 {
            self.remember(&found, [alpha, beta], depth, ply);
        }
        Ok(found.score)
    }

    /// The score, if the game has ended before any move or can be claimed.
    #[inline]
    fn verdict(&mut self, ply: usize) -> Option<i32> {
        let mover = self.node.side_to_move();
        if let Some(outcome) = self.node.outcome_before_moving() {
            return Some(score::of_ending(outcome, mover, ply));
        }
        let claim = self.node.foreseen_claim(ply)?;
        let ending =
            if claim.termination == Termination::Repetition { None } else { self.ending(ply) };
        Some(ending.unwrap_or(score::of_claim(claim, mover, ply)))
    }

    /// A score of at least `beta`, if the side to move is so far ahead that it hardly needs its move.
    fn stands_above(
        &mut self,
        beta: i32,
        guess: i32,
        Prospect { depth, ply, is_improving, .. }: Prospect,
    ) -> Result<Option<i32>, Stopped> {
        if guess < beta || !self.evaluator.traits.moves_help() {
            return Ok(None);
        }
        if depth <= 6 && guess - self.margin() * (depth - i32::from(is_improving)) >= beta + 10 {
            return Ok(Some(guess.midpoint(beta)));
        }
        let may_pass = depth >= 2
            && self.frames[ply - 1].gesture.is_some()
            && self.evaluator.has_pieces(&self.node);
        let Some(null) = may_pass.then(|| self.node.null_move()).flatten() else { return Ok(None) };
        self.make(null, None, ply)?;
        let reduction = 4 + depth / 4 + ((guess - beta) / 200).min(2);
        let score = -self.alpha_beta(-beta, 1 - beta, depth - reduction, ply + 1)?;
        self.node.unmake();
        Ok((score >= beta).then_some(if score >= DECIDED { beta } else { score }))
    }

    fn try_moves(
        &mut self,
        [mut alpha, beta]: [i32; 2],
        remembered: Option<PackedMove>,
        prospect: Prospect,
        found: &mut Found,
    ) -> Result<(), Stopped> {
        let (ply, hints, mut count) = (prospect.ply, self.hints(prospect.ply), 0);
        let mut picker = Picker::new(
            std::mem::take(&mut self.frames[ply].lists),
            Selection::All,
            remembered,
            hints,
        );
        picker.wants_all_walls = ply == 0 && self.is_restricted;
        self.frames[ply].tried.clear();
        while let Some(one) = picker.next(&mut self.node, self.evaluator, self.memory) {
            if ply == 0 && !self.first_moves.contains(&one) {
                continue;
            }
            count += 1;
            let effect = self.node.effect(one);
            let (gesture, is_quiet) = (
                Gesture::of(&effect),
                effect.captured.is_none() && !is_ambitious(self.evaluator, &effect),
            );
            if ply > 0 && found.score > -DECIDED {
                picker.skips_quiet |= self.has_tried_enough(count, alpha, prospect);
                if self.loses_too_much(&effect, is_quiet, prospect) {
                    continue;
                }
            }
            self.make(one, Some(gesture), ply)?;
            let score = if count == 1 {
                -self.alpha_beta(-beta, -alpha, self.depth_after(prospect), ply + 1)?
            } else {
                let history = is_quiet.then(|| self.memory.history(hints.before, gesture));
                self.search_later_move(
                    [alpha, beta],
                    reduction(count, history, prospect),
                    prospect,
                )?
            };
            self.node.unmake();
            if self.evaluator.traits.has_walls {
                self.heed_reply(&mut picker, one, score > alpha, prospect);
            }
            found.score = found.score.max(score);
            picker.is_lost = found.score <= -DECIDED;
            if score > alpha {
                (alpha, found.best) = (score, Some(one));
                if prospect.is_principal {
                    self.extend_line(one, score, ply);
                }
            }
            if score >= beta {
                if effect.captured.is_none() {
                    self.learn_from(one, gesture, hints, prospect);
                }
                break;
            }
            self.frames[ply].tried.extend(effect.captured.is_none().then_some(gesture));
        }
        self.frames[ply].lists = picker.lists;
        Ok(())
    }

    /// Notes a move that has done well, or has one that has failed tried again with a wall against its refutation.
    #[inline(never)]
    fn heed_reply(
        &mut self,
        picker: &mut Picker,
        one: PackedMove,
        is_best: bool,
        prospect: Prospect,
    ) {
        let ply = prospect.ply;
        if is_best {
            self.frames[ply].reply = Some(self.node.effect(one));
        } else if let Some(reply) = self.frames[ply + 1].reply
            && (reply.captured.is_some() || prospect.is_principal)
            && let Some(wall) = picker.retry(&self.node, one, &reply)
        {
            self.frames[ply].wall = Some(wall);
        }
    }

    /// Whether the quiet moves that are left can hardly matter.
    #[inline]
    fn has_tried_enough(
        &self,
        count: i32,
        alpha: i32,
        Prospect { depth, evaluation, is_improving, .. }: Prospect,
    ) -> bool {
        let Some(evaluation) = evaluation.filter(|_| self.evaluator.traits.moves_help()) else {
            return false;
        };
        count > (4 + depth * depth) / (2 - i32::from(is_improving))
            || depth <= 5 && alpha < DECIDED && evaluation + self.margin() * (depth + 1) <= alpha
    }

    #[inline]
    fn loses_too_much(
        &self,
        effect: &Effect,
        is_quiet: bool,
        Prospect { depth, .. }: Prospect,
    ) -> bool {
        let is_check = || {
            self.node
                .royal(!self.node.side_to_move())
                .is_some_and(|king| exchange::aims_at(&self.node, effect, king))
        };
        let least = if is_quiet { -25 * depth * depth } else { -100 * depth };
        depth <= 6
            && !exchange::wins_at_least(self.evaluator, &self.node, effect, least)
            && !((depth > 2 || self.evaluator.traits.has_frail_king) && is_check())
    }

    /// For the move that was just made. A check does not count against the depth, up to twice the iteration's.
    #[inline]
    fn depth_after(&self, Prospect { depth, ply, .. }: Prospect) -> i32 {
        depth - i32::from(ply >= 2 * self.depth || !self.frames[ply + 1].is_check)
    }

    /// Tries to show cheaply that the move just made is no better than an earlier one.
    #[inline]
    fn search_later_move(
        &mut self,
        [alpha, beta]: [i32; 2],
        reduction: i32,
        prospect: Prospect,
    ) -> Result<i32, Stopped> {
        let (depth, ply) = (self.depth_after(prospect), prospect.ply + 1);
        let reduced = (depth - reduction).max(1).min(depth);
        let mut score = -self.alpha_beta(-alpha - 1, -alpha, reduced, ply)?;
        if score > alpha && reduced < depth {
            score = -self.alpha_beta(-alpha - 1, -alpha, depth, ply)?;
        }
        if score > alpha && score < beta {
            score = -self.alpha_beta(-beta, -alpha, depth, ply)?;
        }
        Ok(score)
    }

    fn extend_line(&mut self, one: PackedMove, score: i32, ply: usize) {
        let [own, next] = self
            .frames
            .get_disjoint_mut([ply, ply + 1])
            .expect("there is a frame past the last ply");
        own.line.clear();
        own.line.push(one);
        own.line.extend(&next.line);
        // That one first move loses proves nothing until the others have been searched.
        if ply == 0 && score > -DECIDED {
            self.best = (own.line.clone(), score);
        }
    }

    /// For a quiet move that has refuted the last one.
    fn learn_from(
        &mut self,
        one: PackedMove,
        gesture: Gesture,
        Hints { killers, before, .. }: Hints,
        Prospect { depth, ply, .. }: Prospect,
    ) {
        if killers[0] != Some(one) {
            self.frames[ply].killers = [Some(one), killers[0]];
        }
        let bonus = (150 * depth - 50).min(1200);
        self.memory.reward(before, gesture, bonus);
        for &failed in &self.frames[ply].tried {
            self.memory.reward(before, failed, -bonus);
        }
    }
}

/// How much less deeply the move of some rank is searched. `history` is a quiet move's.
#[inline]
fn reduction(
    count: i32,
    history: Option<i32>,
    Prospect { depth, is_principal, is_improving, .. }: Prospect,
) -> i32 {
    // In sixteenths, and straight between the powers of two.
    let log2 =
        |number: i32| 16 * number.ilog2().cast_signed() + ((16 * number) >> number.ilog2()) - 16;
    let usual = 200 + log2(depth) * log2(count) * 54 / 256;
    let in_256ths = match history {
        Some(history) => {
            usual + 200 * (i32::from(!is_improving) - i32::from(is_principal)) - history / 24
        }
        None => usual - 400,
    };
    if depth < 3 { 0 } else { in_256ths.max(0) / 256 }
}
