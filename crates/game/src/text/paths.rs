//! Moves that name a square between their start and their end: `f5g6h6`, `7h6g5g`.

use std::ops::ControlFlow;

use geometry::{ConditionalCapture, History, Square};
use itertools::Itertools;

use crate::compiled::Compiled;
use crate::position::{Board, Index, Position};
use crate::{Move, MoveKind};

/// A piece whose paths take more steps is not followed to their end.
const MOST_STEPS: usize = 1 << 16;

/// The squares that some text in UCI or USI names in a row, and what follows them.
pub(super) fn squares_in<'a>(rules: &Compiled, text: &'a str) -> (Vec<Square>, &'a str) {
    let (mut squares, mut rest) = (Vec::new(), text);
    let is_digit = |c: char| c.is_ascii_digit();
    loop {
        let end = if rest.starts_with(is_digit) {
            rest.find(|c| !is_digit(c)).map(|letter| letter + 1)
        } else {
            let ranks = rest.trim_start_matches(|c| !is_digit(c));
            Some(rest.len() - ranks.trim_start_matches(is_digit).len())
        };
        let name = end.and_then(|end| rest.split_at_checked(end));
        let Some((Ok(square), after)) =
            name.map(|(name, after)| (rules.shape.parse_square(name), after))
        else {
            return (squares, rest);
        };
        squares.push(square);
        rest = after;
    }
}

/// Whether such text could mean a move. Its victims may come in any order. As on lishogi, it may also name an
/// empty square where the move would have captured.
pub(super) fn fits(
    rules: &Compiled,
    board: &Board,
    one: Move,
    (squares, suffix): &(Vec<Square>, &str),
) -> bool {
    let &[from, ref stops @ .., to] = &squares[..] else { return false };
    let (victims, empty): (Vec<Square>, Vec<_>) =
        stops.iter().partition(|&&stop| !board.is_empty(rules.index(stop)));
    let is_path = |path: ConditionalCapture<'_>| {
        path.to == to && stops.iter().all(|stop| path.victims.contains(stop))
    };
    let has_ends = match one.kind() {
        MoveKind::Pass => {
            from == to
                && board.cell(rules.index(from)).piece().map(|piece| board.side_of(piece))
                    == one.piece().side()
        }
        _ => one.from() == Some(from) && one.to() == to && !one.is_castling(),
    };
    has_ends
        && !stops.is_empty()
        && victims.into_iter().sorted().eq(one.victims_on_the_way().sorted())
        && squares_in(rules, &one.uci()).1 == suffix.trim_end_matches('=').to_lowercase()
        && (empty.is_empty()
            || find_path(rules, board, rules.index(from), |path| is_path(path).then_some(()))
                .is_some())
}

/// The first square of the path by which the piece on a square passes; `None` if it has none.
pub(crate) fn turn_of_pass(
    rules: &Compiled,
    Position { board, .. }: &Position,
    from: Index,
) -> Option<Index> {
    let is_empty = |&square: &Square| board.is_empty(rules.index(square));
    find_path(rules, board, from, |path| {
        let is_open = path.victims.is_empty()
            && path.empty.iter().all(is_empty)
            && !path.occupied.iter().any(is_empty);
        path.empty.first().filter(|_| is_open).map(|&square| rules.index(square))
    })
}

fn find_path<T>(
    rules: &Compiled,
    board: &Board,
    from: Index,
    find: impl Fn(ConditionalCapture<'_>) -> Option<T>,
) -> Option<T> {
    let (piece, mut found) = (rules.army_piece(board.cell(from).piece()?).prepared(), None);
    let visit = |path: ConditionalCapture<'_>| {
        found = find(path);
        if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    piece.visit_conditional_captures(rules.square(from), History::Moved, MOST_STEPS, visit).ok()?;
    found
}
