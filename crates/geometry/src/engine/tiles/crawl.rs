//! Plain leaps square by square, for a frontier so thin that whole tiles would be wasted on it.

use super::parts::{Offset, Part, parts};
use crate::board::layout::{TileGrid, ones};
use crate::engine::sparse::{Marks, Packets};
use crate::piece::Step;

/// A frontier of more tiles than this is never taken to be thin.
const MOST_TILES: usize = 32;

/// Where the leaps land from one square of a tile.
#[derive(Debug)]
struct Landings {
    within: u64,
    outward: Vec<(Offset, u64)>,
}

#[derive(Debug)]
pub(super) struct Crawl(Box<[Landings; 64]>);

impl Crawl {
    /// `None` if a leap can pass a neighbouring tile.
    pub(super) fn new(steps: &[Step], grid: TileGrid) -> Option<Self> {
        let mut parts: Vec<Part> = steps.iter().flat_map(|&step| parts(step, grid)).collect();
        parts.sort_by_key(|part| part.offset);
        let landings = |square: usize| {
            let landed = |parts: &[Part]| {
                parts.iter().fold(0, |landed, part| landed | part.apply(1 << square))
            };
            let mut outward: Vec<_> = parts
                .chunk_by(|a, b| a.offset == b.offset)
                .map(|parts| (parts[0].offset, landed(parts)))
                .filter(|&(_, landed)| landed != 0)
                .collect();
            let within = outward.extract_if(.., |(offset, _)| offset.is_zero()).next();
            Landings { within: within.map_or(0, |(_, landed)| landed), outward }
        };
        parts
            .iter()
            .all(|part| part.offset.is_near())
            .then(|| Self(Box::new(std::array::from_fn(landings))))
    }

    /// Whether the frontier has few tiles, with at most three squares in each.
    #[inline]
    pub(super) fn suits(frontier: &Packets) -> bool {
        let without_lowest = |bits: u64| bits & bits.wrapping_sub(1);
        let is_sparse = |&bits: &u64| without_lowest(without_lowest(without_lowest(bits))) == 0;
        frontier.len() <= MOST_TILES && frontier.bits().iter().all(is_sparse)
    }

    /// Makes the next layer. No leap passes over a square, so each is marked seen at once.
    #[inline]
    pub(super) fn advance(
        &self,
        frontier: &Packets,
        empty: &[u64],
        seen: &mut Marks,
        next: &mut Packets,
    ) {
        let (mut seen, mut next) = (seen.marker(), next.refill(MOST_TILES * (1 + 3 * 8)));
        let mut arrive = |tile: u32, landed: u64| {
            next.push(tile, seen.add_new(tile, landed & empty[tile as usize]));
        };
        for (tile, bits) in frontier.iter() {
            let mut within = 0;
            for square in ones(bits) {
                let landings = &self.0[square as usize % 64];
                within |= landings.within;
                for &(offset, landed) in &landings.outward {
                    arrive(offset.from(tile), landed);
                }
            }
            arrive(tile, within);
        }
    }
}
