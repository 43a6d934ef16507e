//! A board's holes and its zone, which most boards lack.

use super::{Bitboard, Square, Wrap};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Terrain {
    pub(super) holes: Bitboard,
    hole_count: usize,
    pub(super) zone: Option<Bitboard>,
    /// The empty squares and the holes.
    pub(super) passable: Bitboard,
    /// The empty squares of the zone.
    pub(super) landable: Bitboard,
}

impl Terrain {
    pub(super) fn new(empty: &Bitboard) -> Self {
        let holes = Bitboard::new(empty.shape());
        Self { holes, hole_count: 0, zone: None, passable: empty.clone(), landable: empty.clone() }
    }

    pub(super) fn is_plain(&self) -> bool {
        self.hole_count == 0 && self.zone.is_none()
    }

    pub(super) fn clear(&mut self, square: Square) {
        self.hole_count -= usize::from(self.holes.remove(square));
        self.passable.remove(square);
        self.landable.remove(square);
    }

    pub(super) fn add_empty(&mut self, square: Square) {
        self.passable.insert(square);
        if self.zone.as_ref().is_none_or(|zone| zone.contains(square)) {
            self.landable.insert(square);
        }
    }

    pub(super) fn add_hole(&mut self, square: Square) {
        self.hole_count += usize::from(self.holes.insert(square));
        self.passable.insert(square);
    }

    pub(super) fn set_zone(&mut self, zone: Option<Bitboard>, empty: &Bitboard) {
        self.landable = zone.as_ref().map_or_else(|| empty.clone(), |zone| zone & empty);
        self.zone = zone;
    }

    pub(super) fn set_wrap(&mut self, wrap: Wrap) {
        let sets = [&mut self.holes, &mut self.passable, &mut self.landable];
        for set in sets.into_iter().chain(&mut self.zone) {
            set.set_wrap(wrap);
        }
    }
}
