//! Writes a whole FEN, or an SFEN.

use geometry::{Fen, Notation, Side, Symbol};
use itertools::Itertools;

use super::rights;
use crate::compiled::Compiled;
use crate::position::{Board, Cell, Flag, Position};
use crate::rule::drops;

pub(crate) fn fen(rules: &Compiled, position @ Position { board, state }: &Position) -> String {
    let mut fields = vec![board_field(rules, board)];
    if rules.game.drops.are_allowed || rules.game.drops.has_gating {
        let mut letters =
            pockets(rules, board).map(|(symbol, count)| symbol.to_string().repeat(count as usize));
        fields[0] = format!("{}[{}]", fields[0], letters.join(""));
    }
    fields.push(if state.mover == Side::White { "w" } else { "b" }.to_owned());
    let rights = Side::BOTH.map(|side| rights::written(rules, position, side)).concat();
    // The programs that use these names have no field for castling.
    if !(rights.is_empty() && rules.shape.has_glinskis_names()) {
        fields.push(or_dash(rights));
    }
    fields.push(match state.lion_taken_on {
        Some(square) => format!(":{}", rules.name(square)),
        None => or_dash(board.flagged(Flag::Passed).map(|mark| rules.name(mark)).join("")),
    });
    if rules.game.endings.counts_checks {
        fields.push(state.checks.iter().join("+"));
    }
    format!("{} {} {}", fields.join(" "), state.clock, state.number)
}

/// `ply` is the number of its move, which counts both sides'.
pub(crate) fn sfen(rules: &Compiled, Position { board, state }: &Position, ply: u64) -> String {
    let counted = |(symbol, count): (Symbol, u32)| {
        if count == 1 { symbol.to_string() } else { format!("{count}{symbol}") }
    };
    let is_white = state.mover == Side::White;
    let hand = match state.lion_taken_on {
        Some(square) if !rules.game.drops.are_allowed => {
            Notation::Shogi.format(rules.square(square), rules.shape)
        }
        _ => or_dash(pockets(rules, board).map(counted).collect()),
    };
    format!("{} {} {hand} {ply}", board_field(rules, board), if is_white { 'b' } else { 'w' })
}

/// The pieces in hand with their numbers: White's and then Black's, each in the reverse of the army's order.
fn pockets(rules: &Compiled, board: &Board) -> impl Iterator<Item = (Symbol, u32)> {
    let pieces = Side::BOTH.into_iter().flat_map(|side| drops::pocket(rules, board, side).rev());
    pieces.map(|piece| (rules.piece(piece).symbol, board.in_pocket(&[piece])))
}

fn board_field(rules: &Compiled, board: &Board) -> String {
    let cell = |square| board.cell(rules.index(square));
    let fen = Fen::from_fn(rules.shape, |square| match cell(square) {
        Cell::Empty => rules.variant.empty_board().is_absent(square).then_some(Symbol::ABSENT),
        Cell::Wall => Some(Symbol::WALL),
        Cell::Piece(piece) | Cell::FormerPawn(piece) => Some(rules.piece(piece).symbol),
    });
    fen.with_tildes(|square| matches!(cell(square), Cell::FormerPawn(_))).customary()
}

fn or_dash(field: String) -> String {
    if field.is_empty() { "-".to_owned() } else { field }
}
