//! Words for the moves that capture on the way, and for the pass.

use geometry::{Lattice, Mode, Path, Pivot, Range, Ray};
use itertools::Itertools;

use super::{bent, cell_word, unknown};

/// What some rays that capture on the way do, to follow "it may"; `None` if there are none.
pub(super) fn captures(rays: &[Ray], lattice: Lattice) -> Option<String> {
    let (mut ways, cell) = (Vec::new(), cell_word(lattice));
    for mode in rays.iter().map(|ray| ray.mode()).sorted().dedup() {
        let alike = rays.iter().copied().filter(|ray| ray.mode() == mode).collect_vec();
        let ending = match mode {
            Mode::MoveOrCapture => ", where it may capture again".to_owned(),
            Mode::MoveOnly => format!(" to an empty {cell}"),
            Mode::CaptureOnly => ", where it must capture again".to_owned(),
            other => unknown(other),
        };
        if alike.iter().all(comes_back) {
            ways.extend(
                outward(&alike, lattice)
                    .map(|way| format!("{way}{} and then back to its own {cell}", bent::TAKES)),
            );
        } else {
            ways.extend(super::ways(&alike, "", lattice).into_iter().map(|way| way + &ending));
        }
    }
    (!ways.is_empty()).then(|| format!("go {}", ways.join("; or go ")))
}

/// Whether a ray goes to an empty square and back, which for a piece that captures on the way is a pass.
pub(super) fn is_pass(ray: &Ray) -> bool {
    comes_back(ray) && ray.legs()[1].pivot() == Pivot::Empty
}

/// The sentence for some such rays; `None` if there are none.
pub(super) fn pass(rays: &[Ray], lattice: Lattice) -> Option<String> {
    let (ways, cell) = (outward(rays, lattice).join(", or "), cell_word(lattice));
    (!rays.is_empty()).then(|| format!("It may pass, by going {ways} to an empty {cell} and back."))
}

fn comes_back(ray: &Ray) -> bool {
    let &[out, back] = ray.legs() else { return false };
    let are_leaps =
        [out, back].iter().all(|leg| (leg.range(), leg.path()) == (Range::ONE, Path::Plain));
    ray.mode().moves()
        && back.step() == -out.step()
        && (are_leaps || back.path() == Path::SameLength)
}

/// Words for the first legs.
fn outward(rays: &[Ray], lattice: Lattice) -> impl Iterator<Item = String> {
    let firsts = rays.iter().map(|ray| Ray::new(ray.step(), ray.range())).collect_vec();
    // It does not go "like a king" onto an enemy.
    super::ways(&firsts, "king", lattice).into_iter()
}
