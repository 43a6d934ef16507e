//! How UCI names a castling, so that no two moves have one text.

use crate::compiled::Compiled;
use crate::position::{Gate, Index, PackedMove, Position};
use crate::rule::castling;

/// Its two squares, and then the king's end if they do not tell it from another castling.
pub(crate) fn as_written(
    rules: &Compiled,
    position: &Position,
    one: PackedMove,
) -> ([Index; 2], Option<Index>) {
    let side = position.state.mover;
    let all = || castling::by_right(rules, side, position.state.rights[side as usize]);
    let others = |own: PackedMove| all().filter(move |other| other.action != own.action);
    let end = |one: PackedMove| castling::ends(rules, side, one).map_or(one.to, |[end, _]| end);
    // The king's own move is named, unless that could be taken for another.
    let names_rook = |one: PackedMove| {
        rules.game.castling.is_chess960
            || end(one) == one.from && rules.game.passing[side as usize]
            || is_kings_move(rules, position, one.from, end(one))
            || others(one).any(|other| end(other) == end(one))
    };
    let second = |one| if names_rook(one) { one.to } else { end(one) };
    let (squares, is_unclear) = match one.gate() {
        Gate::AtRook(_) => ([one.to, one.from], others(one).any(|other| other.to == one.to)),
        Gate::None | Gate::AtStart(_) => (
            [one.from, second(one)],
            names_rook(one) && others(one).any(|other| second(other) == one.to),
        ),
    };
    (squares, is_unclear.then(|| end(one)))
}

fn is_kings_move(
    rules: &Compiled,
    Position { board, .. }: &Position,
    from: Index,
    to: Index,
) -> bool {
    let mut is_found = rules.source.leads(board, from, to);
    rules.source.for_each_first_target(board, from, &mut |target| is_found |= target == to);
    is_found
}
