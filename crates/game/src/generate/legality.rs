//! The plain test of a move: make it, and ask each rule in force about the position after it.

use crate::compiled::{Compiled, Rule};
use crate::make::move_pieces;
use crate::position::{Action, PackedMove, Position};
use crate::rule::blast::AtStake;
use crate::rule::{Fault, castling, check, facing};

/// `mates` tells whether the move mates, given the position before it.
#[inline]
pub(super) fn fault_in(
    rules: &Compiled,
    position: &mut Position,
    one: PackedMove,
    mates: impl FnOnce(&mut Position) -> bool,
) -> Option<Fault> {
    let was_bikjang = facing::is_bikjang(rules, &position.board);
    if one.action == Action::Pass && was_bikjang {
        return None;
    }
    if one.action == Action::Castling
        && let Some(fault) = castling::fault_on_the_way(rules, position, one)
    {
        return Some(fault);
    }
    let (us, checkpoint) = (position.state.mover, position.board.checkpoint());
    let (at_stake, mut may_mate) = (AtStake::before(rules, position, one), true);
    move_pieces(rules, position, one);
    let (board, mut fault) = (&position.board, None);
    let kings_face = || facing::fault(rules, board);
    let gives_check =
        || if check::is_king_attacked(rules, board, !us) { Some(Fault::GivesCheck) } else { None };
    for rule in &rules.in_force {
        fault = match (rule, one.action) {
            (Rule::Blast, _) => at_stake.as_ref().and_then(|royals| royals.fault(board)),
            (Rule::Check, _) if at_stake.as_ref().is_some_and(|royals| royals.has_won(board)) => {
                None
            }
            (Rule::Check, _) => check::fault(rules, board, us),
            (Rule::FlyingGeneral, _) => kings_face(),
            (Rule::Bikjang, _) if was_bikjang => kings_face(),
            (Rule::NoChecks, _) | (Rule::NoDropChecks, Action::Drop(_)) => gives_check(),
            (Rule::NoDropMates, Action::Drop(piece)) => {
                may_mate = !rules.piece(piece).may_not_mate_by_drop;
                None
            }
            // Check covers pseudo-royal pieces. The last two change the list of moves, and forbid none on its own.
            (
                Rule::Bikjang
                | Rule::NoDropChecks
                | Rule::NoDropMates
                | Rule::PseudoRoyalty
                | Rule::MustCapture
                | Rule::Gating,
                _,
            ) => None,
        };
        if fault.is_some() {
            break;
        }
    }
    position.board.go_back_to(checkpoint);
    if fault.is_none() && !may_mate && mates(position) { Some(Fault::DropMates) } else { fault }
}
