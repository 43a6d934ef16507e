//! Moves as one engine writes them.

use std::collections::HashSet;

use game::{Game, Move, MoveKind};
use geometry::Numbering;
use itertools::Itertools;

/// What is known of an engine's way with moves, so that it can be sent moves in the same way.
pub(super) struct Spelling {
    pub(super) numbering: Numbering,
    pub(super) is_usi: bool,
    /// Whether it writes castling as `e1h1`; `None` until it has listed one.
    pub(super) castles_onto_rook: Option<bool>,
}

impl Spelling {
    pub(super) fn write(&self, game: &Game, one: Move) -> String {
        let text = if self.is_usi {
            one.usi()
        } else {
            let onto_rook = onto_rook(game, one).filter(|_| self.castles_onto_rook == Some(true));
            onto_rook.unwrap_or_else(|| one.uci())
        };
        match self.numbering {
            Numbering::FromZero if !self.is_usi => with_ranks_moved(&text, -1),
            _ => text,
        }
    }

    /// Rewrites each listed move in UCI, if it is a legal one in any notation; and learns from its form.
    pub(super) fn read(&mut self, game: &Game, counts: &mut [(String, u64)]) {
        let legal: HashSet<_> = game.legal_moves().iter().map(|one| one.uci()).collect();
        for (text, _) in counts {
            if self.numbering == Numbering::FromZero {
                *text = with_ranks_moved(text, 1);
            }
            if legal.contains(text) {
                continue;
            }
            let plain = text.to_lowercase().replace(['-', 'x'], "");
            // That is for `E1-G1` and `g1xf3`. It must not make the bishop's `Bxc3` a pawn's.
            let has_two_squares = plain.matches(|c: char| c.is_ascii_digit()).count() > 1;
            let meant = game.parse_move(text).ok();
            let Some(one) =
                meant.or_else(|| game.parse_move(&plain).ok().filter(|_| has_two_squares))
            else {
                continue;
            };
            self.is_usi |= *text == one.usi();
            if onto_rook(game, one) == Some(plain) {
                self.castles_onto_rook = Some(true);
            }
            *text = one.uci();
        }
        if game.legal_moves().iter().any(|one| one.is_castling()) {
            self.castles_onto_rook.get_or_insert(false);
        }
    }
}

/// A castling as the king's move onto its rook; `None` for another move, or one with a gate or a wall.
fn onto_rook(game: &Game, one: Move) -> Option<String> {
    let (MoveKind::Castling(rook), None, None) = (one.kind(), one.gated(), one.wall()) else {
        return None;
    };
    let shape = game.variant().shape();
    Some(format!("{}{}", shape.name(one.from()?), shape.name(rook)))
}

fn with_ranks_moved(text: &str, by: i64) -> String {
    let runs = text.chars().chunk_by(char::is_ascii_digit);
    let runs = runs.into_iter().map(|(_, run)| run.collect::<String>()).enumerate();
    runs.map(|(place, run)| match run.parse::<u32>() {
        Ok(rank) if place > 0 && !text.starts_with("0-") => (i64::from(rank) + by).to_string(),
        _ => run,
    })
    .collect()
}
