//! Gating, as in Seirawan chess: a piece in hand enters where another leaves its first square.
//!
//! A gate is a square of a side's castling rank that has [`Flag::Unmoved`].

use geometry::Side;
use smallvec::SmallVec;

use super::{castling, drops};
use crate::compiled::Compiled;
use crate::position::{Action, Board, Checkpoint, Flag, Gate, Index, PackedMove, Position};

#[inline]
pub(crate) fn gates(board: &Board, side: Side) -> impl Iterator<Item = Index> {
    board.flagged_of(Flag::Unmoved, side)
}

pub(crate) fn can_have_gates(rules: &Compiled, board: &Board, side: Side) -> bool {
    let drops = &rules.game.drops;
    drops.has_gating && (drops.captures_to_hand || board.in_pocket(&rules.army(side).all) > 0)
}

/// Adds the forms with gating of the moves from `first` on.
pub(crate) fn add_pseudo_legal(
    rules: &Compiled,
    position: &Position,
    list: &mut Vec<PackedMove>,
    first: usize,
) {
    let Position { board, state } = position;
    let end = list.len();
    for piece in drops::pocket(rules, board, state.mover) {
        for index in first..end {
            let gatings =
                [Gate::AtStart(piece), Gate::AtRook(piece)].map(|gate| list[index].with_gate(gate));
            list.extend(gatings.into_iter().filter(|&one| is_open(rules, position, one)));
        }
    }
}

fn is_open(rules: &Compiled, Position { board, state }: &Position, one: PackedMove) -> bool {
    let Some((piece, gate)) = one.gating() else { return false };
    let is_left_empty = match one.action {
        Action::Plain | Action::EnPassant => gate == one.from,
        Action::Castling(_) => {
            castling::ends(rules, state.mover, one).is_some_and(|ends| !ends.contains(&gate))
        }
        Action::PawnPromotion(_)
        | Action::PiecePromotion(_)
        | Action::Demotion(_)
        | Action::SittuyinPromotion(_)
        | Action::Drop(_)
        | Action::Pass
        | Action::Null => false,
    };
    is_left_empty
        && board.has_flag(gate, Flag::Unmoved)
        && drops::fault_in_place(rules, board, piece, gate).is_none()
}

/// Closes the gates whose squares have changed, and all those of a side that has nothing left to bring in.
pub(crate) fn close_gates(rules: &Compiled, board: &mut Board, since: Checkpoint) {
    let mut closed: SmallVec<[Index; 16]> = board.changed_since(since).collect();
    for side in Side::BOTH {
        if !can_have_gates(rules, board, side) {
            closed.extend(gates(board, side));
        }
    }
    for gate in closed {
        board.set_flag(gate, Flag::Unmoved, false);
    }
}
