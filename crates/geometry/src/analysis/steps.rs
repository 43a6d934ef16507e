//! A piece's single steps on one board, looked up instead of computed.

use crate::board::Board;
use crate::engine::{FittedRay, Purpose, Rays, Walker};
use crate::piece::History;

/// The most entries in a table. Rays past it are walked, so that memory stays linear in the board.
const MOST_ENTRIES: usize = 1 << 23;

/// The quiet rays of a piece with some history.
pub(super) struct StepTable {
    /// The reach of each tabled ray: the leaps, and then the rides.
    pub(super) reaches: Vec<u32>,
    pub(super) leap_count: usize,
    /// By square and then by ray, the square one step on; the board's area where there is none.
    pub(super) next: Vec<u32>,
    pub(super) walked: Vec<FittedRay>,
}

impl StepTable {
    #[expect(clippy::cast_possible_truncation, reason = "a board has at most 2^28 squares")]
    pub(super) fn new(rays: &Rays, board: &Board, history: History) -> Self {
        let shape = board.shape();
        let (mut walked, mut tabled): (Vec<FittedRay>, Vec<_>) =
            rays.serving(Purpose::Quiet, history).partition(|ray| ray.path.hops());
        walked.extend(tabled.drain(tabled.len().min(MOST_ENTRIES / shape.area())..));
        tabled.sort_by_key(|ray| ray.reach);
        let mut next = Vec::with_capacity(shape.area() * tabled.len());
        for from in shape.squares() {
            let lifted = Walker::new(board, from.into());
            let stops = tabled.iter().map(|ray| lifted.line(ray, from).next());
            next.extend(
                stops.map(|stop| stop.map_or(shape.area(), |stop| shape.index(stop)) as u32),
            );
        }
        let reaches: Vec<u32> = tabled.iter().map(|ray| ray.reach).collect();
        Self { leap_count: reaches.partition_point(|&reach| reach == 1), reaches, next, walked }
    }
}
