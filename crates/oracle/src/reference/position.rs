//! The moves of a whole position.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use geometry::{Bitboard, Board, CaptureOnTheWay, Cell, Piece, Square};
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

/// The moves of the piece on a square that capture on the way.
#[must_use]
pub fn position_captures_on_the_way(
    position: &Position,
    from: Square,
) -> BTreeSet<CaptureOnTheWay> {
    let (plain, mut by_effect) = (targets(position, from, Question::Captures), BTreeMap::new());
    let all: BTreeSet<_> = parts(position, from)
        .iter()
        .flat_map(|(piece, board)| super::captures_on_the_way(piece, board, from))
        .collect();
    for one in all.into_iter().filter(|one| !(one.victims == [one.to] && plain.contains(&one.to))) {
        by_effect.entry((one.to, BTreeSet::from_iter(one.victims.clone()))).or_insert(one);
    }
    by_effect.into_values().collect()
}

pub(super) fn can_pass(position: &Position, from: Square) -> bool {
    parts(position, from).iter().any(|(piece, board)| super::can_pass(piece, board, from))
}

/// The moves that the piece on a square has there, in parts. Each has a board whose zone is where it may end.
fn parts(position: &Position, from: Square) -> Vec<(Cow<'_, Piece>, Cow<'_, Board>)> {
    let Some(mover) = position.piece_at(from) else { return Vec::new() };
    let part = |(piece, ends): (_, Option<&Bitboard>)| {
        let mut board = Cow::Borrowed(position.board(mover.side()));
        if let Some(zone) = ends.into_iter().chain(mover.zone()).cloned().reduce(|a, b| a & b) {
            board =
                Cow::Owned(board.into_owned().with_zone(zone).expect("the zone is of this board"));
        }
        (usable(position, mover, piece, from), board)
    };
    let local = mover.local_moves().iter();
    let local = local.filter(|moves| moves.starts().is_none_or(|starts| starts.contains(from)));
    local
        .map(|moves| (moves.piece(), moves.ends()))
        .chain([(mover.piece(), None)])
        .map(part)
        .collect()
}

pub(super) fn targets(position: &Position, from: Square, question: Question) -> BTreeSet<Square> {
    let Some(mover) = position.piece_at(from) else { return BTreeSet::new() };
    let mut targets = BTreeSet::new();
    for (piece, board) in parts(position, from) {
        targets.extend(super::targets(&piece, &board, from.into(), question));
    }
    let is_spared = |other: &ArmyPiece| other.shuns_its_kind() && other.side() != mover.side();
    targets.retain(|&to| !(mover.shuns_its_kind() && position.piece_at(to).is_some_and(is_spared)));
    targets
}

/// The rays that a mover may use: if it shuns its kind, none whose hurdle is of that kind.
fn usable<'a>(
    position: &Position,
    mover: &ArmyPiece,
    piece: &'a Piece,
    from: Square,
) -> Cow<'a, Piece> {
    if !mover.shuns_its_kind() {
        return Cow::Borrowed(piece);
    }
    let board = position.board(mover.side());
    let rays = piece.rays().iter().copied().filter(|&ray| {
        let mut line =
            leaps(board.shape(), ray.legs()[0], from, Ending::of(ray)).map(|leap| leap.to);
        let hurdle =
            line.find(|&square| matches!(board.get(square), Some(Cell::Wall | Cell::Enemy)));
        !hurdle.and_then(|square| position.piece_at(square)).is_some_and(ArmyPiece::shuns_its_kind)
    });
    Cow::Owned(Piece::new(rays).expect("a part of a piece is within its limits"))
}
