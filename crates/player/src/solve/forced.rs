//! Direct mates and selfmates. They differ only in who is to win: the attacker forces it either way.

use game::{Move, PackedMove};

use super::prover::{Prover, Stopped};
use super::{Extent, Solution, Try};

impl Prover<'_> {
    /// The keys come first, and shortest first, so that a search that is stopped has proved the most.
    pub(super) fn solve_forced(
        &mut self,
        first_moves: &[Move],
        most: u8,
        solution: &mut Solution,
    ) -> Result<(), Stopped> {
        for moves in 1..=most {
            for (done, &one) in first_moves.iter().enumerate() {
                self.extent = Extent::Partial { moves, done, total: first_moves.len() };
                if !solution.keys.contains(&one) && self.works(one.packed(), moves)? {
                    solution.keys.push(one);
                    solution.count += 1;
                }
            }
        }
        self.extent = Extent::Keys;
        for &key in &solution.keys {
            solution.attacks.push(self.variations(key.packed(), most)?);
        }
        // In one move there is no defence, and a second key leaves no point to a try.
        for &one in first_moves
            .iter()
            .filter(|one| most > 1 && solution.keys.len() < 2 && !solution.keys.contains(one))
        {
            let refutation = self.after(one.packed(), |prover| prover.only_refutation(most - 1))?;
            solution.tries.extend(refutation.map(|refutation| Try { played: one, refutation }));
        }
        Ok(())
    }

    /// Whether an attacker's move reaches the aim within so many moves, itself among them.
    #[inline]
    pub(super) fn works(&mut self, one: PackedMove, moves: u8) -> Result<bool, Stopped> {
        self.after(one, |prover| prover.is_defenceless(moves - 1))
    }

    /// With the attacker to move.
    pub(super) fn is_forced(&mut self, moves: u8) -> Result<bool, Stopped> {
        if moves == 0 {
            return Ok(self.is_won());
        }
        let work = |prover: &mut Self| {
            let works = prover.any_move(moves, |prover, one| prover.works(one, moves))?;
            Ok(works.unwrap_or_else(|| prover.is_won()).into())
        };
        Ok(self.remembering(moves.into(), work)? == 1)
    }

    /// With the defender to move, and so many moves left to the attacker.
    #[inline]
    pub(super) fn is_defenceless(&mut self, moves: u8) -> Result<bool, Stopped> {
        if moves == 0 && self.only_mate_wins && !self.is_winners_turn() {
            return Ok(self.is_won());
        }
        let is_refuted = self.any_move(moves, |prover, one| prover.refutes(one, moves))?;
        Ok(is_refuted.map_or_else(|| self.is_won(), |is_refuted| !is_refuted))
    }

    #[inline]
    pub(super) fn refutes(&mut self, one: PackedMove, moves: u8) -> Result<bool, Stopped> {
        self.after(one, |prover| Ok(!prover.is_forced(moves)?))
    }

    /// Whether some move passes a test; `None` if there is no move. Those that passed of late are tried first.
    #[inline]
    fn any_move(
        &mut self,
        moves: u8,
        test: impl Fn(&mut Self, PackedMove) -> Result<bool, Stopped>,
    ) -> Result<Option<bool>, Stopped> {
        let (moves, side) = (usize::from(moves), self.node.side_to_move() as usize);
        self.with_moves(|prover, list| {
            let killers = prover.killers[moves][side];
            for (rank, killer) in killers.into_iter().flatten().enumerate() {
                if let Some(place) =
                    list.iter().position(|&one| one == killer).filter(|&place| place > rank)
                {
                    list.swap(rank, place);
                }
            }
            for &one in &*list {
                if test(prover, one)? {
                    if killers[0] != Some(one) {
                        prover.killers[moves][side] = [Some(one), killers[0]];
                    }
                    return Ok(Some(true));
                }
            }
            Ok((!list.is_empty()).then_some(false))
        })
    }

    /// A move that leaves the defender no choice is no try.
    fn only_refutation(&mut self, moves: u8) -> Result<Option<Move>, Stopped> {
        let (defences, mut found) = (self.legal_moves(), None);
        for &one in &defences {
            if self.refutes(one, moves)? && found.replace(one).is_some() {
                return Ok(None);
            }
        }
        Ok(found.filter(|_| defences.len() > 1).map(|one| self.node.unpack(one)))
    }
}
