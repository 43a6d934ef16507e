//! What joined edges do to a step.

use crate::board::Shape;
use crate::piece::Step;

/// How often a displacement can be repeated on an empty board.
#[derive(Clone, Copy)]
pub(super) enum Room {
    /// At most this often, before it leaves the board.
    ToTheEdge(u32),
    /// For ever: after this many it is back where it began.
    Cycle(u32),
}

impl Room {
    pub(super) fn of((dx, dy): (i32, i32), shape: Shape) -> Self {
        let axes = [
            (dx.unsigned_abs(), shape.width(), shape.wrap().joins_files()),
            (dy.unsigned_abs(), shape.height(), shape.wrap().joins_ranks()),
        ];
        let open = axes.iter().filter(|&&(_, _, is_joined)| !is_joined);
        let to_the_edge =
            open.filter_map(|&(length, side, _)| (side - 1).checked_div(length)).min();
        let [files, ranks] = axes.map(|(length, side, _)| side / gcd(length, side));
        to_the_edge.map_or_else(|| Self::Cycle(files / gcd(files, ranks) * ranks), Self::ToTheEdge)
    }
}

/// A step as one, two or four steps on a flat board of the same size.
///
/// Across joined edges a square has two candidates on that axis, a side's length apart. Exactly
/// one is on the board, so the kernels need know nothing of wrapping but to drop the other.
pub(crate) fn flat_steps(step: Step, shape: Shape) -> impl Iterator<Item = (i32, i32)> {
    let axis = |length: i32, side: u32, is_joined: bool| {
        let side = side.cast_signed();
        let near = if is_joined { length % side } else { length };
        let around = (is_joined && near != 0).then(|| near - side * near.signum());
        std::iter::once(near).chain(around).filter(move |length| length.abs() < side)
    };
    let ranks = axis(step.dy(), shape.height(), shape.wrap().joins_ranks());
    axis(step.dx(), shape.width(), shape.wrap().joins_files())
        .flat_map(move |dx| ranks.clone().map(move |dy| (dx, dy)))
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
