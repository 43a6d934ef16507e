//! A board's holes, its absent cells and its zone, which most boards lack.

use super::{Bitboard, Shape, Square};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Terrain {
    pub(super) holes: Bitboard,
    hole_count: usize,
    /// `None` if there are none.
    pub(super) absent: Option<Bitboard>,
    pub(super) zone: Option<Bitboard>,
    /// The empty squares and the holes.
    pub(super) passable: Bitboard,
    /// The empty squares of the zone.
    pub(super) landable: Bitboard,
}

impl Terrain {
    pub(super) fn new(empty: &Bitboard) -> Self {
        let holes = Bitboard::new(empty.shape());
        Self {
            holes,
            hole_count: 0,
            absent: None,
            zone: None,
            passable: empty.clone(),
            landable: empty.clone(),
        }
    }

    pub(super) fn is_plain(&self) -> bool {
        self.lets_every_ride_stop() && self.absent.is_none()
    }

    pub(super) fn lets_every_ride_stop(&self) -> bool {
        self.hole_count == 0 && self.zone.is_none()
    }

    pub(super) fn clear(&mut self, square: Square) {
        self.hole_count -= usize::from(self.holes.remove(square));
        self.absent.take_if(|absent| absent.remove(square) && absent.is_empty());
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

    pub(super) fn add_absent(&mut self, square: Square) {
        self.absent.get_or_insert_with(|| Bitboard::new(self.holes.shape())).insert(square);
    }

    pub(super) fn remove_cells(&mut self, squares: &Bitboard) {
        for set in [&mut self.holes, &mut self.passable, &mut self.landable] {
            *set -= squares;
        }
        self.hole_count = self.holes.len();
        *self.absent.get_or_insert_with(|| Bitboard::new(squares.shape())) |= squares;
    }

    pub(super) fn set_zone(&mut self, zone: Option<Bitboard>, empty: &Bitboard) {
        self.landable = zone.as_ref().map_or_else(|| empty.clone(), |zone| zone & empty);
        self.zone = zone;
    }

    pub(super) fn set_shape(&mut self, shape: Shape) {
        let sets = [&mut self.holes, &mut self.passable, &mut self.landable];
        for set in sets.into_iter().chain(&mut self.zone).chain(&mut self.absent) {
            set.set_shape(shape);
        }
    }
}
