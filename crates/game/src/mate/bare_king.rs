//! The moves of Black's king, from all its squares at once.

use std::collections::BTreeMap;

use super::links::{Link, Links};
use super::path::Path;
use crate::set::Set;

pub(super) struct BareKing<const W: usize> {
    /// The moves that nothing can block, by how they change a square's number.
    leaps: Vec<Leap<W>>,
    /// The others, which are tried one by one.
    blockable: Vec<Path<W>>,
}

struct Leap<const W: usize> {
    /// What it adds to a square's number, modulo the number of bits.
    offset: usize,
    /// The squares where it can end by a quiet move, and by a capture.
    quiet: Set<W>,
    captures: Set<W>,
}

impl<const W: usize> BareKing<W> {
    pub(super) fn new(links: &Links) -> Self {
        let is_leap = |link: &&Link| link.empty.is_empty() && link.hurdles.is_empty();
        let mut ends = BTreeMap::new();
        for (kind, links) in [&links.quiet, &links.captures].into_iter().enumerate() {
            for link in links.iter().filter(is_leap) {
                let offset = (64 * W + usize::from(link.to) - usize::from(link.from)) % (64 * W);
                ends.entry(offset).or_insert([Set::EMPTY; 2])[kind] |= Set::single(link.to);
            }
        }
        let leap =
            |(offset, [quiet, captures]): (usize, [Set<W>; 2])| Leap { offset, quiet, captures };
        let quiet = links.quiet.iter().filter(|link| !is_leap(link)).map(Path::quiet);
        let captures = links.captures.iter().filter(|link| !is_leap(link)).map(Path::capture);
        Self {
            leaps: ends.into_iter().map(leap).collect(),
            blockable: quiet.chain(captures).collect(),
        }
    }

    /// For each set of targets, the squares from which it moves to one, or captures there, among White's men.
    #[inline]
    pub(super) fn origins<const N: usize>(&self, targets: [Set<W>; N], men: Set<W>) -> [Set<W>; N] {
        let mut origins = [Set::EMPTY; N];
        for leap in &self.leaps {
            let ends = (leap.quiet - men) | (leap.captures & men);
            for (origins, targets) in origins.iter_mut().zip(targets) {
                *origins |= (targets & ends).rotated_down(leap.offset);
            }
        }
        for path in self.blockable.iter().filter(|path| path.is_free(men)) {
            for (origins, _) in
                origins.iter_mut().zip(targets).filter(|(_, targets)| targets.contains(path.to))
            {
                *origins |= Set::single(path.from);
            }
        }
        origins.map(|origins| origins - men)
    }
}
