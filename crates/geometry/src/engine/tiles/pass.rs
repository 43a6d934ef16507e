//! One step of the interpreter for sets, in a single pass over a list of tiles.

#![expect(
    clippy::inline_always,
    reason = "each copy of the loop drops what its step does not need"
)]

use itertools::Itertools;

use crate::engine::spread::Stride;
use crate::engine::tiling::parts::Part;
use crate::engine::tiling::sparse::{Marks, Packets};
use crate::engine::tiling::view::View;

pub(super) struct Pass<'a> {
    pub(super) view: View<'a>,
    pub(super) parts: &'a [Part],
    pub(super) stride: Stride<'a>,
    /// Where the landings go, and the walkers that land on a piece.
    pub(super) landings: Option<&'a mut Marks>,
    pub(super) hurdlers: Option<&'a mut Packets>,
    /// The squares that walkers have set out from before, which end those that come later.
    pub(super) departed: Option<&'a mut Marks>,
}

impl Pass<'_> {
    /// `onward` gets the walkers that go on over an empty square.
    pub(super) fn run(mut self, walkers: &mut Packets, onward: &mut Packets) {
        // Where a joined edge leads back into the same tile, one fill cannot cross it.
        let inner = self.parts.iter().filter(|part| part.offset.is_zero());
        let inner = self.stride.may_hurry.then(|| inner.exactly_one().ok()).flatten();
        if let Some(inner) = inner {
            self.hurry(walkers, inner);
        }
        let Self { view, parts, stride, landings, mut hurdlers, departed } = self;
        let step = Step { view, parts, restarts: stride.restarts, has_hurried: inner.is_some() };
        match (landings, hurdlers.as_deref_mut(), departed) {
            (Some(landings), None, None) => step.take(walkers, onward, Some(landings), None, None),
            (None, None, None) => step.take(walkers, onward, None, None, None),
            (None, Some(hurdlers), Some(departed)) => {
                step.take(walkers, onward, None, Some(hurdlers), Some(departed));
            }
            (landings, hurdlers, departed) => {
                step.take(walkers, onward, landings, hurdlers, departed);
            }
        }
        // Beyond the board's edge nothing is passable, and yet nothing is a hurdle.
        if let Some(hurdlers) = hurdlers {
            hurdlers.retain(|tile, bits| bits & view.grid.squares_of(tile));
        }
    }

    /// Spreads each walker over all the empty squares ahead of it in its own tile.
    fn hurry(&mut self, walkers: &mut Packets, inner: &Part) {
        let (view, restarts) = (self.view, self.stride.restarts);
        let open = |tile| if restarts { view.open(tile) } else { view.passable(tile) };
        match &mut self.departed {
            Some(departed) => {
                let mut departed = departed.marker();
                walkers.retain(|tile, bits| {
                    let filled = inner.fill(bits, open(tile) & !departed.word(tile));
                    departed.add(tile, filled);
                    filled
                });
            }
            None => walkers.retain(|tile, bits| inner.fill(bits, open(tile))),
        }
    }
}

#[derive(Clone, Copy)]
struct Step<'a> {
    view: View<'a>,
    parts: &'a [Part],
    restarts: bool,
    /// Whether the walkers have crossed their tiles, so that only those that leave one go on.
    has_hurried: bool,
}

impl Step<'_> {
    #[inline(always)]
    fn take(
        self,
        walkers: &Packets,
        onward: &mut Packets,
        landings: Option<&mut Marks>,
        hurdlers: Option<&mut Packets>,
        departed: Option<&mut Marks>,
    ) {
        let (view, room) = (self.view, walkers.len() * self.parts.len());
        let (mut onward, mut hurdlers) =
            (onward.refill(room), hurdlers.map(|hurdlers| hurdlers.refill(room)));
        let (mut landings, mut departed) =
            (landings.map(Marks::marker), departed.map(Marks::marker));
        for part in self.parts {
            let goes_on = !(self.has_hurried && part.offset.is_zero());
            let mut arrive = |tile: u32, bits: u64| {
                if let Some(landings) = &mut landings {
                    landings.add(tile, bits);
                }
                if let Some(hurdlers) = &mut hurdlers {
                    hurdlers.push(tile, bits & !view.passable(tile));
                }
                if goes_on {
                    let open =
                        bits & if self.restarts { view.open(tile) } else { view.passable(tile) };
                    onward.push(
                        tile,
                        departed.as_mut().map_or(open, |departed| departed.add_new(tile, open)),
                    );
                }
            };
            // Most walkers stay in their tile, so only there is it wrong to guess that none come.
            if part.offset.is_zero() {
                walkers.iter().for_each(|(tile, bits)| arrive(tile, part.apply(bits)));
                continue;
            }
            for (tile, bits) in walkers.iter().filter(|&(_, bits)| bits & part.sources != 0) {
                if part.offset.is_near()
                    || part.offset.stays_on(view.grid, view.grid.position(tile))
                {
                    arrive(part.offset.from(tile), part.apply(bits));
                }
            }
        }
    }
}
