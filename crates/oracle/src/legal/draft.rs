//! A whole FEN that can be changed piece by piece.

use std::collections::BTreeMap;
use std::fmt;

use game::{Game, Rules};
use geometry::{Fen, Shape, Side, Square, Symbol};
use itertools::Itertools;

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub(super) shape: Shape,
    pub(super) pieces: BTreeMap<Square, Symbol>,
    /// The squares of the pieces that were pawns.
    pub(super) tildes: Vec<Square>,
    pub(super) pockets: String,
    pub(super) mover: Side,
    pub(super) rights: String,
    pub(super) marks: String,
    /// The checks, the clock and the number.
    counters: String,
}

impl Draft {
    pub(super) fn of(game: &Game) -> Self {
        let fen = game.variant().read_fen(&game.fen()).expect("a game's FEN reads back");
        let mut fields = fen.later_fields();
        Self {
            shape: fen.shape(),
            pieces: fen.symbols().collect(),
            tildes: fen
                .symbols()
                .map(|(square, _)| square)
                .filter(|&square| fen.has_tilde_at(square))
                .collect(),
            pockets: fen.pockets().unwrap_or_default().to_owned(),
            mover: fen.side_to_move(),
            rights: fields.next().unwrap_or_default().replace('-', ""),
            marks: fields.next().unwrap_or_default().replace('-', ""),
            counters: fields.join(" "),
        }
    }

    /// `None` if the position is impossible. That includes a check on the side that has just moved,
    /// which a game refuses only for a true king.
    pub(super) fn game(&self, rules: &Rules) -> Option<Game> {
        let game = rules.game(&self.to_string()).ok()?;
        let has_other_royals =
            rules.variant().game_rules().is_ok_and(|game| game.extinction.is_pseudo_royal);
        let turned = || Self { mover: !self.mover, ..self.clone() }.to_string();
        if has_other_royals && rules.game(&turned()).is_ok_and(|game| game.is_check()) {
            None
        } else {
            Some(game)
        }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = Fen::from_fn(self.shape, |square| self.pieces.get(&square).copied())
            .with_tildes(|square| self.tildes.contains(&square));
        let [rights, marks] =
            [&self.rights, &self.marks].map(|field| if field.is_empty() { "-" } else { field });
        let side = if self.mover == Side::White { 'w' } else { 'b' };
        write!(f, "{board}[{}] {side} {rights} {marks} {}", self.pockets, self.counters)
    }
}
