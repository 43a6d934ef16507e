//! Pieces that may not capture their like, as the kings of atomar chess.

use super::Fault;
use crate::compiled::Compiled;
use crate::position::{PackedMove, Position};

pub(crate) fn fault(rules: &Compiled, position: &Position, one: PackedMove) -> Option<Fault> {
    let victim = rules.piece_at(&position.board, position.victim_of(one)?)?.kind;
    let is_spared = rules.piece(position.mover_of(one)).kind == victim
        && rules.game.captures.mutually_immune.contains(victim);
    if is_spared { Some(Fault::TakesItsLike) } else { None }
}
