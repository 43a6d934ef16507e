//! Captures that explode, as in atomic chess.

use smallvec::SmallVec;

use super::{Fault, Placed, check, drops, placed};
use crate::compiled::Compiled;
use crate::position::{Board, Cell, Index, PackedMove, Position};

/// Removes the capturer, and every piece but a pawn around it, unless they are immune.
pub(crate) fn explode(rules: &Compiled, board: &mut Board, landing: Index) {
    if !is_immune(rules, board, landing) {
        drops::capture(rules, board, landing);
    }
    for beside in rules.neighbours(landing) {
        if rules.piece_at(board, beside).is_some_and(|piece| !piece.is_pawn)
            && !is_immune(rules, board, beside)
        {
            drops::capture(rules, board, beside);
            if rules.game.captures.petrifies_blasted {
                board.put(beside, Cell::Wall);
            }
        }
    }
}

/// For a square with a piece.
pub(crate) fn is_immune(rules: &Compiled, board: &Board, index: Index) -> bool {
    rules.game.captures.blast_immune.contains(rules.piece(board.piece_on(index)).kind)
}

/// The royal and pseudo-royal pieces before a capture that may remove more than its victim.
pub(crate) struct AtStake {
    own: SmallVec<[Placed; 4]>,
    enemy: SmallVec<[Placed; 4]>,
    capture: PackedMove,
}

impl AtStake {
    /// `None` unless the move is such a capture.
    #[inline]
    pub(crate) fn before(rules: &Compiled, position: &Position, one: PackedMove) -> Option<Self> {
        let removes_more =
            rules.game.blast_on_capture || !rules.game.captures.petrifying.is_empty();
        if !removes_more || !position.is_capture(one) {
            return None;
        }
        let Position { board, state } = position;
        let royals = |side| {
            let all =
                check::kings(rules, board, side).chain(check::pseudo_royals(rules, board, side));
            all.map(|royal| placed(board, royal)).collect()
        };
        Some(Self { own: royals(state.mover), enemy: royals(!state.mover), capture: one })
    }

    /// After the capture, the fault of having removed one's own.
    pub(crate) fn fault(&self, board: &Board) -> Option<Fault> {
        self.own.iter().find_map(|&royal @ (_, square)| {
            match board.cell(if square == self.capture.from { self.capture.to } else { square }) {
                Cell::Empty => Some(Fault::BlastsOwn(royal)),
                Cell::Wall => Some(Fault::PetrifiesOwn(royal)),
                Cell::Piece(_) | Cell::FormerPawn(_) => None,
            }
        })
    }

    /// Whether it has removed an enemy's, which excuses a check.
    pub(crate) fn has_won(&self, board: &Board) -> bool {
        self.enemy.iter().any(|&(piece, square)| board.cell(square).piece() != Some(piece))
    }
}
