//! Writes a whole FEN, or an SFEN.

use geometry::{Side, Symbol};
use itertools::Itertools;

use crate::board::{Cell, Index};
use crate::node::Node;

impl Node<'_> {
    pub(crate) fn fen(&self) -> String {
        let (game, state) = (&self.rules.game, &self.state);
        let has_pockets = game.drops.are_allowed || game.drops.has_gating;
        let pockets = self
            .pockets()
            .map(|(symbol, count)| symbol.to_string().repeat(count as usize))
            .join("");
        let marks = state
            .marks
            .iter()
            .flat_map(|marks| &marks.squares)
            .map(|&mark| self.rules.square(mark))
            .join("");
        let fields = [
            Some(
                self.board_field()
                    + &if has_pockets { format!("[{pockets}]") } else { String::new() },
            ),
            Some(if state.mover == Side::White { "w" } else { "b" }.to_owned()),
            Some(or_dash(Side::BOTH.map(|side| self.rights_of(side)).concat())),
            Some(or_dash(marks)),
            game.endings.counts_checks.then(|| state.checks.iter().join("+")),
            Some(format!("{} {}", state.clock, state.number)),
        ];
        fields.into_iter().flatten().join(" ")
    }

    pub(crate) fn sfen(&self) -> String {
        let counted = |(symbol, count): (Symbol, u32)| {
            if count == 1 { symbol.to_string() } else { format!("{count}{symbol}") }
        };
        let is_white = self.state.mover == Side::White;
        let ply = 2 * u64::from(self.state.number) - u64::from(is_white);
        let hand = or_dash(self.pockets().map(counted).collect());
        format!("{} {} {hand} {ply}", self.board_field(), if is_white { 'b' } else { 'w' })
    }

    /// The pieces in hand with their numbers: White's and then Black's, each in the reverse of the army's order.
    pub(crate) fn pockets(&self) -> impl Iterator<Item = (Symbol, u32)> {
        let pieces = Side::BOTH.into_iter().flat_map(|side| self.rules.army(side).all.iter().rev());
        pieces
            .map(|&piece| (self.rules.piece(piece).symbol, self.board.in_pocket(&[piece])))
            .filter(|&(_, count)| count > 0)
    }

    fn board_field(&self) -> String {
        let run = |(count, cell): (usize, &Cell)| match *cell {
            Cell::Empty => count.to_string(),
            Cell::Wall => "*".repeat(count),
            Cell::Piece(piece) => self.rules.piece(piece).symbol.to_string().repeat(count),
            Cell::FormerPawn(piece) => format!("{}~", self.rules.piece(piece).symbol).repeat(count),
        };
        let ranks = self.board.cells().chunks(self.rules.shape.width() as usize).rev();
        ranks.map(|rank| rank.iter().dedup_with_count().map(run).join("")).join("/")
    }

    fn rights_of(&self, side: Side) -> String {
        let rights = self.state.rights[side as usize];
        let file = |index: Index| ('a'..='z').nth(self.rules.square(index).file() as usize);
        let rooks = rights.rooks.into_iter().zip(['k', 'q']);
        let rooks = rooks.filter_map(|(rook, wing)| Some((rook?, wing)));
        // As in X-FEN, files are written where a wing's letter would mean another rook.
        let has_files = self.rules.game.castling.is_chess960
            || rooks.clone().any(|(rook, wing)| self.rook_meant_by(wing, side) != Some(rook));
        let rooks = rooks.map(|(rook, wing)| file(rook).filter(|_| has_files).unwrap_or(wing));
        let is_implied = |gate: Index| {
            rights.rooks.contains(&Some(gate)) || !has_files && rights.king == Some(gate)
        };
        let gates = self.state.gates[side as usize]
            .iter()
            .filter(|&&gate| !is_implied(gate))
            .filter_map(|&gate| file(gate));
        rooks.chain(gates).map(|letter| Symbol::from(letter).for_side(side).letter()).collect()
    }
}

fn or_dash(field: String) -> String {
    if field.is_empty() { "-".to_owned() } else { field }
}
