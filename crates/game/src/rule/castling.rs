//! Castling, for any two pieces on any rank, and the rights to it.

use geometry::{Side, Square};
use rules::Facing;

use super::Fault;
use crate::board::{Cell, Index};
use crate::compiled::Compiled;
use crate::moves::{Action, Gate, PackedMove};
use crate::node::Node;

/// The king and the rooks that a side may still castle with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rights {
    /// There is a king exactly if there is a rook.
    pub(crate) king: Option<Index>,
    /// On the kingside, and on the queenside.
    pub(crate) rooks: [Option<Index>; 2],
}

impl Rights {
    pub(crate) fn grant(&mut self, king: Index, rook: Index) {
        self.king = Some(king);
        self.rooks[usize::from(rook < king)] = Some(rook);
    }

    /// Ends the rights that need the piece on a square.
    #[inline]
    pub(crate) fn lose(&mut self, index: Index) {
        let Some(king) = self.king else { return };
        self.rooks = self.rooks.map(|rook| rook.filter(|&rook| rook != index && king != index));
        self.king = self.king.filter(|_| self.rooks != [None; 2]);
    }
}

impl Compiled {
    /// The squares of a side's castling rank, from file a.
    pub(crate) fn castling_rank(
        &self,
        side: Side,
    ) -> impl DoubleEndedIterator<Item = Index> + Clone {
        let rank = self.game.castling.rank;
        let from_top = (self.shape.height() - 1).checked_sub(rank);
        let rank = from_top.map(|from_top| if side == Side::White { rank } else { from_top });
        (0..self.shape.width()).filter_map(move |file| Some(self.index(Square::new(file, rank?))))
    }

    /// Where the king and the rook go; `None` if either square is off the board, or a hole.
    pub(crate) fn castling_ends(&self, one: PackedMove) -> Option<[Index; 2]> {
        let castling = &self.game.castling;
        let files = if one.to > one.from {
            [castling.kingside_file, castling.kingside_file.checked_sub(1)?]
        } else {
            [castling.queenside_file, castling.queenside_file.checked_add(1)?]
        };
        let ends = files.map(|file| Square::new(file, self.square(one.from).rank()));
        let squares = self.variant.empty_board().empty_squares();
        ends.iter().all(|&end| squares.contains(end)).then(|| ends.map(|end| self.index(end)))
    }
}

impl Node<'_> {
    /// The piece that would castle: the only one of its type on the rank, or else the one on its own file.
    pub(crate) fn castling_king(&self, side: Side) -> Option<Index> {
        let castling = &self.rules.game.castling;
        let is_king = |&index: &Index| {
            self.piece_at(index).is_some_and(|piece| {
                piece.side == side
                    && castling.kings[side as usize].is_some_and(|king| piece.kind == king)
            })
        };
        let mut kings = self.rules.castling_rank(side).filter(is_king);
        let is_alone = kings.clone().count() == 1;
        kings.find(|&king| is_alone || self.rules.square(king).file() == castling.king_file)
    }

    pub(crate) fn is_castling_rook(&self, index: Index, side: Side) -> bool {
        let rooks = &self.rules.game.castling.rooks[side as usize];
        self.piece_at(index).is_some_and(|piece| piece.side == side && rooks.contains(piece.kind))
    }

    #[inline]
    pub(crate) fn add_castlings(&self, list: &mut Vec<PackedMove>) {
        let Rights { king: Some(king), rooks } = self.state.rights[self.state.mover as usize]
        else {
            return;
        };
        let castlings =
            rooks.into_iter().flatten().map(|rook| PackedMove::new(king, rook, Action::Castling));
        list.extend(castlings.filter(|&one| self.fault_in_room(one).is_none()));
    }

    /// All that the king and the rook cross or land on must be empty, but for themselves.
    pub(crate) fn fault_in_room(&self, one: PackedMove) -> Option<Fault> {
        let Some([king_end, rook_end]) = self.rules.castling_ends(one) else {
            return Some(Fault::NoRoomToCastle);
        };
        let mut crossed = span(one.from, king_end).chain(span(one.to, rook_end));
        crossed
            .find(|&index| index != one.from && index != one.to && !self.board.is_empty(index))
            .map(Fault::CastlingBlocked)
    }

    /// A royal king may not start on or cross a square where it would be in check. Where it lands
    /// is judged after the move.
    pub(crate) fn fault_on_the_kings_way(&mut self, one: PackedMove) -> Option<Fault> {
        let (us, checkpoint, [end, _]) =
            (self.state.mover, self.board.checkpoint(), self.rules.castling_ends(one)?);
        let is_king = self.piece_at(one.from)?.is_king;
        if !is_king && !self.pseudo_royals(us).contains(&one.from) {
            return None;
        }
        let may_face = self.rules.game.legality.facing != Facing::Forbidden;
        let (king, holes) =
            (self.board.replace(one.from, Cell::Empty), self.rules.variant.empty_board());
        let mut way = span(one.from, end).filter(|&index| index != end || index == one.from);
        let fault = way.find_map(|square| {
            if !holes.empty_squares().contains(self.rules.square(square)) {
                return None;
            }
            let attacker =
                self.attacker_of(square, !us).filter(|_| is_king || !self.is_sheltered(square, us));
            if let Some(attacker) = attacker {
                return Some(Fault::CastlesThroughCheck {
                    square,
                    attacker: self.placed(attacker),
                });
            }
            (!may_face && self.would_face(king, square)).then_some(Fault::KingsFace)
        });
        self.board.go_back_to(checkpoint);
        fault
    }

    fn would_face(&mut self, king: Cell, square: Index) -> bool {
        let checkpoint = self.board.checkpoint();
        self.board.replace(square, king);
        let faces = self.kings_face();
        self.board.go_back_to(checkpoint);
        faces
    }

    pub(crate) fn castle(&mut self, one: PackedMove) {
        let ends = self.rules.castling_ends(one).expect("castling has room");
        let pieces = [one.from, one.to].map(|start| self.board.replace(start, Cell::Empty));
        for (end, piece) in ends.into_iter().zip(pieces) {
            self.board.replace(end, piece);
        }
    }

    /// The two squares of UCI: the king's own move, unless that could be taken for a plain one.
    pub(crate) fn castling_as_written(&self, one: PackedMove) -> [Index; 2] {
        let end = self.rules.castling_ends(one).map_or(one.to, |[end, _]| end);
        let mut is_plain_move = false;
        self.for_each_target(one.from, |to| is_plain_move |= to == end);
        match one.gate {
            Gate::AtRook(_) => [one.to, one.from],
            Gate::None | Gate::AtStart(_)
                if is_plain_move || self.rules.game.castling.is_chess960 =>
            {
                [one.from, one.to]
            }
            Gate::None | Gate::AtStart(_) => [one.from, end],
        }
    }
}

/// The squares of one rank from one to another, both included.
fn span(a: Index, b: Index) -> impl Iterator<Item = Index> {
    a.min(b)..=a.max(b)
}
