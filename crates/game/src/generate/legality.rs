//! The plain test of a move: make it, and ask each rule in force about the position after it.

use crate::compiled::{Compiled, Rule};
use crate::make::move_pieces;
use crate::position::{Action, PackedMove, Position};
use crate::rule::blast::AtStake;
use crate::rule::{
    Fault, cambodian, castling, check, facing, immunity, lions, makpong, opposite_bishops,
    petrifying, sittuyin,
};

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
    if let Some(fault) =
        rules.in_force.iter().find_map(|&rule| fault_before(rule, rules, position, one))
    {
        return Some(fault);
    }
    if one.is_castling()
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
            (Rule::Blast | Rule::Petrifying, _) => {
                at_stake.as_ref().and_then(|royals| royals.fault(board))
            }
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
            (Rule::Sittuyin, Action::SittuyinPromotion(_)) => {
                sittuyin::fault(rules, board, us, one.to)
            }
            // Check covers pseudo-royal pieces. The rest were asked before the move, or only change the list of moves.
            (
                Rule::Bikjang
                | Rule::NoDropChecks
                | Rule::NoDropMates
                | Rule::PseudoRoyalty
                | Rule::MustCapture
                | Rule::Gating
                | Rule::Walling
                | Rule::MutualImmunity
                | Rule::Makpong
                | Rule::OppositeBishops
                | Rule::Sittuyin
                | Rule::FirstMoves
                | Rule::Cambodian
                | Rule::CapturesOnTheWay
                | Rule::ProtectedLion
                | Rule::CounterStrike,
                _,
            ) => None,
        };
        if fault.is_some() {
            break;
        }
    }
    if fault.is_none()
        && rules.game.blast_on_capture
        && !rules.game.captures.petrifying.is_empty()
        && at_stake.is_some_and(|royals| !royals.has_won(board))
    {
        fault = petrifying::fault_in_blast(rules, &mut position.board, us, one, checkpoint);
    }
    position.board.go_back_to(checkpoint);
    if fault.is_none() && !may_mate && mates(position) { Some(Fault::DropMates) } else { fault }
}

/// What a rule can tell from the position before the move.
#[inline]
fn fault_before(
    rule: Rule,
    rules: &Compiled,
    position: &mut Position,
    one: PackedMove,
) -> Option<Fault> {
    match rule {
        Rule::MutualImmunity => immunity::fault(rules, position, one),
        Rule::Makpong => makpong::fault(rules, position, one),
        Rule::OppositeBishops => opposite_bishops::fault(rules, position, one),
        Rule::Cambodian => cambodian::fault(rules, position, one),
        Rule::ProtectedLion => lions::fault_if_protected(rules, position, one),
        Rule::CounterStrike => lions::fault_if_counter_strike(rules, position, one),
        Rule::CapturesOnTheWay
        | Rule::Blast
        | Rule::Petrifying
        | Rule::Check
        | Rule::PseudoRoyalty
        | Rule::FlyingGeneral
        | Rule::Bikjang
        | Rule::NoChecks
        | Rule::NoDropChecks
        | Rule::NoDropMates
        | Rule::MustCapture
        | Rule::Gating
        | Rule::Walling
        | Rule::Sittuyin
        | Rule::FirstMoves => None,
    }
}
