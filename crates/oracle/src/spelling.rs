//! Spells a piece for the command that reproduces a mismatch.
//!
//! The oracle stands on `geometry` alone, so this is Betza notation at its barest: `(m,n)` atoms,
//! and a term for each ray unless the piece has it in every direction.

use geometry::{Mode, Path, Piece, Range, Ray, Step, Usage};

pub(crate) fn betza(piece: &Piece) -> String {
    let mut terms = Vec::new();
    for &ray in piece.rays() {
        let is_symmetric =
            ray.step().reflections().all(|step| piece.rays().contains(&ray.with_step(step)));
        let term = term(ray, if is_symmetric { "" } else { direction(ray.step()) });
        if !terms.contains(&term) {
            terms.push(term);
        }
    }
    // A bare atom after a term with the same atom would read as its doubling, so bare ones lead.
    terms.sort_by_key(|term| !term.starts_with('('));
    terms.concat()
}

fn term(ray: Ray, direction: &str) -> String {
    let letters = [
        (ray.usage() == Usage::FirstMove, 'i'),
        (ray.mode() == Mode::MoveOnly, 'm'),
        (ray.mode() == Mode::CaptureOnly, 'c'),
        (ray.path() == Path::Lame, 'n'),
        (ray.path() == Path::HopAndRide, 'p'),
        (ray.path() == Path::HopAndLand, 'g'),
    ];
    let letters: String =
        letters.into_iter().filter_map(|(applies, letter)| applies.then_some(letter)).collect();
    let range = match ray.range() {
        Range::ONE => String::new(),
        Range::Steps(count) => count.to_string(),
        Range::Unlimited => "0".to_owned(),
    };
    let (files, ranks) = (ray.step().dx().abs(), ray.step().dy().abs());
    format!("{direction}{letters}({},{}){range}", files.min(ranks), files.max(ranks))
}

/// The letters that pick this one leap. The second names its longer leg.
fn direction(step: Step) -> &'static str {
    let is_tall = step.dy().abs() > step.dx().abs();
    let (wide, tall) = match (step.dx().signum(), step.dy().signum()) {
        (1, 1) => ("fr", "rf"),
        (-1, 1) => ("fl", "lf"),
        (1, -1) => ("br", "rb"),
        (-1, -1) => ("bl", "lb"),
        (1, 0) | (0, 1) => ("r", "f"),
        _ => ("l", "b"),
    };
    if is_tall { tall } else { wide }
}
