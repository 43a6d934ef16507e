//! The moves of a whole position.

use std::collections::BTreeSet;

use geometry::{Bitboard, Cell, LocalMoves, Piece, Square};
use rules::{ArmyPiece, Move, Position};

use super::Question;
use super::lines::{Ending, leaps};

/// The moves of the side to move.
#[must_use]
pub fn position_moves(position: &Position) -> BTreeSet<Move> {
    let pieces = position.pieces().filter(|(_, piece)| piece.side() == position.side_to_move());
    let moves = pieces.flat_map(|(from, _)| {
        targets(position, from, Question::Moves).into_iter().map(move |to| Move { from, to })
    });
    moves.collect()
}

/// The squares that the piece on a square attacks; none if there is no piece.
#[must_use]
pub fn position_attacks(position: &Position, from: Square) -> BTreeSet<Square> {
    targets(position, from, Question::Attacks)
}

pub(super) fn targets(position: &Position, from: Square, question: Question) -> BTreeSet<Square> {
    let Some(mover) = position.piece_at(from) else { return BTreeSet::new() };
    let allows =
        |squares: Option<&Bitboard>, square| squares.is_none_or(|squares| squares.contains(square));
    let everywhere = LocalMoves::new(mover.piece().clone());
    let mut targets = BTreeSet::new();
    for moves in
        mover.local_moves().iter().chain([&everywhere]).filter(|moves| allows(moves.starts(), from))
    {
        let piece = usable(position, mover, moves.piece(), from);
        let reached = super::targets(&piece, position.board(mover.side()), from.into(), question);
        targets.extend(
            reached.into_iter().filter(|&to| allows(moves.ends(), to) && allows(mover.zone(), to)),
        );
    }
    let is_spared = |other: &ArmyPiece| other.shuns_its_kind() && other.side() != mover.side();
    targets.retain(|&to| !(mover.shuns_its_kind() && position.piece_at(to).is_some_and(is_spared)));
    targets
}

/// The rays that a mover may use: if it shuns its kind, none whose hurdle is of that kind.
fn usable(position: &Position, mover: &ArmyPiece, piece: &Piece, from: Square) -> Piece {
    if !mover.shuns_its_kind() {
        return piece.clone();
    }
    let board = position.board(mover.side());
    let rays = piece.rays().iter().copied().filter(|&ray| {
        let mut line =
            leaps(board.shape(), ray.legs()[0], from, Ending::of(ray)).map(|leap| leap.to);
        let hurdle =
            line.find(|&square| matches!(board.get(square), Some(Cell::Wall | Cell::Enemy)));
        !hurdle.and_then(|square| position.piece_at(square)).is_some_and(ArmyPiece::shuns_its_kind)
    });
    Piece::new(rays).expect("a part of a piece is within its limits")
}
