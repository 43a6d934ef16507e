//! Captures that explode, as in atomic chess.

use smallvec::SmallVec;

use super::{Fault, Placed, check, drops, placed};
use crate::compiled::Compiled;
use crate::position::{Board, Index, PackedMove, Position};

/// Removes the capturer, and every piece but a pawn around it.
pub(crate) fn explode(rules: &Compiled, board: &mut Board, landing: Index) {
    drops::capture(rules, board, landing);
    for beside in rules.neighbours(landing) {
        if rules.piece_at(board, beside).is_some_and(|piece| !piece.is_pawn) {
            drops::capture(rules, board, beside);
        }
    }
}

/// The royal and pseudo-royal pieces before a blast.
pub(crate) struct AtStake {
    own: SmallVec<[Placed; 4]>,
    enemy: SmallVec<[Placed; 4]>,
    start: Index,
}

impl AtStake {
    /// `None` unless the move makes a blast.
    #[inline]
    pub(crate) fn before(rules: &Compiled, position: &Position, one: PackedMove) -> Option<Self> {
        if !rules.game.blast_on_capture || position.victim_of(one).is_none() {
            return None;
        }
        let Position { board, state } = position;
        let royals = |side| {
            let all =
                check::kings(rules, board, side).chain(check::pseudo_royals(rules, board, side));
            all.map(|royal| placed(board, royal)).collect()
        };
        Some(Self { own: royals(state.mover), enemy: royals(!state.mover), start: one.from })
    }

    /// After the blast, the fault of having removed one's own.
    pub(crate) fn fault(&self, board: &Board) -> Option<Fault> {
        let is_gone = |&(_, royal): &Placed| royal == self.start || board.is_empty(royal);
        self.own.iter().copied().find(is_gone).map(Fault::BlastsOwn)
    }

    /// Whether it has removed an enemy's, which excuses a check.
    pub(crate) fn has_won(&self, board: &Board) -> bool {
        self.enemy.iter().any(|&(_, royal)| board.is_empty(royal))
    }
}
