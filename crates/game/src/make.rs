//! Makes a move, by calling on each rule in turn.

use geometry::Side;

use crate::compiled::{Compiled, PieceRules, Rule};
use crate::position::{Action, PackedMove, Position, Undo};
use crate::rule::{blast, castling, check, drops, en_passant, gating, passing, promotion};

pub(crate) fn make(rules: &Compiled, position: &mut Position, one: PackedMove) -> Undo {
    let undo = position.undo_point();
    let (us, piece) = (position.state.mover, position.mover_of(one));
    let resets_clock =
        position.victim_of(one).is_some() || is_irreversible(rules.piece(piece), one);
    let passes = passing::passes_after(rules, position, one);
    move_pieces(rules, position, one);
    castling::end_rights(position, undo.checkpoint);
    en_passant::renew_marks(rules, position, one, piece);
    let Position { board, state } = position;
    if rules.game.endings.counts_checks && check::is_king_attacked(rules, board, !us) {
        state.checks[us as usize] = state.checks[us as usize].saturating_sub(1);
    }
    state.clock = if resets_clock { 0 } else { state.clock.saturating_add(1) };
    state.number = state.number.saturating_add((us == Side::Black).into());
    (state.passes, state.mover) = (passes, !us);
    undo
}

/// Makes a move, looks at the position after it, and takes the move back.
#[inline]
pub(crate) fn after<T>(
    rules: &Compiled,
    position: &mut Position,
    one: PackedMove,
    look: impl FnOnce(&mut Position) -> T,
) -> T {
    let undo = make(rules, position, one);
    let seen = look(position);
    position.unmake(undo);
    seen
}

/// Changes the board and the pockets, and leaves the state as it is.
#[inline]
pub(crate) fn move_pieces(rules: &Compiled, position: &mut Position, one: PackedMove) {
    let (victim, checkpoint) = (position.victim_of(one), position.board.checkpoint());
    if let Some(victim) = victim {
        drops::capture(rules, &mut position.board, victim);
    }
    match one.action {
        Action::Plain
        | Action::EnPassant
        | Action::PawnPromotion(_)
        | Action::PiecePromotion(_) => {
            let mover = position.board.lift(one.from);
            position.board.put(one.to, promotion::promoted(rules, mover, one.action));
        }
        Action::Castling => castling::castle(rules, position, one),
        Action::Drop(piece) => drops::drop_piece(&mut position.board, piece, one.to),
        Action::Pass | Action::Null => {}
    }
    let board = &mut position.board;
    if let Some((piece, gate)) = one.gating() {
        drops::drop_piece(board, piece, gate);
    }
    for rule in &rules.in_force {
        match rule {
            Rule::Blast if victim.is_some() => blast::explode(rules, board, one.to),
            Rule::Gating => gating::close_gates(rules, board, checkpoint),
            Rule::Blast
            | Rule::Check
            | Rule::PseudoRoyalty
            | Rule::FlyingGeneral
            | Rule::Bikjang
            | Rule::NoChecks
            | Rule::NoDropChecks
            | Rule::NoDropMates
            | Rule::MustCapture => {}
        }
    }
}

#[inline]
fn is_irreversible(piece: &PieceRules, one: PackedMove) -> bool {
    match one.action {
        Action::PawnPromotion(_)
        | Action::PiecePromotion(_)
        | Action::Drop(_)
        | Action::EnPassant => true,
        Action::Plain => piece.resets_clock && !piece.bare_moves.leads(one.to, one.from),
        Action::Castling | Action::Pass | Action::Null => false,
    }
}
