//! Where walls fill the board and the last side to move wins, a side's territory is what counts.

use game::{Node, SquareSet, View};

/// In hundredths of a pawn. It is chosen, and not fitted: no other term competes with it in such games.
const SQUARE: i32 = 25;

/// The worth of the squares that the side to move could reach before the other, less those that it would reach after.
pub(super) fn lead<const W: usize>(node: &Node, view: &View<'_, W>) -> i32 {
    let pieces = node.rules().pieces();
    let mut fronts: Vec<_> =
        pieces.map(|(index, piece)| (index, piece.side(), view.squares_with(index))).collect();
    let (mut taken, mut lead, mover) = (view.occupied(), 0, node.side_to_move());
    loop {
        let mut reached = [SquareSet::default(); 2];
        for (piece, side, front) in &mut fronts {
            let targets = front.iter().map(|from| view.targets(*piece, from));
            *front = targets.fold(SquareSet::default(), |all, targets| all | targets) - taken;
            reached[*side as usize] |= *front;
        }
        let [own, other] = [mover, !mover].map(|side| reached[side as usize]);
        if (own | other).is_empty() {
            return SQUARE * lead;
        }
        lead += count(own - other) - count(other - own);
        taken |= own | other;
    }
}

fn count<const W: usize>(squares: SquareSet<W>) -> i32 {
    i32::try_from(squares.len()).expect("a set has at most 256 squares")
}
