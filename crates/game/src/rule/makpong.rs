//! Makpong's rule: a king in check may move only by capturing its one attacker.

use super::{Fault, on_the_way};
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
    let victims = on_the_way::all_victims(rules, position, one);
    if attackers.all(|attacker| victims.contains(&attacker)) {
        None
    } else {
        Some(Fault::FleesCheck)
    }
}
