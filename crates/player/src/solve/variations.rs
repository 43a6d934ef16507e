//! The play after a key, as problemists set it out.

use game::PackedMove;

use super::prover::{Prover, Stopped};
use super::{Attack, Defence, Solution};

impl Prover<'_> {
    /// For a move that works within so many moves.
    pub(super) fn variations(&mut self, one: PackedMove, most: u8) -> Result<Attack, Stopped> {
        let mut length = 1;
        while length < most && !self.works(one, length)? {
            length += 1;
        }
        let mut attack = Attack {
            played: self.node.unpack(one),
            length,
            threats: Vec::new(),
            defences: Vec::new(),
        };
        self.is_cut |= self.shown >= Solution::MOST_MOVES;
        if !self.is_cut {
            self.after(one, |prover| prover.add_play(&mut attack))?;
        }
        Ok(attack)
    }

    fn add_play(&mut self, attack: &mut Attack) -> Result<(), Stopped> {
        let (defences, left) = (self.legal_moves(), attack.length - 1);
        let (mut threats, mut threat_length) = (Vec::new(), 0);
        if let Some(null) = self.node.null_move().filter(|_| !defences.is_empty()) {
            self.after(null, |prover| {
                (threats, threat_length) = prover.quickest(left)?;
                attack.threats = threats.iter().map(|&one| prover.node.unpack(one)).collect();
                Ok(())
            })?;
        }
        for one in defences {
            let unpacked = self.node.unpack(one);
            self.after(one, |prover| {
                let (answers, length) = prover.quickest(left)?;
                if threats.iter().any(|threat| answers.contains(threat))
                    || length > 0 && length < threat_length
                {
                    return Ok(());
                }
                prover.shown += 1 + answers.len();
                let duals = answers.iter().skip(1).map(|&dual| prover.node.unpack(dual)).collect();
                let answer =
                    answers.first().map(|&answer| prover.variations(answer, length)).transpose()?;
                attack.defences.push(Defence { played: unpacked, answer, duals });
                Ok(())
            })?;
        }
        Ok(())
    }

    /// The attacker's moves that work soonest, with their length; none if none works within so many moves.
    fn quickest(&mut self, most: u8) -> Result<(Vec<PackedMove>, u8), Stopped> {
        let moves = self.legal_moves();
        for length in 1..=most {
            let mut working = Vec::new();
            for &one in &moves {
                if self.works(one, length)? {
                    working.push(one);
                }
            }
            if !working.is_empty() {
                return Ok((working, length));
            }
        }
        Ok((Vec::new(), 0))
    }
}
