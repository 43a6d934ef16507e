//! Makpong's rule: a king in check may move only by capturing its one attacker.

use super::Fault;
use crate::compiled::Compiled;
use crate::position::{Action, PackedMove, Position};

pub(crate) fn fault(rules: &Compiled, position: &Position, one: PackedMove) -> Option<Fault> {
    if !rules.piece(position.mover_of(one)).is_king
        || matches!(one.action, Action::Drop(_) | Action::Pass)
    {
        return None;
    }
    let Position { board, state } = position;
    let mut attackers = rules.source.attackers_of(board, one.from, !state.mover);
    let victim = position.victim_of(one);
    if attackers.all(|attacker| Some(attacker) == victim) { None } else { Some(Fault::FleesCheck) }
}
