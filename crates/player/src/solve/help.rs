//! Helpmates. The lines are counted first, and the counts then lead straight to them.

use game::Move;

use super::prover::{Prover, Stopped};
use super::{Extent, Solution};

impl Prover<'_> {
    /// Each length counts the shorter lines again, and replaces what was known of a first move.
    pub(super) fn solve_helpmate(
        &mut self,
        first_moves: &[Move],
        most: u8,
        solution: &mut Solution,
    ) -> Result<(), Stopped> {
        let mut counts = vec![0; first_moves.len()];
        for moves in 1..=most {
            for (done, &one) in first_moves.iter().enumerate() {
                self.extent = Extent::Partial { moves, done, total: first_moves.len() };
                let plies = 2 * u16::from(moves) - 1;
                let count = self.after(one.packed(), |prover| prover.count_lines(plies))?;
                let known = std::mem::replace(&mut counts[done], count);
                if known == 0 && count > 0 {
                    solution.keys.push(one);
                }
                solution.count = solution.count.saturating_add(count - known);
                if count > known {
                    self.after(one.packed(), |prover| {
                        prover.list_lines(plies, &mut vec![one], &mut solution.lines)
                    })?;
                }
            }
        }
        Ok(())
    }

    /// How many lines of at most so many plies end in the mate.
    #[inline]
    fn count_lines(&mut self, plies: u16) -> Result<u64, Stopped> {
        if plies == 0 {
            return Ok(self.is_won().into());
        }
        self.count_longer_lines(plies)
    }

    fn count_longer_lines(&mut self, plies: u16) -> Result<u64, Stopped> {
        self.remembering(plies, |prover| {
            prover.with_moves(|prover, moves| {
                let mut count = u64::from(moves.is_empty() && prover.is_won());
                for &one in &*moves {
                    count = count
                        .saturating_add(prover.after(one, |prover| prover.count_lines(plies - 1))?);
                }
                Ok(count)
            })
        })
    }

    /// Adds those that end with the last move of either side, since the shorter ones are listed already.
    fn list_lines(
        &mut self,
        plies: u16,
        line: &mut Vec<Move>,
        lines: &mut Vec<Vec<Move>>,
    ) -> Result<(), Stopped> {
        let shorter = if plies >= 2 { self.count_lines(plies - 2)? } else { 0 };
        if lines.len() == Solution::MOST_LINES || self.count_lines(plies)? == shorter {
            return Ok(());
        }
        let moves = self.legal_moves();
        if moves.is_empty() {
            lines.push(line.clone());
        }
        for one in moves {
            line.push(self.node.unpack(one));
            self.after(one, |prover| prover.list_lines(plies - 1, line, lines))?;
            line.pop();
        }
        Ok(())
    }
}
