//! A piece's plain moves, with the promotions that they allow or demand.

use crate::board::{Cell, Index, PieceId};
use crate::compiled::PieceRules;
use crate::moves::{Action, PackedMove};
use crate::node::Node;

impl Node<'_> {
    #[inline]
    pub(crate) fn add_moves_from(&self, from: Index, list: &mut Vec<PackedMove>) {
        let Some(piece) = self.piece_at(from) else { return };
        if !piece.promotes_as_pawn && piece.promoted.is_none() && piece.dead_ends.is_none() {
            return self
                .for_each_target(from, |to| list.push(PackedMove::new(from, to, Action::Plain)));
        }
        let zone = &self.rules.army(piece.side).promotion_zone;
        let starts_in_zone = zone.contains(from);
        self.for_each_target(from, |to| {
            let must_promote =
                (starts_in_zone || zone.contains(to)) && self.add_promotions(piece, from, to, list);
            if !must_promote
                && !piece.dead_ends.as_ref().is_some_and(|squares| squares.contains(to))
            {
                list.push(PackedMove::new(from, to, Action::Plain));
            }
        });
    }

    /// For a move that starts or ends in the zone. Tells whether it must promote.
    fn add_promotions(
        &self,
        piece: &PieceRules,
        from: Index,
        to: Index,
        list: &mut Vec<PackedMove>,
    ) -> bool {
        let (promotion, army) = (&self.rules.game.promotion, self.rules.army(piece.side));
        let ends_in_zone = army.promotion_zone.contains(to);
        let as_pawn = piece.promotes_as_pawn && ends_in_zone;
        for &choice in
            army.promotion_choices.iter().filter(|&&choice| as_pawn && self.is_within_limit(choice))
        {
            list.push(PackedMove::new(from, to, Action::PawnPromotion(choice)));
        }
        let promoted = piece
            .promoted
            .filter(|&promoted| (ends_in_zone || !piece.is_pawn) && self.is_within_limit(promoted));
        list.extend(
            promoted.map(|promoted| PackedMove::new(from, to, Action::PiecePromotion(promoted))),
        );
        as_pawn && promotion.is_mandatory_for_pawns
            || promoted.is_some() && !piece.is_pawn && promotion.is_mandatory_for_pieces
    }

    fn is_within_limit(&self, piece: PieceId) -> bool {
        let piece = self.rules.piece(piece);
        let limit = self
            .rules
            .game
            .promotion
            .limits
            .get(&piece.kind.letter())
            .filter(|_| !piece.kind.is_promoted());
        limit.is_none_or(|&limit| self.board.count(&piece.alike) < limit)
    }

    pub(crate) fn promote(&mut self, one: PackedMove) {
        let drops = &self.rules.game.drops;
        let promoted = match (one.action, self.board.replace(one.from, Cell::Empty)) {
            (Action::PawnPromotion(piece), _)
                if drops.captures_to_hand && !drops.keeps_promotion =>
            {
                Cell::FormerPawn(piece)
            }
            (Action::PiecePromotion(piece), Cell::FormerPawn(_)) => Cell::FormerPawn(piece),
            (Action::PawnPromotion(piece) | Action::PiecePromotion(piece), _) => Cell::Piece(piece),
            (_, unchanged) => unchanged,
        };
        self.board.replace(one.to, promoted);
    }
}
