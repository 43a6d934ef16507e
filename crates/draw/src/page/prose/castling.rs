//! Castling.

use geometry::{Coordinates, Side, Square};
use itertools::Itertools;
use rules::{ArmyPiece, Move, Wing};

use super::{Prose, View, a, any, those_that_hold};

impl Prose<'_> {
    pub(super) fn castling(&self) -> Vec<String> {
        let Ok(start) = &self.start else { return Vec::new() };
        let name = |square| start.piece_at(square).map_or(String::new(), ArmyPiece::title);
        let file = |square: Square| Coordinates::new(self.variant.shape()).file_label(square);
        let way = |one: Move| {
            if one.from == one.to {
                format!("the {} stays on file {}", name(one.from), file(one.to))
            } else {
                format!(
                    "the {} goes from file {} to file {}",
                    name(one.from),
                    file(one.from),
                    file(one.to)
                )
            }
        };
        let mut sentences = self.by_side(|view| {
            let ways = start.castling_rights(view.side).into_iter().map(|[king, rook]| format!("{} and {}", way(king), way(rook))).join(", or ");
            (!ways.is_empty()).then(|| format!("Once in a game a player may castle, which moves two pieces along their rank in one turn: {ways}."))
        });
        let castling = &self.rules.castling;
        let all = Side::BOTH.into_iter().flat_map(|side| start.castling_rights(side));
        let mut king = all.map(|[king, _]| name(king.from)).next();
        if castling.is_allowed && castling.by_dropped_pieces && self.rules.drops.are_allowed {
            sentences.extend(self.by_side(|view| self.castling_by_drops(view)));
            king = king.or(self.name(castling.kings[0]));
        }
        let Some(king) = king else { return sentences };
        let is_royal =
            self.name(self.rules.king).into_iter().chain(self.pseudo_royals()).contains(&king);
        sentences.extend(those_that_hold([
            (true, "Neither piece may have moved before, and no other piece may stand on a square that they cross or land on."),
            (is_royal, &format!("The {king} may not castle out of check, into check, or across a square where it would be in check.")),
            (castling.is_opposite, "Once a player has castled, the other may not castle on the same side of the board."),
            (castling.is_chess960, "If the game begins with the first rank shuffled, as in Chess960, the two pieces castle to those same files."),
        ]));
        sentences
    }

    fn castling_by_drops(&self, view: View<'_>) -> Option<String> {
        let (castling, shape) = (&self.rules.castling, self.variant.shape());
        let king = self.name(*view.own(&castling.kings))?;
        let rooks = any(&view.names(|piece| view.own(&castling.rooks).contains(piece.kind())))?;
        let file = |&file: &u32| Coordinates::new(shape).file_label(Square::new(file, 0));
        let [kingside, queenside] =
            Wing::BOTH.map(|wing| castling.files(view.side, wing).iter().map(file).join(" or "));
        let rank = if castling.rank == 0 {
            "first rank".to_owned()
        } else {
            format!("own rank {}", castling.rank + 1)
        };
        Some(format!(
            "A drop that leaves {} on file {} of its player's {rank}, and {rooks} at an end of that rank, lets those two castle. \
             In one turn the {king} goes to file {kingside} with a partner on a later file, or to file {queenside} with one on an earlier file, \
             and the partner goes next to it, on its other side.",
            a(&king),
            file(&castling.king_file)
        ))
    }
}
