//! Which of a variant's pieces can mate with only their king's help.

use std::collections::BTreeMap;

use geometry::{Side, Symbol};
use itertools::Itertools;
use rules::{ArmyPiece, Variant};

use super::{Endgame, Mates};
use crate::parallel::map_all;

/// These limits keep a review instant.
const MOST_SQUARES: usize = 144;
const MOST_STEPS: usize = 1 << 16;

/// Each piece's [`Endgame`] with its own king against the bare enemy king, on the variant's board.
///
/// Only a small table is solved: the board has at most 144 squares, and the piece not very many paths.
/// The king itself is left out. So is any piece that promotes, and any that has, or whose king has, a zone
/// or moves that depend on its square. All are left out if [the rules change what mate means](Variant::departures).
#[must_use]
pub fn lone_mates(variant: &Variant) -> BTreeMap<Symbol, Mates> {
    let is_plain =
        |piece: &&ArmyPiece| piece.zone().is_none() && piece.usual_moves() == piece.piece();
    let royal = variant.known_rules().royal().map(Symbol::from);
    let [Some(white_king), Some(black_king)] =
        Side::BOTH.map(|side| variant.piece(royal?.for_side(side)).filter(is_plain))
    else {
        return BTreeMap::new();
    };
    if variant.shape().area() > MOST_SQUARES || !variant.departures().is_empty() {
        return BTreeMap::new();
    }
    let board = variant.open_board();
    // On a board that looks the same from both sides, Black's endgame is White's turned round.
    let is_plain_board = board.empty_squares().len() == board.shape().area();
    let endgame = |piece: &ArmyPiece| {
        let (moves, side) = if is_plain_board {
            (piece.piece().for_side(piece.side()), Side::White)
        } else {
            (piece.piece().clone(), piece.side())
        };
        let kings =
            if side == Side::White { [white_king, black_king] } else { [black_king, white_king] };
        Endgame {
            pieces: vec![moves],
            kings: Some(kings.map(|king| king.piece().clone())),
            board: board.clone(),
            most_steps: MOST_STEPS,
        }
    };
    let pieces = variant
        .pieces()
        .iter()
        .filter(is_plain)
        .filter(|piece| Some(piece.kind()) != royal && !variant.promotes(piece))
        .collect_vec();
    let mut endgames = Vec::new();
    for endgame in pieces.iter().map(|piece| endgame(piece)) {
        if !endgames.contains(&endgame) {
            endgames.push(endgame);
        }
    }
    let solved = map_all(&endgames, |endgame| endgame.solve().ok());
    let answer = |piece: &ArmyPiece| {
        solved[endgames.iter().position(|other| *other == endgame(piece))?].clone()
    };
    pieces.into_iter().filter_map(|piece| Some((piece.symbol(), answer(piece)?))).collect()
}
