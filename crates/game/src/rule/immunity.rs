//! Pieces that may not capture their like, as the kings of atomar chess.

use super::{Fault, on_the_way};
use crate::compiled::Compiled;
use crate::position::{PackedMove, Position};

pub(crate) fn fault(rules: &Compiled, position: &Position, one: PackedMove) -> Option<Fault> {
    let (kind, victims) =
        (rules.piece(position.mover_of(one)).kind, on_the_way::all_victims(rules, position, one));
    let is_spared = rules.game.captures.mutually_immune.contains(kind)
        && victims.iter().any(|&victim| rules.piece(position.board.piece_on(victim)).kind == kind);
    if is_spared { Some(Fault::TakesItsLike) } else { None }
}
