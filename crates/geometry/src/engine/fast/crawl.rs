//! Plain leaps square by square, for a frontier so thin that whole tiles would be wasted on it.

use crate::board::layout::{TileGrid, ones};
use crate::engine::tile_data::parts::{Offset, landings};
use crate::engine::tile_data::sparse::{Marks, Packets};
use crate::engine::work;
use crate::piece::Step;

/// A frontier of more tiles than this is never taken to be thin.
const MOST_TILES: usize = 32;

/// Where the leaps land from one square of a tile.
#[derive(Debug)]
struct Targets {
    within: u64,
    outward: Vec<(Offset, u64)>,
}

#[derive(Debug)]
pub(crate) struct Crawl(Box<[Targets; 64]>);

impl Crawl {
    /// `None` if a leap can pass a neighbouring tile.
    pub(crate) fn new(steps: &[Step], grid: TileGrid) -> Option<Self> {
        let landings = landings(steps, grid);
        let targets = |square: usize| {
            let landed =
                landings.iter().map(|landing| (landing.offset, landing.apply(1 << square)));
            let mut outward: Vec<_> = landed.filter(|&(_, landed)| landed != 0).collect();
            let within = outward.extract_if(.., |(offset, _)| offset.is_zero()).next();
            Targets { within: within.map_or(0, |(_, landed)| landed), outward }
        };
        let is_near = landings.iter().all(|landing| landing.offset.is_near());
        is_near.then(|| Self(Box::new(std::array::from_fn(targets))))
    }

    /// Whether the frontier has few tiles, with at most three squares in each.
    #[inline]
    pub(crate) fn suits(frontier: &Packets) -> bool {
        let without_lowest = |bits: u64| bits & bits.wrapping_sub(1);
        let is_sparse = |&bits: &u64| without_lowest(without_lowest(without_lowest(bits))) == 0;
        frontier.len() <= MOST_TILES && frontier.bits().iter().all(is_sparse)
    }

    /// Makes the next layer. No leap passes over a square, so each is marked seen at once.
    #[inline]
    pub(crate) fn advance(
        &self,
        frontier: &Packets,
        landable: &[u64],
        seen: &mut Marks,
        next: &mut Packets,
    ) {
        work::count(frontier.len());
        let (mut seen, mut next) = (seen.marker(), next.refill(MOST_TILES * (1 + 3 * 8)));
        let mut arrive = |tile: u32, landed: u64| {
            next.push(tile, seen.add_new(tile, landed & landable[tile as usize]));
        };
        for (tile, bits) in frontier.iter() {
            let mut within = 0;
            for square in ones(bits) {
                let targets = &self.0[square as usize % 64];
                within |= targets.within;
                for &(offset, landed) in &targets.outward {
                    arrive(offset.from(tile), landed);
                }
            }
            arrive(tile, within);
        }
    }
}
