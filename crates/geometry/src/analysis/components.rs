//! Strongly connected components, from the number of squares that each square reaches.
//!
//! If `a` reaches `b`, it reaches all that `b` does. So they reach equally many exactly when `b`
//! also reaches `a`, and a component is what one square reaches through squares of its own count.

use super::survey::Outreach;
use super::table::MoveTable;
use crate::board::Shape;

/// The components' sizes, largest first.
pub(super) fn sizes<'a>(
    moves: &MoveTable<'_>,
    shape: Shape,
    squares: impl Iterator<Item = &'a Outreach>,
) -> Vec<usize> {
    // 0 stands for a square that is no node, or already has its component. The last is nowhere.
    let mut counts = vec![0; shape.area() + 1];
    squares.for_each(|square| counts[shape.index(square.from)] = square.count);
    let (mut sizes, mut spare) = (Vec::new(), Vec::new());
    for root in 0..shape.area() {
        let count = std::mem::take(&mut counts[root]);
        if count == 0 {
            continue;
        }
        let (mut pending, mut size) = (vec![root], 0);
        while let Some(from) = pending.pop() {
            size += 1;
            // A ride joins no squares that its single leaps do not.
            for &to in moves.others(from, &mut spare).iter().chain(moves.first_stops(from)) {
                if counts[to as usize] == count {
                    counts[to as usize] = 0;
                    pending.push(to as usize);
                }
            }
        }
        sizes.push(size);
    }
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    sizes
}
