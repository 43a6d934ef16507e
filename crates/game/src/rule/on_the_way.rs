//! Captures on the way. A move holds only a number for its victims, which the position turns into squares.

use smallvec::SmallVec;

use super::promotion;
use crate::compiled::Compiled;
use crate::plain::{Taking, Victims};
use crate::position::{Action, Board, Index, PackedMove, Position};

#[inline(never)]
pub(crate) fn add_pseudo_legal(
    rules: &Compiled,
    Position { board, state }: &Position,
    list: &mut Vec<PackedMove>,
) {
    for from in board.squares_with(&rules.army(state.mover).capturing_on_the_way) {
        let piece = rules.piece(board.piece_on(from));
        for_each_plain(rules, board, from, |plain| {
            promotion::for_each_form(rules, board, piece, plain, |one| list.push(one));
        });
    }
}

/// Visits those of the piece on a square, with no promotion.
pub(crate) fn for_each_plain(
    rules: &Compiled,
    board: &Board,
    from: Index,
    mut visit: impl FnMut(PackedMove),
) {
    for alike in takings(rules, board, from, |_| true).chunk_by(|a, b| a.to == b.to) {
        let plain = PackedMove::new(from, alike[0].to, Action::Plain);
        for (number, taking) in alike.iter().enumerate() {
            // A path may come back to its only victim's square, and is then a plain capture.
            if taking.victims[..] != [taking.to] {
                visit(plain.with_victims(number));
            } else if !rules.source.leads(board, from, taking.to) {
                visit(plain);
            }
        }
    }
}

/// The squares that a move captures on and then leaves, in that order.
pub(crate) fn victims(rules: &Compiled, board: &Board, one: PackedMove) -> Victims {
    let Some(number) = one.victims_number() else { return Victims::new() };
    let mut victims =
        takings(rules, board, one.from, |to| to == one.to).swap_remove(number).victims;
    victims.retain(|victim| *victim != one.to);
    victims
}

/// Those, and last the square of its usual victim.
pub(crate) fn all_victims(rules: &Compiled, position: &Position, one: PackedMove) -> Victims {
    let mut all = victims(rules, &position.board, one);
    all.extend(position.victim_of(one));
    all
}

/// The different moves to some squares, in an order that is the same for every source of moves. A plain capture
/// comes last among those to its square, since a source may leave it out.
fn takings(
    rules: &Compiled,
    board: &Board,
    from: Index,
    is_wanted: impl Fn(Index) -> bool,
) -> SmallVec<[Taking; 4]> {
    let mut all = SmallVec::<[Taking; 4]>::new();
    rules
        .source
        .for_each_taking(board, from, |taking| all.extend(is_wanted(taking.to).then_some(taking)));
    let effect = |taking: &Taking| {
        let mut victims = taking.victims.clone();
        victims.sort_unstable();
        (taking.to, victims[..] == [taking.to], victims)
    };
    all.sort_unstable_by(|a, b| {
        a.to.cmp(&b.to).then_with(|| effect(a).cmp(&effect(b))).then_with(|| a.cmp(b))
    });
    all.dedup_by(|a, b| a.to == b.to && effect(a) == effect(b));
    all
}
