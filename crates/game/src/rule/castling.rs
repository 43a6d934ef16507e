//! Castling, for any two pieces on any rank, and the rights to it.

use geometry::{Side, Square};
use rules::{Facing, Wing};

use super::{Fault, check, facing, placed, walling};
use crate::compiled::Compiled;
use crate::position::{Action, Board, Cell, Checkpoint, Index, PackedMove, Position, Rights};

/// The squares of a side's castling rank, from file a.
pub(crate) fn rank(rules: &Compiled, side: Side) -> impl DoubleEndedIterator<Item = Index> + Clone {
    let rank = rules.army(side).castling_rank;
    (0..rules.shape.width()).filter_map(move |file| Some(rules.index(Square::new(file, rank?))))
}

/// Where the king and the rook go; `None` if either square is off the board, or a hole.
#[inline]
pub(crate) fn ends(rules: &Compiled, side: Side, one: PackedMove) -> Option<[Index; 2]> {
    let Action::Castling(way) = one.action else { return None };
    rules.army(side).castlings[usize::from(way)].ends
}

pub(crate) fn wing(one: PackedMove) -> Wing {
    if one.to > one.from { Wing::Kingside } else { Wing::Queenside }
}

/// The piece that would castle: the only one of its type on the rank, or else the one on its own file.
pub(crate) fn king(rules: &Compiled, board: &Board, side: Side) -> Option<Index> {
    let castling = &rules.game.castling;
    let is_king = |&index: &Index| {
        rules.piece_at(board, index).is_some_and(|piece| {
            piece.side == side
                && castling.kings[side as usize].is_some_and(|king| piece.kind == king)
        })
    };
    let mut kings = rank(rules, side).filter(is_king);
    let is_alone = kings.clone().count() == 1;
    kings.find(|&king| is_alone || rules.square(king).file() == castling.king_file)
}

pub(crate) fn is_rook(rules: &Compiled, board: &Board, index: Index, side: Side) -> bool {
    let rooks = &rules.game.castling.rooks[side as usize];
    rules
        .piece_at(board, index)
        .is_some_and(|piece| piece.side == side && rooks.contains(piece.kind))
}

pub(crate) fn grant(rights: &mut Rights, king: Index, rook: Index) {
    rights.king = Some(king);
    rights.rooks[usize::from(rook < king)] = Some(rook);
}

/// Ends the rights whose king or rook has moved, or been removed.
#[inline]
pub(crate) fn end_rights(Position { board, state }: &mut Position, since: Checkpoint) {
    for rights in &mut state.rights {
        let Some(king) = rights.king else { continue };
        for changed in board.changed_since(since) {
            for rook in &mut rights.rooks {
                if changed == king || *rook == Some(changed) {
                    *rook = None;
                }
            }
        }
        if rights.rooks == [None; 2] {
            rights.king = None;
        }
    }
}

/// The castlings that a side has the right to.
#[inline]
pub(crate) fn by_right(
    rules: &Compiled,
    side: Side,
    Rights { king, rooks }: Rights,
) -> impl Iterator<Item = PackedMove> {
    rules.army(side).castlings.iter().zip(0..=u8::MAX).filter_map(move |(way, place)| {
        Some(PackedMove::new(king?, rooks[way.wing as usize]?, Action::Castling(place)))
    })
}

/// Those of the side to move that have room.
#[inline]
pub(crate) fn pseudo_legal(
    rules: &Compiled,
    position: &Position,
) -> impl Iterator<Item = PackedMove> {
    let rights = position.state.rights[position.state.mover as usize];
    by_right(rules, position.state.mover, rights)
        .filter(|&one| fault_in_room(rules, position, one).is_none())
}

/// All that the king and the rook cross or land on must be empty, but for themselves.
#[inline]
pub(crate) fn fault_in_room(
    rules: &Compiled,
    position: &Position,
    one: PackedMove,
) -> Option<Fault> {
    let Some([king_end, rook_end]) = ends(rules, position.state.mover, one) else {
        return Some(Fault::NoRoomToCastle);
    };
    for (start, end) in [(one.from, king_end), (one.to, rook_end)] {
        for index in span(start, end) {
            if rules.is_absent(index) {
                return Some(Fault::NoRoomToCastle);
            }
            if !position.board.is_empty(index) && index != one.from && index != one.to {
                return Some(Fault::CastlingBlocked(index));
            }
        }
    }
    None
}

/// Where a royal king may not be in check, with itself lifted off the board: its start, and the squares
/// that it crosses. Where it lands is judged after the move.
#[inline]
pub(crate) fn kings_way(rules: &Compiled, start: Index, end: Index) -> impl Iterator<Item = Index> {
    span(start, end)
        .filter(move |&index| (index != end || index == start) && !rules.holes.contains(index))
}

pub(crate) fn fault_on_the_way(
    rules: &Compiled,
    position: &mut Position,
    one: PackedMove,
) -> Option<Fault> {
    let (us, board) = (position.state.mover, &mut position.board);
    let (is_king, [end, _]) = (rules.piece_at(board, one.from)?.is_king, ends(rules, us, one)?);
    if !is_king && !check::pseudo_royals(rules, board, us).contains(&one.from) {
        return None;
    }
    let checkpoint = board.checkpoint();
    let king = board.lift(one.from);
    walling::place(rules, board, one);
    let fault = kings_way(rules, one.from, end).find_map(|square| {
        if let Some(attacker) = check::checker(rules, board, square, us)
            && (is_king || !check::is_sheltered(rules, board, square, us))
        {
            return Some(Fault::CastlesThroughCheck { square, attacker: placed(board, attacker) });
        }
        if rules.game.legality.facing == Facing::Forbidden {
            fault_if_on(rules, board, king, square)
        } else {
            None
        }
    });
    board.go_back_to(checkpoint);
    fault
}

/// Whether the king would face the other from a square.
fn fault_if_on(rules: &Compiled, board: &mut Board, king: Cell, square: Index) -> Option<Fault> {
    let checkpoint = board.checkpoint();
    if !board.is_empty(square) {
        board.lift(square);
    }
    board.put(square, king);
    let fault = facing::fault(rules, board);
    board.go_back_to(checkpoint);
    fault
}

pub(crate) fn castle(rules: &Compiled, Position { board, state }: &mut Position, one: PackedMove) {
    let ends = ends(rules, state.mover, one).expect("castling has room");
    let pieces = [one.from, one.to].map(|start| board.lift(start));
    for (end, piece) in ends.into_iter().zip(pieces) {
        board.put(end, piece);
    }
}

/// The squares of one rank from one to another, both included.
#[inline]
#[expect(
    clippy::cast_possible_truncation,
    clippy::range_plus_one,
    reason = "an inclusive range is slower"
)]
fn span(a: Index, b: Index) -> impl Iterator<Item = Index> {
    (u32::from(a.min(b))..u32::from(a.max(b)) + 1).map(|index| index as Index)
}
