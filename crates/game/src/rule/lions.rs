//! The rules of chu shogi that keep its lions from being traded.

use super::check::Squares;
use super::{Fault, on_the_way, placed};
use crate::compiled::Compiled;
use crate::position::{Board, Index, PackedMove, Position};

fn is_lion(rules: &Compiled, board: &Board, index: Index) -> bool {
    rules.game.lions.types.contains(rules.piece(board.piece_on(index)).kind)
}

/// Whether one of these rules might forbid a move of the side to move.
#[inline(never)]
pub(crate) fn may_forbid(rules: &Compiled, Position { board, state }: &Position) -> bool {
    let (own, enemy) = (rules.army(state.mover), rules.army(!state.mover));
    board.squares_with(&enemy.lions).any(|lion| {
        state.lion_taken_on.is_some_and(|square| square != lion)
            || rules.source.is_attacked_by(board, lion, &own.lions)
    })
}

/// The squares where a move must end, if one of these rules is to forbid it.
pub(crate) fn suspect_ends(rules: &Compiled, position: &Position) -> Squares {
    let (Position { board, state }, mut ends) = (position, Squares::new());
    if !may_forbid(rules, position) {
        return ends;
    }
    let lions: Squares = board.squares_with(&rules.army(!state.mover).lions).collect();
    for from in board.squares_with(&rules.army(state.mover).capturing_on_the_way) {
        let is_spared = |victim: &Index| {
            lions.contains(victim)
                && (!is_lion(rules, board, from)
                    || rules.neighbours(from).all(|beside| beside != *victim))
        };
        rules.source.for_each_taking(board, from, |taking| {
            ends.extend(taking.victims.iter().any(is_spared).then_some(taking.to));
        });
    }
    ends.extend(lions);
    ends
}

/// A lion may not take a protected lion from afar, unless it also takes a piece of some worth.
pub(crate) fn fault_if_protected(
    rules: &Compiled,
    position: &mut Position,
    one: PackedMove,
) -> Option<Fault> {
    if !position.is_capture(one) || !is_lion(rules, &position.board, one.from) {
        return None;
    }
    let (victims, enemy) = (on_the_way::all_victims(rules, position, one), !position.state.mover);
    let board = &mut position.board;
    let is_small =
        |index| rules.game.lions.pawn_types.contains(rules.piece(board.piece_on(index)).kind);
    let &lion = victims.iter().find(|&&lion| {
        is_lion(rules, board, lion)
            && rules.neighbours(one.from).all(|beside| beside != lion)
            && victims.iter().all(|&other| other == lion || is_small(other))
    })?;
    let checkpoint = board.checkpoint();
    for &gone in victims.iter().filter(|&&victim| victim != lion).chain([&one.from]) {
        board.lift(gone);
    }
    let protector = rules.source.attacker_of(board, lion, enemy).map(|index| placed(board, index));
    board.go_back_to(checkpoint);
    Some(Fault::TakesProtectedLion { lion: placed(board, lion), protector: protector? })
}

/// When a piece that is no lion has just taken one, no such piece may take one on another square.
pub(crate) fn fault_if_counter_strike(
    rules: &Compiled,
    position: &Position,
    one: PackedMove,
) -> Option<Fault> {
    let square = position.state.lion_taken_on?;
    let lion = taken_by_other(rules, position, one).find(|&lion| lion != square)?;
    Some(Fault::StrikesBack(placed(&position.board, lion)))
}

/// The squares of the lions that a move takes, unless it is a lion's.
pub(crate) fn taken_by_other(
    rules: &Compiled,
    position: &Position,
    one: PackedMove,
) -> impl Iterator<Item = Index> {
    let counts = position.is_capture(one) && !is_lion(rules, &position.board, one.from);
    let victims = counts.then(|| on_the_way::all_victims(rules, position, one));
    victims.into_iter().flatten().filter(|&victim| is_lion(rules, &position.board, victim))
}
