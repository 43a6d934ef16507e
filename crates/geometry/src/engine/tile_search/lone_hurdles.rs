//! Finds the cycles of a wrapped board that have just one piece on them.

use crate::compile::{Stage, State, StateId};
use crate::engine::spread::{Sets, Stride};
use crate::engine::tile_data::sparse::{Marks, Packets};

/// Adds to `cycles` the whole cycle of each hurdle that is alone on it. A hurdle is alone if a ride
/// from it, in the state `beyond`, crosses all the rest of its cycle.
pub(super) fn mark_cycles(
    sets: &mut impl Sets<Set = Packets>,
    hurdles: &Packets,
    (stage, beyond): (&Stage, StateId),
    cycles: &mut Marks,
) {
    let riding = stage.state(beyond);
    let stride =
        Stride { state: riding, sink: None, sets_out: false, restarts: false, may_fill: false };
    // A fill goes at most eight squares. So if none of these rides is left, each met another piece
    // within one lap, and the slower count by single steps is not needed.
    let mut riders = ride(sets, hurdles, Stride { may_fill: true, ..stride }, stage.reach / 8);
    if !riders.is_empty() {
        sets.recycle(riders);
        riders = ride(sets, hurdles, stride, stage.reach);
    }
    // Those that are left go on over the hurdle too, and so mark the whole cycle.
    let over = State { on_occupied: Some(beyond), ..*riding };
    while !riders.is_empty() {
        if let Some(on_hurdles) = sets.step(&mut riders, Stride { state: &over, ..stride }) {
            let mut more = riders.extend(on_hurdles.len());
            on_hurdles.iter().for_each(|(tile, bits)| more.push(tile, bits));
            drop(more);
            sets.recycle(on_hurdles);
        }
        let mut marker = cycles.marker();
        riders.retain(|tile, bits| marker.add_new(tile, bits));
    }
    sets.recycle(riders);
}

/// The tips that are still going after so many strides.
fn ride(
    sets: &mut impl Sets<Set = Packets>,
    from: &Packets,
    stride: Stride<'_>,
    count: u64,
) -> Packets {
    let mut riders = sets.copy(from);
    for _ in 0..count {
        if riders.is_empty() {
            break;
        }
        sets.step(&mut riders, stride);
    }
    riders
}
