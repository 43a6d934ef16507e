//! Deals a piece's rays out to the lanes.

use super::{Group, LanePlan, Wide};
use crate::board::layout::is_one_word;
use crate::board::{Wrap, halves};
use crate::compile::{Description, Pattern, Purpose};
use crate::engine::rows::FlatShift;
use crate::piece::{History, Step};

/// The first of the two lanes of each end of the search.
const FORWARD: usize = 0;
const BACKWARD: usize = 2;

impl LanePlan {
    /// `None` unless the lanes serve every ray that moves.
    pub(in crate::engine) fn new(description: &Description, stride: u32) -> Option<Self> {
        let shape = description.shape;
        if shape.wrap() != Wrap::None {
            return None;
        }
        let mut plan = Self {
            leaps: Group::new(),
            lame_leaps: Group::new(),
            rides: Group::new(),
            fours: 0,
            kernel: Self::search::<Wide>,
        };
        let offset = |step: Step| step.dy() * stride.cast_signed() + step.dx();
        for track in description.serving(Purpose::Quiet, History::Moved) {
            let (pattern, leaps) = (track.pattern(), track.repetitions()?);
            let whole = match pattern {
                Pattern::Leap(step) | Pattern::Ride(step) => step,
                Pattern::LameLeap([a, b]) => Step::new(a.dx() + b.dx(), a.dy() + b.dy()).ok()?,
                Pattern::Other => return None,
            };
            for (end, step) in [(FORWARD, whole), (BACKWARD, -whole)] {
                let shift = offset(step).unsigned_abs();
                let (group, shifts) = match pattern {
                    Pattern::Leap(_) => (&mut plan.leaps, [shift, 0, 0]),
                    Pattern::Ride(_) => {
                        plan.fours = plan.fours.max(leaps / 4);
                        // If four steps never fit on the board, this shift is unused, and must not overflow.
                        let four = if leaps < 4 { 0 } else { 4 * shift };
                        (&mut plan.rides, [shift, 2 * shift, four])
                    }
                    Pattern::LameLeap([to_leg, from_leg]) => {
                        let leg_to_target = offset(if end == FORWARD { from_leg } else { -to_leg });
                        let (up, down) = (leg_to_target.max(0), leg_to_target.min(0));
                        (&mut plan.lame_leaps, [shift, up.unsigned_abs(), down.unsigned_abs()])
                    }
                    Pattern::Other => return None,
                };
                if shifts.iter().any(|&shift| shift >= 64) {
                    return None;
                }
                let targets =
                    FlatShift::new((step.dx(), step.dy()), shape, stride).apply(u128::MAX);
                deal(group, usize::from(offset(step) < 0), end, targets, shifts);
            }
        }
        plan.kernel = plan.choose_kernel(!is_one_word(shape));
        Some(plan)
    }
}

/// Puts a ray in the first unused lane of its direction and its end of the search.
fn deal(group: &mut Group, direction: usize, end: usize, targets: u128, shifts: [u32; 3]) {
    let is_unused = |&(pair, lane): &(usize, usize)| {
        group[pair][direction].targets.iter().all(|limb| limb[lane] == 0)
    };
    let unused = (0..group.len()).flat_map(|pair| [(pair, end), (pair, end + 1)]).find(is_unused);
    let (pair, lane) = unused.unwrap_or((group.len(), end));
    if unused.is_none() {
        group.push(Default::default());
    }
    let quad = &mut group[pair][direction];
    for (limb, word) in quad.targets.iter_mut().zip(halves(targets)) {
        limb[lane] = word;
    }
    for (lanes, shift) in quad.shifts.iter_mut().zip(shifts) {
        lanes[lane] = shift.into();
    }
}
