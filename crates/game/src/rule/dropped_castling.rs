//! The right to castle with pieces that were dropped, as in placement chess.

use super::castling;
use crate::compiled::Compiled;
use crate::position::{Index, Position};

/// Gives the rights that a drop completes: the king stands on its file, and a rook at an end of the rank.
pub(crate) fn grant(rules: &Compiled, Position { board, state }: &mut Position, dropped: Index) {
    let (side, files) = (state.mover, &rules.game.castling);
    let rank = castling::rank(rules, side);
    let Some(king) = rank.clone().nth(files.king_file as usize) else { return };
    if !files.is_allowed || castling::king(rules, board, side) != Some(king) {
        return;
    }
    for rook in [rank.clone().next(), rank.clone().next_back()].into_iter().flatten() {
        if rook != king
            && [king, rook].contains(&dropped)
            && castling::is_rook(rules, board, rook, side)
        {
            castling::grant(&mut state.rights[side as usize], king, rook);
        }
    }
}
