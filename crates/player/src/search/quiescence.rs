//! Plays out the captures, so that no position is judged in the middle of an exchange.
//! It leaves the transposition table alone, since a look there costs more than it saves.

use game::Selection;

use super::memory::Gesture;
use super::picker::Picker;
use super::score::{self, DECIDED, INFINITE, MOST_PLIES};
use super::{Search, Stopped, exchange};

/// Where captures are forced or cannot be counted out, nothing else would keep their lines few.
const MOST_CAPTURES: u8 = 8;

impl Search<'_> {
    /// `captures` is how many plies have been played since the depth ran out.
    pub(super) fn quiesce(
        &mut self,
        alpha: i32,
        beta: i32,
        captures: u8,
        ply: usize,
    ) -> Result<i32, Stopped> {
        let traits = self.evaluator.traits;
        let is_forced = self.frames[ply].is_check || traits.must_capture && self.has_capture(ply);
        if !traits.moves_help()
            && !is_forced
            && let Some(score) = self.ending(ply)
        {
            return Ok(score);
        }
        let is_last = captures >= MOST_CAPTURES || ply >= MOST_PLIES || traits.has_only_captures;
        let standing =
            if is_forced && !is_last { -INFINITE } else { self.evaluate([alpha, beta], ply) };
        if is_last || standing >= beta {
            return Ok(standing);
        }
        let mut best = standing;
        let selection = if is_forced { Selection::All } else { Selection::Captures };
        let mut picker = Picker::new(
            std::mem::take(&mut self.frames[ply].lists),
            selection,
            None,
            self.hints(ply),
        );
        while best < beta
            && let Some(one) = picker.next(&mut self.node, self.evaluator, self.memory)
        {
            let (effect, floor) = (self.node.effect(one), alpha.max(best));
            if best > -DECIDED && effect.captured.is_none() {
                break;
            }
            // A captured piece that goes to a pocket counts twice.
            let hope = standing
                + exchange::gain(self.evaluator, &effect) * (1 + i32::from(traits.has_drops))
                + 200;
            if !is_forced && hope <= floor && traits.only_mate_wins && traits.has_plain_captures {
                best = best.max(hope);
                continue;
            }
            self.make(one, Some(Gesture::of(&effect)), ply)?;
            let score = match self.node.outcome_before_moving() {
                Some(outcome) => -score::of_ending(outcome, self.node.side_to_move(), ply + 1),
                None => -self.quiesce(-beta, -floor, captures + 1, ply + 1)?,
            };
            self.node.unmake();
            if score > best {
                (best, self.frames[ply].reply) = (score, Some(effect));
            }
            picker.is_lost = best <= -DECIDED;
        }
        self.frames[ply].lists = picker.lists;
        if best == -INFINITE {
            return Ok(self.ending(ply).expect("a position with no move has ended"));
        }
        Ok(best)
    }

    fn has_capture(&mut self, ply: usize) -> bool {
        let listed = &mut self.frames[ply].lists.listed;
        listed.clear();
        self.node.add_moves(Selection::Captures, listed);
        !listed.is_empty()
    }
}
