//! Where a move places a wall it comes in dozens of forms, and most are alike. The search tries the likeliest,
//! and then one that stands in the way of the reply. It tries the rest only before it gives a position up as lost.

use game::{Effect, Node, PackedMove, SquareIndex, View};
use geometry::{Shape, Square};

use crate::with_view;

/// Keeps one form of each move: with a `favourite` wall if it has one, and else that which most hinders the enemy.
pub(super) fn keep_likeliest(
    node: &Node,
    moves: &mut Vec<PackedMove>,
    favourite: Option<SquareIndex>,
) {
    let mut merits = vec![0; node.rules().variant().shape().area()];
    with_view!(node, view => add_hindrance(node, &view, &mut merits), ());
    if let Some(square) = favourite {
        merits[square.get()] = u32::MAX;
    }
    let merit = |one: &&PackedMove| one.wall().map(|wall| merits[wall.get()]);
    let forms = moves.chunk_by(|a, b| a.without_wall() == b.without_wall());
    *moves = forms.filter_map(|forms| forms.iter().max_by_key(merit)).copied().collect();
}

/// A wall counts for each enemy that could go to its square, and for more the nearer that is.
fn add_hindrance<const W: usize>(node: &Node, view: &View<'_, W>, merits: &mut [u32]) {
    let shape = node.rules().variant().shape();
    for from in view.squares_of(!node.side_to_move()).iter() {
        let targets = view.targets(view.piece_on(from), from);
        let mobility = u32::try_from(targets.len()).unwrap_or(u32::MAX);
        for to in targets.iter() {
            merits[to.get()] +=
                16 * mobility / distance(from.square(shape), to.square(shape)).max(1);
        }
    }
}

/// Whether a wall stands where a quiet reply ends, or on the straight way of any.
pub(super) fn blocks(shape: Shape, wall: SquareIndex, reply: &Effect) -> bool {
    if wall == reply.to {
        return true;
    }
    let Some(from) = reply.from else { return false };
    let [from, wall, to] = [from, wall, reply.to].map(|index| index.square(shape));
    let offset = |end: Square| {
        [
            i64::from(end.file()) - i64::from(from.file()),
            i64::from(end.rank()) - i64::from(from.rank()),
        ]
    };
    let ([near_x, near_y], [far_x, far_y]) = (offset(wall), offset(to));
    near_x * far_y == near_y * far_x
        && distance(from, wall) + distance(wall, to) == distance(from, to)
}

fn distance(a: Square, b: Square) -> u32 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank()))
}
