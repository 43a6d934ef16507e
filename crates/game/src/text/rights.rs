//! A FEN's field of rights: castling, and gates.

use std::cmp::Ordering;

use geometry::{Side, Symbol};
use itertools::Itertools;

use crate::compiled::Compiled;
use crate::position::{Board, Flag, Index, Position};
use crate::rule::{castling, gating};

/// Gives a side the rights that its letters mean, but for those that lack their pieces.
pub(super) fn read(
    rules: &Compiled,
    Position { board, state }: &mut Position,
    field: &str,
    side: Side,
) {
    let letters = field.chars().filter(|&letter| Symbol::from(letter).side() == Some(side));
    let letters = letters.map(|letter| letter.to_ascii_lowercase()).collect_vec();
    let king = castling::king(rules, board, side);
    let (mut rooks, mut files) = (Vec::new(), Vec::new());
    for &letter in &letters {
        match letter {
            'k' | 'q' => rooks.extend(rook_meant_by(rules, board, letter, side)),
            _ => files.extend(castling::rank(rules, side).nth(letter as usize - 'a' as usize)),
        }
    }
    let has_gates = gating::can_have_gates(rules, board, side);
    let has_wing_letter = letters.contains(&'k') || letters.contains(&'q');
    if !has_gates || !has_wing_letter && king.is_some_and(|king| files.contains(&king)) {
        // Of two rooks on one wing the first written keeps the right: a later one may be a gate.
        let is_rook =
            |&index: &Index| castling::is_rook(rules, board, index, side) && Some(index) != king;
        rooks.extend(files.iter().rev().copied().filter(is_rook));
    }
    if has_gates {
        if !rooks.is_empty() {
            files.extend(king.iter().chain(&rooks));
        }
        files.retain(|&index| rules.piece_at(board, index).is_some_and(|piece| piece.side == side));
        for gate in files {
            board.set_flag(gate, Flag::Unmoved, true);
        }
    }
    if let Some(king) = king
        && rules.game.castling.is_allowed
    {
        for rook in rooks {
            castling::grant(&mut state.rights[side as usize], king, rook);
        }
    }
}

pub(super) fn written(
    rules: &Compiled,
    Position { board, state }: &Position,
    side: Side,
) -> String {
    let rights = state.rights[side as usize];
    let file = |index: Index| ('a'..='z').nth(rules.square(index).file() as usize);
    let rooks =
        rights.rooks.into_iter().zip(['k', 'q']).filter_map(|(rook, wing)| Some((rook?, wing)));
    // As in X-FEN, files are written where a wing's letter would mean another rook.
    let has_files = rules.game.castling.is_chess960
        || rooks.clone().any(|(rook, wing)| rook_meant_by(rules, board, wing, side) != Some(rook));
    let rooks = rooks.map(|(rook, wing)| if has_files { file(rook).unwrap_or(wing) } else { wing });
    let is_implied =
        |gate: Index| rights.rooks.contains(&Some(gate)) || !has_files && rights.king == Some(gate);
    let gates = gating::gates(board, side).filter(|&gate| !is_implied(gate)).filter_map(file);
    rooks.chain(gates).map(|letter| Symbol::from(letter).for_side(side).letter()).collect()
}

/// The outermost rook that `k` or `q` could mean, on that side of the king.
fn rook_meant_by(rules: &Compiled, board: &Board, wing: char, side: Side) -> Option<Index> {
    let (files, king) = (&rules.game.castling, castling::king(rules, board, side));
    let file_of = |index: Index| rules.square(index).file();
    let wing_side = if wing == 'k' { Ordering::Greater } else { Ordering::Less };
    let mut rooks = castling::rank(rules, side).filter(|&index| {
        castling::is_rook(rules, board, index, side)
            && king.is_none_or(|king| index.cmp(&king) == wing_side)
    });
    if wing == 'k' {
        rooks.rfind(|&rook| file_of(rook) <= files.kingside_rook_file)
    } else {
        rooks.find(|&rook| file_of(rook) >= files.queenside_rook_file)
    }
}
