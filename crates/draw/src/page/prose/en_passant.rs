//! En passant.

use geometry::{LocalMoves, Piece};
use rules::ArmyPiece;

use super::{Prose, joined, subject};

impl Prose<'_> {
    pub(super) fn en_passant(&self) -> Vec<String> {
        let has_first_move = |piece: &ArmyPiece| {
            piece
                .local_moves()
                .iter()
                .map(LocalMoves::piece)
                .chain(
                    piece
                        .moves_until_moved()
                        .filter(|_| self.rules.royal() != Some(piece.kind().letter())),
                )
                .flat_map(Piece::rays)
                .any(|ray| piece.first_moves().rays().contains(ray))
        };
        self.by_side(|view| {
            let types = view.own(&self.rules.en_passant.types);
            let capturers = subject(&view.names(|piece| self.is_pawn(piece) || types.contains(piece.kind())))?;
            let victims = self.names(|piece| piece.side() != view.side && has_first_move(piece));
            let victims = Some(joined(&victims, "or")).filter(|victims| !victims.is_empty())?;
            let within = view.limit(&self.rules.en_passant.regions)?;
            let has_others = !view.names(|piece| !self.is_pawn(piece) && types.contains(piece.kind())).is_empty();
            let unless = if has_others { " This does not apply where it could move to that square anyway." } else { "" };
            Some(format!(
                "{capturers} may capture an enemy {victims} that has just used its long first move to pass a square{within} where it could have been captured. \
                 It moves to that square, and may do so only on the very next turn.{unless}"
            ))
        })
    }
}
