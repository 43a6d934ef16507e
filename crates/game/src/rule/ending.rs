//! How a game ends. The first of these that applies decides.

use geometry::Side;
use rules::{Tiebreak, Value};

use super::{castling_wins, check, flag, shatar};
use crate::compiled::Compiled;
use crate::outcome::{Outcome, Termination};
use crate::position::{Board, Passes, Position};

/// The winner, if a side gets a value.
pub(crate) fn winner(side: Side, value: Value) -> Option<Side> {
    match value {
        Value::Win => Some(side),
        Value::Loss => Some(!side),
        Value::Draw => None,
    }
}

/// The endings that do not depend on whether there is a move. A race may need to ask whether the mover's
/// king has a legal move into its region.
pub(crate) fn before_moving(
    rules: &Compiled,
    position: &mut Position,
    king_can_get_home: impl FnOnce(&mut Position) -> bool,
) -> Option<Outcome> {
    if let Some(outcome) = extinction(rules, position) {
        return Some(outcome);
    }
    if let Some(outcome) = flag::outcome(rules, position, king_can_get_home) {
        return Some(outcome);
    }
    if !rules.game.castling.winning.is_empty()
        && let Some(outcome) = castling_wins::outcome(rules, &position.state)
    {
        return Some(outcome);
    }
    last_check(rules, position).or(passing_out(rules, position))
}

/// Checkmate or stalemate.
pub(crate) fn without_a_move(rules: &Compiled, position: &Position) -> Outcome {
    let (endings, board, mover) = (&rules.game.endings, &position.board, position.state.mover);
    if let Some(outcome) = shatar::failed_mate(rules, position) {
        return outcome;
    }
    if check::check_on(rules, board, mover).is_some() {
        return Outcome {
            winner: winner(mover, endings.checkmate),
            termination: Termination::Checkmate,
        };
    }
    if endings.stalemate_scores_a_quarter && endings.stalemate == Value::Draw {
        return Outcome { winner: None, termination: Termination::ScoredStalemate(!mover) };
    }
    let stalemated = if endings.stalemate_goes_by_count {
        ahead_by(rules, board, &Tiebreak::PieceCount).map(|side| !side)
    } else {
        Some(mover)
    };
    let winner = stalemated.and_then(|side| winner(side, endings.stalemate));
    Outcome {
        winner: winner.or_else(|| tiebreak(rules, board)),
        termination: Termination::Stalemate,
    }
}

#[inline]
fn extinction(rules: &Compiled, Position { board, state }: &Position) -> Option<Outcome> {
    let (extinction, mover) = (&rules.game.extinction, state.mover);
    let value = extinction.value?;
    // Pseudo-royal pieces are mated and never taken, unless a blast removes them.
    if extinction.is_pseudo_royal && !rules.game.blast_on_capture {
        return None;
    }
    let total = |alike: &[_]| board.count(alike) + board.in_pocket(alike);
    let is_extinct = |&side: &Side| {
        let needed = extinction
            .opponent_count
            .saturating_add((extinction.allows_reply && side == mover).into());
        let mut types = rules.army(side).endangered.iter().zip(&rules.army(!side).endangered);
        types.any(|(own, enemy)| total(own) <= extinction.count && total(enemy) >= needed)
    };
    let side = [!mover, mover].into_iter().find(is_extinct)?;
    Some(Outcome { winner: winner(side, value), termination: Termination::Extinction })
}

#[inline]
fn last_check(rules: &Compiled, Position { state, .. }: &Position) -> Option<Outcome> {
    let waiter = !state.mover;
    if rules.game.endings.counts_checks && state.checks[waiter as usize] == 0 {
        Some(Outcome { winner: Some(waiter), termination: Termination::Checks })
    } else {
        None
    }
}

#[inline]
fn passing_out(rules: &Compiled, Position { board, state }: &Position) -> Option<Outcome> {
    let termination = match state.passes {
        Passes::None | Passes::One => return None,
        Passes::Two => Termination::Passes,
        Passes::WithKingsFacing => Termination::Bikjang,
    };
    Some(Outcome { winner: tiebreak(rules, board), termination })
}

/// Who wins what would be a draw.
pub(crate) fn tiebreak(rules: &Compiled, board: &Board) -> Option<Side> {
    ahead_by(rules, board, rules.game.endings.tiebreak.as_ref()?)
}

fn ahead_by(rules: &Compiled, board: &Board, tiebreak: &Tiebreak) -> Option<Side> {
    let kinds = |side| board.squares_of(side).map(|index| rules.piece(board.piece_on(index)).kind);
    tiebreak.winner(Side::BOTH.map(kinds))
}
