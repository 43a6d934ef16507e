//! Lists the moves on a board within 8 x 8, where a set is a word that stays in a register.

use geometry::{Bitboard, Square};

use super::moves::ON_ITS_BOARD;
use super::{Move, Position};

impl Position {
    /// Does all the table lookups before listing any move, so that the processor can overlap them.
    pub(super) fn add_moves_by_words(&self, own: u64, moves: &mut Vec<Move>) {
        let mut targets = [0; 64];
        for (targets, from) in targets.iter_mut().zip(squares(own)) {
            *targets = self.word_of_moves(from);
        }
        for (&targets, from) in targets.iter().zip(squares(own)) {
            for to in squares(targets) {
                moves.push(Move { from, to });
            }
        }
    }

    fn word_of_moves(&self, from: Square) -> u64 {
        let word = |set: &Bitboard| set.to_u64().expect(ON_ITS_BOARD);
        match self.piece_at(from) {
            Some(piece) if piece.zone().is_none() && !piece.shuns_its_kind() => {
                let moves =
                    piece.prepared.moves(self.board(piece.side()), from).expect(ON_ITS_BOARD);
                word(moves.quiet()) | word(moves.captures())
            }
            _ => word(&self.moves_from(from)),
        }
    }
}

fn squares(mut word: u64) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(Square::new(bit % 8, bit / 8))
    })
}
