//! Makes a move, by calling on each rule in turn.

use geometry::Side;

use crate::compiled::{Compiled, PieceRules, Rule};
use crate::position::{Action, Board, Cell, Checkpoint, Index, PackedMove, Position, Undo};
use crate::rule::{
    blast, cambodian, castling, castling_wins, check, dropped_castling, drops, en_passant,
    first_moves, gating, lions, on_the_way, opposite_castling, passing, petrifying, promotion,
    shatar, walling,
};

pub(crate) fn make(rules: &Compiled, position: &mut Position, one: PackedMove) -> Undo {
    let undo = position.undo_point();
    let (us, piece) = (position.state.mover, position.mover_of(one));
    let resets_clock = position.is_capture(one) || is_irreversible(rules, rules.piece(piece), one);
    let passes = passing::passes_after(rules, position, one);
    if rules.game.lions.forbids_counter_strike {
        position.state.lion_taken_on = lions::taken_by_other(rules, position, one).last();
    }
    move_pieces(rules, position, one);
    castling::end_rights(position, undo.checkpoint);
    match one.action {
        Action::Drop(_) if rules.game.castling.by_dropped_pieces => {
            dropped_castling::grant(rules, position, one.to);
        }
        Action::Castling(_) => {
            position.state.has_castled_to_win = castling_wins::wins(rules, us, one);
            if rules.game.castling.is_opposite {
                opposite_castling::end_right(&mut position.state.rights[!us as usize], one);
            }
        }
        _ => {}
    }
    en_passant::renew_marks(rules, position, one, piece);
    let Position { board, state } = position;
    if rules.game.endings.counts_checks && check::is_king_attacked(rules, board, !us) {
        state.checks[us as usize] = state.checks[us as usize].saturating_sub(1);
    }
    state.clock = if resets_clock { 0 } else { state.clock.saturating_add(1) };
    state.number = state.number.saturating_add((us == Side::Black).into());
    (state.passes, state.mover) = (passes, !us);
    if let Some(mate) = &rules.game.endings.shatar {
        shatar::note_check(rules, mate, position);
    }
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
    let mover = position.board.cell(one.from);
    if one.captures_on_the_way() {
        capture_on_the_way(rules, &mut position.board, one);
    }
    shift_pieces(rules, position, one, victim);
    if rules.in_force != [Rule::Check] {
        let is_capture = victim.is_some() || one.captures_on_the_way();
        apply_rules(rules, &mut position.board, one, mover, is_capture, checkpoint);
    }
}

#[inline(never)]
fn capture_on_the_way(rules: &Compiled, board: &mut Board, one: PackedMove) {
    for victim in on_the_way::victims(rules, board, one) {
        drops::capture(rules, board, victim);
    }
}

/// What else the move does to the board. `mover` is its piece as that was.
#[inline(never)]
fn apply_rules(
    rules: &Compiled,
    board: &mut Board,
    one: PackedMove,
    mover: Cell,
    is_capture: bool,
    checkpoint: Checkpoint,
) {
    if let Some((piece, gate)) = one.gating() {
        drops::drop_piece(rules, board, piece, gate);
    }
    for rule in &rules.in_force {
        match rule {
            Rule::Blast if is_capture => blast::explode(rules, board, one.to),
            Rule::Petrifying if is_capture => {
                petrifying::petrify(rules, board, mover, one.to);
            }
            Rule::Walling => walling::place(rules, board, one),
            Rule::Gating => gating::close_gates(rules, board, checkpoint),
            Rule::FirstMoves => first_moves::end(board, checkpoint),
            Rule::Cambodian => cambodian::end_leap(rules, board, one),
            Rule::Blast
            | Rule::Petrifying
            | Rule::Check
            | Rule::PseudoRoyalty
            | Rule::FlyingGeneral
            | Rule::Bikjang
            | Rule::NoChecks
            | Rule::NoDropChecks
            | Rule::NoDropMates
            | Rule::MustCapture
            | Rule::MutualImmunity
            | Rule::Makpong
            | Rule::OppositeBishops
            | Rule::Sittuyin
            | Rule::CapturesOnTheWay
            | Rule::ProtectedLion
            | Rule::CounterStrike => {}
        }
    }
}

/// The part of a move that every game has: the victim leaves, and the mover arrives.
#[expect(clippy::inline_always, reason = "a call costs as much as the work")]
#[inline(always)]
pub(crate) fn shift_pieces(
    rules: &Compiled,
    position: &mut Position,
    one: PackedMove,
    victim: Option<Index>,
) {
    if let Some(victim) = victim {
        drops::capture(rules, &mut position.board, victim);
    }
    match one.action {
        Action::Plain
        | Action::EnPassant
        | Action::PawnPromotion(_)
        | Action::PiecePromotion(_)
        | Action::Demotion(_)
        | Action::SittuyinPromotion(_) => {
            let mover = position.board.lift(one.from);
            position.board.put(one.to, promotion::promoted(rules, mover, one.action));
        }
        Action::Castling(_) => castling::castle(rules, position, one),
        Action::Drop(piece) => drops::drop_piece(rules, &mut position.board, piece, one.to),
        Action::Pass | Action::Null => {}
    }
}

#[inline]
fn is_irreversible(rules: &Compiled, piece: &PieceRules, one: PackedMove) -> bool {
    match one.action {
        Action::PiecePromotion(_) if !rules.game.promotion.has_demotion => true,
        Action::PawnPromotion(_)
        | Action::SittuyinPromotion(_)
        | Action::Drop(_)
        | Action::EnPassant => true,
        Action::Plain | Action::PiecePromotion(_) | Action::Demotion(_) => {
            piece.resets_clock && !piece.bare_moves.leads(one.to, one.from)
        }
        // Fairy-Stockfish takes this pass for a move of the piece whose square it names.
        Action::Pass if rules.game.passing_in_stalemate[piece.side as usize] => piece.resets_clock,
        Action::Castling(_) | Action::Pass | Action::Null => false,
    }
}
