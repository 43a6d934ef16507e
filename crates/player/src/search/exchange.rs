//! What can be seen of a move without making it.

use game::{Effect, Node, SquareIndex, SquareSet, View};

use crate::evaluation::Evaluator;
use crate::with_view;

/// What a move wins at once, by its capture and its promotion.
#[inline]
pub(super) fn gain(evaluator: &Evaluator, effect: &Effect) -> i32 {
    let price = |piece| evaluator.profile(piece).price;
    effect.captured.map_or(0, price) + effect.also_captured.map_or(0, price) + price(effect.becomes)
        - price(effect.piece)
}

/// Whether a move wins at least so much, once the captures on its square are over. Pins do not count. In doubt it does.
#[inline]
pub(super) fn wins_at_least(
    evaluator: &Evaluator,
    node: &Node,
    effect: &Effect,
    least: i32,
) -> bool {
    if !evaluator.traits.moves_help() || !evaluator.traits.has_plain_captures {
        return true;
    }
    let surplus = gain(evaluator, effect) - least;
    if surplus < 0 || surplus >= evaluator.profile(effect.becomes).price {
        return surplus >= 0;
    }
    with_view!(node, view => survives(evaluator, &view, effect, surplus), true)
}

/// Each side captures with its cheapest piece, for as long as it must to be on its own side of the surplus.
fn survives<const W: usize>(
    evaluator: &Evaluator,
    view: &View<'_, W>,
    effect: &Effect,
    mut surplus: i32,
) -> bool {
    let first = evaluator.profile(effect.becomes);
    let (mut occupied, mut side, mut exposed) =
        (without_mover(view, effect) | SquareSet::of(effect.to), !first.side, first.price);
    loop {
        let (mut price, mut cheapest) = (i32::MAX, None);
        for square in (view.possible_attackers(side, effect.to) & occupied).iter() {
            let piece = view.piece_on(square);
            if evaluator.profile(piece).price < price
                && view.would_attack(piece, square, effect.to, occupied)
            {
                (price, cheapest) = (evaluator.profile(piece).price, Some(square));
            }
        }
        let Some(square) = cheapest else { return side != first.side };
        surplus = exposed - surplus - 1;
        if surplus < 0 {
            return side != first.side;
        }
        occupied -= SquareSet::of(square);
        (side, exposed) = (!side, price);
    }
}

/// Whether the piece that moves would itself attack a square.
#[inline]
pub(super) fn aims_at(node: &Node, effect: &Effect, target: SquareIndex) -> bool {
    with_view!(node, view => aims_in(&view, effect, target), false)
}

#[inline]
pub(super) fn aims_in<const W: usize>(
    view: &View<'_, W>,
    effect: &Effect,
    target: SquareIndex,
) -> bool {
    view.origins(effect.becomes, target).has(effect.to)
        && view.would_attack(effect.becomes, effect.to, target, without_mover(view, effect))
}

#[inline]
fn without_mover<const W: usize>(view: &View<'_, W>, effect: &Effect) -> SquareSet<W> {
    effect.from.map_or(view.occupied(), |from| view.occupied() - SquareSet::of(from))
}
