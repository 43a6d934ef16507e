//! Strongly connected components, from the number of squares that each square reaches.
//!
//! If `a` reaches `b`, it reaches all that `b` does. So they reach equally many exactly when `b`
//! also reaches `a`, and a component is what one square reaches through squares of its own count.

use super::survey::Reach;
use crate::board::Board;
use crate::engine::{FittedRay, Purpose, Rays, Walker};
use crate::piece::History;

/// The components' sizes, largest first.
pub(super) fn sizes<'a>(
    rays: &Rays,
    board: &Board,
    reaches: impl Iterator<Item = &'a Reach>,
) -> Vec<usize> {
    let shape = board.shape();
    // 0 stands for a square that is occupied, or already has its component.
    let mut counts = vec![0; shape.area()];
    reaches.for_each(|reach| counts[shape.index(reach.from)] = reach.count);
    // A ride joins no squares that its single steps do not.
    let rays: Vec<FittedRay> = rays
        .serving(Purpose::Quiet, History::Moved)
        .map(|&ray| if ray.path.hops() { ray } else { FittedRay { reach: 1, ..ray } })
        .collect();
    let mut sizes = Vec::new();
    for root in board.empty_squares() {
        let count = std::mem::take(&mut counts[shape.index(root)]);
        if count == 0 {
            continue;
        }
        let (walker, mut pending, mut size) = (Walker::new(board, root.into()), vec![root], 0);
        while let Some(from) = pending.pop() {
            size += 1;
            for ray in &rays {
                walker.stops(ray, from, |to| {
                    if counts[shape.index(to)] == count {
                        counts[shape.index(to)] = 0;
                        pending.push(to);
                    }
                });
            }
        }
        sizes.push(size);
    }
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    sizes
}
