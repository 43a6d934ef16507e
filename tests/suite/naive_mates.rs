//! A naive solver of endgames against a bare king, on the reference's moves.

use std::collections::HashMap;

use geometry::{Board, Cell, Piece, Side, Square};
use itertools::Itertools;
use oracle::reference;

/// White's king, the pieces, and Black's king. A captured piece is `None`.
pub type Men = Vec<Option<Square>>;

/// Plays every move forward from every position, again and again, until nothing changes.
pub struct Naive {
    pub board: Board,
    pub pieces: Vec<Piece>,
}

impl Naive {
    fn black(&self) -> usize {
        self.pieces.len() - 1
    }

    fn seen_by(&self, men: &Men, mover: usize) -> Board {
        let mut board = self.board.clone();
        for (man, &square) in men.iter().enumerate() {
            let is_enemy = (man == self.black()) != (mover == self.black());
            if let Some(square) = square {
                board.set(square, if is_enemy { Cell::Enemy } else { Cell::Wall }).unwrap();
            }
        }
        board
    }

    pub fn side(&self, side: Side) -> std::ops::Range<usize> {
        if side == Side::White { 0..self.black() } else { self.black()..self.pieces.len() }
    }

    pub fn is_in_check(&self, men: &Men, side: Side) -> bool {
        let king = men[self.side(side).start].unwrap();
        self.side(!side).any(|man| {
            men[man].is_some_and(|from| {
                let (piece, board) = (&self.pieces[man], self.seen_by(men, man));
                // The bare king is the only enemy, so it is the victim of any capture on the way.
                reference::captures(piece, &board, from).contains(&king)
                    || !reference::captures_on_the_way(piece, &board, from).is_empty()
            })
        })
    }

    /// The positions after each move, of which some leave the mover in check.
    pub fn after(&self, men: &Men, side: Side) -> Vec<Men> {
        let mut all = Vec::new();
        for (man, from) in self.side(side).filter_map(|man| Some((man, men[man]?))) {
            let (piece, board) = (&self.pieces[man], self.seen_by(men, man));
            for to in reference::quiet_moves(piece, &board, from)
                .into_iter()
                .chain(reference::captures(piece, &board, from))
                .chain(reference::can_pass(piece, &board, from).then_some(from))
            {
                let mut next =
                    men.iter().map(|&square| square.filter(|&square| square != to)).collect_vec();
                next[man] = Some(to);
                all.push(next);
            }
        }
        all
    }

    /// Every legal position with White to move, with the moves to mate if it is won.
    pub fn solve(&self) -> HashMap<Men, Option<u32>> {
        let places = |man| {
            let captured = (man != 0 && man != self.black()).then_some(None);
            self.board.empty_squares().iter().map(Some).chain(captured).collect_vec()
        };
        let all = (0..self.pieces.len()).map(places).multi_cartesian_product();
        let all = all.filter(|men| men.iter().flatten().all_unique()).collect_vec();
        let numbers: HashMap<&Men, usize> = all.iter().zip(0..).collect();
        let [white_checked, black_checked] =
            Side::BOTH.map(|side| all.iter().map(|men| self.is_in_check(men, side)).collect_vec());
        let legal_moves = |side, own: &[bool], enemy: &[bool]| {
            let from = |(men, &is_illegal): (&Men, &bool)| {
                let after = if is_illegal { Vec::new() } else { self.after(men, side) };
                after.iter().map(|men| numbers[men]).filter(|&next| !own[next]).collect_vec()
            };
            all.iter().zip(enemy).map(from).collect_vec()
        };
        let white = legal_moves(Side::White, &white_checked, &black_checked);
        let black = legal_moves(Side::Black, &black_checked, &white_checked);
        let mut won = vec![None; all.len()];
        for moves in 1.. {
            let is_lost = |&next: &usize| {
                black[next].iter().all(|&reply| won[reply].is_some())
                    && (black_checked[next] || !black[next].is_empty())
            };
            let new = (0..all.len())
                .filter(|&number| won[number].is_none() && white[number].iter().any(is_lost))
                .collect_vec();
            if new.is_empty() {
                break;
            }
            for number in new {
                won[number] = Some(moves);
            }
        }
        itertools::izip!(all.clone(), won, black_checked)
            .filter(|&(.., is_illegal)| !is_illegal)
            .map(|(men, won, _)| (men, won))
            .collect()
    }
}
