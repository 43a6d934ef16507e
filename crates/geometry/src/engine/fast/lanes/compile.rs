//! Deals a piece's rays out to the lanes.

use super::{ANY, Group, LanePlan};
use crate::board::layout::is_one_word;
use crate::board::{Shape, Wrap, halves};
use crate::engine::rows::FlatShift;
use crate::engine::{Purpose, Rays};
use crate::piece::{History, Path, Step};

/// The first of the two lanes of each end of the search.
const FORWARD: usize = 0;
const BACKWARD: usize = 2;

impl LanePlan {
    /// `None` unless the lanes serve every ray that moves.
    pub(in crate::engine) fn new(rays: &Rays, shape: Shape, stride: u32) -> Option<Self> {
        if shape.wrap() != Wrap::None {
            return None;
        }
        let mut plan = Self {
            leaps: Group::new(),
            lame_leaps: Group::new(),
            rides: Group::new(),
            fours: 0,
            keeps_colour: true,
            kernel: Self::search::<true, ANY, ANY, ANY, 2>,
        };
        let offset = |step: Step| step.dy() * stride.cast_signed() + step.dx();
        for ray in rays.serving(Purpose::Quiet, History::Moved) {
            plan.keeps_colour &= (ray.step.dx() + ray.step.dy()) % 2 == 0;
            for (end, step) in [(FORWARD, ray.step), (BACKWARD, -ray.step)] {
                let shift = offset(step).unsigned_abs();
                let (group, shifts) = match ray.path {
                    Path::Plain if ray.reach == 1 => (&mut plan.leaps, [shift, 0, 0]),
                    Path::Plain if ray.is_unlimited => {
                        plan.fours = plan.fours.max(ray.reach / 4);
                        // Where four steps never fit, no square is clear and the shift is idle.
                        let four = if ray.reach < 4 { 0 } else { 4 * shift };
                        (&mut plan.rides, [shift, 2 * shift, four])
                    }
                    Path::Lame if ray.reach == 1 => {
                        let leg = offset(only_leg(ray.step)?);
                        let leg_to_target = if end == FORWARD { offset(step) - leg } else { -leg };
                        let (up, down) = (leg_to_target.max(0), leg_to_target.min(0));
                        (&mut plan.lame_leaps, [shift, up.unsigned_abs(), down.unsigned_abs()])
                    }
                    _ => return None,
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

/// The step to the leg of a lame leap that has just one.
fn only_leg(step: Step) -> Option<Step> {
    match step.lame_path() {
        [(leg, 2), (_, 0)] | [(leg, 1), (_, 1)] | [(_, 0), (leg, 2)] => Some(leg),
        _ => None,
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
