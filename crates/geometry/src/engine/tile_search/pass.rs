//! One step of the interpreter for sets, in a single pass over a list of tiles.

use itertools::Itertools;

use crate::engine::spread::Stride;
use crate::engine::tile_data::parts::Part;
use crate::engine::tile_data::sparse::{Marks, Packets};
use crate::engine::tile_data::view::View;

pub(super) struct Pass<'a> {
    pub(super) view: View<'a>,
    pub(super) parts: &'a [Part],
    pub(super) stride: Stride<'a>,
    /// Gathers the squares where the stage may end.
    pub(super) landings: Option<&'a mut Marks>,
    /// Gathers the tips that land on a piece, for a hopper to jump.
    pub(super) hurdlers: Option<&'a mut Packets>,
    /// The squares that this stage has already left in its first state. A tip that comes to one is
    /// dropped, since all that lies ahead of it has been found.
    pub(super) departed: Option<&'a mut Marks>,
}

impl Pass<'_> {
    /// `onward` gets the tips that go on over an empty square.
    pub(super) fn run(mut self, tips: &mut Packets, onward: &mut Packets) {
        // A fill needs one shift within the tile. A joined edge that leads back into it makes two.
        let inner = self.parts.iter().filter(|part| part.offset.is_zero());
        let inner = self.stride.may_fill.then(|| inner.exactly_one().ok()).flatten();
        if let Some(inner) = inner {
            self.fill(tips, inner);
        }
        let (view, has_filled) = (self.view, inner.is_some());
        self.step(tips, onward, has_filled);
        // A bit beyond the board's edge is impassable, and so was taken for a hurdle. Drop those.
        if let Some(hurdlers) = self.hurdlers {
            hurdlers.retain(|tile, bits| bits & view.grid.squares_of(tile));
        }
    }

    /// Spreads each tip over all the empty squares ahead of it in its own tile.
    fn fill(&mut self, tips: &mut Packets, inner: &Part) {
        let (view, restarts) = (self.view, self.stride.restarts);
        let open = |tile| if restarts { view.open(tile) } else { view.passable(tile) };
        match &mut self.departed {
            Some(departed) => {
                let mut departed = departed.marker();
                tips.retain(|tile, bits| {
                    let filled = inner.fill(bits, open(tile) & !departed.word(tile));
                    departed.add(tile, filled);
                    filled
                });
            }
            None => tips.retain(|tile, bits| inner.fill(bits, open(tile))),
        }
    }

    /// If the tips have `filled` their tiles, only those that leave one go on.
    fn step(&mut self, tips: &Packets, onward: &mut Packets, has_filled: bool) {
        let (view, restarts, room) =
            (self.view, self.stride.restarts, tips.len() * self.parts.len());
        let mut onward = onward.refill(room);
        let mut hurdlers = self.hurdlers.as_mut().map(|hurdlers| hurdlers.refill(room));
        let mut landings = self.landings.as_mut().map(|landings| landings.marker());
        let mut departed = self.departed.as_mut().map(|departed| departed.marker());
        for part in self.parts {
            let goes_on = !(has_filled && part.offset.is_zero());
            let mut arrive = |tile: u32, bits: u64| {
                if let Some(landings) = &mut landings {
                    landings.add(tile, bits);
                }
                if let Some(hurdlers) = &mut hurdlers {
                    hurdlers.push(tile, bits & view.hurdles(tile));
                }
                if goes_on {
                    let open = bits & if restarts { view.open(tile) } else { view.passable(tile) };
                    onward.push(
                        tile,
                        departed.as_mut().map_or(open, |departed| departed.add_new(tile, open)),
                    );
                }
            };
            // Most moves stay within their tile, so this case skips the emptiness test, a branch
            // that would be mispredicted.
            if part.offset.is_zero() {
                tips.iter().for_each(|(tile, bits)| arrive(tile, part.apply(bits)));
                continue;
            }
            for (tile, bits) in tips.iter().filter(|&(_, bits)| bits & part.sources != 0) {
                if part.offset.is_near()
                    || part.offset.stays_on(view.grid, view.grid.position(tile))
                {
                    arrive(part.offset.from(tile), part.apply(bits));
                }
            }
        }
    }
}
